package dendro.views.project;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.lint.Finding;
import dendro.model.lint.GameReport;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import javafx.geometry.Pos;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The Project screen. */
final class ProjectView extends StackPane {
    private final TabPane tabs = Controls.named("project-tabs", new TabPane());
    private final VBox findings = Controls.styled(Controls.named("findings", new VBox()), "project-page");
    private final Tab check = Controls.tab("Findings", Controls.scrolling(findings));

    ProjectView(Session session, ProjectModel model, ProjectForms forms, Action update) {
        tabs.getTabs()
                .addAll(
                        Controls.tab("Set up", Controls.scrolling(new SetUpPane(session, model, forms))),
                        Controls.tab("Types", new TypesPane(session.source())),
                        check);
        HBox corner = Controls.styled(
                Controls.row(Controls.named("update-project", update.button(Styles.FLAT))), "tab-corner");
        corner.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(corner, Pos.TOP_RIGHT);
        getChildren().addAll(tabs, corner);
        Controls.follow(session.source().game(), game -> show(game, update));
    }

    void showFindings() {
        tabs.getSelectionModel().select(check);
    }

    private void show(@Nullable GameReport game, Action update) {
        check.setText(
                game == null || game.findings().isEmpty()
                        ? "Findings"
                        : "Findings (" + game.findings().size() + ")");
        findings.getChildren().clear();
        if (game == null || game.checked() == 0) {
            findings.getChildren()
                    .add(Controls.banner(
                            Tone.QUIET,
                            game == null
                                    ? "There is no Unreal project around this source, so the game's code wasn't checked."
                                    : "No Redwood component was found in the game's code, so nothing was checked."));
        } else if (game.findings().isEmpty()) {
            findings.getChildren()
                    .add(Controls.banner(
                            Tone.GOOD,
                            "No findings in the " + Words.count(game.checked(), "field") + " that the game declares."));
        }
        if (game == null) {
            return;
        }
        for (Finding finding : game.findings()) {
            Tone tone = finding.isError() ? Tone.DANGER : Tone.WARNING;
            HBox title = Controls.row(
                    Controls.icon(tone),
                    Controls.rigid(tone.on(Controls.label(finding.kind().title(), "strong"))),
                    Controls.rigid(Controls.label(finding.kind().toString(), "muted", "fine")),
                    Controls.oneLine(finding.place().toString(), "mono"));
            if (finding.kind() == Finding.Kind.SCHEMA_DRIFT) {
                title.getChildren().addAll(Controls.spacer(), update.button(Styles.SMALL));
            }
            findings.getChildren().add(new VBox(title, Controls.wrapped(finding.message())));
        }
        if (!game.notes().isEmpty()) {
            findings.getChildren().add(Controls.label("What Dendro couldn't read or check", "strong"));
        }
        game.notes().forEach(note -> findings.getChildren().add(Controls.wrapped(note, "muted")));
    }
}
