package dendro.model.schema;

import static java.util.Objects.requireNonNull;

import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.Nesting;
import dendro.model.save.ProblemKind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a project file's {@code structs} and {@code enums}. */
final class TypeReader {
    private static final Pattern GENERIC = Pattern.compile("(array|set|map)\\s*<(.*)>");

    private static final Pattern KEYED = Pattern.compile("([^<>,]+),(.*)");

    private final Map<String, Type> types = new LinkedHashMap<>();
    private final List<Runnable> defaultChecks = new ArrayList<>();

    TypeReader(Section structs, Section enums) {
        Arrays.stream(Scalar.values()).forEach(scalar -> types.put(scalar.toString(), scalar));
        Stream.of(StructType.VECTOR, StructType.ROTATOR, StructType.TRANSFORM, StructType.TAG, StructType.TAGS)
                .forEach(struct -> types.put(struct.toString(), struct));
        enums.keys().forEach(name -> declare(enums, name, EnumReader.read(enums, name)));
        List<StructType> declared = structs.keys().stream().map(StructType::new).toList();
        declared.forEach(struct -> declare(structs, struct.toString(), struct));
        declared.forEach(struct -> struct.define(members(structs.section(struct.toString()))));
        for (StructType struct : declared) {
            if (holds(struct, struct, new HashSet<>())) {
                structs.error(struct.toString(), "this struct contains itself; put that member in an array or a map");
                struct.define(List.of());
            }
        }
        defaultChecks.forEach(Runnable::run);
    }

    /** The type that a section's member names; {@code any} after noting that there is none such. */
    Type type(Section section, String key, String text) {
        String name = text.strip();
        if (name.chars().filter(c -> c == '<').count() > Nesting.MOST) {
            section.error(key, Nesting.PASSED);
            return Scalar.ANY;
        }
        Matcher generic = GENERIC.matcher(name);
        if (generic.matches()) {
            return generic.group(1).equals("map")
                    ? map(section, key, generic.group(2))
                    : new Type.Sequence(
                            type(section, key, generic.group(2)),
                            generic.group(1).equals("set"));
        }
        Type type = types.get(name);
        if (type == null) {
            section.error(
                    key,
                    "unknown type " + new JsonString(name) + "; declare it in structs or enums, or "
                            + Spelling.hint(name, types.keySet()));
            return Scalar.ANY;
        }
        return type;
    }

    /** @param arguments the type of the values, after that of the keys and a comma if they aren't strings */
    private Type map(Section section, String key, String arguments) {
        Matcher pair = KEYED.matcher(arguments);
        return pair.matches() && !types.containsKey(arguments.strip())
                ? new Type.Dictionary(type(section, key, pair.group(1)), type(section, key, pair.group(2)))
                : new Type.Dictionary(Scalar.STRING, type(section, key, arguments));
    }

    private void declare(Section section, String name, Type type) {
        // A file of format 1 may have a type of its own by a name that is built in since.
        if (types.get(name) instanceof Scalar scalar && ProjectFormat.NEW_SCALARS.contains(scalar)) {
            types.remove(name);
        }
        if (types.putIfAbsent(name, type) != null) {
            section.error(name, "another type has this name; rename one of the types");
        }
    }

    private List<Member> members(Section struct) {
        List<Member> members = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (String name : struct.keys()) {
            if (!seen.add(name.toLowerCase(Locale.ROOT))) {
                struct.error(
                        name, "another member has this name in a different letter case; remove one of the members");
            }
            if (struct.get(name) instanceof JsonString type) {
                members.add(Member.of(name, type(struct, name, type.value())));
            } else if (struct.get(name) instanceof JsonObject) {
                members.add(member(
                        name, struct.section(name).only(List.of("type", "default", "min", "max", "doc", "guid"))));
            } else {
                struct.error(name, "write a type, such as \"int32\", or an object with \"type\"");
            }
        }
        return members;
    }

    private Member member(String name, Section section) {
        String typeName = section.required("type", "the member's type");
        Type type = typeName == null ? Scalar.ANY : type(section, "type", typeName);
        BigDecimal min = section.number("min");
        BigDecimal max = section.number("max");
        if (min != null && max != null && min.compareTo(max) > 0) {
            section.error("min", "min is above max; swap them");
        }
        if ((min != null || max != null)
                && type != Scalar.ANY
                && !(type instanceof Scalar scalar && scalar.isNumber())) {
            section.error(min != null ? "min" : "max", "only a number has limits; remove them");
        }
        Json initial = section.get("default");
        Member member =
                new Member(name, type, initial, min, max, Objects.requireNonNullElse(section.string("doc"), ""));
        if (initial != null) {
            defaultChecks.add(() -> Conversion.problems(initial, Member.of(name, type)).stream()
                    .filter(problem ->
                            problem.kind() != ProblemKind.LOSSY_NUMBER && problem.kind() != ProblemKind.TRUNCATED_KEY)
                    .limit(1)
                    .forEach(problem ->
                            section.error("default", problem.cause() + "; give a default that fits " + type)));
        }
        return member;
    }

    /** A default can nest a struct in itself through an array too, and completing it would never end. */
    private static boolean holds(StructType outer, StructType sought, Set<StructType> seen) {
        for (Member member : outer.members()) {
            Type type = member.type();
            Json initial = member.initial();
            while (initial != null
                    && JsonPath.childCount(initial) > 0
                    && !(type instanceof StructType)
                    && type.child(new JsonPath.Wildcard(true)) != null) {
                type = requireNonNull(type.child(new JsonPath.Wildcard(true))).type();
            }
            if (type instanceof StructType inner
                    && (inner == sought || (seen.add(inner) && holds(inner, sought, seen)))) {
                return true;
            }
        }
        return false;
    }
}
