package dendro.model.check;

import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.TextDiff;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What migrating one save would do.
 *
 * @param after null if the save is deleted; the same document if it stays as it is
 * @param newPlace for a map's world data: the map's new name
 * @param stages each step that ran, in order
 * @param problems why it fails or is left alone; otherwise what is left to warn about
 * @param faultless whether it is known, without another check, that the migrated save has no problem
 */
public record MigrationPlan(
        Save save,
        Group group,
        @Nullable Document after,
        @Nullable String newPlace,
        List<Stage> stages,
        List<Problem> problems,
        Report report,
        boolean faultless) {

    /** The save before one stage, or with null before them all. */
    @Internal
    public Save saveBefore(@Nullable Stage stage) {
        return stage == null ? save : save.with(Document.of(stage.before));
    }

    /** The save after one stage, or with null after them all. Null if that deletes it. */
    @Internal
    public @Nullable Save saveAfter(@Nullable Stage stage) {
        if (stage == null) {
            return after == null ? null : save.with(after);
        }
        return stage.after == null ? null : save.with(Document.of(stage.after));
    }

    /** The save's text before and after one stage, or with null before and after them all. */
    @Internal
    public List<TextDiff.Row> diff(@Nullable Stage stage) {
        if (stage == null) {
            return TextDiff.rows(save.document().text(), after == null ? "" : after.text());
        }
        JsonObject result = stage.after;
        return TextDiff.rows(text(stage.before), result == null ? "" : text(result));
    }

    private String text(JsonObject root) {
        return (save.document().codec() == null ? save.document().withRoot(root) : Document.of(root)).text();
    }

    /** What all stages together make of one field, as far as they got; null if they leave it as it is. */
    @Internal
    public @Nullable Stage stagesOf(String field) {
        JsonObject root = save.root();
        Json after = stages.isEmpty()
                ? null
                : JsonPath.of(field).get(stages.get(stages.size() - 1).after());
        return root == null || after == null || after.equals(JsonPath.of(field).get(root))
                ? null
                : new Stage(field, "", root, root.with(field, after), true, false);
    }

    /** What becomes of the save, in a sentence. */
    public String sentence() {
        String first = problems.isEmpty() ? "" : problems.get(0).clause() + ".";
        return switch (group) {
            case UNCHANGED -> "Nothing to migrate.";
            case FAILS -> "Can't be migrated: " + first;
            case LEFT_ALONE -> "Left alone: " + first;
            case WARNINGS -> "Migrates, with a warning: " + first;
            case CLEAN ->
                after == null
                        ? "The migration deletes this item."
                        : newPlace != null
                                ? "Migrates cleanly, and the map becomes " + newPlace + "."
                                : "Migrates cleanly.";
        };
    }

    /** {@code toString} gives its heading. */
    public enum Group {
        UNCHANGED("unchanged"),
        CLEAN("migrates cleanly"),
        WARNINGS("migrates with warnings"),
        /** A step fails, or the save wouldn't load even after its steps. Nothing of it is written. */
        FAILS("fails"),
        /** It has a {@code StaleVersion}, so its steps may have run already. Nothing of it is written. */
        LEFT_ALONE("left alone");

        private final String heading;

        Group(String heading) {
            this.heading = heading;
        }

        public boolean migrates() {
            return this == CLEAN || this == WARNINGS;
        }

        @Override
        public String toString() {
            return heading;
        }
    }

    /**
     * One step, or the raising of a version.
     *
     * @param label which step, as in "metadata, step 0 (rename, to v1)"
     * @param effect what it does, in the same words for every save
     * @param before the whole save before it
     * @param after the whole save after it; null if it deletes the save
     * @param changed false if the step found nothing to do
     * @param removal whether what it does is to drop a value
     * @param reversible whether a rollback can keep what play does to its values
     * @param log what its script printed with {@code console.log}
     */
    public record Stage(
            String label,
            String effect,
            JsonObject before,
            @Nullable JsonObject after,
            boolean changed,
            boolean removal,
            boolean reversible,
            List<String> log) {
        public Stage(
                String label,
                String effect,
                JsonObject before,
                @Nullable JsonObject after,
                boolean changed,
                boolean removal) {
            this(label, effect, before, after, changed, removal, true, List.of());
        }
    }
}
