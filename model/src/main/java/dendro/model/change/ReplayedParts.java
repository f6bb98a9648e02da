package dendro.model.change;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.check.Checker;
import dendro.model.check.MigrationPlan;
import dendro.model.check.MigrationPlanner;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Write;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of a change that are done again on a fresh save instead of being merged: operation, migration and marks. */
final class ReplayedParts {
    private final Checker checker;
    private final Supplier<MigrationPlanner> planner;

    ReplayedParts(Checker checker, Supplier<MigrationPlanner> planner) {
        this.checker = checker;
        this.planner = planner;
    }

    /**
     * The change's operation on the fresh save. Null if it has none, or if that was meant for another version.
     *
     * @throws DendroException if it can't be done
     */
    Operation.@Nullable Done operation(Change change, Save fresh) {
        Operation operation = change.intent().operation();
        Save before = change.before();
        if (operation == null || before == null) {
            return null;
        }
        Save operated = before.with(requireNonNullElse(change.intent().operated(), requireNonNull(change.after())));
        List<String> fields = Project.fieldsOf(fresh).stream()
                .filter(field -> !Objects.equals(
                        JsonPath.of(field).get(before.root()),
                        JsonPath.of(field).get(operated.root())))
                .toList();
        boolean movedOn = fields.stream()
                .anyMatch(field -> !sameVersion(field, fresh, before) && !sameVersion(field, fresh, operated));
        if (movedOn && !operation.checksVersion()) {
            return null;
        }
        Operation.Done done;
        try {
            done = operation.replay(before, fresh, checker);
        } catch (Refused refused) {
            if (refused.reason() != Reason.OUTDATED_FIELD || movedOn) {
                throw refused;
            }
            // The project has moved on, but the save still has the version that the change was made for.
            return null;
        }
        // It was held to the project's latest version, which a deployment may have raised since.
        Save result = fresh.with(done.after());
        boolean atOtherVersion = fields.stream().anyMatch(field -> !sameVersion(field, result, operated));
        return atOtherVersion && !Write.same(fresh.document(), done.after()) ? null : done;
    }

    private boolean sameVersion(String field, Save first, Save second) {
        FieldSpec spec = checker.project().spec(first, field);
        JsonPath path = JsonPath.of(field);
        return Objects.equals(spec.versionOf(path.get(first.root())), spec.versionOf(path.get(second.root())));
    }

    /**
     * A save after a change's migration and marks. Null if they delete it.
     *
     * @throws DendroException if it can't be migrated
     */
    @Nullable
    Save migrationAndMarks(Save save, Intent intent) {
        Save result = save;
        if (intent.migrates()) {
            MigrationPlan plan = planner.get().plan(save);
            Document migrated = plan.after();
            if (!plan.group().migrates() && plan.group() != MigrationPlan.Group.UNCHANGED) {
                throw new DendroException("The save can no longer be migrated: "
                        + plan.problems().get(0).cause());
            }
            if (migrated == null) {
                return null;
            }
            result = save.with(migrated);
        }
        for (String field : intent.marked()) {
            // A field that was fixed by hand before it was marked can't be redone, and is merged like any edit.
            if (checker.canSave(result, field)) {
                checker.check(result).requireMarkable(field);
                result = result.with(result.document().withRoot(checker.asSaved(result, field)));
            }
        }
        return result;
    }
}
