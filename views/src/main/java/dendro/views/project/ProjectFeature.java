package dendro.views.project;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.lint.Finding;
import dendro.model.save.ProblemKind;
import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import dendro.views.session.SetUpDialog;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Adds the Project screen, the banner about findings in the game's code, and the command that keeps a release. */
public final class ProjectFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        ProjectModel model = new ProjectModel(session.source(), session.edits());
        ProjectForms forms = new ProjectForms(model, registry.dialogs());
        Action update = SetUpDialog.action(session, registry.dialogs());
        LazyScreen<ProjectView> view =
                registry.addScreen(Screen.PROJECT, shown -> new ProjectView(session, model, forms, update));
        Action show = new Action("Show the findings", null, () -> {
            session.navigation().go(Screen.PROJECT);
            view.view().showFindings();
        });
        registry.addToMenu(
                "File",
                List.of(new Action("Keep the saves as a release…", Feather.TAG, () -> forms.release(session.notices()))
                        .when(() -> session.realm() == null)));
        registry.addFix(showing -> update, ProblemKind.SCHEMA_DRIFT);
        registry.addFix(showing -> show, ProblemKind.MISSING_VARIABLE);
        // A SaveGame has no function in the game, so only Dendro's migration helps.
        registry.addFix(
                showing -> showing.selection().chosen().stream()
                                .anyMatch(key -> key.kind().isBytes())
                        ? new Action(
                                "Show the migration",
                                null,
                                () -> showing.selection().openTab(Selection.MIGRATION))
                        : show,
                ProblemKind.MISSING_MIGRATION);

        VBox banner = Controls.named("game-banner", new VBox());
        Controls.follow(session.source().game(), game -> {
            banner.getChildren().clear();
            if (game != null && !game.findings().isEmpty()) {
                banner.getChildren().add(banner(game.findings(), show, update));
            }
        });
        registry.addBanner(banner);
    }

    private static Node banner(List<Finding> findings, Action show, Action update) {
        Finding worst = findings.get(0);
        String text = worst.kind().title() + ": " + worst.message().replaceFirst("(?<=\\.) .*", "")
                + (findings.size() > 1
                        ? " There " + (findings.size() == 2 ? "is " : "are ")
                                + Words.count(findings.size() - 1, "more finding") + "."
                        : "");
        Stream<Action> fixes = worst.kind() == Finding.Kind.SCHEMA_DRIFT ? Stream.of(update, show) : Stream.of(show);
        return Controls.banner(
                worst.isError() ? Tone.DANGER : Tone.WARNING,
                text,
                fixes.map(fix -> fix.button(Styles.SMALL)).toArray(Node[]::new));
    }
}
