package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Bag;
import dendro.model.fixtures.Rows;
import dendro.model.game.ReferenceGraph;
import dendro.model.game.Stack;
import dendro.model.game.WorldPoint;
import dendro.model.live.Catalog;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The game views and resets on a realm, where each save is a row. */
@ParameterizedClass
@EnumSource(Rows.Engine.class)
class RealmWorldTest extends RealmBench {
    private static final String TOWN = "item/proxy1/town/";

    @Parameter
    Rows.Engine engine;

    private Rows rows;

    private void generate(String characters) throws Exception {
        rows = kept(Rows.generated(engine, temp.resolve("game"), "--clean", "--characters", characters));
        open(Connection.Part.DATABASE, rows.address());
    }

    private Key key(String text) {
        return workspace.find(text).get(0).key();
    }

    private ReferenceGraph graph() {
        Catalog catalog = workspace.newCatalog();
        catalog.load(Progress.NONE);
        catalog.entries();
        return workspace.links().graph();
    }

    private List<String> problems() {
        List<String> found = new ArrayList<>();
        workspace.check(
                report -> report.problems().forEach(problem -> found.add(report.key() + " " + problem.kind())),
                Progress.NONE);
        return found;
    }

    @Test
    void aStackMovesBetweenTwoRowsTogetherOrNotAtAll() throws Exception {
        generate("3");
        Bag pack = workspace
                .staging()
                .inspect(key("character/000"))
                .holdings()
                .bags()
                .get(0);
        Bag chest = workspace
                .staging()
                .inspect(key(TOWN + "chest-0"))
                .holdings()
                .bags()
                .get(0);
        Stack stack = pack.container().stacks().get(0);
        workspace
                .inventories()
                .move(
                        pack.address(),
                        stack,
                        stack.count(),
                        chest.address(),
                        chest.container().firstFree());

        rows.run("UPDATE `PersistentItem` SET `typeId` = 'door' WHERE id = 'chest-0'");
        assertThat(Bench.outcomes(pushStaged())).containsOnly(Outcome.CONFLICT);
        assertThat(value("character/000", "equippedInventory")).contains(stack.instance());
        rows.run("UPDATE `PersistentItem` SET `typeId` = 'community-chest' WHERE id = 'chest-0'");

        assertThat(Bench.outcomes(pushStaged())).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
        assertThat(value(TOWN + "chest-0", "data")).contains(stack.instance());
        assertThat(problems()).isEmpty();
    }

    @Test
    void itemsAreCreatedMovedAndDestroyedAndACharacterIsSentToASpawn() throws Exception {
        generate("3");
        ReferenceGraph graph = graph();
        assertThat(graph.zones()).extracting(ReferenceGraph.Zone::place).containsExactly("proxy1/town");
        assertThat(graph.plot(graph.zones().get(0)).size()).isEqualTo(15);

        workspace.placement().create(graph.zones().get(0).key(), "door", "door-new", new WorldPoint(1, 2, 3, 0));
        workspace.placement().move(key(TOWN + "chest-1"), new WorldPoint(7, 8, 9, 0));
        workspace.placement().delete(List.of(key(TOWN + "door-gate")));
        workspace.placement().moveToSpawn(key("character/001"), "mines", "default");

        assertThat(Bench.outcomes(pushStaged())).hasSize(4).containsOnly(Outcome.WRITTEN);
        assertThat(List.of(
                        value(TOWN + "door-new", "data.bOpen"),
                        value(TOWN + "chest-1", "transform.location.y"),
                        value(TOWN + "door-gate", "destroyed"),
                        value("character/001", "redwoodData.lastLocation.zoneName")))
                .containsExactly("false", "8", "true", "'mines'");
        assertThat(problems()).containsExactly(TOWN + "lever-gate DanglingRef", TOWN + "lever-gate DanglingRef");
    }

    @Test
    void aResetRestoresAndDestroysItemsAndDeletesNoRow() throws Exception {
        generate("3");
        workspace.snapshots().take("then", List.of(), false, Progress.NONE);
        assertThat(workspace.snapshots().reset("then", Progress.NONE)).isEmpty();
        String level = value("character/000", "metadata.level");
        stage("character/000", Bench.set("metadata.level", "60"));
        stage(TOWN + "lever-gate", Bench.set("data.bArmed", "false"));
        stage(TOWN + "door-gate", Bench.set("data.bOpen", "true"));
        workspace.placement().delete(List.of(key(TOWN + "chest-1")));
        workspace.placement().create(key(TOWN + "chest-1"), "door", "door-new", new WorldPoint(1, 2, 3, 0));
        pushStaged();
        rows.run("DELETE FROM `PersistentItem` WHERE id = 'chest-2'")
                .insert("PlayerCharacter", "{'id':'900','name':'New','playerId':'p'}");

        ResetPlan plan = workspace.snapshots().plan("then", Progress.NONE);
        workspace.snapshots().stage("then", plan);

        assertThat(plan.steps())
                .extracting(step -> step.phase() + " " + step.change().key().id())
                .containsExactly(
                        "bring back chest-1",
                        "bring back chest-2",
                        "restore 000",
                        "restore door-gate",
                        "restore lever-gate",
                        "delete door-new");
        assertThat(Bench.outcomes(pushStaged())).hasSize(6).containsOnly(Outcome.WRITTEN);
        assertThat(List.of(
                        value("character/000", "metadata.level"),
                        value("character/900", "name"),
                        value(TOWN + "chest-1", "destroyed"),
                        value(TOWN + "chest-2", "destroyed"),
                        value(TOWN + "door-new", "destroyed")))
                .containsExactly(level, "'New'", "false", "false", "true");
        assertThat(workspace.snapshots().reset("then", Progress.NONE)).isEmpty();
    }

    @Test
    void referrersAreFoundBeyondTheListedPages() throws Exception {
        generate("1010");
        Set<Key> chest = Set.of(key(TOWN + "chest-0"));

        assertThat(graph().referrers(chest)).hasSize(999);
        assertThat(workspace.links().referrers(chest, Progress.NONE)).hasSize(1009);
    }
}
