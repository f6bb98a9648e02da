package dendro.model.json;

import dendro.model.DendroException;

/** Text that Unreal's reader would reject. */
public final class JsonSyntaxException extends DendroException {
    private final Position position;
    private final String reason;

    JsonSyntaxException(Position position, String reason) {
        super(position + ": " + reason);
        this.position = position;
        this.reason = reason;
    }

    public Position position() {
        return position;
    }

    public String reason() {
        return reason;
    }
}
