package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.check.Verdict;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import dendro.model.schema.Member;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A save as a tree to show: every value with its type, and the defaults that the game would fill in. */
@Internal
public final class Outline {
    private final ValueTypes declarations;
    private final Json root;
    private final @Nullable Json loaded;
    private final @Nullable Json original;
    private final Map<JsonPath, List<Problem>> problems = new HashMap<>();

    private Outline(
            ValueTypes declarations, Json root, @Nullable Json loaded, @Nullable Json original, List<Problem> more) {
        this.declarations = declarations;
        this.root = root;
        this.loaded = loaded;
        this.original = original;
        declarations
                .report()
                .with(more)
                .problems()
                .forEach(problem -> problems.computeIfAbsent(nearest(problem.path()), path -> new ArrayList<>())
                        .add(problem));
    }

    /** The save as it is stored, or as a change would store it. */
    public static Outline stored(Change change, Checker checker) {
        return stored(change, checker, List.of());
    }

    /** @param more the problems that lie between saves */
    public static Outline stored(Change change, Checker checker, List<Problem> more) {
        Save save = change.save();
        Save before = change.before();
        return new Outline(
                new ValueTypes(save, checker),
                Objects.requireNonNullElse(save.root(), JsonObject.EMPTY),
                null,
                before == null ? null : before.root(),
                more);
    }

    /** The save after migration and defaults. What the game would drop is still there, marked as dropped. */
    public static Outline asLoaded(Save save, Checker checker) {
        ValueTypes declarations = new ValueTypes(save, checker);
        return new Outline(
                declarations,
                Objects.requireNonNullElse(declarations.migrated(), JsonObject.EMPTY),
                Objects.requireNonNullElse(checker.asLoaded(save), JsonObject.EMPTY),
                save.root(),
                List.of());
    }

    public OutlineNode root() {
        return new OutlineNode(this, JsonPath.ROOT, root, loaded, original, OutlineNode.Presence.STORED);
    }

    /** The node at a path, which may be a default; null if there is none. */
    public @Nullable OutlineNode node(JsonPath path) {
        OutlineNode node = root();
        for (int size = 1; node != null && size <= path.size(); size++) {
            JsonPath wanted = path.head(size);
            node = node.children().stream()
                    .filter(child -> child.path().equals(wanted))
                    .findFirst()
                    .orElse(null);
        }
        return node;
    }

    /** The longest start of a path that is in this tree, with its keys as they are stored. */
    public JsonPath nearest(JsonPath path) {
        JsonPath found = JsonPath.ROOT;
        Json value = root;
        for (JsonPath.Segment segment : path.segments()) {
            int index = segment.indexIn(value);
            if (index < 0) {
                break;
            }
            found = found.childOf(value, index);
            value = JsonPath.child(value, index);
        }
        return found;
    }

    /** Every node whose name or value holds a text in any letter case, folded or not, from top to bottom. */
    public List<JsonPath> search(String text) {
        List<JsonPath> found = new ArrayList<>();
        search(root(), text.toLowerCase(Locale.ROOT), found);
        return found;
    }

    private static void search(OutlineNode parent, String text, List<JsonPath> found) {
        for (OutlineNode node : parent.children()) {
            String name = node.path().lastName();
            Stream<String> texts = node.isContainer() ? Stream.of() : Stream.of(node.display(), node.copyText());
            if (Stream.concat(Stream.ofNullable(name), texts)
                    .anyMatch(each -> each.toLowerCase(Locale.ROOT).contains(text))) {
                found.add(node.path());
            }
            search(node, text, found);
        }
    }

    List<OutlineNode> children(OutlineNode parent, Json value, @Nullable Json asLoaded, @Nullable Json was) {
        List<OutlineNode> children = new ArrayList<>();
        JsonPath path = parent.path();
        boolean stored = parent.presence() == OutlineNode.Presence.STORED;
        BitSet shadowed = value instanceof JsonObject object ? object.shadowed() : new BitSet();
        int[] origins = was == null ? null : Difference.origins(was, value);
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            JsonPath at = value instanceof JsonObject object && !shadowed.get(i)
                    ? path.key(object.key(i))
                    : path.childOf(value, i);
            Json ownLoaded = shadowed.get(i) && !value.equals(asLoaded)
                    ? null
                    : at.from(path.size()).get(asLoaded);
            boolean dropped = stored && loaded != null && ownLoaded == null;
            Json ownWas = was == null || origins == null || origins[i] < 0 ? null : JsonPath.child(was, origins[i]);
            children.add(new OutlineNode(
                    this,
                    at,
                    JsonPath.child(value, i),
                    ownLoaded,
                    ownWas,
                    dropped ? OutlineNode.Presence.DROPPED : parent.presence()));
        }
        if (value instanceof JsonObject object) {
            defaults(path, object, asLoaded)
                    .forEach((key, initial) -> children.add(
                            new OutlineNode(this, path.key(key), initial, null, null, OutlineNode.Presence.DEFAULT)));
        }
        return children;
    }

    private Map<String, Json> defaults(JsonPath path, JsonObject object, @Nullable Json asLoaded) {
        Map<String, Json> defaults = new LinkedHashMap<>();
        FieldReport field = declarations.field(path);
        if (loaded != null) {
            if (asLoaded instanceof JsonObject complete) {
                defaults.putAll(complete.toMap());
            }
        } else if (path.isRoot()) {
            for (FieldReport absent : declarations.report().fields()) {
                if (absent.verdict() == Verdict.ABSENT
                        && (object.size() == 0 || declarations.current(JsonPath.of(absent.name())) != null)) {
                    defaults.put(absent.name(), declarations.spec(absent).fresh());
                }
            }
        } else if (field != null && !ValueTypes.isOld(field)) {
            Member member = declarations.current(path);
            if (path.size() == 1 && field.verdict() == Verdict.NEW) {
                defaults.putAll(declarations.spec(field).fresh().toMap());
            } else if (member != null && member.type() instanceof StructType struct) {
                struct.missingFrom(object).forEach(missing -> defaults.put(missing.key(), missing.defaultValue()));
            } else if (member != null
                    && member.binary() != null
                    && member.type() instanceof Type.Dictionary
                    && path.parent().get(root) instanceof JsonObject owner) {
                defaults.putAll(SaveGameDefaults.keptEntries(owner, member));
            }
        }
        defaults.keySet().removeIf(key -> object.loadedIndexOf(key) >= 0);
        return defaults;
    }

    @Nullable
    Member member(JsonPath path) {
        return loaded != null ? declarations.current(path) : declarations.stored(path);
    }

    @Nullable
    FieldReport field(JsonPath path) {
        return declarations.field(path);
    }

    List<Problem> problemsAt(JsonPath path) {
        return problems.getOrDefault(path, List.of());
    }

    List<Problem> problemsWithin(JsonPath path) {
        return problems.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(path))
                .flatMap(entry -> entry.getValue().stream())
                .toList();
    }

    boolean isSaveGame() {
        return declarations.isSaveGame();
    }

    boolean hasOriginal() {
        return original != null;
    }
}
