package dendro.model.store.folder;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map's file as the saves that it holds: world data, zone data, and items in either of Redwood's shapes. */
final class MapFile {
    private static final String EDITOR_ITEMS = "persistentItems";
    private static final String REALM_ITEMS = "items";

    private final Document document;
    private final Map<Key, Save> saves = new LinkedHashMap<>();
    private final Map<Key, String> lists = new HashMap<>();

    MapFile(Key world, Document document, Origin origin) {
        this.document = document;
        if (!(document.root() instanceof JsonObject root)) {
            // It can't be split, so the world data's key stands for the whole file until that is repaired.
            saves.put(world, new Save(world, document, origin));
            return;
        }
        for (Kind kind : List.of(Kind.WORLD, Kind.ZONE)) {
            Key key = new Key(world.release(), kind, world.place(), "", world.twin());
            Json data = root.loaded(member(kind));
            saves.put(
                    key,
                    new Save(
                            key,
                            Document.of(data == null ? JsonObject.EMPTY : JsonObject.EMPTY.with("data", data)),
                            origin));
        }
        Map<String, Integer> seen = new HashMap<>();
        for (String list : List.of(EDITOR_ITEMS, REALM_ITEMS)) {
            List<Json> items = items(root, list);
            for (int i = 0; i < items.size(); i++) {
                Document item = Document.of(items.get(i));
                String id = new Save(new Key("", Kind.ITEM, "", "", 0), item, origin).itemId();
                Key key = new Key(world.release(), Kind.ITEM, world.place(), id, seen.merge(id, 1, Integer::sum) - 1);
                saves.put(key, new Save(key, item, at(origin, i, origin.ambiguous() || key.twin() > 0)));
                lists.put(key, list);
                if (key.twin() == 1) {
                    saves.computeIfPresent(
                            key.withId(id),
                            (first, save) -> new Save(
                                    first,
                                    save.document(),
                                    at(origin, save.origin().position(), true)));
                }
            }
        }
    }

    /** A map that doesn't exist yet. If the writes restore one, it keeps whatever that had besides its saves. */
    static MapFile empty(Key world, List<Write> writes) {
        JsonObject root = JsonObject.EMPTY;
        Document layout = layout(writes);
        if (layout != null && layout.root() instanceof JsonObject old) {
            root = put(put(old, member(Kind.WORLD), null), member(Kind.ZONE), null);
            for (String list : List.of(EDITOR_ITEMS, REALM_ITEMS)) {
                root = root.loaded(list) == null ? root : put(root, list, JsonArray.EMPTY);
            }
        }
        return new MapFile(world, Document.of(root), Origin.NOWHERE);
    }

    Document document() {
        return document;
    }

    Map<Key, Save> saves() {
        return saves;
    }

    /** Why a write can't be part of this file, or null if it can. */
    @Nullable
    String objection(Write write) {
        Document content = write.content();
        if (!(document.root() instanceof JsonObject root)) {
            return isWholeFile(write) && document.hasText() ? null : "The map's file is unreadable; repair it first";
        }
        if (isWholeFile(write)) {
            return null;
        }
        if (content != null && content.root() == null) {
            return "The text is not valid JSON ("
                    + requireNonNull(content.error()).getMessage() + "), and would make the whole map unreadable";
        }
        if (write.key().kind() == Kind.ITEM) {
            Json list = root.loaded(listOf(write));
            boolean odd = list != null && list != JsonNull.NULL && !(list instanceof JsonArray);
            return odd ? listOf(write) + " is not an array; repair the map's file in a text editor" : null;
        }
        boolean onlyData = content == null
                || (content.root() instanceof JsonObject object
                        && object.without("data").size() == 0);
        return onlyData
                ? null
                : "World and zone data can have only one member, \"data\"; the map's file can't store other members";
    }

