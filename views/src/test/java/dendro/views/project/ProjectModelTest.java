package dendro.views.project;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Bag;
import dendro.model.edit.InventoryCandidates;
import dendro.model.live.Inspection;
import dendro.model.save.ProblemKind;
import dendro.model.workspace.Workspace;
import dendro.views.session.SampleSession;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ProjectModelTest extends SampleSession {
    private final List<String> refusals = new ArrayList<>();
    private final ProjectModel.Reply reply = new ProjectModel.Reply(() -> {}, refusals::add);
    private ProjectModel model;

    @BeforeEach
    void open() {
        model = new ProjectModel(source, edits);
    }

    @Test
    void anyArrayOfEntriesCanBeAnInventoryAndItsItemsMoved() {
        game.edit(
                "dendro.json",
                "\"Logbook\": { ",
                "\"Find\": { \"item\": \"name\", \"qty\": \"int32\" }, \"Logbook\": { \"finds\": \"array<Find>\", ");
        after(() -> edits.run(Workspace::reloadProject));
        stage(MAREN, "progress.finds", "[{'item':'salt-cod','qty':3},{'item':'kraken','qty':1}]");
        InventoryCandidates.Candidate finds = model.candidates().get(0);

        after(() -> model.markInventory(
                finds.name(), Map.of("item", finds.guess("item"), "count", finds.guess("count")), reply));

        Inspection seen = select(MAREN);
        Bag bag = seen.holdings().bags().stream()
                .filter(each -> each.container().title().equals("finds"))
                .findFirst()
                .orElseThrow();
        assertThat(seen.report().problems())
                .anyMatch(problem -> problem.kind() == ProblemKind.UNKNOWN_ITEM
                        && problem.cause().contains("kraken"));
        assertThat(model.candidates()).isEmpty();
        workspace
                .inventories()
                .move(
                        bag.address(),
                        bag.container().stacks().get(0),
                        1,
                        bag.address(),
                        bag.container().firstFree());
        assertThat(staged(MAREN, "progress.finds"))
                .isEqualTo("[{'item':'salt-cod','qty':2},{'item':'kraken','qty':1},{'item':'salt-cod','qty':1}]");
    }

    @Test
    void aFieldAndAZoneAreWrittenWithoutTouchingTheRest() {
        after(() -> model.setField("player", true, "Looks", 2, reply));
        after(() -> model.setZone("shoals", "", "default, buoy ,", reply));

        assertThat(inFile("player")).isEqualTo("{'struct':'Looks','latest':2}");
        assertThat(inFile("zones.shoals")).isEqualTo("{'spawns':['default','buoy']}");
        assertThat(model.fields())
                .contains(new ProjectModel.Field(
                        "character.progress", "Logbook v0", "Logbook v0, in ASaltmarshCharacter.Progress"));
        assertThat(refusals).isEmpty();
    }

    @Test
    void aCatalogThatCannotBeReadAndAChangeThatIsAnErrorAreRefused() {
        String before = inFile("");

        after(() -> model.setCatalog("Missing.csv", Map.of(), reply));
        after(() -> model.setField("world", true, "ESky", 0, reply));

        assertThat(refusals).hasSize(2).first().asString().contains("Missing.csv");
        assertThat(inFile("")).isEqualTo(before);
    }

    private String inFile(String path) {
        return game.stored(game.root().resolve("dendro.json"), path);
    }
}
