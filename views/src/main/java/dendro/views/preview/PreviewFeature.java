package dendro.views.preview;

import dendro.model.save.ProblemKind;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import dendro.views.session.Selection;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** Adds a save's Migration tab, and the command that stages a migration. */
public final class PreviewFeature implements Feature {

    @Override
    public void register(Registry registry) {
        registry.addTab(new SaveTab(80, Selection.MIGRATION, MigrationPreview::new).forEverySave());
        registry.addFix(
                session -> new Action(
                        "Show the migration", null, () -> session.selection().openTab(Selection.MIGRATION)),
                ProblemKind.NEEDS_MIGRATION,
                ProblemKind.MIGRATION_FAILED);
        registry.addSaveCommands(20, session -> {
            PreviewModel model =
                    new PreviewModel(session.source(), session.selection(), session.edits(), session.notices());
            return List.of(new Action("Stage migration", Feather.GIT_MERGE, model::stageChosen)
                    .when(
                            model::mayMigrate,
                            session.selection().inspection(),
                            session.selection().highlighted(),
                            session.source().locked()));
        });
    }
}
