package dendro.model.workspace;

import dendro.model.change.Change;
import dendro.model.journal.JournalEntry;
import dendro.model.json.JsonPath;
import dendro.model.plan.SaveHistory;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One save of a push.
 *
 * @param outcome {@code written}; {@code failed} if it was not; {@code unknown}; or in a team, {@code held}
 * @param revertedBy the push that took it back, if one did
 */
public record PushedSave(
        PushRecord push,
        Key key,
        String name,
        Outcome outcome,
        String message,
        @Nullable String revertedBy) {
    static PushedSave of(PushRecord push, SaveHistory.Pushed pushed) {
        JournalEntry entry = pushed.entry();
        Outcome outcome = switch (entry.state()) {
            case WRITTEN -> Outcome.WRITTEN;
            case SENT, UNKNOWN -> Outcome.UNKNOWN;
            case HELD -> Outcome.HELD;
            case PENDING, DROPPED -> Outcome.FAILED;
        };
        return new PushedSave(
                push,
                entry.key(),
                entry.name().isEmpty() ? entry.key().id() : entry.name(),
                outcome,
                entry.state() == JournalEntry.State.PENDING ? "Not written yet" : entry.message(),
                pushed.revertedBy());
    }

    /**
     * What was pushed.
     *
     * @param wentBack the values that are again as they were before the push, as when a server overwrote them
     */
    public record Detail(Change change, List<JsonPath> wentBack) {}
}
