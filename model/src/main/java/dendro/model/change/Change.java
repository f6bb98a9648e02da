package dendro.model.change;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.binary.SaveGame;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.TextDiff;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A save as it was read, and what should take its place. An edit, a migration, a revert and a reset all make these. */
public final class Change {
    private final Key key;
    private final Intent intent;
    private final Content content;

    /** A push asks often, and comparing two trees takes a while. */
    private volatile @Nullable Boolean writes;

    /** The saves of a change, in memory or on disk. */
    private sealed interface Content {
        Texts texts();
    }

    private record Texts(
            @Nullable Save before,
            @Nullable Document after,
            @Nullable Json lastParsed) implements Content {
        @Override
        public Texts texts() {
            return this;
        }
    }

    /** What lists need stays in memory. */
    private record OnDisk(
            Spilled copy, String name, String summary, Key keyAfter, boolean creates, boolean deletes, boolean writes)
            implements Content {
        @Override
        public Texts texts() {
            return copy.load().content.texts();
        }
    }

    /** A change's copy on disk. */
    @Internal
    public interface Spilled {
        Change load();

        /** As a file of changes holds it. */
        byte[] packed();
    }

    @Internal
    public Change(Key key, @Nullable Save before, @Nullable Document after, Intent intent) {
        this(key, intent, texts(key, before, after, null));
    }

    private Change(Key key, Intent intent, Content content) {
        this.key = key;
        this.intent = intent;
        this.content = content;
    }

    private static Texts texts(Key key, @Nullable Save before, @Nullable Document after, @Nullable Json parsedBefore) {
        if (after == null || after.root() == null) {
            return new Texts(before, after, parsedBefore);
        }
        // Part of a map has no text of its own, so the white space of an edit as text is not kept.
        boolean part =
                before != null ? !before.document().hasBytes() : key.kind() == Kind.ITEM || key.kind() == Kind.ZONE;
        return new Texts(before, part && after.hasBytes() ? Document.of(after.requireRoot()) : after, after.root());
    }

    /** The same change, which reads its saves from a copy on disk whenever they are asked for. */
    @Internal
    public Change spilledTo(Spilled copy) {
        return new Change(key, intent, new OnDisk(copy, name(), summary(), keyAfter(), creates(), deletes(), writes()));
    }

    /** Null if its saves are in memory. */
    @Internal
    public @Nullable Spilled spilled() {
        return content instanceof OnDisk disk ? disk.copy : null;
    }

    /** The same change with its saves in memory. */
    @Internal
    public Change loaded() {
        return content instanceof OnDisk ? new Change(key, intent, content.texts()) : this;
    }

    /** A change that changes nothing yet. */
    public static Change of(Save save) {
        return new Change(save.key(), save, save.document(), Intent.EDIT);
    }

    public Key key() {
        return key;
    }

    /** Null if the change creates the save. */
    public @Nullable Save before() {
        return content.texts().before;
    }

    /** Null if the change deletes the save. */
    public @Nullable Document after() {
        return content.texts().after;
    }

    @Internal
    public boolean creates() {
        return content instanceof OnDisk disk ? disk.creates : before() == null;
    }

    @Internal
    public boolean deletes() {
        return content instanceof OnDisk disk ? disk.deletes : after() == null;
    }

    /** What to call its save. */
    @Internal
    public String name() {
        if (content instanceof OnDisk disk) {
            return disk.name;
        }
        return creates() && deletes() ? key.id() : save().name();
    }

    @Internal
    public Intent intent() {
        return intent;
    }

    @Internal
    public @Nullable Document beforeDocument() {
        Save before = before();
        return before == null ? null : before.document();
    }

    /** The save as it would be; for a deletion, as it is. */
    public Save save() {
        Texts texts = content.texts();
        if (texts.before == null) {
            return new Save(key, requireNonNull(texts.after), Origin.NOWHERE);
        }
        return texts.after == null ? texts.before : texts.before.with(texts.after);
    }

    /** The key afterwards, which differs if an item gets another id or its map another name. */
    public Key keyAfter() {
        if (content instanceof OnDisk disk) {
            return disk.keyAfter;
        }
        Document after = after();
        String id = key.kind() == Kind.ITEM && after != null && after.root() != null ? save().itemId() : key.id();
        Key renamed = id.equals(key.id()) ? key : key.withId(id);
        String place = intent.newPlace() != null ? intent.newPlace() : placeByZoneName();
        return place == null ? renamed : renamed.withPlace(place);
    }

    /** On a realm, zone data and items are where their {@code zoneName} says. */
    private @Nullable String placeByZoneName() {
        boolean inZone = (key.kind() == Kind.ZONE || key.kind() == Kind.ITEM) && !key.isInMapFile();
        String zone = inZone && !creates() ? RealmShape.root(after()).string("zoneName") : null;
        return zone == null ? null : key.proxy() + "/" + zone;
    }

    public Change withAfter(@Nullable Document other) {
        boolean firstSinceOperation = intent.operation() != null && intent.operated() == null;
        return new Change(
                key,
                firstSinceOperation ? intent.withOperation(intent.operation(), after()) : intent,
                texts(key, before(), other, lastParsed()));
    }

    /** The tree afterwards; or while the text is being typed and doesn't parse, the last one that did. */
    @Internal
    public @Nullable Json lastParsed() {
        return content.texts().lastParsed;
    }

