package dendro.model.infer;

import dendro.model.asset.Asset;
import dendro.model.asset.Variable;
import dendro.model.binary.TreeNames;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns Blueprint structs and enums into forms. */
final class BlueprintForms {
    private static final int DEEPEST = 64;

    private final Assets assets;
    private final HeaderForms cpp;
    private final GameConfig config;
    private final Consumer<String> notes;
    private final Map<Place, InferredType> made = new HashMap<>();
    private int depth;

    BlueprintForms(Assets assets, HeaderForms cpp, GameConfig config, Consumer<String> notes) {
        this.assets = assets;
        this.cpp = cpp;
        this.config = config;
        this.notes = notes;
    }

    /** Null unless the asset is a struct, or an enum with values. */
    @Nullable
    InferredType of(Assets.Found found) {
        InferredType known = made.get(found.place());
        if (known != null) {
            return known;
        }
        if (found.asset() instanceof Asset.Struct struct) {
            return struct(struct, found.place());
        }
        return found.asset() instanceof Asset.Enumeration values
                        && !values.values().isEmpty()
                ? choice(values, found.place())
                : null;
    }

    InferredType of(Variable variable, Place place) {
        InferredType element = of(variable.element(), variable, place);
        return switch (variable.container()) {
            case NONE -> element;
            case ARRAY ->
                element.equals(new InferredType.Plain("byte"))
                        ? new InferredType.Plain("bytes")
                        : new InferredType.Holder("array", element);
            case SET -> new InferredType.Holder("set", element);
            case MAP ->
                InferredType.Holder.map(
                        element,
                        variable.value() == null ? InferredType.Plain.ANY : of(variable.value(), variable, place));
        };
    }

    private InferredType struct(Asset.Struct asset, Place place) {
        InferredType.Struct struct = new InferredType.Struct(asset.name(), place);
        made.put(place, struct);
        depth++;
        for (Variable member : asset.members()) {
            InferredType form = of(member, place);
            Json stored = asset.defaults().get(member.stored());
            Json initial = stored == null ? null : AssetValues.asSaved(stored, form);
            JsonObject details = initial == null ? JsonObject.EMPTY : JsonObject.EMPTY.with("default", initial);
            struct.members()
                    .add(new Property(
                            key(member.stored()),
                            form,
                            member.guid().isEmpty() ? details : details.with("guid", new JsonString(member.guid())),
                            new Property.Source(member.shown(), place, stored == null || initial != null)));
        }
        depth--;
        return struct;
    }

    /** A save has the stored name without its suffix. A name that would be cut a second time keeps the suffix. */
    static String key(String stored) {
        String plain = TreeNames.withoutSuffix(stored);
        return Names.key(Member.truncated(plain).equals(plain) ? plain : stored);
    }

    private static InferredType choice(Asset.Enumeration asset, Place place) {
        List<Json> entries = new ArrayList<>();
        long next = 0;
        for (Asset.Enumerator value : asset.values()) {
            JsonObject entry = JsonObject.builder()
                    .add("name", value.name())
                    .add("displayName", value.displayName())
                    .build();
            entries.add(value.number() == next ? entry : entry.with("value", JsonNumber.of(value.number())));
            next = value.number() + 1;
        }
        return new InferredType.Choice(
                asset.name(),
                entries,
                true,
                place,
                true,
                asset.values().stream().map(Asset.Enumerator::displayName).toList());
    }

    private InferredType of(Variable.Pin pin, Variable variable, Place place) {
        String plain = switch (pin.category()) {
            case "bool", "int64", "float", "double", "name", "string", "text" -> pin.category();
            case "int" -> "int32";
            case "real" -> pin.subCategory().equals("float") ? "float" : "double";
            case "byte" -> pin.object().equals("None") ? "byte" : null;
            case "object", "class", "interface" -> "objectpath";
            case "softobject", "softclass" -> "softpath";
            default -> null;
        };
        InferredType form = plain != null ? new InferredType.Plain(plain) : declared(pin.object());
        if (form == null) {
            notes.accept(place + ": " + variable.shown() + " has the type "
                    + (pin.object().equals("None") ? pin.category() : pin.object())
                    + ", which isn't in the project or known to Dendro, so its type is set to any.");
        }
        return form != null ? form : InferredType.Plain.ANY;
    }

    private @Nullable InferredType declared(String path) {
        if (path.startsWith("/Script/")) {
            return config.namesOf(path)
                    .flatMap(name -> Stream.of("F" + name, name))
                    .map(cpp::declared)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        Assets.Found found = depth < DEEPEST ? assets.find(path) : null;
        return found == null ? null : of(found);
    }
}
