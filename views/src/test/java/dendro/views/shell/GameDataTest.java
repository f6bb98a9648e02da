package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GameDataTest extends Window {

    @BeforeEach
    void open() {
        openSample();
    }

    private void goTo(String member) {
        keys(KeyCode.CONTROL, KeyCode.F);
        enter(member);
        keys(KeyCode.DOWN);
    }

    @Test
    void aReferenceIsPickedAndFollowedAndItsItemListsTheReferrerAndWarnsBeforeItIsDeleted() {
        goTo("mooredAt");
        keys(KeyCode.ENTER);
        enter("customs");
        keys(KeyCode.ENTER);
        click("#tree", "chest-customs");
        sees("#save-name", "chest-customs");

        tab("References");
        sees("#referrers", "Maren Tidewell character/000 data.mooredAt");
        click("#save-actions");
        clickOn("Delete item");
        sees("#dialog", "Maren Tidewell (character/000), in data.mooredAt");
        click("#dialog", "Delete anyway");

        select("Maren Tidewell");
        sees("#problems", "DanglingRef");
        sees("#refers-to", "no listed item has this id");
    }

    @Test
    void tagsDatesAndTransformsHaveEditorsOfTheirOwn() {
        goTo("permits");
        assertThat(row("permits")).contains("Permit.Fishing, Permit.Salvage");
        edit("permits", "Permit.Rum");
        edit("lastWages", "2026-12-01");
        goTo("hammock");
        keys(KeyCode.ENTER);
        sees("#dialog", "Yaw 90");
        enter("7");
        keys(KeyCode.ENTER);

        pushAll();
        assertThat(Stream.of("permits", "lastWages", "hammock.translation.x")
                        .map(path -> stored("000", "data." + path)))
                .containsExactly("{'gameplayTags':[{'tagName':'Permit.Rum'}]}", "'2026.12.01-00.00.00'", "7");
    }

    @Test
    void abilityDataIsReadAndEditedAsTables() {
        tab("Abilities");
        sees("#effects", "Sea Legs has expired 1 1 1 min 59 s");
        sees("#effects", "no end");

        click("#effects", "1 min 59 s");
        keys(KeyCode.ENTER);
        enter("soon");
        keys(KeyCode.ENTER);
        sees("#ability-complaint", "is not a number");
        enter("7200");
        keys(KeyCode.ENTER);
        sees("#effects", "2 h 0 min");
        click("#abilities", "Dive");
        keys(KeyCode.DELETE);
        click("#add-attribute");
        Fixtures.await("the sets", () -> texts("#dialog").contains("/Script/Saltmarsh."));
        enter("Luck");
        keys(KeyCode.ENTER);
        sees("#attributes", "Luck");

        pushAll();
        assertThat(stored("000", "abilitySystem"))
                .contains("'timeLeft':7200", "{'name':'Luck','base':0,'current':0}")
                .doesNotContain("GA_Dive");
    }

    @Test
    void aResetShowsItsOrderBeforeItIsStaged() {
        Path harbor = game.mapFile("UEDPIE_0_L_Harbor");
        shell.session().workspace().snapshots().take("dawn", List.of(), false, Progress.NONE);
        game.play(harbor, "persistentItems[4].data.slew", "0")
                .play(harbor, "persistentItems[5].data.bJammed", "true")
                .play(harbor, "persistentItems[6].data.bJammed", "false")
                .play(harbor, "persistentItems[0].id", "'stray'");

        click("#go-snapshots");
        click("#snapshots", "Reset to this");

        sees("#reset-order", "stray");
        assertThat(texts("#reset-order").replace("item/UEDPIE_0_L_Harbor/", ""))
                .containsSubsequence(
                        "1 bring back mooring-east",
                        "2 restore winch-slip",
                        "3 restore crane-quay depth 0, priority 5",
                        "4 restore winch-quay depth 1, on crane-quay",
                        "5 delete stray");
        click("#submit");
        sees("#review", "5 changes");
    }
}
