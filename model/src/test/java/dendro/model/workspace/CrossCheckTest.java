package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrossCheckTest {
    private static final String BAG =
            "'data':{'schemaVersion':0,'bag':{'containerType':'Bag','maxSlots':9,'entryArray':[%s]}}";

    private Game game;

    @BeforeEach
    void describe(@TempDir Path temp) {
        game = new Game(temp)
                .project(
                        "{'character':{'metadata':{'struct':'M'}},'placed':['Statue'],'structs':{'M':{'home':'ref','pins':'map<array<ref>>','more':'array<M>'}}}");
    }

    private static List<String> problems(Workspace workspace) {
        List<String> found = new ArrayList<>();
        workspace.check(
                report -> report.problems()
                        .forEach(problem -> found.add(report.key() + " " + problem.kind() + " " + problem.clause())),
                Progress.NONE);
        return found;
    }

    private void holding(String id, String... instances) {
        game.character(
                id,
                "{"
                        + String.format(
                                BAG,
                                Stream.of(instances)
                                        .map(instance -> "{'instanceId':'" + instance + "','itemId':'gem'}")
                                        .collect(Collectors.joining(",")))
                        + "}");
    }

    @Test
    void anInstanceInSeveralPlacesIsReportedOnEachAndAnUnsetIdIsNone() {
        holding("000", "AB", "0000", "", "C", "c");
        holding("001", "ab", "0000", "");
        game.map(
                "Town",
                "{'persistentItems':[{'id':'chest'," + String.format(BAG, "{'instanceId':'A-B','itemId':'gem'}")
                        + "}]}");

        assertThat(problems(game.open()))
                .allMatch(line -> line.contains("DuplicateInstance"))
                .extracting(line -> line.replaceAll(" Dup.*\\(gem\\)", ""))
                .containsExactly(
                        "character/000 is also in character/001, and in 1 more place",
                        "character/000 is in this save twice",
                        "character/000 is in this save twice",
                        "character/001 is also in character/000, and in 1 more place",
                        "item/Town/chest is also in character/000, and in 1 more place");
    }

    @Test
    void aReferenceDanglesAtAnyDepthUnlessItsItemIsSavedOrPlaced() {
        game.character(
                        "000",
                        "{'metadata':{'schemaVersion':0,'home':'CHEST','pins':{'a':['statue','','None','gone']},'more':[{'home':'lost'}]}}")
                .map("Town", "{'persistentItems':[{'id':'chest'}]}");

        assertThat(problems(game.open()))
                .containsExactly(
                        "character/000 DanglingRef in metadata.pins.a[3], no saved item has the id \"gone\"",
                        "character/000 DanglingRef in metadata.more[0].home, no saved item has the id \"lost\"");
    }

    @Test
    void noReferenceDanglesWhileSomeItemsCannotBeSeen() {
        game.character("000", "{'metadata':{'schemaVersion':0,'home':'gone'}}");
        assertThat(problems(game.open())).as("no maps").isEmpty();
        game.map("Town", "{}");
        assertThat(problems(game.open())).hasSize(1);
        assertThat(problems(Workspace.open(game.characterFile("000"), null, Settings.in(game.home()))))
                .as("one file")
                .isEmpty();
        Fixtures.write(game.mapFile("Cave"), "{");
        assertThat(problems(game.open())).singleElement().asString().contains("Unreadable");
    }

    @Test
    void idsMustDifferWithinAZoneInAnyLetterCaseButNotBetweenZones() {
        game.map("Cave", "{'persistentItems':[{'id':'a'},{'id':'b'},{'id':'b'}]}")
                .map("Town", "{'persistentItems':[{'id':'a'},{'id':'A'}]}");

        assertThat(problems(game.open()))
                .extracting(line -> line.replaceAll(" in id.*", ""))
                .containsExactly(
                        "item/Cave/b DuplicateId",
                        "item/Cave/b DuplicateId",
                        "item/Town/a DuplicateId",
                        "item/Town/A DuplicateId");
    }

    @Test
    void aCatalogThatCannotBeReadIsToldAndFailsNoSave() {
        holding("000", "A");
        Workspace workspace = game.project("{'catalog':{'file':'items.json'}}")
                .file("items.json", "[{")
                .open();

        assertThat(problems(workspace)).isEmpty();
        assertThat(workspace.takeWarnings()).singleElement().asString().contains("items.json can't be used", "line 1");
        game.file("items.json", "[{\"Name\":\"gem\"}]");
        assertThat(workspace.reloadProject()).as("a new export is noticed").isTrue();
        assertThat(workspace.checker().project().game().catalog().rows()).hasSize(1);
    }
}
