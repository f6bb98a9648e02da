package dendro.model.live;

import dendro.model.json.Document;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The states that the game has saved of a folder's characters while it was watched. They are kept in memory only. */
public final class GameWrites {
    private static final long MOST_BYTES = 32L << 20;
    private static final int MOST_STATES = 64;
    /** Of a larger folder, a character's first state is the first one that the game writes. */
    private static final int KEPT_AT_START = 500;

    private final Map<Key, List<State>> states = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;

    @SuppressWarnings("ArrayRecordComponent")
    private record State(Instant time, byte[] file) {}

    /** @param written false if the save is only being read for the first time */
    synchronized void note(Save save, boolean written) {
        Instant time = save.origin().modified();
        if (save.key().kind() != Kind.CHARACTER
                || save.origin().onRealm()
                || save.root() == null
                || time == null
                || (!written && states.size() >= KEPT_AT_START)) {
            return;
        }
        List<State> known = states.computeIfAbsent(save.key(), key -> new ArrayList<>());
        byte[] file = save.document().bytes();
        if (!known.isEmpty() && Arrays.equals(known.get(known.size() - 1).file, file)) {
            return;
        }
        known.add(new State(time, file));
        bytes += file.length;
        // Thinning the older half loses when something happened, but not that it did.
        for (int i = 1; known.size() > MOST_STATES * 3 / 4 && (i > 1 || known.size() > MOST_STATES); i++) {
            bytes -= known.remove(i).file.length;
        }
        for (Iterator<List<State>> oldest = states.values().iterator(); bytes > MOST_BYTES; oldest.remove()) {
            bytes -=
                    oldest.next().stream().mapToLong(state -> state.file.length).sum();
        }
    }

    /** By the time of their writing. */
    synchronized Map<Instant, Document> of(Key key) {
        Map<Instant, Document> found = new TreeMap<>();
        states.getOrDefault(key, List.of()).forEach(state -> found.put(state.time, Document.read(state.file)));
        return found;
    }
}
