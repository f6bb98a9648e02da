package dendro.model.asset;

import dendro.model.json.JsonObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A member of a Blueprint struct, or a variable of a Blueprint.
 *
 * @param stored for a member, {@code Name_<number>_<GUID>}
 * @param shown as the editor shows it
 * @param guid empty if the asset has none
 * @param element a map's key
 * @param value only for a map
 */
public record Variable(
        String stored,
        String shown,
        String guid,
        Container container,
        Pin element,
        @Nullable Pin value) {

    public enum Container {
        NONE,
        ARRAY,
        SET,
        MAP
    }

    /** @param object the path of its struct, enum or class; {@code None} if it has none */
    public record Pin(String category, String subCategory, String object) {
        static Pin read(JsonObject type, String prefix) {
            return new Pin(
                    text(type, prefix + "Category"),
                    text(type, prefix + "SubCategory"),
                    text(type, prefix + "SubCategoryObject"));
        }
    }

    static Variable read(JsonObject description) {
        JsonObject type = description.get("VarType") instanceof JsonObject own ? own : description;
        String stored = text(description, "VarName");
        Container container = switch (text(type, "ContainerType").replaceFirst(".*::", "")) {
            case "Array" -> Container.ARRAY;
            case "Set" -> Container.SET;
            case "Map" -> Container.MAP;
            default -> Container.NONE;
        };
        return new Variable(
                stored,
                Objects.requireNonNullElse(description.string("FriendlyName"), stored),
                Objects.requireNonNullElse(description.string("VarGuid"), ""),
                container,
                Pin.read(type, ""),
                container == Container.MAP && type.get("PinValueType") instanceof JsonObject value
                        ? Pin.read(value, "Terminal")
                        : null);
    }

    private static String text(JsonObject object, String key) {
        return Objects.requireNonNullElse(object.string(key), "None");
    }
}
