package dendro.views.actions;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.ActionButtons;
import dendro.views.session.Screen;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Adds the Actions screen, the actions' buttons on a character, and the command that records an action. */
public final class ActionsFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        LazyScreen<ActionsView> view =
                registry.addScreen(Screen.ACTIONS, shown -> new ActionsView(session, registry.dialogs()));
        session.navigation().onRunAction((name, keys) -> view.view().start(name, keys));
        registry.addSaveStrip(ActionsFeature::strip);
        registry.addSaveCommands(15, choosing -> commands(choosing, registry.dialogs()));
    }

    private static Node strip(Session session) {
        VBox strip = new VBox(new ActionButtons(session, "action", session.selection()::chosen));
        Controls.follow(
                session.selection().selected(),
                key -> Controls.show(strip, key != null && key.kind() == Kind.CHARACTER));
        return strip;
    }

    private static List<Action> commands(Session session, Dialogs dialogs) {
        Selection selection = session.selection();
        return List.of(
                new Action(
                                "Run an action…",
                                Feather.ZAP,
                                () -> session.navigation().runAction("", selection.chosen()))
                        .when(() -> selection.selected().get() != null, selection.selected()),
                new Action(
                                "Save these edits as an action…",
                                Feather.BOOKMARK,
                                () -> record(
                                        session,
                                        dialogs,
                                        requireNonNull(selection.selected().get())))
                        .when(
                                () -> session.source().stage().get().changes().stream()
                                        .anyMatch(change -> change.key()
                                                .equals(selection.selected().get())),
                                selection.selected(),
                                session.source().stage()));
    }

    private static void record(Session session, Dialogs dialogs, Key key) {
        Form form = new Form(
                dialogs,
                "The action goes into dendro.json, and does these edits to any save: it sets the values, adds the amounts, and gives and takes the items. Your staged changes stay.");
        TextField label = Controls.named("action-name", form.text("Name, such as Ready for the raid", ""));
        form.show("Save as an action", "Save", () -> {
            String name = label.getText();
            session.edits()
                    .change(
                            workspace ->
                                    workspace.saveProject(workspace.actions().record(key, name)),
                            saved -> {
                                form.close();
                                session.notices().show(Tone.GOOD, "The action is saved in " + saved.file() + ".");
                            },
                            form::fail);
        });
    }
}
