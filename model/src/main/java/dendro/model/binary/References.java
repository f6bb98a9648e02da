package dendro.model.binary;

/** How a file stores names, objects and soft paths: an asset by their place in its tables, and a SaveGame as text. */
public interface References {
    String name(Cursor in);

    /** The object's path, or {@code None}. */
    String object(Cursor in);

    String softPath(Cursor in);
}
