package dendro.model.propose;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import java.util.ArrayList;
import java.util.List;

/** Keeps each earlier move between fields pointing at its member. Its {@code newPath} is a path in today's struct. */
final class MoveTargets {
    private MoveTargets() {}

    /** @param draft has the steps that were proposed since {@code before} */
    static ProjectDraft follow(ProjectDraft draft, Project before) {
        ProjectFile file = draft.check();
        if (!file.isUsable()) {
            return draft;
        }
        ProjectDraft result = draft;
        for (FieldSpec from : before.fields()) {
            for (Step step : from.steps()) {
                if (step.action() instanceof Step.MoveToField move) {
                    JsonPath now = afterNewSteps(move, before, file.project());
                    if (!now.equals(move.newPath())) {
                        List<JsonObject> steps = new ArrayList<>(result.steps(from.name()));
                        steps.set(
                                step.index(), steps.get(step.index()).with("newPath", new JsonString(now.toString())));
                        result = result.withSteps(from.name(), steps);
                    }
                }
            }
        }
        return result;
    }

    private static JsonPath afterNewSteps(Step.MoveToField move, Project before, Project after) {
        FieldSpec old = before.described("character." + move.field());
        FieldSpec target = after.described("character." + move.field());
        JsonPath path = move.newPath();
        if (old != null && target != null) {
            for (Step step : target.stepsFrom(old.latestFor(null))) {
                path = StepPaths.after(step.action(), path);
            }
        }
        return path;
    }
}
