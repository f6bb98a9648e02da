package dendro.model.edit;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A change while one edit is being made to it. */
final class EditInProgress {
    private final Change start;
    private final Checker checker;
    private final Set<JsonPath> added = new HashSet<>();
    private Document document;
    private @Nullable SaveGameDefaults defaults;
    private Intent intent;
    private @Nullable JsonPath focus;
    private @Nullable String notice;

    EditInProgress(Change change, Checker checker) {
        Document after = change.after();
        if (after == null) {
            throw new DendroException(change.key() + " is staged for deletion; discard the deletion first");
        }
        this.start = change;
        this.checker = checker;
        this.document = after;
        defaults = SaveGameDefaults.of(after, checker.project());
        this.intent = change.intent().withPurpose(Intent.Purpose.EDIT);
    }

    Document document() {
        return document;
    }

    /** A SaveGame's has the defaults of its class filled in. */
    Json root() {
        Json root = document.root();
        if (root == null) {
            throw new DendroException(start.key() + " is unreadable: "
                    + requireNonNull(document.error()).getMessage());
        }
        if (BlobContent.isWhole(document)) {
            throw new DendroException(
                    start.key() + " has no values that Dendro can edit. It can only be exported or replaced");
        }
        return defaults == null ? root : defaults.filled();
    }

    void setDocument(Document other) {
        document = other;
        defaults = SaveGameDefaults.of(other, checker.project());
    }

    void setRoot(Json root) {
        if (SaveGame.of(document) != null) {
            SaveGameEdits.requireEditable(root(), root);
        }
        setDocument(checker.project()
                .saveGames()
                .withRoot(document, defaults == null ? root : defaults.toStore(root, root)));
    }

    /** After a key has left a SaveGame's map or set. */
    void noteRemoval(JsonPath container) {
        Member member = SaveGame.of(document) == null ? null : new ValueTypes(save(), checker).stored(container);
        boolean keyed = member != null
                && (member.type() instanceof Type.Dictionary
                        || (member.type() instanceof Type.Sequence set && set.unique()));
        if (keyed && !requireNonNull(member).hasKnownDefault()) {
            notice = "Dendro doesn't know the class's default for " + container
                    + ". If that default has this key, the game brings the entry back.";
        }
    }

    void focus(@Nullable JsonPath path) {
        focus = path;
    }

    /** Gives a field that the game has yet to create its defaults and version, or an edit inside would kick the player. */
    void prepare(JsonPath inside) {
        String name =
                inside.isRoot() ? null : start.key().kind().field(inside.head(1).lastName());
        if (name == null || !(root() instanceof JsonObject root)) {
            return;
        }
        Json field = root.get(name);
        FieldSpec spec = checker.project().spec(save(), name);
        if (spec.enabled() && (field == null || field == JsonNull.NULL || field.equals(JsonObject.EMPTY))) {
            setRoot(root.with(name, spec.fresh()));
            notice = JsonObject.EMPTY.equals(field)
                    ? skipsCreation(name)
                    : name + " was absent, so its defaults and version were filled in.";
        }
    }

    /** Changes every match of a path. The function gets null for a member that is neither stored nor declared. */
    void update(JsonPath path, BiFunction<JsonPath, @Nullable Json, Json> change) {
        Json untouched = root();
        if (path.size() > 1) {
            prepare(path);
        }
        ValueTypes declarations = new ValueTypes(save(), checker);
        Json prepared = root();
        if (path.hasWildcard() && path.matches(prepared).isEmpty()) {
            throw new DendroException(path + " matches nothing in " + start.key());
        }
        Json result = path.hasWildcard()
                ? path.transform(prepared, (match, stored) -> put(stored, match, match, declarations, change))
                : put(prepared, JsonPath.ROOT, path, declarations, change);
        setRoot(result.equals(untouched) ? untouched : result);
    }

    private Json put(
            @Nullable Json stored,
            JsonPath here,
            JsonPath target,
            ValueTypes declarations,
            BiFunction<JsonPath, @Nullable Json, Json> change) {
        Member member = declarations.stored(here);
        boolean unset = stored == null || stored == JsonNull.NULL;
        if (here.size() == target.size()) {
            focus = here;
            FieldReport field = declarations.field(here);
            // In an outdated field the value may well be there, under its old name.
            Json value = change.apply(
                    here,
                    unset
                                    && member != null
                                    && (SaveGame.of(document) == null
                                            ? field == null || !ValueTypes.isOld(field)
                                            : member.initial() != null)
                            ? member.defaultValue()
                            : stored);
            return stored != null && ValueInput.isSame(stored, value, member) ? stored : value;
        }
        Json parent = unset && member != null ? emptyParent(here, member) : stored;
        JsonPath.Segment segment = target.segments().get(here.size());
        int index = parent == null ? -1 : segment.indexIn(parent);
        if (parent != null && index >= 0) {
            JsonPath child = here.childOf(parent, index);
            return child.from(here.size())
                    .replace(parent, put(JsonPath.child(parent, index), child, target, declarations, change));
        }
        Member declared = declarations.stored(here.then(segment));
        if (parent instanceof JsonObject object
                && segment instanceof JsonPath.Name name
                && (declared != null || here.size() + 1 == target.size())) {
            String key = declared == null || declared.name().isEmpty() ? name.name() : declared.key();
            return object.with(key, put(null, here.key(key), target, declarations, change));
        }
        throw key().lacks(here.then(segment), parent);
    }

