package dendro.views.migrations;

import dendro.model.check.MigrationPlan;
import dendro.model.edit.ChangeLines;
import dendro.model.edit.ChangeReport;
import dendro.model.save.Key;
import dendro.model.schema.Project;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.ScriptLog;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What a migration makes of one save: its verdict, and its diff. */
final class PlanPane extends VBox {
    private final Session session;
    private final Tasks.Lane lane;
    private final VBox verdict = new VBox();
    private final ChangeView diff;
    private final ScriptLog log = new ScriptLog();

    PlanPane(Session session) {
        this.session = session;
        lane = session.tasks().lane();
        diff = new ChangeView(session.tasks(), "Stored", "Migrated");
        getChildren().addAll(verdict, Controls.grow(diff), log);
    }

    /** @param field the character's field to show if another field keeps the save from migrating, or null */
    void show(Key key, Project project, @Nullable String field) {
        lane.<@Nullable MigrationPlan>run(() -> session.workspace().migrations().plan(key, project), plan -> {
            if (plan == null) {
                clear("This save no longer exists.");
                return;
            }
            verdict.getChildren()
                    .setAll(Controls.named(
                            "plan-verdict",
                            Controls.banner(
                                    Tone.of(plan.group()),
                                    plan.sentence(),
                                    new Action(
                                                    "Open this save",
                                                    Feather.EXTERNAL_LINK,
                                                    () -> session.navigation().show(key))
                                            .iconButton())));
            log.show(plan.stages());
            MigrationPlan.Stage partial = plan.group().migrates() || field == null ? null : plan.stagesOf(field);
            if (partial != null) {
                verdict.getChildren()
                        .add(Controls.banner(
                                Tone.QUIET,
                                "Nothing would be written. This is what the steps of " + field + " do by themselves."));
            }
            diff.show(
                    () -> new ChangeReport(
                            ChangeLines.between(
                                    plan.saveBefore(partial),
                                    plan.saveAfter(partial),
                                    session.workspace().checker()),
                            () -> plan.diff(partial)),
                    "The save's text stays as it is.");
        });
    }

    void clear(String why) {
        lane.cancel();
        log.show(List.of());
        verdict.getChildren().clear();
        diff.clear(why);
    }
}
