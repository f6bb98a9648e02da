package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns C++ structs into forms. Only a struct that is asked for gets notes, so the rest of a game makes no noise. */
final class HeaderForms {

    private static final Map<String, String> PLAIN = plainTypes();
    private static final Set<String> POINTERS = Set.of("TObjectPtr", "TSubclassOf", "TWeakObjectPtr");

    /** Far more than a game has, and little enough for every later walk over the forms. */
    private static final int DEEPEST = 64;

    private final Headers headers;
    private final Map<String, InferredType.Struct> made = new HashMap<>();

    private int depth;

    HeaderForms(Headers headers) {
        this.headers = headers;
    }

    /** The keys that a struct is saved with, inherited ones first. */
    List<String> keys(CppType type) {
        return lineage(type).stream()
                .flatMap(each -> each.variables().stream())
                .filter(HeaderForms::isSaved)
                .map(HeaderForms::key)
                .toList();
    }

    boolean isVersioned(CppType type) {
        return keys(type).stream().anyMatch(SchemaVersion.KEY::equalsIgnoreCase);
    }

    /** The type of a class's variable. */
    InferredType typeOf(CppType owner, CppType.Variable variable) {
        InferredType element = form(variable.type(), variable.place() + ": " + owner.name() + "::" + variable.name());
        return variable.fixedArray() ? new InferredType.Holder("array", element) : element;
    }

    /** The type that has a name in C++; null if it is neither the game's nor one that Dendro knows. */
    @Nullable
    InferredType declared(String name) {
        String plain = PLAIN.get(name);
        if (plain != null) {
            return new InferredType.Plain(plain);
        }
        CppType type = headers.struct(name);
        return type != null ? struct(type) : headers.enumeration(name);
    }

    /** The default of a struct's {@code SchemaVersion}; null if it has none that could be read. */
    static @Nullable Integer version(InferredType.Struct struct) {
        Property member = struct.member(SchemaVersion.KEY);
        return member != null
                        && member.details().get("default") instanceof JsonNumber number
                        && number.decimal().signum() >= 0
                        && Scalar.INT32.holds(number.decimal())
                ? Integer.valueOf(number.decimal().intValue())
                : null;
    }

    /** {@code FMetadata} is {@code Metadata}, as in the editor. */
    static String name(CppType type) {
        return type.name().replaceFirst("^F(?=\\p{Lu})", "");
    }

    InferredType.Struct struct(CppType type) {
        InferredType.Struct known = made.get(type.name());
        if (known != null) {
            return known;
        }
        InferredType.Struct struct = new InferredType.Struct(name(type), type.place());
        made.put(type.name(), struct);
        List<CppType> lineage = lineage(type);
        Map<String, Tokens> assigned = new HashMap<>();
        lineage.forEach(each ->
                headers.setup(each.name()).own().forEach((member, given) -> assigned.put(member, given.value())));
        for (CppType each : lineage) {
            if (!hasKnownBases(each) || !each.whole()) {
                struct.markPartial();
            }
            for (CppType.Variable variable : each.variables()) {
                if (isSaved(variable) && struct.member(key(variable)) == null) {
                    Tokens initialiser = assigned.getOrDefault(variable.name(), variable.initialiser());
                    struct.members().add(property(each, variable, initialiser));
                }
            }
        }
        return struct;
    }

    private boolean hasKnownBases(CppType type) {
        List<String> unknown = type.bases().stream()
                .filter(base -> headers.struct(base) == null)
                .toList();
        unknown.forEach(base -> headers.note(type.place() + ": " + type.name() + " inherits from " + base
                + ", which isn't in the headers. If the base struct has members, add them by hand."));
        return unknown.isEmpty();
    }

    /** A struct after its bases. */
    List<CppType> lineage(CppType type) {
        List<CppType> lineage = new ArrayList<>();
        collect(type, new HashSet<>(), lineage);
        return lineage;
    }

    private void collect(@Nullable CppType type, Set<String> seen, List<CppType> lineage) {
        if (type != null && seen.add(type.name())) {
            type.bases().forEach(base -> collect(headers.struct(base), seen, lineage));
            lineage.add(type);
        }
    }

