package dendro.model.binary;

import java.util.Map;

/**
 * The versions that decide a file's layout.
 *
 * @param ue5 0 before Unreal 5
 * @param custom by their GUIDs
 */
public record Versions(int ue4, int ue5, Map<String, Integer> custom) {
    public static final int UE5_0 = 1004;
    public static final int UE5_7 = 1018;

    public int custom(String guid) {
        return custom.getOrDefault(guid, 0);
    }

    /** Whether vectors and their kin hold doubles. */
    boolean hasLargeWorlds() {
        return ue5 >= UE5_0;
    }

    /** Whether a tag names its whole type, with the structs and enums inside containers. */
    boolean hasFullTypeNames() {
        return ue5 >= 1012;
    }

    boolean hasControlByte() {
        return ue5 >= 1011;
    }
}
