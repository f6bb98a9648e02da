package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.game.Containers;
import dendro.model.json.Clash;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.ReverseSteps;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.StepFailure;
import dendro.model.migration.StepRunner;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import dendro.model.schema.WorldStep;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes back the migration of a save that has been played since. The steps run backward on the fresh save. After each,
 * a three-way merge with the save from before the migration brings back what the step lost.
 */
@Internal
public final class Rollback {
    private final Checker checker;
    private final Save before;
    private final List<JsonPath> ids;
    private final Function<JsonPath, Clash.Side> resolution;
    private final List<Clash> clashes = new ArrayList<>();
    private final Set<String> irreversible = new LinkedHashSet<>();
    /** What each move between fields takes back to its old field. */
    private final IdentityHashMap<Step, Json> returning = new IdentityHashMap<>();

    /** @param irreversible the steps that are to blame for the clashes */
    public record Result(JsonObject root, List<Clash> clashes, Set<String> irreversible) {}

    /**
     * @param checker has the steps that the migration ran
     * @param before the save before the migration
     * @param resolution which side wins a clash at a path
     */
    public Rollback(Checker checker, Save before, Function<JsonPath, Clash.Side> resolution) {
        this.checker = checker;
        this.before = before;
        this.resolution = resolution;
        ids = new Containers(checker.project()).ids();
    }

    /**
     * Null if these steps didn't lead to the written save, or if the fresh save has other versions by now.
     *
     * @param today the project as it is now, which may be the older build's again
     * @throws DendroException if a value of the fresh save doesn't fit the old shape
     */
    public @Nullable Result of(JsonObject written, Save played, Project today) {
        JsonObject fresh = requireNonNull(played.root());
        List<FieldCheck> all = checker.fields(before);
        boolean moved = all.stream().anyMatch(field -> field.isLinked() && wasRaised(field, written));
        List<FieldCheck> fields = all.stream()
                .filter(field -> wasRaised(field, written) || (moved && field.isLinked()))
                .toList();
        JsonObject migrated = requireNonNull(before.root());
        for (FieldCheck field : fields) {
            JsonObject value = field.migrated();
            if (value == null || !isLatest(field, fresh)) {
                return null;
            }
            migrated = Checker.with(migrated, field.report().name(), value);
        }
        Deque<UnaryOperator<JsonObject>> items = new ArrayDeque<>();
        for (WorldStep step : checker.project().worldSteps()) {
            if (step.action() != WorldStep.Action.REPLACE_ITEM) {
                continue;
            }
            JsonObject old = migrated;
            JsonObject next = checker.replaceItem(before, old, step.old(), step.replacement());
            // A save that had none of the item can't show that the step was new. The older build's project does.
            boolean wasNew = !next.equals(old)
                    || (!today.isInferred()
                            && today.worldSteps().stream()
                                    .noneMatch(other -> other.action() == step.action()
                                            && other.old().equals(step.old())));
            if (wasNew
                    && checker.replaceItem(before, written, step.old(), step.replacement())
                            .equals(written)) {
                items.push(now -> merge(
                        JsonPath.ROOT, itemsBack(step, next), itemsBack(step, now), old, clash -> Clash.Side.THEIRS));
                migrated = next;
            }
        }
        if (fields.isEmpty() && items.isEmpty()) {
            return null;
        }
        fresh = new LeftOutValues(before, checker.project(), played, today).restore(written, this::asked);
        // Whatever else was pushed with the migration is taken back first, like any edit.
        JsonObject root = merge(JsonPath.ROOT, written, fresh, migrated, this::asked);
        for (UnaryOperator<JsonObject> back : items) {
            root = back.apply(root);
        }
        return new Result(withStepsUndone(withEmptyMoves(fields, root), root), List.copyOf(clashes), irreversible);
    }

    /**
     * The fields to undo, with the moves that had no value to bring. Play may have given the new field one since. The
     * same fields if those moves can't be followed.
     */
    private List<FieldCheck> withEmptyMoves(List<FieldCheck> fields, JsonObject root) {
        if (fields.stream()
                .flatMap(field -> applied(field).stream())
                .noneMatch(each -> each.step().action() instanceof Step.MoveToField)) {
            return fields;
        }
        Set<String> undone = fields.stream().map(field -> field.report().name()).collect(Collectors.toSet());
        List<FieldCheck> linked = checker.fields(before, true).stream()
                .filter(field -> undone.contains(field.report().name()) || (field.isLinked() && isLatest(field, root)))
                .toList();
        return linked.stream().allMatch(field -> field.migrated() != null) ? linked : fields;
    }

    private static boolean wasRaised(FieldCheck field, JsonObject written) {
        Integer version = field.report().version();
        return field.migrated() != null
                && (isUnversioned(field)
                        || (version != null && version < field.report().latest()))
                && isLatest(field, written);
    }

