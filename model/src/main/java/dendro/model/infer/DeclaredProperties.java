package dendro.model.infer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.asset.Asset;
import dendro.model.asset.Variable;
import dendro.model.binary.NativeStructs;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.PropertyType;
import dendro.model.binary.TreeNames;
import dendro.model.binary.ZeroValues;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the tags that Unreal writes for the variables of Blueprints and C++ types, and their defaults. For one thread. */
final class DeclaredProperties {
    private static final int DEEPEST = 48;
    private static final Pattern MODULE = Pattern.compile("(?:^|/)Source/([^/]+)/");
    private static final Map<String, String> PLAIN = plainTypes();

    private final Assets assets;
    private final Headers headers;
    private final GameConfig config;
    private final HeaderForms forms;
    private final Map<String, Typed> structs = new HashMap<>();
    private int depth;

    /** @param zero null if it is unknown */
    private record Typed(
            PropertyType type,
            PropertyLayout.Parts parts,
            @Nullable Json zero) {
        static Typed of(PropertyType type) {
            return new Typed(type, new PropertyLayout.Parts(), ZeroValues.of(type));
        }

        PropertyLayout layout() {
            return PropertyLayout.unnamed(type, parts);
        }

        PropertyLayout named(String name, @Nullable Json initial) {
            return new PropertyLayout(name, type, "", parts, new PropertyLayout.Declaration(initial, null, null, ""));
        }
    }

    DeclaredProperties(Assets assets, Headers headers, GameConfig config) {
        this.assets = assets;
        this.headers = headers;
        this.config = config;
        forms = new HeaderForms(headers);
    }

    static PropertyLayout plain(String name, PropertyType type) {
        return Typed.of(type).named(name, ZeroValues.of(type));
    }

    /** The package of the C++ in a file, as in {@code /Script/Harbor}. */
    static String module(String file) {
        Matcher folder = MODULE.matcher(file);
        return "/Script/" + (folder.find() ? folder.group(1) : "Engine");
    }

    /** @param given its default in its struct; null if it has its type's */
    PropertyLayout of(Variable variable, @Nullable Json given) {
        Typed element = of(variable.element());
        Typed typed = switch (variable.container()) {
            case NONE -> element;
            case ARRAY -> container("ArrayProperty", null, element);
            case SET -> container("SetProperty", null, element);
            case MAP ->
                container(
                        "MapProperty",
                        element,
                        variable.value() == null ? Typed.of(PropertyType.UNKNOWN) : of(variable.value()));
        };
        Json initial = TreeNames.isUndecoded(given) ? null : given != null ? given : typed.zero;
        // A struct's member has its GUID in its name, and not in its tag.
        String guid = TreeNames.memberGuid(variable.stored()).isEmpty() ? variable.guid() : "";
        return new PropertyLayout(
                variable.stored(),
                typed.type,
                guid,
                typed.parts,
                new PropertyLayout.Declaration(initial, null, null, ""));
    }

    /** @param lineage a type after its bases, whose constructors run in that order */
    void addVariables(List<CppType> lineage, PropertyLayout.Parts parts) {
        Map<String, Tokens> assigned = new HashMap<>();
        lineage.forEach(each ->
                headers.setup(each.name()).own().forEach((member, given) -> assigned.put(member, given.value())));
        for (CppType owner : lineage) {
            for (CppType.Variable variable : owner.variables()) {
                if (!variable.isTransient()) {
                    parts.add(of(owner, variable, assigned.getOrDefault(variable.name(), variable.initialiser())));
                }
            }
        }
    }

    private PropertyLayout of(CppType owner, CppType.Variable variable, Tokens initialiser) {
        Typed typed = nested(() -> of(variable.type()));
        JsonObject details = forms.property(owner, variable, initialiser).details();
        Json initial = Initialisers.isEmpty(initialiser)
                ? typed.zero
                : typed.type.is("MapProperty")
                        ? entries(owner, variable, initialiser, typed.layout())
                        : asSaved(details.get("default"), typed.layout());
        return new PropertyLayout(
                variable.name(),
                typed.type,
                "",
                typed.parts,
                new PropertyLayout.Declaration(
                        initial,
                        details.get("min") instanceof JsonNumber min ? min.decimal() : null,
                        details.get("max") instanceof JsonNumber max ? max.decimal() : null,
                        requireNonNullElse(details.string("doc"), "")));
    }

