package dendro.model.schema;

import static java.util.Objects.requireNonNull;

import dendro.model.Internal;
import dendro.model.binary.NativeStructs;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.PropertyType;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes the types of one SaveGame's tree: those that the file has, and what its class adds to them. */
@Internal
public final class SaveGameTypes {
    private static final Map<String, Scalar> SCALARS = Map.ofEntries(
            Map.entry("BoolProperty", Scalar.BOOL),
            Map.entry("ByteProperty", Scalar.BYTE),
            Map.entry("Int8Property", Scalar.INT8),
            Map.entry("Int16Property", Scalar.INT16),
            Map.entry("UInt16Property", Scalar.UINT16),
            Map.entry("IntProperty", Scalar.INT32),
            Map.entry("UInt32Property", Scalar.UINT32),
            Map.entry("Int64Property", Scalar.INT64),
            Map.entry("UInt64Property", Scalar.UINT64),
            Map.entry("FloatProperty", Scalar.FLOAT),
            Map.entry("DoubleProperty", Scalar.DOUBLE),
            Map.entry("StrProperty", Scalar.STRING),
            Map.entry("NameProperty", Scalar.NAME),
            Map.entry("TextProperty", Scalar.TEXT),
            Map.entry("ObjectProperty", Scalar.OBJECTPATH),
            Map.entry("SoftObjectProperty", Scalar.SOFTPATH),
            Map.entry("Guid", Scalar.GUID),
            Map.entry("DateTime", Scalar.DATETIME));

    private final SaveClass game;
    private final boolean wide;

    /** The structs that only the class has, which may hold themselves. */
    private final IdentityHashMap<PropertyLayout, Type> declaredOnly = new IdentityHashMap<>();

    private SaveGameTypes(SaveClass game, boolean wide) {
        this.game = game;
        this.wide = wide;
    }

    static Type of(SaveGame save, SaveClass game) {
        StructType data = new StructType(SaveClass.shortName(save.classPath()));
        PropertyLayout declared = game.layout();
        data.define(new SaveGameTypes(game, save.hasLargeWorlds()).members(save.layout(), declared, initial(declared)));
        return data;
    }

    /** Whether a property of a number type can hold a number. */
    public static boolean holds(PropertyType type, JsonNumber number) {
        return SCALARS.getOrDefault(type.name(), Scalar.DOUBLE).holds(number.decimal());
    }

    /** The property that holds a type of the project file. */
    public static PropertyType propertyType(Scalar scalar) {
        if (scalar == Scalar.BYTES) {
            return PropertyType.of("ArrayProperty", "ByteProperty");
        }
        String name = SCALARS.keySet().stream()
                .filter(key -> SCALARS.get(key) == scalar)
                .findFirst()
                .orElse("StrProperty");
        return name.endsWith("Property")
                ? PropertyType.of(name)
                : PropertyType.struct(PropertyType.of(name, "/Script/CoreUObject"), "");
    }

    /** @param defaults what the struct's default has beyond those of its members; null if that is unknown */
    private List<Member> members(
            @Nullable PropertyLayout stored, @Nullable PropertyLayout declared, @Nullable Json defaults) {
        List<Member> members = new ArrayList<>();
        Set<PropertyLayout> left = new LinkedHashSet<>(declared == null ? List.of() : declared.members());
        for (PropertyLayout member : stored == null ? List.<PropertyLayout>of() : stored.members()) {
            SaveClass.Match match = declared == null ? null : game.match(declared, member);
            PropertyLayout own = match == null ? null : match.declared();
            left.remove(own);
            boolean fits = own != null
                    && game.isSame(member.type(), own.type())
                    && !own.type().equals(PropertyType.UNKNOWN);
            members.add(member(
                    member.key(),
                    member,
                    fits ? own : null,
                    member.index() == 0 ? defaults : null,
                    own == null && declared != null && declared.isWhole()));
        }
        left.removeIf(member -> stored != null && stored.member(member.key()) != null);
        left.forEach(member -> members.add(member(member.key(), null, member, defaults, false)));
        return members;
    }

    private Member member(
            String name,
            @Nullable PropertyLayout stored,
            @Nullable PropertyLayout declared,
            @Nullable Json ownerDefaults,
            boolean dropped) {
        PropertyLayout.Declaration declaration = declared == null ? null : declared.declaration();
        Json given = declared != null && ownerDefaults instanceof JsonObject owner ? owner.get(declared.key()) : null;
        Json initial = ownerDefaults == null || TreeNames.isUndecoded(given)
                ? null
                : overlaid(initial(declared), given, declared);
        Type type = type(stored, declared, initial, given == null && ownerDefaults != null);
        boolean tagged = NativeStructs.isTagged(
                requireNonNull(stored != null ? stored : declared).type());
        if (tagged && initial != null && type instanceof StructType struct) {
            JsonObject.Builder whole = JsonObject.builder();
            struct.missingFrom(JsonObject.EMPTY).forEach(each -> whole.add(each.key(), each.defaultValue()));
            initial = whole.build();
        }
        return new Member(
                name,
                type,
                initial,
                declaration == null ? null : declaration.min(),
                declaration == null ? null : declaration.max(),
                declaration == null ? "" : declaration.doc(),
                new Member.Binary(tagged, stored != null && stored.isGuessed(), dropped));
    }

