package dendro.model.propose;

import static java.util.Objects.requireNonNullElse;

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
import java.util.stream.Stream;

/** Keeps each earlier move between fields pointing at its member. Its target is a field and a path in today's structs. */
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
            List<JsonObject> steps = new ArrayList<>(draft.steps(from.name()));
            for (Step step : from.steps()) {
                if (step.action() instanceof Step.MoveToField move) {
                    Step.MoveToField now = afterNewSteps(move, before, file.project());
                    if (!now.equals(move)) {
                        FieldSpec source = requireNonNullElse(file.project().described(from.name()), from);
                        steps.set(step.index(), rewritten(steps.get(step.index()), step, now, source));
                    }
                }
            }
            if (!steps.equals(draft.steps(from.name()))) {
                steps.removeIf(step -> step.size() == 0);
                result = result.withSteps(from.name(), steps);
            }
        }
        return result;
    }

    private static Step.MoveToField afterNewSteps(Step.MoveToField move, Project before, Project after) {
        FieldSpec old = before.described("character." + move.field());
        FieldSpec target = after.described("character." + move.field());
        JsonPath path = move.newPath();
        if (old != null && target != null) {
            for (Step step : target.stepsFrom(old.latestFor(null))) {
                if (step.action() instanceof Step.MoveToField onward && StepPaths.startsWith(path, onward.path())) {
                    return new Step.MoveToField(
                            move.path(),
                            onward.field(),
                            onward.newPath().resolve(path.from(onward.path().size())));
                }
                path = StepPaths.after(step.action(), path);
            }
        }
        return new Step.MoveToField(move.path(), move.field(), path);
    }

    /** The step as the file must have it now; empty if it is no longer needed. */
    private static JsonObject rewritten(JsonObject written, Step step, Step.MoveToField now, FieldSpec source) {
        JsonObject moved = written.with("newPath", new JsonString(now.newPath().toString()));
        if (!now.field().equals(source.shortName())) {
            return moved.with("toField", new JsonString(now.field()));
        }
        if (isTouchedLater(now.newPath(), step, source)) {
            // The project file's warning about the old target then asks the user to decide.
            return written;
        }
        return now.newPath().toString().equalsIgnoreCase(now.path().toString())
                ? JsonObject.EMPTY
                : moved.without("toField");
    }

    /** Whether a value that stays in its field would meet a step that was written for its absence. */
    private static boolean isTouchedLater(JsonPath path, Step step, FieldSpec source) {
        return source.stepsFrom(0).stream()
                .dropWhile(each -> !each.equals(step))
                .skip(1)
                .flatMap(later -> Stream.of(later.action().path(), StepPaths.target(later.action())))
                .anyMatch(other -> StepPaths.startsWith(path, other) || StepPaths.startsWith(other, path));
    }
}
