package dendro.model.game;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.GameSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds containers and references. It runs on every save of a check, so it enters only the members whose type can hold
 * one. Safe for several threads.
 */
public final class ContainerFinder {
    private static final List<JsonPath> ENTRIES =
            paths("entryArray", "entries", "items", "entryArray.entries", "entryArray.items");
    private static final List<JsonPath> COUNTS = paths("count", "quantity", "qty", "amount", "stackCount");
    private static final List<JsonPath> SLOTS = paths("slot", "slotIndex");

    private final Map<String, ContainerSpec> declared = new LinkedHashMap<>();

    /** The members that are marked as inventories, as {@code Struct.member}. */
    private final Map<String, ContainerSpec> arrays = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Map<StructType, List<Member>> promising = new ConcurrentHashMap<>();

    private final LoneItems loneItems;

    /** The way down to a value. A path is made of it only when something is found there. */
    private record Trail(@Nullable Trail up, Json parent, int position) {
        JsonPath from(JsonPath start) {
            return (up == null ? start : up.from(start)).childOf(parent, position);
        }
    }

    public ContainerFinder(GameSpec game) {
        loneItems = new LoneItems(game);
        game.containers()
                .forEach((name, members) -> (members.entries().isRoot() ? arrays : declared).put(name, members));
    }

    /** Adds what a field holds, given its value after its steps. */
    public void find(Json field, Type type, JsonPath at, Contents into) {
        loneItems.find(field, type, at, into.loneItems());
        if (promises(type)) {
            visit(field, type, at, null, into);
        }
    }

    private void visit(Json value, Type type, JsonPath start, @Nullable Trail trail, Contents into) {
        if (type == Scalar.REF && value instanceof JsonString id) {
            into.refs()
                    .add(new Contents.Ref(path(start, trail), id.value().equalsIgnoreCase("None") ? "" : id.value()));
            return;
        }
        if (value instanceof JsonObject object) {
            ContainerSpec members = members(object, type);
            if (members != null) {
                into.containers().add(new Container(path(start, trail), object, members, type));
            }
            if (type instanceof StructType struct) {
                for (Member member : promising(struct)) {
                    int index = object.loadedIndexOf(member.name());
                    index = index >= 0 ? index : object.loadedIndexOf(member.key());
                    if (index >= 0) {
                        Trail inner = new Trail(trail, object, index);
                        ContainerSpec entries = arrays.isEmpty() ? null : arrays.get(struct + "." + member.name());
                        if (entries != null && object.value(index) instanceof JsonArray array) {
                            into.containers().add(new Container(path(start, inner), array, entries, member.type()));
                        }
                        visit(object.value(index), member.type(), start, inner, into);
                    }
                }
                return;
            }
        }
        Type element = element(type);
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            Json child = JsonPath.child(value, i);
            if (element == Scalar.REF || child.isContainer()) {
                visit(child, element, start, new Trail(trail, value, i), into);
            }
        }
    }

    private @Nullable ContainerSpec members(JsonObject object, Type type) {
        if (type instanceof StructType && !declared.isEmpty()) {
            return declared.get(type.toString());
        }
        for (ContainerSpec members : declared.values()) {
            if (members.maxSlots().get(object) instanceof JsonNumber
                    && members.entries().get(object) instanceof JsonArray) {
                return members;
            }
        }
        return object.loaded("maxSlots") instanceof JsonNumber && object.loaded("containerType") != null
                ? guessed(object)
                : null;
    }

    private static @Nullable ContainerSpec guessed(JsonObject object) {
        JsonPath entries = ENTRIES.stream()
                .filter(path -> path.get(object) instanceof JsonArray)
                .findFirst()
                .orElse(null);
        for (int i = 0; entries == null && i < object.size(); i++) {
            entries = object.value(i) instanceof JsonArray ? JsonPath.of(object.key(i)) : null;
        }
        if (entries == null) {
            return null;
        }
        Json first = entries.index(0).get(object);
        return ContainerSpec.USUAL.withEntries(entries, among(COUNTS, first), among(SLOTS, first));
    }

    private static JsonPath among(List<JsonPath> names, @Nullable Json entry) {
        return names.stream()
                .filter(name -> name.get(entry) != null)
                .findFirst()
                .orElse(names.get(0));
    }

    private boolean promises(Type type) {
        return !(type instanceof StructType struct)
                || declared.isEmpty()
                || declared.containsKey(struct.toString())
                || !promising(struct).isEmpty();
    }

    private List<Member> promising(StructType struct) {
        List<Member> known = promising.get(struct);
        return known != null
                ? known
                : promising.computeIfAbsent(
                        struct,
                        unused -> struct.members().stream()
                                .filter(member -> reaches(struct, member, new HashSet<>()))
                                .toList());
    }

    private boolean reaches(StructType owner, Member member, Set<StructType> entered) {
        return arrays.containsKey(owner + "." + member.name()) || reaches(member.type(), entered);
    }

    private boolean reaches(Type type, Set<StructType> entered) {
        if (type instanceof StructType struct) {
            return struct != StructType.TAGS
                    && entered.add(struct)
                    && ((declared.isEmpty()
                                    ? struct.member("maxSlots") != null
                                    : declared.containsKey(struct.toString()))
                            || struct.members().stream().anyMatch(member -> reaches(struct, member, entered)));
        }
        return type instanceof Scalar
                ? type == Scalar.REF || type == Scalar.ANY
                : !(type instanceof Type.Choice) && reaches(element(type), entered);
    }

    private static Type element(Type type) {
        return type instanceof Type.Sequence sequence
                ? sequence.element()
                : type instanceof Type.Dictionary map ? map.element() : Scalar.ANY;
    }

    private static JsonPath path(JsonPath start, @Nullable Trail trail) {
        return trail == null ? start : trail.from(start);
    }

    private static List<JsonPath> paths(String... texts) {
        return Stream.of(texts).map(JsonPath::parse).toList();
    }
}
