package dendro.views.preview;

import atlantafx.base.theme.Styles;
import dendro.model.check.MigrationPlan;
import dendro.model.edit.ChangeLines;
import dendro.model.edit.ChangeReport;
import dendro.model.live.Inspection;
import dendro.model.save.Progress;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.ScriptLog;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Migration tab: the steps that the selected save would go through, each with its diff. */
public final class MigrationPreview extends StackPane {
    private final Session session;
    private final ListView<Step> steps = Lists.of("preview-steps", "Steps", MigrationPreview::render);
    private final ChangeView diff;
    private final VBox verdict = new VBox();
    private final ScriptLog log = new ScriptLog();
    private final VBox content;

    /** @param stage null for the whole migration */
    private record Step(int index, MigrationPlan plan, MigrationPlan.@Nullable Stage stage) {}

    public MigrationPreview(Session session, ObservableValue<Boolean> shown) {
        this.session = session;
        diff = new ChangeView(session.tasks(), "Before", "After");
        content = new VBox(
                verdict,
                Controls.grow(Controls.split(List.of(steps, diff), 0.3)),
                log,
                Controls.styled(
                        Controls.wrapped(
                                "These steps run in Dendro, not in the game. Migrate the saves here, or generate the game's functions on the Migrations screen.",
                                "muted",
                                "fine"),
                        "footnote"));
        steps.getSelectionModel().selectedItemProperty().addListener((unused, old, step) -> {
            if (step != null) {
                diff.show(
                        () -> new ChangeReport(
                                ChangeLines.between(
                                        step.plan.saveBefore(step.stage),
                                        step.plan.saveAfter(step.stage),
                                        session.workspace().checker()),
                                () -> step.plan.diff(step.stage)),
                        step.stage == null
                                ? "The save's text stays as it is."
                                : "This step finds nothing to do in this save.");
            }
        });
        Controls.whileShown(shown, this::show, session.selection().inspection());
    }

    private void show() {
        Inspection seen = session.selection().inspection().get();
        if (seen == null) {
            return;
        }
        MigrationPlan plan = seen.migration();
        if (plan.group() == MigrationPlan.Group.UNCHANGED || seen.change().after() == null) {
            boolean staged = seen.change().intent().migrates();
            getChildren()
                    .setAll(
                            staged
                                    ? Controls.empty(
                                            Feather.CHECK_CIRCLE,
                                            "The migration is staged",
                                            "Nothing is written until you push it.",
                                            new Action(
                                                            "Review",
                                                            Feather.UPLOAD,
                                                            () -> session.navigation()
                                                                    .go(Screen.REVIEW))
                                                    .button())
                                    : Controls.empty(
                                            Feather.CHECK_CIRCLE,
                                            "Nothing to migrate",
                                            session.source().projectFile().get() == null
                                                    ? "Migration steps come from a dendro.json, and this source has none."
                                                    : "No field of this save is below its latest version."));
            return;
        }
        Action stage = new Action(
                        "Stage migration",
                        Feather.GIT_MERGE,
                        () -> session.edits()
                                .change(
                                        workspace -> workspace.migrations().stage(List.of(seen.key()), Progress.NONE),
                                        count -> {}))
                .when(plan.group()::migrates);
        verdict.getChildren()
                .setAll(Controls.banner(
                        Tone.of(plan.group()),
                        plan.sentence(),
                        Controls.named("stage-migration", stage.button(Styles.ACCENT))));
        log.show(plan.stages());
        List<Step> listed = new ArrayList<>(List.of(new Step(-1, plan, null)));
        plan.stages().forEach(each -> listed.add(new Step(listed.size(), plan, each)));
        Lists.update(steps, listed, Step::index);
        if (!getChildren().contains(content)) {
            getChildren().setAll(content);
        }
    }

    private static Node render(Step step) {
        MigrationPlan.Stage stage = step.stage;
        if (stage == null) {
            return Lists.twoLines(
                    "Whole migration",
                    step.plan.group().migrates() ? "What a push would write" : "Nothing would be written");
        }
        Label effect = Controls.wrapped(stage.effect().replaceFirst("^[^ ]+: ", ""), stage.changed() ? "key" : "muted");
        return Controls.styled(new VBox(effect, Controls.oneLine(stage.label(), "muted", "fine")), "two-lines");
    }
}
