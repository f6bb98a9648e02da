package dendro.model.lint;

import dendro.model.infer.Place;

/**
 * Something that is wrong in the game's code, or between that code and the project file.
 *
 * @param message what is wrong and how to fix it, in whole sentences
 */
public record Finding(Kind kind, boolean isError, String message, Place place) {
    /** {@code toString} gives the name that the command line prints. */
    public enum Kind {
        MISSING_VARIABLE("MissingVariable", "The game has no variable for a field"),
        VERSION_MISMATCH("VersionMismatch", "A struct's version differs from its component's"),
        BAD_SIGNATURE("BadSignature", "Redwood can't call a function"),
        SCHEMA_DRIFT("SchemaDrift", "The game differs from dendro.json"),
        MISSING_MIGRATION("MissingMigration", "The game lacks a migration function"),
        OUTDATED_CODE("OutdatedGeneratedCode", "Generated code differs from the steps"),
        NOT_CHECKED("NotChecked", "A part of the game could not be checked");

        private final String label;
        private final String title;

        Kind(String label, String title) {
            this.label = label;
            this.title = title;
        }

        public String title() {
            return title;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public String severity() {
        return isError ? "error" : "warning";
    }

    @Override
    public String toString() {
        return place + ": " + severity() + " " + kind + ": " + message;
    }
}
