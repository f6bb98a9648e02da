package dendro.model.edit;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unreal's {@code FTransform}. */
public record Transform(Quaternion rotation, Vector translation, Vector scale) {
    private static final List<String> PARTS = List.of("x", "y", "z", "w");

    /** Unreal's {@code FQuat}. */
    public record Quaternion(double x, double y, double z, double w) {
        private static final double POLE = 0.4999995;

        Json toJson() {
            return Vector.object(PARTS, x, y, z, w);
        }

        /** The same rotation in degrees. Straight up or down, where yaw and roll turn about one axis, the roll is 0. */
        public Rotator rotator() {
            double lift = z * x - w * y;
            if (Math.abs(lift) > POLE) {
                return new Rotator(
                        Math.signum(lift) * 90, Math.IEEEremainder(Math.toDegrees(2 * Math.atan2(z, w)), 360), 0);
            }
            return new Rotator(
                    Math.toDegrees(Math.asin(2 * lift)),
                    Math.toDegrees(Math.atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))),
                    Math.toDegrees(Math.atan2(-2 * (w * x + y * z), 1 - 2 * (x * x + y * y))));
        }
    }

    static @Nullable Transform of(@Nullable Json json) {
        if (!(json instanceof JsonObject object)) {
            return null;
        }
        double[] turn = Vector.numbers(object.loaded("rotation"), PARTS);
        Vector translation = Vector.of(object.loaded("translation"));
        Vector scale = Vector.of(object.loaded("scale3D"));
        return turn == null || translation == null || scale == null
                ? null
                : new Transform(new Quaternion(turn[0], turn[1], turn[2], turn[3]), translation, scale);
    }

    Json toJson() {
        return JsonObject.builder()
                .add("rotation", rotation.toJson())
                .add("translation", translation.toJson())
                .add("scale3D", scale.toJson())
                .build();
    }
}
