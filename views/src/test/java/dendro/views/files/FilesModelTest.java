package dendro.views.files;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.session.SampleSession;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FilesModelTest extends SampleSession {
    private static final Key LOGBOOK = new Key("", Kind.SAVEGAME, "", "Logbook", 0);

    @Test
    void aReplacementIsStagedAndAnExportHasWhatIsStaged() {
        FilesModel model = new FilesModel(source, selection, edits, notices);
        select(MAREN);
        assertThat(model.isFile()).isFalse();
        assertThat(FilesModel.facts(select(LOGBOOK), null).lines())
                .containsEntry("Class", "/Script/Saltmarsh.LogbookSave")
                .containsEntry("Engine", "Unreal 5.6.0");
        Path spring = game.root().resolve("Saved/SaveGames/Logbook_Spring.sav");
        after(() -> model.replace(spring));
        assertThat(staged(LOGBOOK, "data.Boat")).isEqualTo("'Dunlin'");
        assertThat(workspace.read(LOGBOOK).root().toString()).contains("Sea Lavender");
        Path exported = game.home().resolve(model.fileName());
        after(() -> model.export(exported));
        assertThat(exported).hasFileName("Logbook.sav").hasSameBinaryContentAs(spring);
    }
}
