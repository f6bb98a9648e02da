package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import java.util.IdentityHashMap;

/** What a plan calls the stages of a field. A step's words are the same for every save, so they are made once. */
final class StageWords {

    private final IdentityHashMap<Step, Words> steps = new IdentityHashMap<>();

    /** As in {@link MigrationPlan.Stage}. */
    record Words(String label, String effect) {}

    StageWords(Project project) {
        for (FieldSpec spec : project.fields()) {
            for (Step step : spec.steps()) {
                steps.put(
                        step,
                        new Words(spec.shortName() + ", " + step.label(), spec.shortName() + ": " + step.action()));
            }
        }
    }

    Words of(Step step) {
        return requireNonNull(steps.get(step));
    }

    Words ofRaising(FieldSpec spec, int from, int to) {
        String owner = spec.shortName();
        return new Words(owner + ", version", owner + ": v" + from + " raised to v" + to);
    }
}
