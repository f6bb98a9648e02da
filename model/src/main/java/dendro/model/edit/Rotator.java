package dendro.model.edit;

import dendro.model.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unreal's {@code FRotator}, in degrees. */
public record Rotator(double pitch, double yaw, double roll) {
    private static final List<String> AXES = List.of("pitch", "yaw", "roll");

    static @Nullable Rotator of(@Nullable Json json) {
        double[] parts = Vector.numbers(json, AXES);
        return parts == null ? null : new Rotator(parts[0], parts[1], parts[2]);
    }

    Json toJson() {
        return Vector.object(AXES, pitch, yaw, roll);
    }

    /** The same rotation as a quaternion, with the engine's signs. */
    public Transform.Quaternion quaternion() {
        double sp = Math.sin(Math.toRadians(pitch) / 2);
        double cp = Math.cos(Math.toRadians(pitch) / 2);
        double sy = Math.sin(Math.toRadians(yaw) / 2);
        double cy = Math.cos(Math.toRadians(yaw) / 2);
        double sr = Math.sin(Math.toRadians(roll) / 2);
        double cr = Math.cos(Math.toRadians(roll) / 2);
        return new Transform.Quaternion(
                cr * sp * sy - sr * cp * cy,
                -cr * sp * cy - sr * cp * sy,
                cr * cp * sy - sr * sp * cy,
                cr * cp * cy + sr * sp * sy);
    }
}
