package dendro.model.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
        return undone(save, root, due);
    }

    private List<WorldStep> since() {
        return current.project().worldSteps().stream()
                .filter(step -> step.to() > older.gameDataVersion())
                .toList();
    }

    private JsonObject undone(Save save, JsonObject stored, Map<String, List<Step>> due) {
        Map<String, List<Step>> steps = withArrivals(due, moves(save, stored));
        IdentityHashMap<Step, Json> returning = new IdentityHashMap<>();
        Set<Step> undoable = Collections.newSetFromMap(new IdentityHashMap<>());
        due.values().forEach(undoable::addAll);
        JsonObject root = stored;
        for (UndoOrder.Turn turn : UndoOrder.of(steps)) {
            String name = turn.field();
            Step step = requireNonNull(steps.get(name)).get(turn.index());
            if (!(root.loaded(name) instanceof JsonObject value)) {
                continue;
            }
            if (!step.isArrivalIn(name)) {
                JsonObject raw = (JsonObject) requireNonNull(stored.loaded(name));
                root = Checker.with(root, name, undone(save, name, step, raw, value, returning.get(step)));
                continue;
            }
            JsonPath path = ((Step.MoveToField) step.action()).newPath();
            Json moved = path.get(value);
            if (moved == null) {
                continue;
            }
            if (undoable.contains(step)) {
                returning.put(step, moved);
                root = Checker.with(root, name, (JsonObject) ReverseSteps.takenOut(value, path));
            } else {
                requireDefault(save, step, moved);
            }
        }
        for (String name : due.keySet()) {
            root = Checker.with(
                    root,
                    name,
                    SchemaVersion.set(
                            (JsonObject) requireNonNull(root.loaded(name)),
                            older.spec(save, name).latestFor(null)));
        }
        return root;
    }

    /** The moves that the older build lacks, and whose values may have arrived. */
    private List<Step> moves(Save save, JsonObject root) {
        List<Step> moves = new ArrayList<>();
        for (String name : save.key().kind().fields()) {
            for (Step step : current.project()
                    .spec(save, name)
                    .stepsFrom(older.spec(save, name).latestFor(null))) {
                if (step.action() instanceof Step.MoveToField move
                        && requireNonNullElse(SchemaVersion.of(root.loaded(move.field())), -1)
                                >= requireNonNullElse(move.toVersion(), 0)) {
                    moves.add(step);
                }
            }
        }
        return moves;
    }

    /** A value can't return to a field that is empty or has gone back already, since it would miss that field's steps. */
    private void requireDefault(Save save, Step step, Json value) {
        Step.MoveToField move = (Step.MoveToField) step.action();
        if (!Merge.alike(
                value,
                move.newPath().get(current.project().spec(save, move.field()).fresh()))) {
            throw new DendroException(
                    move.field() + "." + move.newPath() + " holds " + value.brief()
                            + ", which the older build expects in another field. That field is empty or has its old version already, so move the value there by hand");
        }
    }

    /** Each field's steps, with the moves into it where their values arrive. */
    private static Map<String, List<Step>> withArrivals(Map<String, List<Step>> due, List<Step> moves) {
        Map<String, List<Step>> steps = new LinkedHashMap<>();
        due.forEach((name, own) -> steps.put(name, new ArrayList<>(own)));
        for (Step step : moves) {
            if (step.action() instanceof Step.MoveToField move) {
                List<Step> target = steps.computeIfAbsent(move.field(), unused -> new ArrayList<>());
                long earlier = target.stream()
                        .takeWhile(other -> other.isArrivalIn(move.field()) || !move.arrivesBefore(other))
                        .count();
                target.add((int) earlier, step);
            }
        }
        return steps;
    }

    /** @param returning the value that a move takes back from another field; otherwise null */
    private JsonObject undone(
            Save save, String name, Step step, JsonObject stored, JsonObject value, @Nullable Json returning) {
        StepRunner runner = new StepRunner(
                stored, current.project().spec(save, name).type(), ScriptedSave.of(save, name), current.scripts());
        try {
            requireReversible(step.action(), runner, value);
            return returning != null
                    ? ReverseSteps.putIn(value, step.action().path(), returning)
                    : runner.backward(step.action(), value, JsonObject.EMPTY);
        } catch (StepFailure failure) {
            throw new DendroException(
                    name + ", " + step.label() + " can't be run backward: " + failure.getMessage(), failure);
        }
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
