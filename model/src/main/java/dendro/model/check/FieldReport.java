package dendro.model.check;

import org.jspecify.annotations.Nullable;

/** @param version null if the field has none */
public record FieldReport(String name, @Nullable Integer version, int latest, Verdict verdict) {

    /** A few characters for a badge: {@code v2}, {@code v0 → v2}, {@code new}. */
    public String badge() {
        if (version == null) {
            return verdict.toString();
        }
        return switch (verdict) {
            case CURRENT -> "v" + version;
            case OUTDATED -> "v" + version + " → v" + latest;
            case NEWER -> "v" + version + " newer than v" + latest;
            case INVALID -> "v" + version + " invalid";
            case UNCHECKED -> "v" + version + " unchecked";
            case ABSENT, NEW, UNVERSIONED, IGNORED -> verdict.toString();
        };
    }
}
