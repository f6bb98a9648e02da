package dendro.model.propose;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.save.Kind;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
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
                    // An earlier move was written for the other field as it was until now.
                    int version = target != null && hasStep(old, i)
                            ? target.latestFor(null)
                            : draft.latest("character." + field);
                    steps.set(i, steps.get(i).with("toVersion", JsonNumber.of(version)));
                }
            }
            if (!steps.equals(draft.steps(chain))) {
                result = result.withSteps(chain, steps);
            }
        }
        return result;
    }

    private static boolean hasStep(@Nullable FieldSpec field, int index) {
        return field != null && field.steps().stream().anyMatch(step -> step.struct() == null && step.index() == index);
    }
}
