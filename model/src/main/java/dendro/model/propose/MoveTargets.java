package dendro.model.propose;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.save.Kind;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each move between fields its {@code toVersion}, so that the other field's later steps run on the value. */
final class MoveTargets {
    private MoveTargets() {}

    /** @param draft has the steps that were proposed since {@code before} */
    static ProjectDraft pin(ProjectDraft draft, Project before) {
        ProjectDraft result = draft;
        for (String name : Kind.CHARACTER.fields()) {
            String chain = "character." + name;
            FieldSpec old = before.described(chain);
            List<JsonObject> steps = new ArrayList<>(draft.steps(chain));
            for (int i = 0; i < steps.size(); i++) {
                String field = steps.get(i).string("toField");
                if (field != null && steps.get(i).get("toVersion") == null) {
                    FieldSpec target = before.described("character." + field);
                    Step.MoveToField earlier = moveAt(old, i);
                    if (earlier == null || target == null) {
                        steps.set(i, steps.get(i).with("toVersion", JsonNumber.of(draft.latest("character." + field))));
                    } else if (target.steps().stream()
                            .noneMatch(step -> StepPaths.mayChange(step.action(), earlier.newPath()))) {
                        // No step so far concerns the value, so it doesn't matter which release moved it.
                        steps.set(i, steps.get(i).with("toVersion", JsonNumber.of(target.latestFor(null))));
                    }
                }
            }
            if (!steps.equals(draft.steps(chain))) {
                result = result.withSteps(chain, steps);
            }
        }
        return result;
    }

    private static Step.@Nullable MoveToField moveAt(@Nullable FieldSpec field, int index) {
        for (Step step : field == null ? List.<Step>of() : field.steps()) {
            if (step.index() == index && step.action() instanceof Step.MoveToField move) {
                return move;
            }
        }
        return null;
    }
}
