package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings the types of a project file up to the headers. The headers decide the members and their types; the file keeps
 * its names, its defaults and limits, and types that say more than C++ can.
 */
final class HeaderMerge {
    private final TypeTable table;
    private final Set<InferredType> nested;
    private final boolean wholeGame;
    private final Consumer<String> notes;
    private final Map<String, Type> declared = new HashMap<>();
    private final Map<Type, InferredType> paired = new HashMap<>();
    private final Set<InferredType> adopted = new HashSet<>();

    /**
     * @param nested the structs that are members of others, where {@code schemaVersion} is not implied
     * @param wholeGame whether the whole game was read, so that its names and defaults count over the file's
     */
    HeaderMerge(
            TypeTable table,
            Set<InferredType> nested,
            boolean wholeGame,
            List<FieldSpec> fields,
            Consumer<String> notes) {
        this.table = table;
        this.nested = nested;
        this.wholeGame = wholeGame;
        this.notes = notes;
        fields.forEach(
                field -> DeclaredTypes.within(field.type()).forEach(type -> declared.put(type.toString(), type)));
    }

    boolean declares(Type type) {
        return paired.containsKey(type);
    }

    /** What to write where the file has a type and the header a form. */
    String merge(Type type, InferredType form) {
        if (form.equals(InferredType.Plain.ANY) || saysMore(type, form)) {
            return type.toString();
        }
        Type element = DeclaredTypes.element(type);
        if (element != null
                && form instanceof InferredType.Holder holder
                && holder.kind().equals("map") == type instanceof Type.Dictionary) {
            String inner = merge(element, holder.element());
            if (type instanceof Type.Dictionary map && holder.key() != null) {
                return "map<" + merge(map.key(), holder.key()) + "," + inner + ">";
            }
            return holder.kind().equals("set") ? "set<" + inner + ">" : DeclaredTypes.holding(type, inner);
        }
        if (pair(type, form)) {
            return type.toString();
        }
        adopt(form);
        return table.text(form);
    }

    private static boolean saysMore(Type type, InferredType form) {
        boolean choice = type instanceof Type.Choice;
        return switch (form instanceof InferredType.Plain plain ? plain.name() : "") {
            case "string" -> type != Scalar.ANY && DeclaredTypes.kind(type) == ValueTrait.STRING;
            case "name" -> choice || type == Scalar.REF || type == Scalar.GUID;
            case "guid" -> type == Scalar.REF;
            case "byte" -> choice;
            default -> false;
        };
    }

    /** Makes a struct or an enum of the file follow a header's, unless it already follows a different one. */
    private boolean pair(Type type, InferredType form) {
        InferredType earlier = paired.get(type);
        if (earlier != null) {
            return earlier.equals(form)
                    || (earlier instanceof InferredType.Struct one
                            && form instanceof InferredType.Struct other
                            && layout(one).equals(layout(other)));
        }
        if (type instanceof StructType struct && table.declares(struct) && form instanceof InferredType.Struct header) {
            paired.put(type, form);
            table.bind(form, type.toString());
            members(struct, header);
        } else if (type instanceof Type.Choice choice && form instanceof InferredType.Choice header) {
            paired.put(type, form);
            table.bind(form, type.toString());
            choice.entries().stream()
                    .map(Type.Choice.Entry::name)
                    .filter(value -> header.values().stream().noneMatch(value::equalsIgnoreCase))
                    .forEach(value -> table.changed(type, value + " removed"));
            table.setValues(choice.name(), header);
        }
        return paired.containsKey(type);
    }

    /** A subclass that only has another version is the same struct to the file. */
    private static List<List<Object>> layout(InferredType.Struct struct) {
        return struct.members().stream()
                .filter(member -> !member.isVersion())
                .map(member -> List.<Object>of(member.key(), member.form(), member.details()))
                .toList();
    }

    /** Before a form is declared anew, pairs what it holds with the file's types of the same names. */
    private void adopt(InferredType outer) {
        if (outer instanceof InferredType.Holder holder && holder.key() != null) {
            adopt(holder.key());
        }
        InferredType form = outer.innermost();
        if (table.isBound(form) || !adopted.add(form)) {
            return;
        }
        if (form instanceof InferredType.Choice choice && declared.containsKey(choice.name())) {
            pair(declared.get(choice.name()), form);
        } else if (form instanceof InferredType.Struct struct) {
            Type namesake =
                    declared.getOrDefault(struct.name(), declared.getOrDefault("F" + struct.name(), Scalar.ANY));
            if (wholeGame || Names.overlap(DeclaredTypes.keys(namesake), struct.keys()) >= 0.5) {
                pair(namesake, form);
            }
            if (!table.isBound(form)) {
                struct.members().removeIf(member -> member.isVersion() && !nested.contains(struct));
                struct.members().forEach(member -> adopt(member.form()));
            }
        }
    }

    private void members(StructType struct, InferredType.Struct header) {
        Set<String> kept = new HashSet<>();
        String previous = null;
        for (Property property : header.members()) {
            Member member = struct.member(property.key());
            member = member != null ? member : struct.member(Member.truncated(property.key()));
            if (member != null) {
                kept.add(member.name());
                update(struct, member, property);
                previous = member.name();
            } else if (!property.isVersion() || nested.contains(header)) {
                adopt(property.form());
                table.add(struct, property, previous);
                previous = property.key();
            }
        }
        for (Member member : struct.members()) {
            if (!kept.contains(member.name()) && !header.isPartial()) {
                table.remove(struct, member);
            }
        }
    }

    private void update(StructType struct, Member member, Property property) {
        String type = merge(member.type(), property.form());
        if (!type.equals(member.type().toString())) {
            table.set(struct, member, "type", new JsonString(type));
            if (!onlySharpens(member.type(), property.form())) {
                table.changed(struct, member.name() + " from " + member.type() + " to " + type);
            }
        }
        detail(struct, member, property, "default", member.initial());
        detail(struct, member, property, "doc", member.doc().isEmpty() ? null : new JsonString(member.doc()));
        Json guid = property.details().get("guid");
        if (guid != null) {
            table.set(struct, member, "guid", guid);
        }
        detail(struct, member, property, "min", member.min() == null ? null : JsonNumber.of(member.min()));
        detail(struct, member, property, "max", member.max() == null ? null : JsonNumber.of(member.max()));
    }

    private void detail(StructType struct, Member member, Property property, String key, @Nullable Json stated) {
        Json header = (stated == null ? property.notableDetails() : property.details()).get(key);
        if (header != null && (stated == null || (wholeGame && key.equals("default") && !header.sameValue(stated)))) {
            table.set(struct, member, key, header);
        } else if (header != null && stated != null && !header.sameValue(stated) && !key.equals("doc")) {
            notes.accept(struct + "." + member.name() + " keeps its " + key + " of " + stated.brief()
                    + ", but the header says " + header.brief() + ".");
        }
    }

    /** Whether the header only tells what saves couldn't, such as that a string is a name. */
    private static boolean onlySharpens(Type type, InferredType form) {
        Type element = DeclaredTypes.element(type);
        if (element != null && form instanceof InferredType.Holder holder) {
            return onlySharpens(element, holder.element());
        }
        return type == Scalar.ANY
                || (type == Scalar.STRING
                        && (form instanceof InferredType.Choice
                                || (form instanceof InferredType.Plain plain
                                        && plain.name().matches("name|text|softpath|objectpath|bytes"))));
    }
}
