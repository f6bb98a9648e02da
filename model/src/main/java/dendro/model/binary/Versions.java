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

    /** Whether an array of structs has a tag after its count. */
    boolean hasInnerTags() {
        return ue4 >= 500 && !hasFullTypeNames();
    }

    /** Whether a soft path has its package and its asset as two names. */
    boolean hasSplitSoftPaths() {
        return ue5 >= 1007;
    }

    /** Whether a text that isn't localised can have a string. */
    boolean hasPlainTexts() {
        return editorObjects() >= 32;
    }

    int editorObjects() {
        return custom.getOrDefault("E4B068EDF49442E9A231DA0B2E46BB41", ue4 >= 517 ? Integer.MAX_VALUE : 0);
    }

    /** What an object has before its properties. */
    byte[] usualObjectStart() {
        return new byte[hasControlByte() ? 1 : 0];
    }

    boolean hasControlByte() {
        return ue5 >= 1011;
    }
}
