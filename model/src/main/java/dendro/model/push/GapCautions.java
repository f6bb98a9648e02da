package dendro.model.push;

import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Store;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Warns of a change that leaves a gap in a folder's character files. The game would then overwrite a character. */
final class GapCautions {
    private final Store store;
    private final Stage stage;
    private final Map<String, NavigableSet<Integer>> numbersAfterPush = new ConcurrentHashMap<>();

    GapCautions(Store store, Stage stage) {
        this.store = store;
        this.stage = stage;
    }

    /** Empty if there is nothing to say. Only a staged change is looked at, since the stage has the rest of its push. */
    String of(Change change) {
        Key key = change.key();
        if (!store.can(Capability.MAP_FILES)
                || !isNumbered(key)
                || change.creates() == change.deletes()
                || stage.get(key) == null) {
            return "";
        }
        NavigableSet<Integer> numbers = numbersAfterPush.computeIfAbsent(key.release(), this::findNumbers);
        int own = Integer.parseInt(key.id());
        boolean leavesGap = change.deletes() ? numbers.higher(own) != null : own > 0 && !numbers.contains(own - 1);
        return leavesGap
                ? "This leaves a gap in the files' numbers, so the game's next new character may overwrite another. Once it is written, choose Close gaps in the numbering"
                : "";
    }

    private NavigableSet<Integer> findNumbers(String release) {
        Predicate<Key> counts = key -> isNumbered(key) && key.release().equals(release);
        NavigableSet<Integer> numbers = new TreeSet<>();
        store.list().stream()
                .map(Store.Bundle::key)
                .filter(counts)
                .forEach(key -> numbers.add(Integer.valueOf(key.id())));
        for (Change staged : stage.state().changes()) {
            if (counts.test(staged.key())) {
                Integer number = Integer.valueOf(staged.key().id());
                if (staged.deletes()) {
                    numbers.remove(number);
                } else {
                    numbers.add(number);
                }
            }
        }
        return numbers;
    }

    private static boolean isNumbered(Key key) {
        return key.kind() == Kind.CHARACTER && key.id().matches("\\d{3,9}");
    }
}
