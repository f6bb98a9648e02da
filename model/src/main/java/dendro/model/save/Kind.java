package dendro.model.save;

import dendro.model.Internal;
import dendro.model.binary.BlobContent;
import dendro.model.json.Document;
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
    GLOBAL(List.of("data")),
    /** A {@code .sav} file in a folder. */
    SAVEGAME(List.of()),
    /** What a realm keeps under a key: a SaveGame, JSON, an image, or any other bytes. */
    BLOB(List.of());

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> fields;

    Kind(List<String> fields) {
        this.fields = fields;
    }

    /** The members that carry a {@code schemaVersion}. */
    public List<String> fields() {
        return fields;
    }

    /** Whether such a save is a whole file of any content, which has no place and none of Redwood's fields. */
    @Internal
    public boolean isBytes() {
        return this == SAVEGAME || this == BLOB;
    }

    /** The document of a save of this kind that is stored as these bytes. */
    @Internal
    public Document read(byte[] bytes) {
        return switch (this) {
            case SAVEGAME -> BlobContent.ofSaveGame(bytes);
            case BLOB -> BlobContent.ofBlob(bytes);
            default -> Document.read(bytes);
        };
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