    /** A map's default, from a list such as {@code {{"Arrow", 10}}}. Null if Dendro can't tell. */
    private @Nullable Json entries(CppType owner, CppType.Variable variable, Tokens initialiser, PropertyLayout map) {
        PropertyLayout key = map.mapKey();
        if (key == null
                || !initialiser.is(0, "{")
                || !NativeStructs.isPlainKey(key.type())
                || !(forms.typeOf(owner, variable) instanceof InferredType.Holder form)) {
            return null;
        }
        Initialisers values = new Initialisers(name -> headers.constant(name, owner.name()));
        JsonObject.Builder entries = JsonObject.builder();
        for (Tokens entry : initialiser.inside(0).split()) {
            List<Tokens> pair = entry.is(0, "{") ? entry.inside(0).split() : List.of();
            Json name = pair.size() != 2
                    ? null
                    : asSaved(
                            values.value(pair.get(0), requireNonNullElse(form.key(), new InferredType.Plain("name"))),
                            key);
            Json value = name == null
                    ? null
                    : asSaved(values.value(pair.get(1), form.element()), requireNonNull(map.element()));
            if (name == null || value == null) {
                return null;
            }
            entries.add(name instanceof JsonString text ? text.value() : name.toString(), value);
        }
        return entries.build();
    }

    /** From a default as a JSON save has it. Null if Dendro can't tell. */
    private static @Nullable Json asSaved(@Nullable Json value, PropertyLayout layout) {
        PropertyLayout element = layout.element();
        if (value instanceof JsonArray array && element != null) {
            List<Json> elements = array.elements().stream()
                    .flatMap(each -> Stream.ofNullable(asSaved(each, element)))
                    .toList();
            return elements.size() == array.size() && !layout.type().isBytes() ? JsonArray.of(elements) : null;
        }
        if (value instanceof JsonObject given && ZeroValues.of(layout.type()) instanceof JsonObject zero) {
            JsonObject result = zero;
            for (int i = 0; i < given.size(); i++) {
                PropertyLayout member = layout.member(given.key(i));
                result = result.with(member == null ? given.key(i) : member.key(), given.value(i));
            }
            return result;
        }
        if (value instanceof JsonString name && layout.type().isEnum()) {
            return layout.enumerators().stream()
                    .filter(each -> each.stored().replaceFirst(".*::", "").equals(name.value()))
                    .map(each -> new JsonString(each.stored()))
                    .findFirst()
                    .orElse(null);
        }
        return value == null || value.isContainer() ? null : value;
    }

    private Typed of(Variable.Pin pin) {
        String plain = switch (pin.category()) {
            case "real" -> PLAIN.get(pin.subCategory().equals("float") ? "float" : "double");
            case "byte" -> pin.object().equals("None") ? "ByteProperty" : null;
            default -> PLAIN.get(pin.category());
        };
        if (plain != null || !pin.category().matches("byte|enum|struct")) {
            return Typed.of(plain == null ? PropertyType.UNKNOWN : PropertyType.of(plain));
        }
        String path = config.currentPath(pin.object());
        PropertyType name = PropertyType.of(GameConfig.lastName(path), path.replaceFirst("\\..*", ""));
        Assets.Found found = path.startsWith("/Script/") ? null : assets.find(path);
        if (found != null && found.asset() instanceof Asset.Struct struct) {
            return nested(() -> struct(struct, name));
        }
        if (found != null && found.asset() instanceof Asset.Enumeration values) {
            Map<Long, PropertyLayout.Enumerator> byNumber = new LinkedHashMap<>();
            values.values()
                    .forEach(each -> byNumber.put(
                            each.number(),
                            new PropertyLayout.Enumerator(values.name() + "::" + each.name(), each.displayName())));
            return enumeration(
                    PropertyType.holding("ByteProperty", name), List.copyOf(byNumber.values()), byNumber.get(0L));
        }
        if (pin.category().equals("struct")) {
            return nested(() -> struct("F" + name.name(), name));
        }
        InferredType.Choice choice = headers.enumeration(name.name());
        return choice != null ? enumeration(choice) : Typed.of(PropertyType.holding("ByteProperty", name));
    }

    private Typed of(Tokens type) {
        int angle = type.find(0, "<");
        List<Tokens> arguments = type.part(angle + 1, type.size() - 1).split();
        String name = type.get(type.is(angle - 1, "Type") && angle > 2 ? angle - 3 : angle - 1)
                .text();
        String plain = type.is(type.size() - 1, "*") ? "ObjectProperty" : PLAIN.get(name);
        if (plain != null) {
            return Typed.of(PropertyType.of(plain));
        }
        List<Typed> held = name.matches("TArray|TSet|TMap|TEnumAsByte")
                ? arguments.stream().map(each -> nested(() -> of(each))).toList()
                : List.of();
        if (held.size() > 1 && name.equals("TMap")) {
            return container("MapProperty", held.get(0), held.get(1));
        }
        if (!held.isEmpty()) {
            return name.equals("TEnumAsByte")
                    ? held.get(0)
                    : container(name.equals("TSet") ? "SetProperty" : "ArrayProperty", null, held.get(0));
        }
        InferredType.Choice choice = headers.enumeration(name);
        if (choice != null) {
            return enumeration(choice);
        }
        return name.matches("F\\p{Lu}\\w*")
                ? struct(
                        name,
                        PropertyType.of(
                                name.substring(1),
                                name.startsWith("FGameplayTag") ? "/Script/GameplayTags" : "/Script/CoreUObject"))
                : Typed.of(PropertyType.UNKNOWN);
    }

