package dendro.model.game;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import org.jspecify.annotations.Nullable;

/**
 * A place in the world, in Unreal's axes and centimetres.
 *
 * @param yaw in degrees, clockwise from X when seen from above
 */
public record WorldPoint(double x, double y, double z, double yaw) {

    /** Reads Redwood's {@code {location, rotation}}; null unless it has a finite location. */
    static @Nullable WorldPoint of(@Nullable Json transform) {
        if (!(transform instanceof JsonObject object) || !(object.loaded("location") instanceof JsonObject at)) {
            return null;
        }
        WorldPoint spot = new WorldPoint(
                Values.number(at.loaded("x")),
                Values.number(at.loaded("y")),
                Values.number(at.loaded("z")),
                object.loaded("rotation") instanceof JsonObject turn ? Values.number(turn.loaded("z")) : 0);
        return Double.isFinite(spot.x + spot.y + spot.z + spot.yaw) ? spot : null;
    }

    /** Where a save keeps the transform that it is drawn at. */
    public static JsonPath pathIn(Save save) {
        JsonObject root = requireNonNullElse(save.root(), JsonObject.EMPTY);
        JsonPath owner = save.key().kind() == Kind.CHARACTER
                ? LastLocation.pathIn(root)
                : root.loaded("movement") != null || root.loaded("state") != null
                        ? JsonPath.of("movement")
                        : JsonPath.ROOT;
        return owner.key("transform");
    }

    public WorldPoint at(double otherX, double otherY) {
        return new WorldPoint(otherX, otherY, z, yaw);
    }

    /** A transform that stands here, and is otherwise as the given one. A number that stays keeps its spelling. */
    public Json into(@Nullable Json transform) {
        Json result = transform instanceof JsonObject
                ? transform
                : Json.parse(
                        "{\"location\":{\"x\":0,\"y\":0,\"z\":0},\"rotation\":{\"x\":0,\"y\":0,\"z\":0},\"scale\":{\"x\":1,\"y\":1,\"z\":1}}");
        result = put(result, "location", "x", x);
        result = put(result, "location", "y", y);
        result = put(result, "location", "z", z);
        return put(result, "rotation", "z", yaw);
    }

    private static Json put(Json transform, String part, String axis, double value) {
        JsonPath path = JsonPath.of(part).key(axis);
        return Values.number(path.get(transform)) == value
                        && (value != 0 || path.get(transform) != null || part.equals("rotation"))
                ? transform
                : Values.put(transform, path, JsonNumber.shortest(value));
    }

    @Override
    public String toString() {
        return "X " + Math.round(x) + ", Y " + Math.round(y) + ", Z " + Math.round(z);
    }
}
