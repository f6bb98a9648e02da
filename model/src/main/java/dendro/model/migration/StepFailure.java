package dendro.model.migration;

import dendro.model.DendroException;
import dendro.model.json.JsonPath;

/** A step can't be carried out on this value. */
public final class StepFailure extends RuntimeException {
    private final JsonPath path;
    private final boolean stale;

    public StepFailure(JsonPath path, String reason) {
        this(path, reason, false);
    }

    /** The step's result can't be stored. */
    StepFailure(DendroException cause) {
        super(cause.getMessage(), cause, false, false);
        path = JsonPath.ROOT;
        stale = false;
    }

    private StepFailure(JsonPath path, String reason, boolean stale) {
        super(reason, null, false, false);
        this.path = path;
        this.stale = stale;
    }

    /** The step finds its own result already there. */
    static StepFailure stale(JsonPath found, String old) {
        return new StepFailure(found, "it has " + found + " and no " + old, true);
    }

    /** Where it happened, inside the field. */
    public JsonPath path() {
        return path;
    }

    public boolean isStale() {
        return stale;
    }
}
