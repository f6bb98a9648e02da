package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Line;
import dendro.model.journal.PushLog;
import dendro.model.save.Key;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Works out, from the store, how far a push got before it broke off. */
@Internal
public final class Recovery {
    /** How the message ends of a write that got no answer, and that may yet arrive. */
    static final String UNSEEN =
            "It hasn't been seen in the save since. Resume the push, which looks again before it writes";

    private static final String NEITHER =
            "The save is neither as it was before the push nor as the push would have left it";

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

                String message = state == Line.State.UNKNOWN ? NEITHER : "";
                lines.add(
                        Line.of(batch, lines.size(), change, state, message, stamps.get(Store.bundleOf(change.key()))));
            }
            log.record(batch, lines);
        }
        settleUnanswered(log, store);
    }

    /** Reads again for the writes that got no answer. One that is found missing stays under watch. */
    private static void settleUnanswered(PushLog log, Store store) {
        List<Line> unknown = log.lines().stream()
                .filter(line -> line.isOpen() && line.message().endsWith(UNSEEN))
                .toList();
        List<Change> changes = log.changes(unknown);
        Readings readings = new Readings(store, changes);
        Map<Line.State, List<Line>> found = new EnumMap<>(Line.State.class);
        for (int i = 0; i < unknown.size(); i++) {
            found.computeIfAbsent(readings.state(changes.get(i)), state -> new ArrayList<>())
                    .add(unknown.get(i));
        }
        found.forEach((state, lines) -> mark(
                log, lines, state, state == Line.State.UNKNOWN ? NEITHER : state == Line.State.PENDING ? UNSEEN : ""));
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
