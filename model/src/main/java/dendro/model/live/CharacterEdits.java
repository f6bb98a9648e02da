package dendro.model.live;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Report;
import dendro.model.compare.SaveShapes;
import dendro.model.edit.Edit;
import dendro.model.json.Document;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.push.LoadGuard;
import dendro.model.push.Receipt;
import dendro.model.realm.RealmShape;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stages what happens to whole characters. A file's name and its {@code id} stay in step, and the numbering has no gap. */
public final class CharacterEdits {
    private static final String NEVER = "0001.01.01-00.00.00";
    private static final DateTimeFormatter ISO = DateTimeFormatter.ofPattern(
                    "yyyy-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final OpenSource source;
    private final StageEditor editor;

    public CharacterEdits(OpenSource source, StageEditor editor) {
        this.editor = editor;
        this.source = source;
    }

    /** The characters of a release in the order of their editor slots, counting what is staged. */
    public List<Key> roster(String release) {
        Set<Key> keys = new HashSet<>(
                source.store().list().stream().map(Store.Bundle::key).toList());
        source.stage().state().changes().forEach(change -> {
            keys.remove(change.key());
            if (!change.deletes()) {
                keys.add(change.key());
            }
        });
        return keys.stream()
                .filter(key -> key.kind() == Kind.CHARACTER && key.release().equals(release))
                .sorted(Comparator.comparing(key -> key.id() + ".json", String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** A character as the game has just created it: every field empty, so that its creation functions run. */
    public Key create(String release, String name) {
        if (!source.store().can(Capability.EDITOR_SLOTS)) {
            JsonObject unborn = JsonObject.builder()
                    .add("name", named(name))
                    .add("characterCreatorData", JsonObject.EMPTY)
                    .build();
            return addToRealm("Create " + name, RealmShape.UNBORN + named(name), unborn);
        }
        String player = roster(release).stream()
                .limit(1)
                .map(key -> current(key).save().root())
                .flatMap(root -> Stream.ofNullable(root == null ? null : root.string("playerId")))
                .findFirst()
                .orElse("");
        JsonObject.Builder root = JsonObject.builder()
                .add("id", "")
                .add("createdAt", NEVER)
                .add("updatedAt", NEVER)
                .add("archivedAt", JsonNull.NULL)
                .add("playerId", player)
                .add("name", named(name));
        Kind.CHARACTER.fields().forEach(field -> root.add(field, JsonObject.EMPTY));
        return add("Create " + name, release, SaveShapes.asUnrealWrites(root.build()));
    }

    public Key copy(Key original, String name) {
        Document document = readable(original);
        if (!source.store().can(Capability.EDITOR_SLOTS)) {
            String id = UUID.randomUUID().toString();
            JsonObject clone = RealmShape.root(document).without("createdAt").without("updatedAt");
            return addToRealm(
                    "Clone " + original,
                    id,
                    clone.with("id", new JsonString(id)).with("name", new JsonString(named(name))));
        }
        return add(
                "Clone " + original,
                original.release(),
                document.withRoot(((JsonObject) document.requireRoot()).with("name", new JsonString(named(name)))));
    }

    public static boolean isArchived(Save save) {
        return save.key().kind() == Kind.CHARACTER
                && JsonPath.of("archivedAt").get(save.root()) instanceof JsonString time
                && !time.value().isEmpty()
                && !time.value().equals(NEVER);
    }

    public void setArchived(Key key, boolean archived) {
        editor.edit(
                key,
                Edit.set(
                        JsonPath.of("archivedAt"),
                        archived ? new JsonString(ISO.format(Instant.now())) : JsonNull.NULL));
    }

    /** Deletes characters from the highest number down, so that none of them moves into another's file first. */
    public void delete(Collection<Key> keys) {
        source.stage()
                .asOneStep(
                        "Delete " + described(keys),
                        () -> keys.stream()
                                .sorted(Comparator.comparingInt(CharacterEdits::number)
                                        .reversed())
                                .forEach(this::delete));
    }

    /** Leaves alone those that are already archived, or already not. */
    public void setArchived(Collection<Key> keys, boolean archived) {
        source.stage().asOneStep((archived ? "Archive " : "Unarchive ") + described(keys), () -> {
            for (Key key : keys) {
                Inspection seen = editor.inspect(key);
                if (seen == null || isArchived(seen.save()) != archived) {
                    setArchived(key, archived);
                }
            }
        });
    }

    private static String described(Collection<Key> keys) {
        return keys.size() == 1 ? keys.iterator().next().toString() : Words.count(keys.size(), "character");
    }

    public void rename(Key key, String name) {
        editor.edit(
                key, Edit.set(JsonPath.of("name"), new JsonString(named(name))).named("Rename " + key));
    }

    /** Another character that has a name, in any letter case; null if none has. A folder is looked through by its reports. */
    public @Nullable Key namesake(Key key, String name, Collection<Report> listed) {
        String wanted = named(name);
        return Stream.concat(
                        listed.stream()
                                .filter(report -> report.name().equalsIgnoreCase(wanted))
                                .map(Report::key),
                        source.store().search(wanted).stream()
                                .filter(save -> save.name().equalsIgnoreCase(wanted))
                                .map(Save::key))
                .filter(other -> other.kind() == Kind.CHARACTER && !other.equals(key))
                .findFirst()
                .orElse(null);
    }

    /** Deletes a character. The one with the highest number moves into its file, so that no gap is left. */
    public void delete(Key key) {
        requireFiles(
                "On a realm, other tables refer to a character, so Dendro doesn't delete it. Archive the character instead, and Redwood will delete it");
        Key last = roster(key.release()).stream()
                .filter(other -> number(other) >= 0)
                .max(Comparator.comparingInt(CharacterEdits::number))
                .orElse(key);
        boolean fills = number(key) >= 0 && !last.equals(key);
        String deleted = current(key).save().name() + " is deleted";
        together(
                "Delete " + key,
                fills
                        ? List.of(
                                noted(moved(last, key), deleted + "; this one moves in from " + last.id()),
                                vacated(last, key))
                        : List.of(noted(current(key).withAfter(null), "")));
    }

    /** Swaps a character with the one in an editor slot. Returns its new key. */
    public Key moveToSlot(Key key, int slot) {
        requireFiles("Only a folder has editor slots");
        List<Key> roster = roster(key.release());
        if (slot < 0 || slot >= roster.size()) {
            throw new DendroException("The slots are 0 to " + (roster.size() - 1));
        }
        Key other = roster.get(slot);
        if (!other.equals(key)) {
            together("Move " + key + " to slot " + slot, List.of(moved(key, other), moved(other, key)));
        }
        return other;
    }

    /** Renumbers the numbered files from 000 upward, in their order. Returns how many characters move. */
    public int closeGaps(String release) {
        requireFiles("Only a folder has editor slots");
        List<Key> numbered = roster(release).stream()
                .filter(key -> number(key) >= 0)
                .sorted()
                .toList();
        Map<Key, Change> changes = new HashMap<>();
        int moved = 0;
        for (int i = 0; i < numbered.size(); i++) {
            Key key = numbered.get(i);
            if (number(key) != i) {
                changes.put(key, vacated(key, key(release, i)));
                changes.put(key(release, i), moved(key, key(release, i)));
                moved++;
            }
        }
        together("Close the gaps", List.copyOf(changes.values()));
        return moved;
    }

    private void requireFiles(String otherwise) {
        if (!source.store().can(Capability.EDITOR_SLOTS)) {
            throw new DendroException(otherwise);
        }
    }

    private Key addToRealm(String label, String id, JsonObject root) {
        Key key = Key.character("", id);
        source.stage().putOnClean(label, List.of(new Change(key, null, Document.of(root), Intent.EDIT)));
        return key;
    }

    /** The lowest number that no file has. */
    public Key nextFree(String release) {
        Set<Key> taken = Set.copyOf(roster(release));
        return IntStream.iterate(0, n -> n + 1)
                .mapToObj(n -> key(release, n))
                .filter(free -> !taken.contains(free))
                .findFirst()
                .orElseThrow();
    }

    private Key add(String label, String release, Document document) {
        Key key = nextFree(release);
        if (!source.store().covers(key)) {
            throw new DendroException("Open the whole persistence folder to add a character");
        }
        // Pushed without a staged character before it, it would leave a gap.
        Change previous = number(key) == 0 ? null : source.stage().get(key(release, number(key) - 1));
        together(
                label,
                Stream.concat(
                                Stream.ofNullable(previous).filter(change -> change.before() == null),
                                Stream.of(noted(current(key).withAfter(withId(document, key)), "")))
                        .toList());
        return key;
    }

    private void together(String label, List<Change> changes) {
        String group = UUID.randomUUID().toString();
        Map<Key, Change> joined = new HashMap<>();
        source.stage()
                .withGroups(changes.stream().map(Change::key).toList())
                .forEach(change -> joined.put(change.key(), change));
        changes.forEach(change -> joined.put(
                change.key(),
                change.with(Intent.EDIT
                        .withPurpose(Intent.Purpose.MOVE)
                        .withNote(change.intent().note()))));
        source.stage()
                .put(
                        label,
                        joined.values().stream()
                                .map(change -> change.with(change.intent().inGroup(group)))
                                .toList(),
                        false);
    }

    private Change moved(Key from, Key to) {
        Change change = current(from);
        Document document = requireNonNull(change.after());
        // In its new file the character is no longer compared with what it was, so its edits are judged now.
        Receipt receipt = change.writes() ? new LoadGuard(source.rules().checker()).judge(change, false) : null;
        if (receipt != null && receipt.outcome() == Outcome.REFUSED) {
            throw new DendroException("Push or discard the changes to " + from + " first. " + receipt.message());
        }
        if (!document.hasText()) {
            throw requireNonNull(document.error());
        }
        return noted(current(to).withAfter(withId(document, to)), "moves in from " + from.id());
    }

    private Change vacated(Key from, Key to) {
        return noted(current(from).withAfter(null), "moves to " + to.id());
    }

    private static Change noted(Change change, String note) {
        return change.with(change.intent().withNote(note));
    }

    private Document readable(Key key) {
        Save save = current(key).save();
        if (save.root() == null) {
            throw new DendroException(key + " is unreadable; repair it first");
        }
        return save.document();
    }

    private Change current(Key key) {
        Inspection inspection = editor.inspect(key);
        return inspection == null ? new Change(key, null, null, Intent.EDIT) : inspection.change();
    }

    /** An unreadable file moves as it is. */
    private static Document withId(Document document, Key key) {
        if (!(document.root() instanceof JsonObject root)) {
            return document;
        }
        JsonString id = new JsonString(key.id());
        return document.withRoot(JsonPath.of("characterId").replace(root.with("id", id), id));
    }

    private static String named(String name) {
        if (name.isBlank()) {
            throw new DendroException("A character needs a name");
        }
        return name.strip();
    }

    private static int number(Key key) {
        return key.id().matches("\\d{3}|[1-9]\\d{3,8}") ? Integer.parseInt(key.id()) : -1;
    }

    private static Key key(String release, int number) {
        return Key.character(release, String.format(Locale.ROOT, "%03d", number));
    }
}
