package dendro.model.migration;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one field, as they ran.
 *
 * @param applied the steps that ran to their end
 * @param result the migrated field with its new version; null if a step stopped it
 */
public record FieldMigration(
        List<Applied> applied,
        @Nullable JsonObject result,
        @Nullable Stop stop) {

    /**
     * @param after the field once the step has run, still with its old version
     * @param reversible whether a rollback can keep what play does to the step's values
     * @param log what its script printed
     * @param carried the value that it took out of the field, for another field; otherwise null
     */
    public record Applied(
            Step step,
            JsonObject after,
            boolean reversible,
            List<String> log,
            @Nullable Json carried) {
        /** Whether this is the arrival of a value that another field's step has moved. */
        public boolean isArrivalIn(String field) {
            return step.isArrivalIn(field);
        }
    }

    /** @param log what its script printed before it failed */
    public record Stop(Step step, StepFailure failure, List<String> log) {}

    public static FieldMigration run(
            JsonObject stored, int version, FieldSpec spec, ScriptedSave save, Scripts scripts) {
        List<Applied> applied = new ArrayList<>();
        StepRunner runner = new StepRunner(stored, spec.type(), save, scripts);
        JsonObject value = stored;
        for (Step step : spec.stepsFrom(version)) {
            List<String> log = new ArrayList<>();
            try {
                Applied next = runner.forward(step, value, log);
                applied.add(next);
                value = next.after();
            } catch (StepFailure failure) {
                return new FieldMigration(applied, null, new Stop(step, failure, log));
            }
        }
        return new FieldMigration(applied, SchemaVersion.set(value, spec.latestFor(version)), null);
    }
}