    /** The file with these writes in it, none of which has an {@link #objection}; null if they delete the map. */
    @Nullable
    Document with(List<Write> writes) {
        Write whole = writes.stream().filter(MapFile::isWholeFile).findFirst().orElse(null);
        if (whole != null) {
            return whole.content();
        }
        JsonObject root = (JsonObject) document.requireRoot();
        Map<String, List<Write>> byList = new HashMap<>();
        for (Write write : writes) {
            if (write.key().kind() == Kind.ITEM) {
                // An item that changes its shape leaves one list and joins the other.
                Stream.of(listOf(write), lists.getOrDefault(write.key(), listOf(write)))
                        .distinct()
                        .forEach(list -> byList.computeIfAbsent(list, unused -> new ArrayList<>())
                                .add(write));

            } else {
                Document content = write.content();
                root = put(
                        root,
                        member(write.key().kind()),
                        content == null ? null : JsonPath.of("data").get(content.root()));
            }
        }
        for (Map.Entry<String, List<Write>> list : byList.entrySet()) {
            JsonArray items = withItems(list.getKey(), items(root, list.getKey()), list.getValue());
            boolean movedOut = items.size() == 0 && list.getKey().equals(REALM_ITEMS) && byList.size() > 1;
            root = put(root, list.getKey(), movedOut ? null : items);
        }
        boolean bare = root.loaded("data") == null
                && root.loaded("zoneData") == null
                && items(root, EDITOR_ITEMS).isEmpty()
                && items(root, REALM_ITEMS).isEmpty();
        Document layout = layout(writes);
        boolean wasNoMap = layout != null && layout.root() == null;
        if (bare
                && (wasNoMap
                        || writes.stream()
                                .anyMatch(write -> write.key().kind() == Kind.WORLD && write.content() == null))) {
            return null;
        }
        return layout != null && layout.root() instanceof JsonObject then && sameSaves(then, root)
                ? layout
                : document.withRoot(root);
    }

    /** Whether two maps differ at most in the order of their items and their top-level members. */
    private static boolean sameSaves(JsonObject a, JsonObject b) {
        return a.size() == b.size()
                && a.toMap().entrySet().stream().allMatch(member -> {
                    Json other = b.toMap().get(member.getKey());
                    return member.getValue().equals(other)
                            || (member.getValue() instanceof JsonArray one
                                    && other instanceof JsonArray two
                                    && counted(one).equals(counted(two)));
                });
    }

    private static Map<Json, Long> counted(JsonArray items) {
        return items.elements().stream().collect(Collectors.groupingBy(item -> item, Collectors.counting()));
    }

    private static @Nullable Document layout(List<Write> writes) {
        return writes.stream()
                .flatMap(write -> Stream.ofNullable(write.layout()))
                .findFirst()
                .orElse(null);
    }

    /** Whether a write was made against the file's whole text, as the repair of an unreadable map is. */
    static boolean isWholeFile(Write write) {
        Document known = write.expected() != null ? write.expected() : write.content();
        return write.key().kind() == Kind.WORLD && known != null && known.hasBytes();
    }

    private JsonArray withItems(String list, List<Json> stored, List<Write> writes) {
        List<@Nullable Json> items = new ArrayList<>(stored);
        List<Write> created = new ArrayList<>();
        for (Write write : writes) {
            Save old = saves.get(write.key());
            Document content = write.content();
            if (old == null || !list.equals(lists.get(write.key()))) {
                created.add(write);
            } else {
                items.set(
                        old.origin().position(),
                        content == null || !list.equals(listOf(write)) ? null : content.root());
            }
        }
        List<Json> kept = items.stream().flatMap(Stream::ofNullable).collect(Collectors.toCollection(ArrayList::new));
        // Items that come from the other list keep their order.
        created.sort(
                Comparator.comparing(Write::position, Integer::compareUnsigned).thenComparingInt(this::storedPosition));
        for (Write write : created) {
            int index = write.position() < 0 ? kept.size() : Math.min(write.position(), kept.size());
            kept.add(index, requireNonNull(write.content()).requireRoot());
        }
        return JsonArray.of(kept);
    }

    private int storedPosition(Write write) {
        Save old = saves.get(write.key());
        return old == null ? Integer.MAX_VALUE : old.origin().position();
    }

    private String listOf(Write write) {
        Document content = write.content();
        Save old = saves.get(write.key());
        if (old != null && (content == null || hasRealmShape(content) == hasRealmShape(old.document()))) {
            return requireNonNull(lists.get(write.key()));
        }
        return content != null && hasRealmShape(content) ? REALM_ITEMS : EDITOR_ITEMS;
    }

    private static boolean hasRealmShape(Document item) {
        return JsonPath.of("state").get(item.root()) instanceof JsonObject;
    }

    /** Something other than an array counts as one item, so that it is listed and reported. */
    private static List<Json> items(JsonObject root, String list) {
        Json items = root.loaded(list);
        return items instanceof JsonArray array
                ? array.elements()
                : items == null || items == JsonNull.NULL ? List.of() : List.of(items);
    }

    private static JsonObject put(JsonObject root, String member, @Nullable Json value) {
        int index = root.loadedIndexOf(member);
        if (value == null) {
            return index < 0 ? root : root.without(index);
        }
        return index < 0 ? root.with(member, value) : root.with(index, value);
    }

    private static String member(Kind kind) {
        return kind == Kind.WORLD ? "data" : "zoneData";
    }

    private static Origin at(Origin file, int position, boolean ambiguous) {
        return new Origin(file.location(), file.modified(), position, ambiguous, null);
    }
}
