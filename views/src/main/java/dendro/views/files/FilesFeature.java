package dendro.views.files;

import dendro.model.save.Kind;
import dendro.model.workspace.Realm;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import java.nio.file.Path;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** Adds the File tab of a SaveGame or blob, a character's Blobs tab, and the commands on whole files. */
public final class FilesFeature implements Feature {
    @Override
    public void register(Registry registry) {
        registry.addTab(new SaveTab(
                95,
                Selection.FILE,
                (session, shown) -> new FilePane(session, shown, commands(session, registry.dialogs())),
                key -> key.kind().isBytes()));
        Realm realm = registry.session().realm();
        if (realm != null && realm.hasTable(Kind.BLOB)) {
            registry.addTab(new SaveTab(96, "Blobs", BlobsPane::new, key -> key.kind() == Kind.CHARACTER));
        }
        registry.addSaveCommands(45, session -> commands(session, registry.dialogs()));
    }

    private static List<Action> commands(Session session, Dialogs dialogs) {
        FilesModel model = new FilesModel(session.source(), session.selection(), session.edits(), session.notices());
        Action export = new Action("Export file…", Feather.DOWNLOAD, () -> {
            Path file = dialogs.chooseNewFile("Export as", model.fileName());
            if (file != null) {
                model.export(file);
            }
        });
        Action replace = new Action("Replace with a file…", Feather.UPLOAD, () -> {
            Path file = dialogs.chooseFile("Choose the new content");
            if (file != null) {
                model.replace(file);
            }
        });
        return List.of(
                export.when(model::isFile, session.selection().inspection()),
                replace.when(
                        model::canReplace,
                        session.selection().inspection(),
                        session.source().locked()));
    }
}