    Change against(@Nullable Save other) {
        return new Change(key, intent, texts(key, other, after(), lastParsed()));
    }

    @Internal
    public Change with(Intent other) {
        return new Change(key, other, content.texts());
    }

    /** Whether pushing it would write anything. */
    public boolean writes() {
        Boolean known = writes;
        if (known == null) {
            known = content instanceof OnDisk disk
                    ? disk.writes
                    : renamesMap() || !Write.same(beforeDocument(), after());
            writes = known;
        }
        return known;
    }

    /** Whether it writes, or has a field that was marked by hand. */
    public boolean isDirty() {
        return !intent.marked().isEmpty() || writes();
    }

    public boolean renamesMap() {
        return key.kind() == Kind.WORLD && intent.newPlace() != null;
    }

    /** Whether it is made against a map's whole text, as the repair of an unreadable map is. */
    @Internal
    public boolean isWholeMap() {
        if (key.kind() != Kind.WORLD) {
            return false;
        }
        Document known = creates() ? after() : beforeDocument();
        return known != null && known.hasBytes();
    }

    /** The top-level members that differ or were marked. */
    public Set<String> dirtyMembers() {
        Set<String> members = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        members.addAll(intent.marked());
        Save before = before();
        Document after = after();
        JsonObject old = before == null ? null : before.root();
        if (old != null && after != null && after.root() instanceof JsonObject now) {
            Stream.of(old, now)
                    .flatMap(object -> object.toMap().keySet().stream())
                    .filter(name -> !Objects.equals(old.get(name), now.get(name)))
                    .forEach(members::add);
        }
        return members;
    }

    public List<Difference> differences() {
        Save before = before();
        Document after = after();
        List<Difference> differences = new ArrayList<>(Difference.between(
                before == null ? null : before.document().root(), after == null ? null : after.root()));
        differences.addAll(SaveGame.retyped(beforeDocument(), after));
        if (renamesMap()) {
            differences.add(new Difference(
                    JsonPath.of("$map"),
                    new JsonString(key.place()),
                    new JsonString(keyAfter().place())));
        }
        return differences;
    }

    /** The texts before and after, side by side. */
    @Internal
    public List<TextDiff.Row> diff() {
        Save before = before();
        Document after = after();
        return TextDiff.rows(before == null ? "" : before.document().text(), after == null ? "" : after.text());
    }

    /** What it does, in a few words. */
    public String summary() {
        if (content instanceof OnDisk disk) {
            return disk.summary;
        }
        if (!intent.note().isEmpty()) {
            return intent.note();
        }
        Save before = before();
        Document after = after();
        if (before == null || after == null) {
            return before == null ? "created" : "deleted";
        }
        List<String> parts = new ArrayList<>(dirtyMembers());
        if (renamesMap()) {
            parts.add("map renamed to " + intent.newPlace());
        }
        if (after.hasBytes()
                && before.document().encoding() != after.encoding()
                && before.document().encoding().readableByUnreal()
                        != before.document().encoding()) {
            parts.add("converted to " + after.encoding());
        }
        return parts.isEmpty() ? "text" : String.join(", ", parts);
    }

    /** What the history says of a push whose user gave no message. */
    @Internal
    public static String describe(List<Change> changes) {
        Set<String> verbs = changes.stream().map(Change::verb).collect(Collectors.toSet());
        if (verbs.equals(Set.of("Delete", "Move"))) {
            // The others only move into the freed files.
            return "Delete "
                    + Words.count(changes.stream().filter(Change::deletes).count(), "character");
        }
        if (changes.size() == 1 && verbs.contains("Move")) {
            return "Replace " + changes.get(0).key;
        }
        return (verbs.size() == 1 ? verbs.iterator().next() : "Change") + " "
                + (changes.size() == 1 ? changes.get(0).key : Words.count(changes.size(), "save"));
    }

    private String verb() {
        if (intent.reverts() != null) {
            return "Revert";
        }
        if (intent.migrates()) {
            return "Migrate";
        }
        return switch (intent.purpose()) {
            case EDIT -> "Edit";
            case RESTORE, RESET -> "Reset";
            case MOVE -> creates() ? "Create" : deletes() ? "Delete" : "Move";
        };
    }

    @Internal
    public Write toWrite() {
        Save before = before();
        return new Write(
                key,
                beforeDocument(),
                after(),
                intent.position(),
                renamesMap() ? intent.newPlace() : null,
                intent.layout(),
                "",
                before == null ? null : before.origin().revision(),
                null,
                false);
    }

    /** The change that takes this one back, once it is written. */
    @Internal
    public Change inverse() {
        Save before = before();
        Document after = after();
        Key now = after == null && intent.newPlace() == null ? key : keyAfter();
        Intent back = Intent.EDIT
                .withPurpose(intent.purpose() == Intent.Purpose.MOVE ? Intent.Purpose.MOVE : Intent.Purpose.RESTORE)
                .withCounted(intent.counted().stream()
                        .map(Difference.follower(lastParsed(), before == null ? null : before.root()))
                        .collect(Collectors.toSet()))
                .inGroup(intent.group())
                .withNewPlace(renamesMap() ? key.place() : null)
                .withLayout(before == null ? -1 : before.origin().position(), intent.layout());
        return new Change(now, after == null ? null : new Save(now, after, Origin.NOWHERE), beforeDocument(), back);
    }
}
