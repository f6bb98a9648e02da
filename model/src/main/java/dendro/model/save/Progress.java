package dendro.model.save;

/** Hears how far long work has come, and can stop it. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    void update(int done, int total);

    /** Asked between saves. Once true, reading ends with a {@link CancellationException}. */
    default boolean cancelled() {
        return false;
    }
}