    private static boolean isLatest(FieldCheck field, JsonObject root) {
        return isUnversioned(field)
                || Objects.equals(
                        field.spec().versionOf(root.loaded(field.report().name())),
                        field.report().latest());
    }

    /** A SaveGame whose class has no version property. */
    private static boolean isUnversioned(FieldCheck field) {
        return field.spec().versionKey().isEmpty();
    }

    private JsonObject itemsBack(WorldStep step, JsonObject root) {
        return step.onRollback() == Step.OnRollback.KEEP
                ? root
                : checker.replaceItem(before, root, /* old= */ step.replacement(), /* replacement= */ step.old());
    }

    private JsonObject withStepsUndone(List<FieldCheck> fields, JsonObject migrated) {
        Map<String, FieldCheck> byName = new HashMap<>();
        Map<String, List<Step>> steps = new LinkedHashMap<>();
        JsonObject root = migrated;
        for (FieldCheck field : fields) {
            String name = field.report().name();
            byName.put(name, field);
            steps.put(
                    name,
                    applied(field).stream().map(FieldMigration.Applied::step).toList());
            root = withOldVersion(field, root);
        }
        for (UndoOrder.Turn turn : UndoOrder.of(steps)) {
            JsonObject value = (JsonObject) requireNonNull(root.loaded(turn.field()));
            root = Checker.with(
                    root, turn.field(), withStepUndone(requireNonNull(byName.get(turn.field())), turn.index(), value));
        }
        for (FieldCheck field : fields) {
            root = withoutCreated(field, withOldVersion(field, root));
        }
        return root;
    }

    private JsonObject withOldVersion(FieldCheck field, JsonObject root) {
        String name = field.report().name();
        String key = field.spec().versionKey();
        Json version = (isCreatedByMove(field) ? applied(field).get(0).after() : stateBefore(field, 0)).loaded(key);
        JsonObject value = (JsonObject) requireNonNull(root.loaded(name));
        return Checker.with(root, name, version == null ? value.without(key) : value.with(key, version));
    }

    /** Takes away a field that a move has made, if the game has added nothing to it. */
    private JsonObject withoutCreated(FieldCheck field, JsonObject root) {
        String name = field.report().name();
        if (!isCreatedByMove(field) || JsonPath.childCount(requireNonNull(root.loaded(name))) > 1) {
            return root;
        }
        Json stored = field.path().get(before.root());
        return stored == null ? root.without(name) : root.with(name, stored);
    }

    private boolean isCreatedByMove(FieldCheck field) {
        return field.report().version() == null && !before.key().kind().isBytes();
    }

    private JsonObject withStepUndone(FieldCheck field, int index, JsonObject value) {
        String name = field.report().name();
        FieldMigration.Applied applied = applied(field).get(index);
        if (applied.isArrivalIn(name)) {
            return withoutArrival(applied.step(), stateBefore(field, index), value);
        }
        StepRunner runner = new StepRunner(
                stateBefore(field, 0), field.spec().type(), ScriptedSave.of(before, name), checker.scripts());
        String label = name + ", " + applied.step().label();
        int known = clashes.size();
        try {
            JsonObject undone = undone(field.path(), runner, applied, stateBefore(field, index), value);
            if (clashes.size() > known) {
                irreversible.add(label);
            }
            return undone;
        } catch (StepFailure failure) {
            throw new DendroException(label + " can't be run backward: " + failure.getMessage(), failure);
        }
    }

    private JsonObject withoutArrival(Step step, JsonObject old, JsonObject value) {
        JsonPath path = ((Step.MoveToField) step.action()).newPath();
        Json now = path.get(value);
        if (now == null) {
            return value;
        }
        returning.put(step, now);
        Json replaced = path.get(old);
        return (JsonObject) (replaced == null ? ReverseSteps.takenOut(value, path) : path.replace(value, replaced));
    }

    private static List<FieldMigration.Applied> applied(FieldCheck field) {
        return requireNonNull(field.migration()).applied();
    }

    private JsonObject stateBefore(FieldCheck field, int step) {
        if (step > 0) {
            return applied(field).get(step - 1).after();
        }
        return field.path().get(before.root()) instanceof JsonObject stored ? stored : JsonObject.EMPTY;
    }

