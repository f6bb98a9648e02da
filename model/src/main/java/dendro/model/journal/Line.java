package dendro.model.journal;

import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one change of a push.
 *
 * @param batch the file of the push that holds the change, and {@code index} its place there
 * @param modified when the store says that this write happened, in epoch milliseconds; else 0
 * @param reverts the push and save that this change takes back
 */
public record Line(
        int batch,
        int index,
        Key key,
        String name,
        State state,
        String message,
        long modified,
        @Nullable String reverts) {

    public enum State {
        WRITTEN,
        /** Known not to be written, and still to be. */
        PENDING,
        UNKNOWN,
        /** Not written, and not going to be. */
        DROPPED
    }

    public boolean isOpen() {
        return state == State.PENDING || state == State.UNKNOWN;
    }

    public Line with(State other, String why) {
        return new Line(batch, index, key, name, other, why, modified, reverts);
    }

    JsonObject toJson() {
        JsonObject.Builder json = Stored.withKey(key)
                .add("name", name)
                .add("state", state.name())
                .add("message", message)
                .add("modified", modified);
        Stream.ofNullable(reverts).forEach(id -> json.add("reverts", id));
        return json.build();
    }

    static Line of(int batch, int index, JsonObject json) {
        return new Line(
                batch,
                index,
                Stored.key(json),
                Stored.text(json, "name"),
                State.valueOf(Stored.text(json, "state")),
                Stored.text(json, "message"),
                Stored.number(json, "modified", 0),
                json.string("reverts"));
    }
}
