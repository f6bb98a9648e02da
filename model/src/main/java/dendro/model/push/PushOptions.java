package dendro.model.push;

/** How to push. Start from {@link #PREVIEW} or {@link #APPLY}. */
public final class PushOptions {
    /** Says what would happen, and writes nothing. */
    public static final PushOptions PREVIEW = new PushOptions(false, "", false, false);

    public static final PushOptions APPLY = new PushOptions(true, "", false, false);

    private final boolean applies;
    private final String message;
    private final boolean forced;
    private final boolean waits;

    private PushOptions(boolean applies, String message, boolean forced, boolean waits) {
        this.applies = applies;
        this.message = message;
        this.forced = forced;
        this.waits = waits;
    }

    /** The reason that the journal records. */
    public PushOptions withMessage(String text) {
        return new PushOptions(applies, text, forced, waits);
    }

    /** Whether to write what would stop a save loading, or is out of range. */
    public PushOptions withForce(boolean force) {
        return new PushOptions(applies, message, force, waits);
    }

    /** Whether to wait for a save in play to be quiet, instead of reporting it as held. */
    public PushOptions withWait(boolean wait) {
        return new PushOptions(applies, message, forced, wait);
    }

    public boolean applies() {
        return applies;
    }

    public String message() {
        return message;
    }

    public boolean forced() {
        return forced;
    }

    public boolean waits() {
        return waits;
    }
}
