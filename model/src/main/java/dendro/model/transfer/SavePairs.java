package dendro.model.transfer;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which saves of a folder and of a realm are the same, though their keys differ. */
public final class SavePairs {
    private static final int BATCH = 256;

    private SavePairs() {}

    /** By the left key. Only what is beyond doubt pairs. */
    public static Map<Key, Key> of(List<Key> left, List<Key> right) {
        Map<Key, Key> partners = new HashMap<>();
        for (Function<Key, String> mark : List.<Function<Key, String>>of(
                key -> key.kind() + "/" + zone(key) + "/" + key.id(), key -> key.kind() + "/" + key.id())) {
            Set<Key> taken = Set.copyOf(partners.values());
            Map<String, List<Key>> others =
                    right.stream().filter(key -> !taken.contains(key)).collect(Collectors.groupingBy(mark));
            left.stream()
                    .filter(key -> !partners.containsKey(key))
                    .collect(Collectors.groupingBy(mark))
                    .forEach((marked, keys) -> {
                        if (keys.size() == 1
                                && others.getOrDefault(marked, List.of()).size() == 1) {
                            partners.put(
                                    keys.get(0),
                                    requireNonNull(others.get(marked)).get(0));
                        }
                    });
        }
        return partners;
    }

    /** The zone's name, or the end of a map's, as town is of UEDPIE_0_L_Town. */
    public static String zone(Key key) {
        return key.place().replaceFirst(".*[_/]", "").toLowerCase(Locale.ROOT);
    }

    public static void inBatches(List<Key> keys, Progress progress, Consumer<List<Key>> work) {
        for (int start = 0; start < keys.size(); start += BATCH) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            work.accept(keys.subList(start, Math.min(keys.size(), start + BATCH)));
        }
    }
}
