package dendro.model.save;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a save holds. Later releases may add kinds. */
public enum Kind {
    CHARACTER(List.of(
            "characterCreatorData",
            "metadata",
            "equippedInventory",
            "nonequippedInventory",
            "progress",
            "data",
            "abilitySystem")),
    WORLD(List.of("data")),
    ZONE(List.of("data")),
    ITEM(List.of("data")),
    /** What a player's characters share. Only a realm has it. */
    PLAYER(List.of("data")),
    /** The latest version of the realm's or the Director's global data. */
    GLOBAL(List.of("data"));

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> fields;

    Kind(List<String> fields) {
        this.fields = fields;
    }

    /** The members that carry a {@code schemaVersion}. */
    public List<String> fields() {
        return fields;
    }

    /** The field that a top-level key stands for in any letter case, or null. */
    public @Nullable String field(@Nullable String key) {
        return fields.stream()
                .filter(field -> field.equalsIgnoreCase(key))
                .findFirst()
                .orElse(null);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
