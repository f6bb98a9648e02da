package dendro.model.migration;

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

    /** @param after the field once the step has run, still with its old version */
    public record Applied(Step step, JsonObject after) {}

    public record Stop(Step step, StepFailure failure) {}

    public static FieldMigration run(JsonObject stored, int version, FieldSpec spec, Scripts scripts) {
        List<Applied> applied = new ArrayList<>();
        JsonObject value = stored;
        for (Step step : spec.stepsFrom(version)) {
            try {
                value = step.action() instanceof Step.Script script
                        ? scripts.run(script, value, stored, spec.type())
                        : (JsonObject) new BuiltInSteps(stored).apply(step.action(), value);
                applied.add(new Applied(step, value));
            } catch (StepFailure failure) {
                return new FieldMigration(applied, null, new Stop(step, failure));
            }
        }
        return new FieldMigration(applied, SchemaVersion.set(value, spec.latestFor(version)), null);
    }
}
