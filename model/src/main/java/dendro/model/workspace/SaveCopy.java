package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.compare.Anonymous;
import dendro.model.journal.Recipe;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.store.folder.FolderStore;
import dendro.model.transfer.LoneCopy;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A copy of one save that is ready to be previewed or written, to another source or to a file of its own. */
@Internal
public final class SaveCopy {
    private final String effect;
    private final Function<PushOptions, List<Receipt>> push;

    /**
     * @param slot the editor slot to replace or add; -1 for the next free one
     * @param key the save to replace or create; null for the one that fits
     */
    public record Place(Source target, int slot, @Nullable String key) {}

    private SaveCopy(String effect, Function<PushOptions, List<Receipt>> push) {
        this.effect = effect;
        this.push = push;
    }

    /**
     * @param open opens the target if it is a source. The caller closes it after the push
     * @throws DendroException if the save is gone, or has no place in the target
     */
    public static SaveCopy of(Workspace from, Key key, boolean anonymous, Place place, Supplier<Workspace> open) {
        Save stored = from.read(key);
        if (stored == null) {
            throw new DendroException("There is no stored save " + key);
        }
        Save save = anonymous ? Anonymous.of(stored, from.checker()) : stored;
        LoneCopy lone = place.target instanceof Source.OfFolder folder
                ? LoneCopy.of(save, folder.path(), place.slot, SaveCopy::hasSaves)
                : null;
        if (lone != null) {
            return new SaveCopy("This writes " + lone.file() + ".", options -> List.of(lone.write(options)));
        }
        Workspace into = open.get();
        Change change = change(into.copying(), save, place);
        Save old = change.before();
        String message = "Copy " + (anonymous ? "a character" : key) + " from " + from.title();
        return new SaveCopy(
                (old == null ? "This creates " : "This replaces " + old.name() + " in ") + change.key() + " of "
                        + into.title() + ". You can revert the copy from that source's history.",
                options -> into.pushing()
                        .push(Recipe.Kind.COPY, List.of(change), options.orMessage(message), Progress.NONE));
    }

    /** What it does, in whole sentences. */
    public String effect() {
        return effect;
    }

    /** Null if the target already is the same. */
    public @Nullable Receipt push(PushOptions options) {
        return push.apply(options).stream().findFirst().orElse(null);
    }

    private static Change change(Copying copying, Save save, Place place) {
        if (place.slot >= 0) {
            return copying.intoSlot(save, place.slot);
        }
        return place.key != null ? copying.as(save, place.key) : copying.of(save);
    }

    private static boolean hasSaves(Path path) {
        try {
            return !new FolderStore(path).isEmpty();
        } catch (DendroException noPersistenceFolderYet) {
            return false;
        }
    }
}