    Property property(CppType owner, CppType.Variable variable, Tokens initialiser) {
        String place = variable.place() + ": " + owner.name() + "::" + variable.name();
        InferredType form = typeOf(owner, variable);
        boolean defaultKnown = true;
        Initialisers values = new Initialisers(name -> headers.constant(name, owner.name()));
        JsonObject.Builder details = JsonObject.builder();
        if (!Initialisers.isEmpty(initialiser) && !form.innermost().equals(InferredType.Plain.ANY)) {
            Json initial = values.value(initialiser, form);
            if (initial == null) {
                defaultKnown = false;
                headers.note(place + " is initialised to " + initialiser
                        + ", which Dendro can't evaluate, so the member has no default.");
            } else {
                details.add("default", initial);
            }
        }
        if (form instanceof InferredType.Plain plain && plain.isNumber()) {
            for (String limit : List.of("min", "max")) {
                String text = variable.meta("Clamp" + limit);
                Json value = text == null ? null : values.value(Lexer.read(text, (name, body) -> {}), form);
                if (value != null) {
                    details.add(limit, value);
                } else if (text != null) {
                    headers.note(place + " is clamped to " + text + ", which is not a number, so the member has no "
                            + limit + ".");
                }
            }
        }
        String doc = Objects.requireNonNullElse(variable.meta("ToolTip"), variable.doc());
        if (!doc.isEmpty()) {
            details.add("doc", doc);
        }
        return new Property(
                key(variable),
                form,
                details.build(),
                new Property.Source(variable.name(), variable.place(), defaultKnown));
    }

    private InferredType form(Tokens type, String place) {
        if (depth == DEEPEST) {
            headers.note(place + " is nested more than " + DEEPEST + " levels deep, so its type is set to any.");
            return InferredType.Plain.ANY;
        }
        depth++;
        InferredType form = named(type, place);
        depth--;
        return form;
    }

    private InferredType named(Tokens type, String place) {
        int angle = type.find(0, "<");
        List<Tokens> arguments = type.part(angle + 1, type.size() - 1).split();
        // The enum in a namespace is written EName::Type.
        String name = type.get(type.is(angle - 1, "Type") && angle > 2 ? angle - 3 : angle - 1)
                .text();
        if (POINTERS.contains(name) || type.is(type.size() - 1, "*")) {
            return new InferredType.Plain("objectpath");
        }
        if (arguments.size() == 1 && name.equals("TEnumAsByte")) {
            return form(arguments.get(0), place);
        }
        if (!arguments.isEmpty() && (name.equals("TArray") || name.equals("TSet"))) {
            return name.equals("TArray") && arguments.get(0).toString().equals("uint8")
                    ? new InferredType.Plain("bytes")
                    : new InferredType.Holder(name.equals("TSet") ? "set" : "array", form(arguments.get(0), place));
        }
        if (arguments.size() > 1 && name.equals("TMap")) {
            return InferredType.Holder.map(form(arguments.get(0), place), form(arguments.get(1), place));
        }
        InferredType known = declared(name);
        known = known != null ? known : headers.enumeration(type.get(angle - 3).text());
        if (known == null) {
            headers.note(place + " has the type " + type + ", which isn't in the headers or known to Dendro,"
                    + " so its type is set to any.");
        }
        return known != null ? known : InferredType.Plain.ANY;
    }

    private static boolean isSaved(CppType.Variable variable) {
        return !variable.isTransient();
    }

    private static String key(CppType.Variable variable) {
        return Names.key(variable.name());
    }

    private static Map<String, String> plainTypes() {
        Map<String, String> types = new HashMap<>();
        Map.ofEntries(
                        Map.entry("bool", "bool"),
                        Map.entry("byte", "uint8"),
                        Map.entry("int32", "int32 int"),
                        Map.entry("int8", "int8"),
                        Map.entry("int16", "int16"),
                        Map.entry("uint16", "uint16"),
                        Map.entry("uint32", "uint32"),
                        Map.entry("int64", "int64"),
                        Map.entry("uint64", "uint64"),
                        Map.entry("float", "float"),
                        Map.entry("double", "double"),
                        Map.entry("any", "any"),
                        // These write themselves as text.
                        Map.entry("string", "FString FTimespan FPrimaryAssetId FPrimaryAssetType"),
                        Map.entry("name", "FName"),
                        Map.entry("text", "FText"),
                        Map.entry("guid", "FGuid"),
                        Map.entry("datetime", "FDateTime"),
                        Map.entry("softpath", "FSoftObjectPath FSoftClassPath TSoftObjectPtr TSoftClassPtr"),
                        Map.entry(
                                "vector",
                                "FVector FVector3d FVector3f FVector_NetQuantize FVector_NetQuantize10"
                                        + " FVector_NetQuantize100 FVector_NetQuantizeNormal"),
                        Map.entry("rotator", "FRotator FRotator3d FRotator3f"),
                        Map.entry("transform", "FTransform FTransform3d FTransform3f"),
                        Map.entry("tag", "FGameplayTag"),
                        Map.entry("tags", "FGameplayTagContainer"))
                .forEach((type, names) -> Arrays.stream(names.split(" ")).forEach(name -> types.put(name, type)));
        return Map.copyOf(types);
    }
}
