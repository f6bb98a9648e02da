package dendro.model.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.migration.ReverseSteps;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.StepFailure;
import dendro.model.migration.StepRunner;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import dendro.model.schema.WorldStep;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a project's steps backward, to the versions of an older build. Nothing that a step removed comes back. Safe for several threads. */
@Internal
public final class Downgrade {
    private final Checker current;
    private final Project older;

    /** @param current has the steps */
    public Downgrade(Checker current, Project older) {
        this.current = current;
        this.older = older;
    }

    /** The world migrations since the older build that this doesn't take back. */
    public List<WorldStep> skipped() {
        return since().stream()
                .filter(step -> step.action() != WorldStep.Action.REPLACE_ITEM)
                .toList();
    }

    /**
     * The save as the older build needs it; an equal one if it has nothing newer.
     *
     * @throws DendroException if a step can't be run backward on it
     */
    public JsonObject of(Save save) {
        JsonObject root = requireNonNull(save.root());
        SaveGame game = SaveGame.of(save.document());
        if (game != null) {
            FieldSpec rules = current.project().saveGames().rules(game);
            int reached = requireNonNullElse(rules.versionOf(game.data()), rules.latestFor(null));
            if (reached > older.saveGames().rules(game).latestFor(null)) {
                throw new DendroException("The older build lacks some steps of " + rules.name()
                        + ", and a SaveGame has no record of its old types. Revert the push that migrated it instead");
            }
        }
        List<WorldStep> world = since();
        for (int i = world.size() - 1; i >= 0; i--) {
            WorldStep step = world.get(i);
            if (step.action() == WorldStep.Action.REPLACE_ITEM && step.onRollback() == Step.OnRollback.MAP_BACK) {
                root = current.replaceItem(save, root, /* old= */ step.replacement(), /* replacement= */ step.old());
            }
        }
        Map<String, List<Step>> due = new LinkedHashMap<>();
        for (String name : save.key().kind().fields()) {
            FieldSpec spec = current.project().spec(save, name);
            Integer version = SchemaVersion.of(root.loaded(name));
            FieldSpec old = older.spec(save, name);
            if (!spec.enabled() || !old.enabled() || version == null || version <= old.latestFor(version)) {
                continue;
            }
            if (version > spec.latestFor(version)) {
                throw new DendroException(name + " is at v" + version + ", and dendro.json has steps only up to v"
                        + spec.latestFor(version));
            }
            due.put(
                    name,
                    spec.stepsFrom(old.latestFor(version)).stream()
                            .filter(step -> step.to() <= version)
                            .toList());
        }
        // A moved value arrived after the steps of its new field, so it leaves before they are undone.
        IdentityHashMap<Step, Json> returning = new IdentityHashMap<>();
        for (Step step : due.values().stream().flatMap(List::stream).toList()) {
            if (step.action() instanceof Step.MoveToField move
                    && root.loaded(move.field()) instanceof JsonObject target
                    && move.newPath().get(target) != null) {
                returning.put(step, move.newPath().get(target));
                root = Checker.with(root, move.field(), (JsonObject) ReverseSteps.takenOut(target, move.newPath()));
            }
        }
        for (Map.Entry<String, List<Step>> field : due.entrySet()) {
            String name = field.getKey();
            root = Checker.with(
                    root,
                    name,
                    undone(save, name, (JsonObject) requireNonNull(root.loaded(name)), field.getValue(), returning));
        }
        return root;
    }

    private List<WorldStep> since() {
        return current.project().worldSteps().stream()
                .filter(step -> step.to() > older.gameDataVersion())
                .toList();
    }

    private JsonObject undone(
            Save save, String name, JsonObject stored, List<Step> steps, IdentityHashMap<Step, Json> returning) {
        StepRunner runner = new StepRunner(
                stored, current.project().spec(save, name).type(), ScriptedSave.of(save, name), current.scripts());
        JsonObject value = stored;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            try {
                requireReversible(step.action(), runner, value);
                Json back = returning.get(step);
                value = back != null
                        ? ReverseSteps.putIn(value, step.action().path(), back)
                        : runner.backward(step.action(), value, JsonObject.EMPTY);
            } catch (StepFailure failure) {
                throw new DendroException(
                        name + ", " + step.label() + " can't be run backward: " + failure.getMessage(), failure);
            }
        }
        return SchemaVersion.set(value, older.spec(save, name).latestFor(null));
    }

    private static void requireReversible(Step.Action action, StepRunner runner, JsonObject value) {
        if (action instanceof Step.Script script && !runner.canRevert(script, value)) {
            throw new StepFailure(
                    action.path(),
                    script.file()
                            + " has no function revert(data). Add one, which may be empty if nothing needs to change");
        }
        if (action instanceof Step.Replace replace
                && replace.onRollback() == null
                && !runner.backward(
                                new Step.Replace(replace.path(), replace.values(), Step.OnRollback.MAP_BACK),
                                value,
                                JsonObject.EMPTY)
                        .equals(value)) {
            throw new StepFailure(
                    action.path(),
                    "the step doesn't say whether the older build has its new values. Set its \"onRollback\" to \"keep\" or \"mapBack\"");
        }
    }
}
