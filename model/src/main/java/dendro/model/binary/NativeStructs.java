package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The engine's structs that are written as bare values, with no tags. */
final class NativeStructs {
    private final Versions versions;
    private final References references;

    NativeStructs(Versions versions, References references) {
        this.versions = versions;
        this.references = references;
    }

    /** Null, with nothing read, for any other struct. */
    @Nullable
    Json read(String struct, Cursor in) {
        Supplier<Json> single = () -> number(in.f32());
        Supplier<Json> real = versions.hasLargeWorlds() ? () -> number(in.f64()) : single;
        Supplier<Json> whole = () -> JsonNumber.of(in.i32());
        return switch (struct) {
            case "Vector" -> members(real, "X", "Y", "Z");
            case "Vector2D" -> members(real, "X", "Y");
            case "Vector4", "Quat", "Plane" -> members(real, "X", "Y", "Z", "W");
            case "Rotator" -> members(real, "Pitch", "Yaw", "Roll");
            case "Vector2f" -> members(single, "X", "Y");
            case "Vector3f" -> members(single, "X", "Y", "Z");
            case "LinearColor" -> members(single, "R", "G", "B", "A");
            case "Color" -> members(() -> JsonNumber.of(in.u8()), "B", "G", "R", "A");
            case "IntPoint" -> members(whole, "X", "Y");
            case "IntVector" -> members(whole, "X", "Y", "Z");
            case "Guid" -> new JsonString(in.guid());
            case "DateTime", "Timespan" -> JsonNumber.of(in.i64());
            case "SoftObjectPath", "SoftClassPath" -> new JsonString(references.softPath(in));
            case "GameplayTagContainer" ->
                JsonArray.of(Stream.generate(() -> new JsonString(references.name(in)))
                        .limit(in.count())
                        .toList());
            case "EdGraphPinType" -> pinType(in);
            default -> null;
        };
    }

    /** JSON has no NaN or infinity, so those are text. */
    static Json number(float value) {
        return Float.isFinite(value) ? JsonNumber.shortestFloat(value) : new JsonString(String.valueOf(value));
    }

    static Json number(double value) {
        return Double.isFinite(value) ? JsonNumber.shortest(value) : new JsonString(String.valueOf(value));
    }

    private static Json members(Supplier<Json> next, String... names) {
        JsonObject.Builder members = JsonObject.builder();
        for (String name : names) {
            members.add(name, next.get());
        }
        return members.build();
    }

    /** A Blueprint variable's type, under the names that a struct's member has for the same. It fills its tag, so its flags can be skipped. */
    private Json pinType(Cursor in) {
        JsonObject.Builder pin = JsonObject.builder()
                .add("Category", references.name(in))
                .add("SubCategory", references.name(in))
                .add("SubCategoryObject", references.object(in));
        String container = switch (in.u8()) {
            case 0 -> "None";
            case 1 -> "Array";
            case 2 -> "Set";
            case 3 -> "Map";
            default -> throw in.malformed("unknown kind of container");
        };
        pin.add("ContainerType", container);
        if (container.equals("Map")) {
            pin.add(
                    "PinValueType",
                    JsonObject.builder()
                            .add("TerminalCategory", references.name(in))
                            .add("TerminalSubCategory", references.name(in))
                            .add("TerminalSubCategoryObject", references.object(in))
                            .build());
        }
        in.skip(in.remaining());
        return pin.build();
    }
}
