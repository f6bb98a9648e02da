package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Line;
import dendro.model.journal.PushLog;
import dendro.model.save.Key;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out, from the store, how far a push got before it broke off. */
@Internal
public final class Recovery {
    private Recovery() {}

    /**
     * Records what a read can settle, at once, because later play would make it impossible to tell. The caller holds
     * the record's claim.
     */
    public static void settle(PushLog log, Store store) {
        for (int batch : log.unsettled()) {
            List<Change> changes = log.changes(batch);
            if (!changes.stream().allMatch(change -> store.covers(change.key()))) {
                continue;
            }
            Readings readings = new Readings(store, changes);
            Map<Key, Store.Stamp> stamps = store.stamps(
                    changes.stream().map(change -> Store.bundleOf(change.key())).collect(Collectors.toSet()));
            List<Line> lines = new ArrayList<>();
            for (Change change : changes) {
                Line.State state = readings.state(change);

                String message = state == Line.State.UNKNOWN
                        ? "The save is neither as it was before the push nor as the push would have left it"
                        : "";
                lines.add(
                        Line.of(batch, lines.size(), change, state, message, stamps.get(Store.bundleOf(change.key()))));
            }
            log.record(batch, lines);
        }
    }

    /** Gives some lines of a push another state. */
    public static void mark(PushLog log, Collection<Line> lines, Line.State state, String why) {
        Set<Line> chosen = Set.copyOf(lines);
        chosen.stream()
                .map(Line::batch)
                .distinct()
                .forEach(batch -> log.record(
                        batch,
                        log.lines(batch).stream()
                                .map(line -> chosen.contains(line) ? line.with(state, why) : line)
                                .toList()));
    }
}
