package dendro.views.feature;

/** A part of the window. It is found through {@code META-INF/services}, and asked once for each source that opens. */
public interface Feature {
    void register(Registry registry);
}
