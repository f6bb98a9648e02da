package dendro.views.tree;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Edit;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.workspace.Staging;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeModelTest {
    private static final Key ASH = Key.character("", "000");

    private final TreeModel model = new TreeModel(Inspection::outline);
    private Game game;
    private Staging staging;

    @BeforeEach
    void show(@TempDir Path temp) {
        game = new Game(temp).character("000", "{'list':[{'n':1}],'metadata':{'schemaVersion':0,'gold':1,'level':1}}");
        staging = game.open().staging();
        model.show(staging.inspect(ASH));
    }

    private boolean play(String path, String value) {
        game.play(game.characterFile("000"), path, value);
        return model.show(staging.inspect(ASH));
    }

    private List<String> flashing() {
        return model.rows().stream()
                .filter(row -> row.state().get().flashing())
                .map(row -> row.path().toString())
                .toList();
    }

    @Test
    void aReloadKeepsTheRowsAndTheSelectionAndFlashesWhatTheGameChanged() {
        model.reveal(JsonPath.parse("metadata.gold"));
        List<TreeRow> rows = List.copyOf(model.rows());

        assertThat(play("metadata.level", "2")).isTrue();
        assertThat(flashing()).containsExactly("metadata.level");
        play("list[0].n", "2");

        assertThat(flashing())
                .as("a folded branch flashes for what is inside it")
                .containsExactly("list");
        assertThat(model.rows()).isEqualTo(rows);
        assertThat(model.selected().get().path()).hasToString("metadata.gold");
    }

    @Test
    void theUsersOwnEditDoesNotFlash() {
        staging.edit(ASH, Edit.set(JsonPath.parse("metadata.gold"), json("2")));

        assertThat(model.show(staging.inspect(ASH))).isFalse();
    }

    @Test
    void whileAnEditorIsOpenAReloadThatWouldMoveItsRowWaits() {
        model.reveal(JsonPath.parse("list[0]"));
        model.pin(true);

        play("list", "[{'n':0},{'n':1}]");
        assertThat(model.rows()).hasSize(6);
        model.pin(false);

        assertThat(model.rows()).hasSize(7);
    }

    @Test
    void foldingTheSelectedRowAwayMovesTheSelectionToItsParent() {
        model.reveal(JsonPath.parse("list[0].n"));

        model.setExpanded(JsonPath.of("list"), false);

        assertThat(model.selected().get().path()).hasToString("list");
    }
}
