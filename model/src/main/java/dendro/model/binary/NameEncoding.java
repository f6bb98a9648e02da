package dendro.model.binary;

/** How a file stores names, objects and soft paths: an asset by their place in its tables, and a SaveGame as text. */
public interface NameEncoding {
    String name(ByteCursor in);

    /** The object's path, or {@code None}. */
    String object(ByteCursor in);

    String softPath(ByteCursor in);
}
