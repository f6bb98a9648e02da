package dendro.views.migrations;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.schema.ProjectFile;
import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.session.SetUpDialog;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Adds the Migrations screen, and the banner about a project file that is missing or has errors. */
public final class MigrationsFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        Action setUp = SetUpDialog.action(session, registry.dialogs());
        LazyScreen<MigrationsView> view = registry.addScreen(
                Screen.MIGRATIONS, shown -> new MigrationsView(session, registry.dialogs(), setUp, shown));
        session.navigation().onEditProject(edit -> view.view().apply(edit));
        registry.addUnsaved(new Registry.Unsaved(
                ProjectFile.NAME,
                Screen.MIGRATIONS,
                () -> view.isBuilt() && view.view().unsaved().get()));
        Action showErrors = new Action("Show the errors", null, () -> {
            session.navigation().go(Screen.MIGRATIONS);
            view.view().showErrors();
        });
        Action choose = new Action("Use an existing file…", null, () -> chooseFile(session, registry.dialogs()));
        registry.addToMenu("File", List.of(new Action("Use another project file…", null, choose::run)));
        VBox banner = Controls.named("project-banner", new VBox());
        Runnable show = () -> {
            ProjectFile file = session.source().projectFile().get();
            banner.getChildren().clear();
            if (file == null) {
                if (session.workspace().hasOnlySaveGames()) {
                    return;
                }
                banner.getChildren()
                        .add(Controls.banner(
                                Tone.QUIET,
                                session.source().declaresFields()
                                        ? "The saves are checked against the game's code. For migrations, pins and an item catalog, create a dendro.json."
                                        : "There is no dendro.json, so types aren't checked. The highest version in the saves counts as the latest.",
                                Controls.named("choose-project", choose.button(Styles.SMALL)),
                                setUp.button(Styles.SMALL)));
            } else if (!file.isUsable()) {
                banner.getChildren()
                        .add(Controls.banner(
                                Tone.DANGER,
                                "dendro.json has " + Words.count(file.mistakes().size(), "error")
                                        + ", so Dendro isn't using it as it is now. Don't trust the verdicts until it is fixed.",
                                showErrors.button(Styles.SMALL)));
            }
        };
        Controls.follow(session.source().projectFile(), file -> show.run());
        session.source().game().addListener((unused, old, now) -> show.run());
        Controls.follow(session.navigation().screen(), screen -> Controls.show(banner, screen != Screen.MIGRATIONS));
        registry.addBanner(banner);
    }

    private static void chooseFile(Session session, Dialogs dialogs) {
        Form form = new Form(dialogs, "The saves are checked against this file until you close the source.");
        TextField path = Controls.named("project-path", form.file("The game's dendro.json", ""));
        form.show("Use a project file", "Use", () -> {
            Path file = Folders.typed(path.getText());
            session.edits().change(workspace -> workspace.useProject(file), used -> form.close(), form::fail);
        });
    }
}
