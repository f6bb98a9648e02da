package dendro.views.bundles;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.live.Inspection;
import dendro.model.push.Role;
import dendro.model.realm.RealmShape;
import dendro.model.save.Kind;
import dendro.model.workspace.Workspace;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.PrivacyDialogs;
import dendro.views.session.Screen;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Adds the commands on bundles and on a player's records, and shows an open bundle's note. */
public final class BundlesFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        registry.addSaveCommands(55, choosing -> commands(choosing, new PrivacyDialogs(choosing, registry.dialogs())));
        registry.addToMenu(
                "File",
                List.of(new Action("Import a bundle…", Feather.PACKAGE, () -> askForBundle(registry))
                        .when(
                                () -> !session.source().locked().get(),
                                session.source().locked())));
        VBox note = Controls.named("bundle-banner", new VBox());
        registry.addBanner(note);
        session.tasks().lane().<@Nullable String>run(session.workspace()::bundleNote, text -> {
            if (text != null) {
                note.getChildren()
                        .add(Controls.banner(
                                Tone.INFO,
                                "This bundle is read-only. Its note: "
                                        + text.lines().limit(3).collect(Collectors.joining(" "))));
            }
        });
    }

    private static List<Action> commands(Session session, PrivacyDialogs dialogs) {
        Selection selection = session.selection();
        Supplier<String> player = () -> {
            Inspection seen = selection.inspection().get();
            return seen == null || seen.key().kind() != Kind.CHARACTER
                    ? ""
                    : requireNonNullElse(RealmShape.root(seen.save().document()).string("playerId"), "");
        };
        return List.of(
                new Action(
                                "Export as a bundle…",
                                Feather.PACKAGE,
                                () -> dialogs.export(
                                        selection.chosen(),
                                        Words.count(selection.chosen().size(), "save")))
                        .when(() -> selection.selected().get() != null, selection.selected()),
                new Action("Forget this player…", Feather.USER_X, () -> dialogs.forget(player.get()))
                        .when(
                                () -> !player.get().isEmpty()
                                        && session.source().hasRole(Role.ADMIN),
                                selection.inspection()));
    }

    private static void askForBundle(Registry registry) {
        Session session = registry.session();
        Form form = new Form(
                registry.dialogs(),
                "Each of the bundle's characters goes into the next free slot. Nothing is written until you push.");
        TextField file = Controls.named("import-file", form.file("Bundle", ""));
        form.show("Import a bundle", "Import", () -> {
            Path path = Folders.typed(file.getText().strip());
            session.edits()
                    .change(
                            workspace -> {
                                try (Workspace bundle = Workspace.open(
                                        path, null, registry.others().settings())) {
                                    return workspace.stageImport(bundle);
                                }
                            },
                            keys -> {
                                form.close();
                                session.navigation().go(Screen.REVIEW);
                            },
                            form::fail);
        });
    }
}
