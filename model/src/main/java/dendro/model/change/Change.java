package dendro.model.change;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.Words;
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
    private final @Nullable Save before;
    private final @Nullable Document after;
    private final Intent intent;
    private final @Nullable Json lastParsed;

    @Internal
    public Change(Key key, @Nullable Save before, @Nullable Document after, Intent intent) {
        this(key, before, after, intent, null);
    }

    private Change(
            Key key, @Nullable Save before, @Nullable Document after, Intent intent, @Nullable Json parsedBefore) {
        this.lastParsed = after != null && after.root() != null ? after.root() : parsedBefore;
        this.key = key;
        this.before = before;
        // Part of a map has no text of its own, so the white space of an edit as text is not kept.
        boolean part =
                before != null ? !before.document().hasBytes() : key.kind() == Kind.ITEM || key.kind() == Kind.ZONE;
        this.after = part && after != null && after.hasBytes() && after.root() != null
                ? Document.of(after.requireRoot())
                : after;
        this.intent = intent;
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
        return before;
    }

    /** Null if the change deletes the save. */
    public @Nullable Document after() {
        return after;
    }

    @Internal
    public Intent intent() {
        return intent;
    }

    @Internal
    public @Nullable Document beforeDocument() {
        return before == null ? null : before.document();
    }

    /** The save as it would be; for a deletion, as it is. */
    public Save save() {
        return before == null
                ? new Save(key, requireNonNull(after), Origin.NOWHERE)
                : after == null ? before : before.with(after);
    }

    /** The key afterwards, which differs if an item gets another id or its map another name. */
    public Key keyAfter() {
        String id = key.kind() == Kind.ITEM && after != null && after.root() != null ? save().itemId() : key.id();
        Key renamed = id.equals(key.id()) ? key : key.withId(id);
        String place = intent.newPlace() != null ? intent.newPlace() : placeByZoneName();
        return place == null ? renamed : renamed.withPlace(place);
    }

    /** On a realm, zone data and items are where their {@code zoneName} says. */
    private @Nullable String placeByZoneName() {
        boolean inZone = (key.kind() == Kind.ZONE || key.kind() == Kind.ITEM) && !key.isInMapFile();
        String zone = inZone && before != null ? RealmShape.root(after).string("zoneName") : null;
        return zone == null ? null : key.proxy() + "/" + zone;
    }

    public Change withAfter(@Nullable Document other) {
        return new Change(key, before, other, intent, lastParsed);
    }

    /** The tree afterwards; or while the text is being typed and doesn't parse, the last one that did. */
    @Internal
    public @Nullable Json lastParsed() {
        return lastParsed;
    }

    Change against(@Nullable Save other) {
        return new Change(key, other, after, intent, lastParsed);
    }

    @Internal
    public Change with(Intent other) {
        return new Change(key, before, after, other, lastParsed);
    }

    /** Whether pushing it would write anything. */
    public boolean writes() {
        return renamesMap() || !Write.same(beforeDocument(), after);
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
        Document known = before != null ? before.document() : after;
        return key.kind() == Kind.WORLD && known != null && known.hasBytes();
    }

    /** The top-level members that differ or were marked. */
    public Set<String> dirtyMembers() {
        Set<String> members = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        members.addAll(intent.marked());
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
        List<Difference> differences = new ArrayList<>(Difference.between(
                before == null ? null : before.document().root(), after == null ? null : after.root()));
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
        return TextDiff.rows(before == null ? "" : before.document().text(), after == null ? "" : after.text());
    }

    /** What it does, in a few words. */
    public String summary() {
        if (!intent.note().isEmpty()) {
            return intent.note();
        }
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
            case RESTORE -> "Reset";
            case MOVE -> before == null ? "Create" : after == null ? "Delete" : "Move";
        };
    }

    @Internal
    public Write toWrite() {
        return new Write(
                key,
                beforeDocument(),
                after,
                intent.position(),
                renamesMap() ? intent.newPlace() : null,
                intent.layout());
    }

    /** The change that takes this one back, once it is written. */
    @Internal
    public Change inverse() {
        Key now = after == null && intent.newPlace() == null ? key : keyAfter();
        Intent back = Intent.EDIT
                .withPurpose(intent.purpose() == Intent.Purpose.MOVE ? Intent.Purpose.MOVE : Intent.Purpose.RESTORE)
                .withAdditions(intent.additions().stream()
                        .map(path -> Difference.follow(path, lastParsed, before == null ? null : before.root()))
                        .collect(Collectors.toSet()))
                .inGroup(intent.group())
                .withNewPlace(renamesMap() ? key.place() : null)
                .withLayout(before == null ? -1 : before.origin().position(), intent.layout());
        return new Change(now, after == null ? null : new Save(now, after, Origin.NOWHERE), beforeDocument(), back);
    }
}