    private JsonObject undone(
            JsonPath at, StepRunner runner, FieldMigration.Applied applied, JsonObject old, JsonObject now) {
        Step.Action action = applied.step().action();
        if (action instanceof Step.MoveToField) {
            Json value = returning.getOrDefault(applied.step(), applied.carried());
            return value == null ? now : ReverseSteps.putIn(now, action.path(), value);
        }
        if (action instanceof Step.Replace replace && replace.onRollback() == null) {
            // Only the step's author knows whether the older build has the new values, so the user is asked.
            JsonObject kept = reversed(at, runner, action, applied.after(), old, now);
            JsonObject mapped = reversed(
                    at,
                    runner,
                    new Step.Replace(replace.path(), replace.values(), Step.OnRollback.MAP_BACK),
                    applied.after(),
                    old,
                    now);
            return askedAt(
                    at,
                    Difference.between(kept, mapped).stream()
                            .map(Difference::path)
                            .toList(),
                    applied.after(),
                    kept,
                    mapped);
        }
        if (applied.reversible() && (!(action instanceof Step.Script script) || runner.canRevert(script, now))) {
            return reversed(at, runner, action, applied.after(), old, now);
        }
        int known = clashes.size();
        JsonObject merged = merge(at, applied.after(), now, old, this::asked);
        List<JsonPath> reported = clashes.subList(known, clashes.size()).stream()
                .map(clash -> clash.path().from(at.size()))
                .toList();
        return action instanceof Step.Script
                ? askedAt(at, newInScriptsReach(runner, applied, old, now, reported), applied.after(), merged, old)
                : merged;
    }

    /** Play wins over a lost detail, such as a fraction, unless it put something where a removed value belongs. */
    private JsonObject reversed(
            JsonPath at, StepRunner runner, Step.Action action, JsonObject after, JsonObject old, JsonObject now) {
        return merge(
                at,
                runner.backward(action, after, old),
                runner.backward(action, now, old),
                old,
                clash -> action instanceof Step.Remove && clash.base() == null ? Clash.Side.MINE : Clash.Side.THEIRS);
    }

    /**
     * The places where play has put values of the kind that a script changes, such as new elements of an array. The
     * merge can't see those, since the script never met them. Running the script on the played field shows them.
     */
    private static List<JsonPath> newInScriptsReach(
            StepRunner runner,
            FieldMigration.Applied applied,
            JsonObject old,
            JsonObject now,
            List<JsonPath> reported) {
        Set<JsonPath> touched = Difference.between(old, applied.after()).stream()
                .map(each -> each.path().generalised())
                .collect(Collectors.toCollection(HashSet::new));
        try {
            Difference.between(
                            now,
                            runner.forward(applied.step(), now, new ArrayList<>())
                                    .after())
                    .forEach(each -> touched.add(each.path().generalised()));
        } catch (StepFailure needsTheOldShape) {
            // What it changed in the old field is then all that is known of it.
        }
        List<JsonPath> places = new ArrayList<>();
        for (Difference played : Difference.between(applied.after(), now)) {
            JsonPath path = played.path();
            JsonPath general = path.generalised();
            boolean isTouched = played.before() == null
                    && played.after() != null
                    && touched.stream().anyMatch(each -> isInside(each, general, played.after()));
            JsonPath place = path.head((int) path.segments().stream()
                    .takeWhile(JsonPath.Name.class::isInstance)
                    .count());
            if (isTouched && !places.contains(place) && reported.stream().noneMatch(place::startsWith)) {
                places.add(place);
            }
        }
        return places;
    }

    /** Whether a path that a script changes leads to a value that play has added at another path. */
    private static boolean isInside(JsonPath touched, JsonPath added, Json value) {
        return StepPaths.startsWith(touched, added)
                && (touched.size() > added.size() || added.hasWildcard())
                && !touched.from(added.size()).matches(value).isEmpty();
    }

    /** Theirs, with mine at those of the places that are resolved for mine. */
    private JsonObject askedAt(
            JsonPath at, List<JsonPath> places, JsonObject base, JsonObject theirs, JsonObject mine) {
        Json result = theirs;
        for (JsonPath place : places) {
            Json own = place.get(mine);
            if (asked(new Clash(at.resolve(place), place.get(base), place.get(theirs), own)) == Clash.Side.MINE) {
                result = own == null
                        ? ReverseSteps.takenOut(result, place)
                        : ReverseSteps.putIn((JsonObject) result, place, own);
            }
        }
        return (JsonObject) result;
    }

    private Clash.Side asked(Clash clash) {
        clashes.add(clash);
        return resolution.apply(clash.path());
    }

    private JsonObject merge(
            JsonPath at, JsonObject base, JsonObject theirs, JsonObject mine, Function<Clash, Clash.Side> winner) {
        Map<Integer, Clash.Side> choices = new HashMap<>();
        Merge.Rules rules = new Merge.Rules(ids, Set.of(), Set.of(), Set.of(), choices, path -> false);
        Merge.Result tried = Merge.of(base, theirs, mine, rules);
        for (Clash clash : tried.clashes()) {
            choices.put(
                    choices.size(),
                    winner.apply(new Clash(at.resolve(clash.path()), clash.base(), clash.theirs(), clash.mine())));
        }
        return (JsonObject) requireNonNull((choices.isEmpty() ? tried : Merge.of(base, theirs, mine, rules)).merged());
    }
}
