package dendro.model.transfer;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.compare.SaveShapes;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonPath;
import dendro.model.live.CharacterEdits;
import dendro.model.realm.RealmShape;
import dendro.model.save.BlobKeys;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the change that copies a save from any source into this one. It is pushed like any other. */
public final class SaveCopier {
    private final OpenSource source;
    private final CharacterEdits characters;

    public SaveCopier(OpenSource source, CharacterEdits characters) {
        this.characters = characters;
        this.source = source;
    }

    /** See {@code Copying.of}. */
    public Change of(Save save) {
        if (save.key().kind().isBytes()) {
            return new WholeFiles(source).copying(save, new WholeFiles(source).target(save.key(), null));
        }
        if (save.key().kind() != Kind.CHARACTER) {
            return as(save, place(save.key()));
        }
        return holdsRows()
                ? as(
                        save,
                        Key.character(
                                "",
                                save.origin().onRealm()
                                        ? save.key().id()
                                        : UUID.randomUUID().toString()))
                : intoSlot(save, characters.roster("").size());
    }

    /** Replaces the character that editor client N gets, counting from 0, or adds the next. */
    public Change intoSlot(Save save, int slot) {
        if (!source.store().can(Capability.EDITOR_SLOTS) || save.key().kind() != Kind.CHARACTER) {
            throw new DendroException("Only a character in a folder has an editor slot");
        }

        List<Key> roster = characters.roster("");
        if (slot < 0 || slot > roster.size()) {
            throw new DendroException("Editor client N gets the N-th file, and there are " + roster.size()
                    + ", so the slots are 0 to " + roster.size());
        }
        return as(save, slot < roster.size() ? roster.get(slot) : characters.nextFree(""));
    }

    /** Replaces or creates the save whose key reads so. */
    public Change as(Save save, String key) {
        if (save.key().kind().isBytes()) {
            return new WholeFiles(source).copying(save, new WholeFiles(source).target(save.key(), key));
        }
        List<Save> found = source.store().find(key);
        String[] parts = key.split("/", -1);
        Stream<Key> possible = holdsRows() || parts.length != 3
                ? RealmShape.keys(key).stream()
                : Stream.of(new Key("", Kind.ITEM, parts[1], parts[2], 0));
        Key target = Stream.concat(found.stream().map(Save::key), possible)
                .filter(each ->
                        each.kind() == save.key().kind() && each.toString().equals(key))
                .findFirst()
                .orElseThrow(() -> new DendroException(
                        key + " can't be the key of " + save.key().kind() + " data here"));
        return as(save, target);
    }

    /** A save of another state of this source, under the key that it has, or else would have, here. */
    public Change restoring(Save save, @Nullable Key key) {
        if (save.key().kind().isBytes()) {
            Change copy = key == null ? of(save) : as(save, key.toString());
            return copy.with(copy.intent().withPurpose(Intent.Purpose.RESTORE));
        }
        boolean sameStore = holdsRows() == save.origin().onRealm();
        if (sameStore && !holdsRows() && (key == null || key.equals(save.key()))) {
            return new Change(
                    save.key(),
                    source.read(save.key()),
                    save.document(),
                    Intent.EDIT.withPurpose(Intent.Purpose.RESTORE));
        }
        return key != null ? as(save, key) : sameStore ? as(save, save.key()) : of(save);
    }

    /** Null if this source has no place for such a blob. Its key gets the id that the character's copy has. */
    public @Nullable Change blobOf(Save blob, Key character, Change copy) {
        WholeFiles files = new WholeFiles(source);
        Key target = files.fitting(blob.key()
                .withId(BlobKeys.withId(
                        blob.key().id(), character.id(), copy.key().id())));
        Change change = target == null ? null : files.copying(blob, target);
        return change == null
                ? null
                : change.with(change.intent().withPurpose(copy.intent().purpose()));
    }

    private Change as(Save save, Key key) {
        save.value(JsonPath.ROOT);
        Save old = source.read(key);
        if (!source.store().covers(key) || (!holdsRows() && (key.kind() == Kind.PLAYER || key.kind() == Kind.GLOBAL))) {
            throw new DendroException(
                    key
                            + " can't be stored in this source. Choose a whole persistence folder, or a file that ends in .json");
        }
        Document copy;
        if (key.kind() == Kind.CHARACTER && !holdsRows()) {
            copy = SaveShapes.characterFile(save, key.id());
        } else if (old != null && old.root() != null) {
            // A character that is replaced stays its player's.
            Json taken = SaveShapes.taking(old, save);
            JsonPath player = JsonPath.of("playerId");
            copy = old.document()
                    .withRoot(player.replace(taken, requireNonNullElse(player.get(old.root()), JsonNull.NULL)));
        } else {
            copy = Document.of(SaveShapes.created(key, holdsRows(), save));
        }
        String note = (old == null ? "copied from " : "replaced by a copy of ") + save.key();
        // A reported character is copied to see it fail, so in a folder nothing is refused for that.
        return new Change(
                key,
                old,
                copy,
                Intent.EDIT
                        .withPurpose(holdsRows() ? Intent.Purpose.RESTORE : Intent.Purpose.MOVE)
                        .withNote(note));
    }

    private Key place(Key key) {
        if (key.place().isEmpty()) {
            return key;
        }
        boolean inZone = holdsRows() && key.kind() != Kind.WORLD;
        List<Key> places = source.store().list().stream()
                .map(Store.Bundle::key)
                .filter(each -> inZone ? !each.zone().isEmpty() : each.kind() == Kind.WORLD)
                .map(each -> new Key("", key.kind(), each.place(), key.id(), 0))
                .distinct()
                .toList();
        return Stream.<Predicate<Key>>of(
                        each -> each.place().equals(key.place()),
                        each -> SavePairs.zone(each).equals(SavePairs.zone(key)),
                        each -> true)
                .map(test -> places.stream().filter(test).toList())
                .filter(fitting -> fitting.size() == 1)
                .map(fitting -> fitting.get(0))
                .findFirst()
                .orElseThrow(() -> new Refused(
                        Reason.AMBIGUOUS_TARGET,
                        "Dendro can't tell where to copy " + key + ". Give its key in the target"
                                + places.stream()
                                        .limit(3)
                                        .map(Key::toString)
                                        .collect(Collectors.joining(", ", places.isEmpty() ? "" : ", such as ", ""))));
    }

    private boolean holdsRows() {
        return source.store().can(Capability.ROW_SHAPE);
    }
}
