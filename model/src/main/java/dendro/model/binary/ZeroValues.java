package dendro.model.binary;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a property holds when nothing gives it a value. */
public final class ZeroValues {
    private ZeroValues() {}

    /** Null for an enum, whose values aren't in its type, and for a type that Dendro doesn't know. */
    public static @Nullable Json of(PropertyType type) {
        PropertyType written = NativeStructs.encoding(type);
        List<NativeStructs.Member> members = NativeStructs.members(written, true);
        if (!members.isEmpty()) {
            JsonObject.Builder zero = JsonObject.builder();
            members.forEach(member -> zero.add(member.name(), requireNonNull(of(member.type()))));
            return type.subject().equals("Quat") ? zero.build().with("W", JsonNumber.of(1)) : zero.build();
        }
        return switch (written.name()) {
            case "BoolProperty" -> JsonBool.FALSE;
            case "StrProperty", "Utf8StrProperty", "AnsiStrProperty", "TextProperty" -> new JsonString("");
            case "NameProperty", "ObjectProperty", "InterfaceProperty", "SoftObjectProperty" -> new JsonString(Tag.END);
            case "Guid" -> new JsonString("0".repeat(32));
            case "DateTime" -> new JsonString("0001-01-01T00:00:00Z");
            case "StructProperty" -> JsonObject.EMPTY;
            case "ArrayProperty", "SetProperty" -> written.isBytes() ? new JsonString("") : JsonArray.EMPTY;
            case "MapProperty" -> NativeStructs.isPlainKey(written.argument(0)) ? JsonObject.EMPTY : JsonArray.EMPTY;
            default -> ScalarValues.width(written) > 0 ? JsonNumber.of(0) : null;
        };
    }
}