    /** @param usual whether its default is the declared one */
    private Type type(
            @Nullable PropertyLayout stored, @Nullable PropertyLayout declared, @Nullable Json initial, boolean usual) {
        PropertyLayout known = requireNonNull(stored != null ? stored : declared);
        PropertyType type = known.type();
        PropertyType written = NativeStructs.encoding(type);
        List<NativeStructs.Member> bare = NativeStructs.members(written, wide);
        if (known.isMixed()) {
            return Scalar.ANY;
        }
        if (!bare.isEmpty()) {
            StructType struct = new StructType(type.toString());
            struct.define(bare.stream().map(each -> bareMember(each, initial)).toList());
            return struct;
        }
        if (written.is("StructProperty")
                || (written.isBytes() && !known.members().isEmpty())) {
            return struct(stored, written.isBytes() ? null : declared, initial, usual);
        }
        if (written.isBytes()) {
            return Scalar.BYTES;
        }
        if (written.isContainer() && !written.is("OptionalProperty")) {
            return container(written, stored, declared);
        }
        if (type.isEnum()) {
            return declared == null || declared.enumerators().isEmpty() ? Scalar.NAME : choice(declared);
        }
        return SCALARS.getOrDefault(written.name(), Scalar.ANY);
    }

    private Type struct(
            @Nullable PropertyLayout stored, @Nullable PropertyLayout declared, @Nullable Json initial, boolean usual) {
        boolean shared = stored == null && (usual || initial == null);
        Type made = shared ? declaredOnly.get(declared) : null;
        if (made != null) {
            return made;
        }
        PropertyType type = requireNonNull(declared != null ? declared : stored).type();
        StructType struct = new StructType(type.isBytes() ? "properties in bytes" : type.toString());
        if (shared) {
            declaredOnly.put(declared, struct);
        }
        struct.define(members(stored, declared, initial));
        return struct;
    }

    private Member bareMember(NativeStructs.Member member, @Nullable Json defaults) {
        PropertyLayout layout = PropertyLayout.unnamed(member.type(), new PropertyLayout.Parts());
        Json initial = JsonPath.of(member.name()).get(defaults);
        return new Member(
                member.name(),
                type(layout, null, initial, false),
                initial,
                null,
                null,
                "",
                new Member.Binary(false, false, false));
    }

    private Type container(PropertyType written, @Nullable PropertyLayout stored, @Nullable PropertyLayout declared) {
        PropertyLayout own = stored == null ? null : stored.element();
        PropertyLayout other = declared == null ? null : declared.element();
        // What an old file's empty container holds is only known from the class.
        boolean tellsNothing = own != null
                && other != null
                && own.type().subject().isEmpty()
                && own.members().isEmpty()
                && !own.type().mayBe(other.type());
        own = tellsNothing ? null : own;
        if (own == null && other == null) {
            if (written.arguments().isEmpty() || written.is("MapProperty")) {
                return Scalar.ANY;
            }
            own = PropertyLayout.unnamed(written.argument(0), new PropertyLayout.Parts());
        }
        Type element = type(own, other, other == null ? null : JsonObject.EMPTY, true);
        if (written.is("MapProperty") && NativeStructs.isPlainKey(written.argument(0))) {
            PropertyLayout key = declared == null ? null : declared.mapKey();
            return new Type.Dictionary(
                    type(PropertyLayout.unnamed(written.argument(0), new PropertyLayout.Parts()), key, null, false),
                    element);
        }
        return new Type.Sequence(element, !written.is("ArrayProperty"));
    }

    private static Type choice(PropertyLayout declared) {
        List<PropertyLayout.Enumerator> values = declared.enumerators();
        return new Type.Choice(
                declared.type().toString(),
                IntStream.range(0, values.size())
                        .mapToObj(i -> new Type.Choice.Entry(
                                values.get(i).stored().replaceFirst(".*::", ""),
                                i,
                                values.get(i).shown(),
                                false))
                        .toList(),
                true);
    }

    private static @Nullable Json initial(@Nullable PropertyLayout declared) {
        PropertyLayout.Declaration declaration = declared == null ? null : declared.declaration();
        return declaration == null ? null : declaration.initial();
    }

    /** A struct's default holds only what differs from the defaults below it. */
    public static @Nullable Json overlaid(@Nullable Json lower, @Nullable Json upper, @Nullable PropertyLayout layout) {
        if (layout == null || !NativeStructs.isTagged(layout.type()) || !(upper instanceof JsonObject changes)) {
            return upper != null ? upper : lower;
        }
        if (!(lower instanceof JsonObject base)) {
            return null;
        }
        JsonObject result = base;
        for (int i = 0; i < changes.size(); i++) {
            Json own = result.get(changes.key(i));
            Json merged =
                    own == null ? changes.value(i) : overlaid(own, changes.value(i), layout.member(changes.key(i)));
            result = merged == null ? result : result.with(changes.key(i), merged);
        }
        return result;
    }
}
