package dendro.model.push;

import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Store;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Warns of a change that leaves a gap in a folder's character files. The game would then overwrite a character. */
final class GapCautions {
    private final Store store;
    private final Stage stage;
    private @Nullable List<Key> files;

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
        Set<Integer> numbers = new HashSet<>();
        files().stream()
                .filter(other -> other.release().equals(key.release()))
                .forEach(other -> numbers.add(Integer.parseInt(other.id())));
        for (Change staged : stage.state().changes()) {
            if (isNumbered(staged.key()) && staged.key().release().equals(key.release())) {
                Integer number = Integer.valueOf(staged.key().id());
                if (staged.deletes()) {
                    numbers.remove(number);
                } else {
                    numbers.add(number);
                }
            }
        }
        int own = Integer.parseInt(key.id());
        boolean leavesGap = change.deletes()
                ? numbers.stream().anyMatch(number -> number > own)
                : own > 0 && !numbers.contains(own - 1);
        return leavesGap
                ? "This leaves a gap in the files' numbers, so the game's next new character may overwrite another. Once it is written, choose Close gaps in the numbering"
                : "";
    }

    private synchronized List<Key> files() {
        if (files == null) {
            files = store.list().stream()
                    .map(Store.Bundle::key)
                    .filter(GapCautions::isNumbered)
                    .toList();
        }
        return files;
    }

    private static boolean isNumbered(Key key) {
        return key.kind() == Kind.CHARACTER && key.id().matches("\\d{3,9}");
    }
}
