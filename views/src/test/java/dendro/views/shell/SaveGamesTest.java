package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.binary.BlobContent;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.JsonPath;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SaveGamesTest extends Window {
    private String stored(String path) {
        return String.valueOf(JsonPath.parse(path)
                .get(BlobContent.ofSaveGame(Fixtures.bytes(game.root().resolve("Saved/SaveGames/Logbook.sav")))
                        .root()));
    }

    private void open(String slot) {
        openSample();
        click("#filter");
        enter("savegame");
        select(slot);
    }

    @Test
    void aSaveGameIsEditedInTheTreeWithinItsTypesAndPushed() {
        open("Logbook");
        sees("#verdict", "Loads.");
        assertThat(texts("#save-tabs .tab")).contains("File").doesNotContain("Inventory");
        assertThat(row("bShowCharts")).contains("true", "bool");
        edit("Voyages", "15");
        edit("Boat", "Sea Thrift");
        click("#tree", "Catches");
        keys(KeyCode.INSERT);
        sees("#tree", "3 elements");
        pushAll();
        assertThat(List.of(stored("data.Voyages"), stored("data.Boat"), stored("data.Catches[2]")))
                .containsExactly("15", "\"Sea Thrift\"", "{\"Fish\":\"None\",\"Pounds\":1,\"Tide\":\"ETide::Slack\"}");
    }

    @Test
    void anOpaqueFileOpensOnItsFileTabAndTheTreeComesBackWithTheNextSave() {
        open("Charts");
        sees("#file-facts", "opaque");
        select("Logbook_Spring");
        sees("#tree", "Trips");
        tab("Migration");
        sees("#save-tabs", "Voyages");
    }
}
