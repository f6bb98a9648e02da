package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.json.JsonPath;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.Scripts;
import dendro.model.migration.StepFailure;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Brings the values that steps move between fields to their new fields. */
final class FieldMoves {
    private final Save save;
    private final Project project;
    private final Scripts scripts;
    private final boolean forRollback;

    /** Each field after its own steps alone. */
    private final List<FieldCheck> alone;

    private FieldMoves(Save save, List<FieldCheck> fields, Project project, Scripts scripts, boolean forRollback) {
        this.forRollback = forRollback;
        this.save = save;
        this.project = project;
        this.scripts = scripts;
        alone = List.copyOf(fields);
    }

    /**
     * Changes the list in place.
     *
     * @param forRollback whether a move that had nothing to bring arrives too, since play may have given it a value to take back
     */
    static void deliver(Save save, List<FieldCheck> fields, Project project, Scripts scripts, boolean forRollback) {
        List<MovedValue> moved = movedOutOf(fields, forRollback);
        if (!moved.isEmpty()) {
            new FieldMoves(save, fields, project, scripts, forRollback).deliver(moved, fields);
        }
    }

    /** A value that has arrived may move on by a later step, so this repeats until no more values move. */
    private void deliver(List<MovedValue> first, List<FieldCheck> fields) {
        long mostRounds =
                alone.stream().mapToLong(field -> field.spec().steps().size()).sum();
        List<MovedValue> moved = first;
        for (int round = 0; ; round++) {
            List<MovedValue> arrived;
            try {
                arrived = receive(moved, fields);
            } catch (ReceivingField.Rejected rejected) {
                fail(rejected.value(), rejected.failure(), fields);
                return;
            }
            List<MovedValue> next = movedOutOf(fields, forRollback);
            if (next.equals(moved)) {
                arrived.forEach(value -> noteGamesLoss(value, fields));
                return;
            } else if (round > mostRounds) {
                fail(
                        moved.get(0),
                        new StepFailure(
                                JsonPath.ROOT, "the moves between fields go in a circle; check their toVersion"),
                        fields);
                return;
            }
            moved = next;
        }
    }

    /** Returns the values that are worth moving. */
    private List<MovedValue> receive(List<MovedValue> moved, List<FieldCheck> fields) {
        List<MovedValue> arrived = new ArrayList<>();
        for (int i = 0; i < alone.size(); i++) {
            ReceivingField target = new ReceivingField(save, alone.get(i), scripts, forRollback);
            List<MovedValue> own = moved.stream().filter(target::needs).toList();
            fields.set(i, own.isEmpty() ? alone.get(i) : target.with(own));
            arrived.addAll(own);
        }
        return arrived;
    }

    private static List<MovedValue> movedOutOf(List<FieldCheck> fields, boolean emptyToo) {
        List<MovedValue> moved = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            FieldMigration migration = fields.get(i).migration();
            if (migration == null || migration.result() == null) {
                continue;
            }
            for (FieldMigration.Applied applied : migration.applied()) {
                boolean leaves = applied.step().action() instanceof Step.MoveToField
                        && !applied.isArrivalIn(fields.get(i).report().name());
                if (applied.carried() != null || (emptyToo && leaves)) {
                    moved.add(new MovedValue(i, applied.step(), applied.carried()));
                }
            }
        }
        return moved;
    }

    private void noteGamesLoss(MovedValue value, List<FieldCheck> fields) {
        if (!project.isMigratedByDendro()) {
            FieldCheck from = fields.get(value.source());
            fields.set(
                    value.source(),
                    with(
                            from,
                            requireNonNull(from.migration()),
                            new Problem(
                                    ProblemKind.MISSING_MIGRATION,
                                    from.path().resolve(value.move().path()),
                                    "only Dendro can move this value to "
                                            + value.move().field(),
                                    "A migration function sees one field, so the game would drop the value. Migrate the save with Dendro before the player joins.")));
        }
    }

    /** Every other field is left as its own steps made it. */
    private void fail(MovedValue value, StepFailure failure, List<FieldCheck> fields) {
        Collections.copy(fields, alone);
        FieldCheck from = alone.get(value.source());
        FieldMigration own = from.migration();
        fields.set(
                value.source(),
                with(
                        from,
                        new FieldMigration(
                                own == null ? List.of() : own.applied(),
                                null,
                                new FieldMigration.Stop(value.step(), failure, List.of())),
                        new Problem(
                                ProblemKind.MIGRATION_FAILED,
                                from.path().resolve(value.move().path()),
                                value.step().label() + " fails: " + failure.getMessage(),
                                "Dendro doesn't migrate any of this save. Fix the value or the step.")));
    }

    private static FieldCheck with(FieldCheck field, FieldMigration migration, Problem problem) {
        return new FieldCheck(
                field.report(),
                field.spec(),
                field.path(),
                Stream.concat(field.problems().stream(), Stream.of(problem)).toList(),
                migration);
    }
}
