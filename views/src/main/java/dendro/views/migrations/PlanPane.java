package dendro.views.migrations;

import dendro.model.check.MigrationPlan;
import dendro.model.edit.ChangeLines;
import dendro.model.edit.ChangeReport;
import dendro.model.save.Key;
import dendro.model.schema.Project;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What a migration makes of one save: its verdict, and its diff. */
final class PlanPane extends VBox {
    private final Session session;
    private final Tasks.Lane lane;
    private final VBox verdict = new VBox();
    private final ChangeView diff;

    PlanPane(Session session) {
        this.session = session;
        lane = session.tasks().lane();
        diff = new ChangeView(session.tasks(), "Stored", "Migrated");
        getChildren().addAll(verdict, Controls.grow(diff));
    }

    void show(Key key, Project project) {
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
            diff.show(
                    () -> new ChangeReport(
                            ChangeLines.between(
                                    plan.saveBefore(null),
                                    plan.saveAfter(null),
                                    session.workspace().checker()),
                            () -> plan.diff(null)),
                    "The save's text stays as it is.");
        });
    }

    void clear(String why) {
        lane.cancel();
        verdict.getChildren().clear();
        diff.clear(why);
    }
}