    /** What stands for a value that isn't stored, when something inside it is set. A SaveGame's struct holds only what differs. */
    private @Nullable Json emptyParent(JsonPath path, Member member) {
        Member.Binary binary = member.binary();
        if (SaveGame.of(document) == null) {
            return member.defaultValue();
        }
        if (binary != null && !binary.tagged() && !member.hasKnownDefault()) {
            throw SaveGameDefaults.unknown(path);
        }
        return binary != null && binary.tagged() ? JsonObject.EMPTY : member.initial();
    }

    void add(JsonPath path, BigDecimal amount) {
        ValueTypes declarations = new ValueTypes(save(), checker);
        Json original =
                start.before() == null ? null : requireNonNull(start.before()).root();
        Json current = document.root();
        update(path, (at, old) -> {
            JsonNumber number = JsonNumber.in(old);
            Member member = declarations.stored(at);
            if (number == null
                    || (old instanceof JsonString
                            && !(member != null && member.type() instanceof Scalar scalar && scalar.isWide()))) {
                throw old == null
                        ? key().lacks(at, at.parent().get(root()))
                        : new DendroException(at + " is " + old.brief() + ", not a number");
            }
            // After a set, the user means the sum itself.
            if (Objects.equals(at.get(original), at.get(current))
                    || intent.counted().contains(at)
                    || intent.migrates()) {
                added.add(at);
            }
            JsonNumber sum = number.plus(amount, member != null && member.type() == Scalar.DOUBLE);
            return old instanceof JsonString ? new JsonString(sum.text()) : sum;
        });
    }

    void mark(String member) {
        String field = start.key().kind().field(member);
        if (field == null) {
            throw new DendroException(
                    key().kind().isBytes()
                            ? key() + " is always written whole, so it has no field to mark dirty"
                            : member + " is not a versioned field");
        }
        if (!start.dirtyMembers().contains(field)) {
            Json stored = JsonPath.of(field).get(root());
            checker.check(save()).requireMarkable(field);
            setRoot(checker.asSaved(save(), field));
            notice = JsonObject.EMPTY.equals(stored)
                    ? skipsCreation(field)
                    : Objects.equals(stored, JsonPath.of(field).get(root()))
                            ? field
                                    + " is already stored exactly as the game would save it, so there is nothing to push."
                            : null;
            intent = intent.withMarked(
                    Stream.concat(intent.marked().stream(), Stream.of(field)).collect(Collectors.toSet()));
        }
        focus = JsonPath.of(field);
    }

    void discard(String member) {
        Save before = start.before();
        JsonObject old = before == null ? null : before.root();
        if (before == null
                || old == null
                || intent.group() != null
                || !(save().value(JsonPath.ROOT) instanceof JsonObject now)) {
            throw new DendroException(
                    "This change creates or repairs the save, or is linked to another save's change, so you can't discard only part of it. Discard the save's whole change instead");
        }
        int was = old.indexOf(member);
        JsonObject restored = was < 0
                ? now.without(member)
                : now.indexOf(member) >= 0
                        ? now.with(member, old.value(was))
                        : now.inserting(Math.min(was, now.size()), old.key(was), old.value(was));
        // Spliced into the stored text, so that the member gets its own white space back too.
        setDocument(before.document().withRoot(restored, null, document));
        // What is left of a revert doesn't count as one, unless reverting again would subtract an addition twice.
        if (intent.counted().stream()
                .allMatch(path -> member.equalsIgnoreCase(path.head(1).lastName()))) {
            intent = intent.withReverts(null);
        }
        intent = intent.withMigration(false)
                .withOperation(null, null)
                .withMarked(intent.marked().stream()
                        .filter(field -> !field.equalsIgnoreCase(member))
                        .collect(Collectors.toSet()));
    }

    Edited result() {
        Change changed = start.with(intent).withAfter(document);
        added.addAll(untouched(intent.counted(), changed));
        Set<JsonPath> insisted = untouched(intent.insisted(), changed);
        return new Edited(changed.with(changed.intent().withCounted(added).withInsisted(insisted)), focus, notice);
    }

    /** The arrays, and the other values that this edit left as they were, by the paths that they have now. */
    private Set<JsonPath> untouched(Set<JsonPath> paths, Change changed) {
        Set<JsonPath> kept = new HashSet<>();
        UnaryOperator<JsonPath> follower = Difference.follower(start.lastParsed(), changed.lastParsed());
        for (JsonPath path : paths) {
            JsonPath now = follower.apply(path);
            Json value = now.get(changed.lastParsed());
            if (value instanceof JsonArray || Objects.equals(path.get(start.lastParsed()), value)) {
                kept.add(now);
            }
        }
        return kept;
    }

    Key key() {
        return start.key();
    }

    @Nullable
    Json defaultAt(JsonPath path) {
        Member member = new ValueTypes(save(), checker).stored(path);
        return member == null ? null : member.defaultValue();
    }

    private Save save() {
        return start.save().with(document);
    }

    private static String skipsCreation(String field) {
        return field
                + " was {}, so its defaults and version were filled in. The game will now skip its creation function.";
    }
}
