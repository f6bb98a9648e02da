package dendro.model.query;

import dendro.model.DendroException;

/** A filter that can't be read. */
public final class FilterMistake extends DendroException {
    private final int offset;
    private final String reason;

    FilterMistake(int offset, String reason) {
        super("In the filter, at column " + (offset + 1) + ": " + reason);
        this.offset = offset;
        this.reason = reason;
    }

    /** Where in the text it is, from 0. */
    public int offset() {
        return offset;
    }

    public String reason() {
        return reason;
    }
}
