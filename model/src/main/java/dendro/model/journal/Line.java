package dendro.model.journal;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Store;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one change of a push.
 *
 * @param batch the file of the push that holds the change, and {@code index} its place there
 * @param move whether it is part of a group, in which characters come, go or trade files
 * @param modified when the store says that this write happened, in epoch milliseconds; else 0
 * @param reverts the push and save that this change takes back
 */
public record Line(
        int batch,
        int index,
        Key key,
        String name,
        boolean move,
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

    public static Line of(
            int batch, int index, Change change, State state, String message, Store.@Nullable Stamp stamp) {
        long modified =
                state == State.WRITTEN && stamp != null ? stamp.modified().toEpochMilli() : 0;
        return new Line(
                batch,
                index,
                change.key(),
                change.save().name(),
                change.intent().group() != null,
                state,
                message,
                modified,
                change.intent().reverts());
    }

    public boolean isOpen() {
        return state == State.PENDING || state == State.UNKNOWN;
    }

    public Line with(State other, String why) {
        return new Line(batch, index, key, name, move, other, why, modified, reverts);
    }

    JsonObject toJson() {
        JsonObject.Builder json = Stored.withKey(key)
                .add("name", name)
                .add("move", move)
                .add("state", state.name())
                .add("message", message)
                .add("modified", modified);
        Stream.ofNullable(reverts).forEach(id -> json.add("reverts", id));
        return json.build();
    }

    static Line of(int batch, int index, JsonObject json) {
        try {
            return new Line(
                    batch,
                    index,
                    Stored.key(json),
                    Stored.text(json, "name"),
                    Stored.flag(json, "move"),
                    Stored.constant(json, "state", State.class),
                    Stored.text(json, "message"),
                    Stored.number(json, "modified", 0),
                    json.string("reverts"));
        } catch (DendroException e) {
            throw new DendroException(
                    "The outcomes of batch " + batch + " in the journal are damaged: " + e.getMessage(), e);
        }
    }
}
