package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.compare.Anonymiser;
import dendro.model.journal.Recipe;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.store.folder.FolderStore;
import dendro.model.transfer.LoneCopy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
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
        if (anonymous && key.kind().isBytes()) {
            throw new DendroException("Only a character can be anonymised");
        }
        List<Key> blobs = from.storedBlobsOf(key);
        Save save = anonymous ? Anonymiser.of(stored, from.checker()) : stored;
        LoneCopy lone = place.target instanceof Source.OfFolder folder
                ? LoneCopy.of(save, folder.path(), place.slot, SaveCopy::hasSaves)
                : null;
        if (lone != null) {
            return new SaveCopy(
                    "This writes " + lone.file() + "." + leftBehind(from, key, blobs),
                    options -> List.of(lone.write(options)));
        }
        Workspace into = open.get();
        Change change = change(into.copying(), save, place);
        List<Change> changes = new ArrayList<>(List.of(change));
        List<Key> left = new ArrayList<>();
        for (Key blob : blobs) {
            // Dendro can't tell what in a blob names its player.
            Save content = anonymous ? null : from.read(blob);
            Change along = content == null ? null : into.copying().blobOf(content, key, change);
            if (along == null) {
                left.add(blob);
            } else {
                changes.add(along);
            }
        }
        String with = changes.size() > 1 ? ", with " + Words.count(changes.size() - 1, "blob") : "";
        if (changes.size() > 1) {
            String group = UUID.randomUUID().toString();
            changes.removeIf(each -> !each.writes());
            changes.replaceAll(each -> each.with(each.intent().inGroup(group)));
        }
        Save old = change.before();
        String message = "Copy " + (anonymous ? "a character" : key) + " from " + from.title();
        return new SaveCopy(
                (old == null ? "This creates " : "This replaces " + old.name() + " in ") + change.key() + " of "
                        + into.title() + with + ". You can revert the copy from that source's history."
                        + leftBehind(from, key, left),
                options -> into.pushing().push(Recipe.Kind.COPY, changes, options.orMessage(message), Progress.NONE));
    }

    /** What it does, in whole sentences. */
    public String effect() {
        return effect;
    }

    /** The save's receipt first, and then those of its blobs. Empty if the target already is the same. */
    public List<Receipt> push(PushOptions options) {
        return push.apply(options).stream()
                .sorted(Comparator.comparing(receipt -> receipt.key().kind()))
                .toList();
    }

    private static String leftBehind(Workspace from, Key key, List<Key> blobs) {
        Realm realm = from.realm();
        if (key.kind() == Kind.CHARACTER && realm != null && !realm.hasTable(Kind.BLOB)) {
            return " " + Copying.LEFT_BEHIND + " To copy them too, add the blob folder or bucket to the connection.";
        }
        return blobs.isEmpty()
                ? ""
                : " It leaves out " + blobs.stream().map(Key::toString).collect(Collectors.joining(", "))
                        + ", which you can export.";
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
