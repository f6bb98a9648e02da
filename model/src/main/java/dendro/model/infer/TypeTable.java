package dendro.model.infer;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code structs} and {@code enums} of the file being made. What isn't edited stays as it was written. */
final class TypeTable {
    private final Map<String, Json> structs;
    private final Map<String, Json> enums;
    private final Map<InferredType, String> names = new LinkedHashMap<>();

    /** New structs. Their members are written last, since a later guess may still widen them. */
    private final Deque<InferredType.Struct> unwritten = new ArrayDeque<>();

    private final Map<String, List<String>> changes = new HashMap<>();

    TypeTable(JsonObject root) {
        structs = root.get("structs") instanceof JsonObject given ? given.toMap() : new LinkedHashMap<>();
        enums = root.get("enums") instanceof JsonObject given ? given.toMap() : new LinkedHashMap<>();
    }

    /** Whether the file declares this struct, as opposed to the engine. */
    boolean declares(StructType struct) {
        return structs.containsKey(struct.toString());
    }

    /** Says that a form is a type that the file has already. */
    void bind(InferredType form, String name) {
        names.putIfAbsent(form, name);
    }

    /** The structs and enums that have a name. */
    List<InferredType> forms() {
        return List.copyOf(names.keySet());
    }

    boolean isBound(InferredType form) {
        return names.containsKey(form);
    }

    /** The form as the file writes it. Its structs and enums are declared if they are new. */
    String text(InferredType form) {
        if (form instanceof InferredType.Plain plain) {
            return plain.equals(InferredType.Plain.UNSEEN) ? "any" : plain.name();
        }
        if (form instanceof InferredType.Holder holder) {
            return holder.kind() + "<" + (holder.key() == null ? "" : text(holder.key()) + ",") + text(holder.element())
                    + ">";
        }
        if (!isBound(form) && form instanceof InferredType.Struct struct) {
            String name = unused(struct.name(), struct.owner());
            bind(form, name);
            structs.put(name, JsonObject.EMPTY);
            unwritten.add(struct);
            struct.members().forEach(member -> text(member.form()));
        } else if (!isBound(form) && form instanceof InferredType.Choice choice) {
            String name = unused(choice.name(), "");
            bind(form, name);
            setValues(name, choice);
        }
        return requireNonNull(names.get(form));
    }

    /** @param after the member that it follows; null to put it last */
    void add(StructType struct, Property member, @Nullable String after) {
        Json value = written(member);
        JsonObject members = members(struct);
        int position = after == null ? -1 : members.indexOf(after);
        structs.put(
                struct.toString(),
                members.inserting(position < 0 ? members.size() : position + 1, member.key(), value));
        if (!member.isVersion()) {
            changed(struct, member.key() + " added");
        }
    }

    void remove(StructType struct, Member member) {
        structs.put(struct.toString(), members(struct).without(member.name()));
        changed(struct, member.name() + " removed");
    }

    /** Sets a member's {@code type}, {@code default}, {@code min} or {@code max}. */
    void set(StructType struct, Member member, String key, Json value) {
        Json old = requireNonNull(members(struct).get(member.name()));
        Json now = old instanceof JsonObject details
                ? details.with(key, value)
                : key.equals("type")
                        ? value
                        : JsonObject.EMPTY.with("type", old).with(key, value);
        structs.put(struct.toString(), members(struct).with(member.name(), now));
    }

    /** A display name that the file has stays, unless the header gives one. */
    void setValues(String name, InferredType.Choice header) {
        Map<String, Json> shown = new HashMap<>();
        for (Json old : entries(name).elements()) {
            if (old instanceof JsonObject entry && entry.get("displayName") instanceof JsonString text) {
                shown.put(InferredType.Choice.nameOf(old), text);
            }
        }
        List<Json> entries = new ArrayList<>();
        for (Json entry : header.entries()) {
            Json kept = shown.get(InferredType.Choice.nameOf(entry));
            JsonObject whole = entry instanceof JsonObject object ? object : JsonObject.EMPTY.with("name", entry);
            entries.add(kept == null || whole.get("displayName") != null ? entry : whole.with("displayName", kept));
        }
        setEntries(name, JsonArray.of(entries), header.asByte());
    }

    private JsonArray entries(String name) {
        Json values = enums.get(name) instanceof JsonObject described ? described.get("values") : enums.get(name);
        return values instanceof JsonArray array ? array : JsonArray.EMPTY;
    }

    private void setEntries(String name, JsonArray entries, boolean asByte) {
        enums.put(
                name,
                asByte
                        ? JsonObject.builder()
                                .add("byte", true)
                                .add("values", entries)
                                .build()
                        : entries);
    }

    void addValues(Type.Choice choice, List<String> values) {
        for (String value : values) {
            JsonArray known = entries(choice.name());
            if (!known.elements().contains(new JsonString(value))) {
                setEntries(choice.name(), known.inserting(known.size(), new JsonString(value)), choice.asByte());
                changed(choice, value + " added");
            }
        }
    }

    /** Records a change that stored saves will feel. */
    void changed(Type type, String how) {
        changes.computeIfAbsent(type.toString(), absent -> new ArrayList<>()).add(how);
    }

    /** The changes to a type of the old file and to all that it holds, as in "Entry: count added". */
    List<String> changesIn(Type type) {
        return DeclaredTypes.within(type).stream()
                .filter(each -> changes.containsKey(each.toString()))
                .map(each -> each + ": " + String.join(", ", changes.get(each.toString())))
                .toList();
    }

    JsonObject writeInto(JsonObject root) {
        while (!unwritten.isEmpty()) {
            InferredType.Struct struct = unwritten.remove();
            JsonObject.Builder members = JsonObject.builder();
            struct.members().forEach(member -> members.add(member.key(), written(member)));
            structs.put(text(struct), members.build());
        }
        return withSection(withSection(root, "structs", structs), "enums", enums);
    }

    private static JsonObject withSection(JsonObject root, String key, Map<String, Json> types) {
        JsonObject.Builder section = JsonObject.builder();
        types.forEach(section::add);
        return types.isEmpty() ? root : Sections.put(root, key, section.build());
    }

    private Json written(Property member) {
        Json type = new JsonString(text(member.form()));
        JsonObject details = member.notableDetails();
        return details.size() == 0 ? type : details.inserting(0, "type", type);
    }

    private JsonObject members(StructType struct) {
        return (JsonObject) requireNonNull(structs.get(struct.toString()));
    }

    private String unused(String name, String owner) {
        // The types that every file has start with a small letter.
        String wanted = name.matches("\\p{Ll}[\\p{Ll}\\d]*") || !owner.isEmpty()
                ? Character.toUpperCase(name.charAt(0)) + name.substring(1)
                : name;
        return Stream.concat(
                        Stream.of(wanted, owner + wanted),
                        Stream.iterate(2, n -> n + 1).map(n -> wanted + n))
                .filter(each -> !structs.containsKey(each) && !enums.containsKey(each))
                .findFirst()
                .orElseThrow();
    }
}