    private Typed struct(Asset.Struct asset, PropertyType name) {
        String key = name.argument(0).name();
        Typed typed = structs.get(key);
        if (typed == null) {
            typed = Typed.of(PropertyType.struct(name, asset.guid()));
            structs.put(key, typed);
            for (Variable member : asset.members()) {
                typed.parts.add(of(member, asset.savedDefaults().get(TreeNames.withoutSuffix(member.stored()))));
            }
            typed.parts.markWhole();
        }
        return typed;
    }

    /** @param ofEngine its name and package, unless it is the game's */
    private Typed struct(String cppName, PropertyType ofEngine) {
        Typed engines = Typed.of(PropertyType.struct(ofEngine, ""));
        CppType type = headers.struct(cppName);
        if (!NativeStructs.isTagged(engines.type) || structs.containsKey(cppName)) {
            return structs.getOrDefault(cppName, engines);
        }
        if (type == null) {
            return engineStruct(cppName, engines);
        }
        Typed typed = Typed.of(PropertyType.struct(
                PropertyType.of(ofEngine.name(), module(type.place().file())), ""));
        structs.put(cppName, typed);
        List<CppType> lineage = forms.lineage(type);
        addVariables(lineage, typed.parts);
        if (lineage.stream()
                .allMatch(
                        each -> each.whole() && each.bases().stream().allMatch(base -> headers.struct(base) != null))) {
            typed.parts.markWhole();
        }
        return typed;
    }

    private Typed engineStruct(String cppName, Typed typed) {
        if (cppName.equals("FTransform")) {
            Typed rotation = struct("FQuat", PropertyType.of("Quat", "/Script/CoreUObject"));
            Typed vector = struct("FVector", PropertyType.of("Vector", "/Script/CoreUObject"));
            typed.parts.add(rotation.named("Rotation", rotation.zero));
            typed.parts.add(vector.named("Translation", vector.zero));
            typed.parts.add(vector.named("Scale3D", Json.parse("{\"X\":1,\"Y\":1,\"Z\":1}")));
        } else if (cppName.equals("FGameplayTag")) {
            typed.parts.add(plain("TagName", PropertyType.of("NameProperty")));
        } else {
            // It may be a typedef, or a struct that writes itself.
            return Typed.of(PropertyType.UNKNOWN);
        }
        typed.parts.markWhole();
        return typed;
    }

    private static Typed enumeration(InferredType.Choice choice) {
        PropertyType name = PropertyType.of(choice.name(), module(choice.place().file()));
        String scope = choice.scoped() ? choice.name() + "::" : "";
        List<PropertyLayout.Enumerator> values = IntStream.range(
                        0, choice.entries().size())
                .mapToObj(i -> new PropertyLayout.Enumerator(
                        scope + choice.values().get(i), choice.shown().get(i)))
                .toList();
        return enumeration(
                choice.asByte()
                        ? PropertyType.holding("ByteProperty", name)
                        : PropertyType.holding("EnumProperty", name, PropertyType.of("ByteProperty")),
                values,
                choice.isZero(new JsonString(choice.values().get(0))) ? values.get(0) : null);
    }

    private static Typed enumeration(
            PropertyType type, List<PropertyLayout.Enumerator> values, PropertyLayout.@Nullable Enumerator zero) {
        return new Typed(
                type, PropertyLayout.Parts.ofEnum(values), zero == null ? null : new JsonString(zero.stored()));
    }

    private static Typed container(String kind, @Nullable Typed key, Typed element) {
        PropertyType type = key == null
                ? PropertyType.holding(kind, element.type)
                : PropertyType.holding(kind, key.type, element.type);
        return type.arguments().contains(PropertyType.UNKNOWN)
                ? Typed.of(PropertyType.UNKNOWN)
                : new Typed(
                        type,
                        PropertyLayout.Parts.ofContainer(key == null ? null : key.layout(), element.layout()),
                        ZeroValues.of(type));
    }

    private Typed nested(Supplier<Typed> reading) {
        depth++;
        Typed typed = depth > DEEPEST ? Typed.of(PropertyType.UNKNOWN) : reading.get();
        depth--;
        return typed;
    }

    /** By their names in C++, and as a Blueprint's pins. */
    private static Map<String, String> plainTypes() {
        Map<String, String> types = new HashMap<>();
        Stream.of(
                        "Bool bool",
                        "Byte uint8",
                        "Int8 int8",
                        "Int16 int16",
                        "UInt16 uint16",
                        "Int int32 int",
                        "UInt32 uint32",
                        "Int64 int64",
                        "UInt64 uint64",
                        "Float float",
                        "Double double",
                        "Str FString string",
                        "Name FName name",
                        "Text FText text",
                        "Object TObjectPtr TSubclassOf object class",
                        "SoftObject TSoftObjectPtr TSoftClassPtr softobject softclass",
                        "Interface interface")
                .map(line -> List.of(line.split(" ")))
                .forEach(names -> names.stream().skip(1).forEach(name -> types.put(name, names.get(0) + "Property")));
        return Map.copyOf(types);
    }
}
