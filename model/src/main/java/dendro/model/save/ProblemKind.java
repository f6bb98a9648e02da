package dendro.model.save;

/** Later releases may add kinds. {@code toString} gives the name that the command line prints. */
public enum ProblemKind {
    UNREADABLE("Unreadable", true),
    NEWER_VERSION("NewerVersion", true),
    UNVERSIONED("Unversioned", true),
    INVALID_VALUE("InvalidValue", true),
    MIGRATION_FAILED("MigrationFailed", true),
    MISSING_TYPE("MissingType", true),
    NEEDS_MIGRATION("NeedsMigration", true),
    DROPPED_VALUE("DroppedValue", false),
    COERCED_VALUE("CoercedValue", false),
    OUT_OF_RANGE("OutOfRange", false),
    LOSSY_NUMBER("LossyNumber", false),
    TRUNCATED_KEY("TruncatedKey", false),
    DUPLICATE_KEY("DuplicateKey", false),
    STALE_VERSION("StaleVersion", false),
    RESET_ON_LOAD("ResetOnLoad", false),
    ID_MISMATCH("IdMismatch", false),
    SLOT_GAP("SlotGap", false),
    DUPLICATE_ID("DuplicateId", false),
    DANGLING_REF("DanglingRef", false),
    CONTAINER_RULE("ContainerRule", false),
    DUPLICATE_INSTANCE("DuplicateInstance", false);

    private final String label;
    private final boolean error;

    ProblemKind(String label, boolean error) {
        this.label = label;
        this.error = error;
    }

    /** An error means that the save doesn't load; anything else is a warning. */
    public boolean isError() {
        return error;
    }

    public String severity() {
        return error ? "error" : "warning";
    }

    @Override
    public String toString() {
        return label;
    }
}
