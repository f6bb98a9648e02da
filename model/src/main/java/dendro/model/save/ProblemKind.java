package dendro.model.save;

import dendro.model.Internal;

/** Later releases may add kinds. {@code toString} gives the name that the command line prints. */
public enum ProblemKind {
    UNREADABLE("Unreadable", "File can't be read", true),
    NEWER_VERSION("NewerVersion", "Newer than the build", true),
    UNVERSIONED("Unversioned", "No schemaVersion", true),
    INVALID_VALUE("InvalidValue", "Value can't be loaded", true),
    MIGRATION_FAILED("MigrationFailed", "Migration step fails", true),
    MISSING_TYPE("MissingType", "Unknown item type", true),
    NEEDS_MIGRATION("NeedsMigration", "Loads only after migration", true),
    DROPPED_VALUE("DroppedValue", "Value is lost on loading", false),
    COERCED_VALUE("CoercedValue", "Value changes on loading", false),
    OUT_OF_RANGE("OutOfRange", "Out of range", false),
    LOSSY_NUMBER("LossyNumber", "Number loses digits", false),
    TRUNCATED_KEY("TruncatedKey", "Key is truncated", false),
    DUPLICATE_KEY("DuplicateKey", "Duplicate key", false),
    STALE_VERSION("StaleVersion", "Migrated, but has its old version", false),
    RESET_ON_LOAD("ResetOnLoad", "Reset on loading", false),
    ID_MISMATCH("IdMismatch", "Id differs from the file name", false),
    SLOT_GAP("SlotGap", "Gap in the file numbers", false),
    DUPLICATE_ID("DuplicateId", "Two items share an id", false),
    DANGLING_REF("DanglingRef", "Refers to a missing item", false),
    CONTAINER_RULE("ContainerRule", "Breaks a container's rules", false),
    DUPLICATE_INSTANCE("DuplicateInstance", "Item is in two places", false),
    UNKNOWN_ITEM("UnknownItem", "Item isn't in the catalog", false),
    MISSING_MIGRATION("MissingMigration", "The game can't migrate this value", false),
    MISSING_VARIABLE("MissingVariable", "The game has no variable for this field", true),
    SCHEMA_DRIFT("SchemaDrift", "The game differs from dendro.json", false),
    FAILS_IN_GAME("FailsInGame", "The game's code won't load this", true),
    RETIRED_ITEM("RetiredItem", "Item has an old id", false),
    MISSING_CLASS("MissingClass", "The game has no such class", true),
    CHANGED_TYPE("ChangedType", "Value has another type in the game", false),
    EDITOR_ONLY_RENAME("EditorOnlyRename", "Only the editor finds this renamed variable", false),
    UNDECODED("Undecoded", "Value can't be decoded", false);

    private final String label;
    private final String title;
    private final boolean error;

    ProblemKind(String label, String title, boolean error) {
        this.title = title;
        this.label = label;
        this.error = error;
    }

    /** Whether a save no longer has this warning once Dendro has migrated it. */
    @Internal
    public boolean endsWithMigration() {
        return this == MISSING_MIGRATION || this == RETIRED_ITEM;
    }

    /** An error means that the save doesn't load; anything else is a warning. */
    public boolean isError() {
        return error;
    }

    /** What to call it for a person. Later releases may reword it. */
    public String title() {
        return title;
    }

    public String severity() {
        return error ? "error" : "warning";
    }

    @Override
    public String toString() {
        return label;
    }
}
