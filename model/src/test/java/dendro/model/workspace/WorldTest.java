package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.game.MapMarker;
import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WorldTest extends Harbor {

    private ZoneDrawing plot() {
        return graph().plot(graph().zones().get(0));
    }

    @Test
    void aZoneHasItsItemsAndCharactersItsReferencesAndItsStackedItems() {
        ZoneDrawing plot = plot();

        assertThat(plot.layers())
                .extracting(ZoneDrawing.Layer::title)
                .containsExactly("Characters", "beacon", "crane", "mooring", "sea-chest", "winch");
        assertThat(plot.lines())
                .contains(
                        new ZoneDrawing.Line(plot.numberOf(item("winch-quay")), plot.numberOf(item("crane-quay"))),
                        new ZoneDrawing.Line(plot.numberOf(ASH), plot.numberOf(item("mooring-east"))));
        assertThat(plot.piles())
                .singleElement()
                .satisfies(pile ->
                        assertThat(pile).extracting(MapMarker::type).containsExactly("mooring", "mooring", "mooring"));
    }

    @Test
    void aMoveChangesOnlyTheAxesThatMovedAndShowsBeforeItIsPushed() {
        String before = Fixtures.text(town);
        WorldPoint was = plot().spot(plot().numberOf(item("mooring-east")));

        workspace.placement().move(item("mooring-east"), was.at(250, was.y()));

        assertThat(plot().x(plot().numberOf(item("mooring-east")))).isEqualTo(250);
        push();
        assertThat(Fixtures.text(town)).isEqualTo(before.replaceFirst("-1701\\.4466\\d+", "250"));
    }

    @Test
    void anItemInTheRealmsShapeMovesInsideItsMovement() {
        game.map(
                "Cave",
                "{'items':[{'state':{'id':'b','typeId':'beacon'},'movement':{'transform':{'location':{'x':1,'y':2,'z':3}}},'data':{}}]}");

        workspace.placement().move(key("item/Cave/b"), new WorldPoint(9, 2, 3, 0));
        push();

        assertThat(game.stored(game.mapFile("Cave"), "items[0].movement"))
                .isEqualTo("{'transform':{'location':{'x':9,'y':2,'z':3}}}");
    }

    @Test
    void aNewItemHasItsTypesDefaultsAndMendsAReferenceToItsId() {
        Key zone = graph().zones().get(0).key();
        assertThat(problems(item("winch-slip"))).containsExactly(ProblemKind.DANGLING_REF);

        workspace.placement().create(zone, "crane", "crane-slip", new WorldPoint(1, 2, 3, 0));

        assertThat(problems(item("winch-slip"))).isEmpty();
        assertThatThrownBy(() -> workspace.placement().create(zone, "crane", "crane-slip", new WorldPoint(0, 0, 0, 0)))
                .hasMessageContaining("exists already");
        assertThatThrownBy(() -> workspace.placement().create(zone, "crain", "x", new WorldPoint(0, 0, 0, 0)))
                .hasMessageContaining("did you mean crane?");
        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(town, "persistentItems[12].data"))
                .isEqualTo("{'schemaVersion':0,'resetPriority':0,'slew':0}");
    }

    @Test
    void aReferenceResolvesInItsOwnMapFirstAndThenAnywhere() {
        Key pier = item("beacon-pier");
        Key heron = key("item/UEDPIE_0_L_Reedbeds/beacon-heron");
        assertThat(graph().referrers(Set.of(pier)))
                .extracting(each -> each.marker().key())
                .containsExactly(heron);

        Key nearer = workspace.placement().create(heron, "beacon", "Beacon-Pier", new WorldPoint(0, 0, 0, 0));

        assertThat(graph().resolve(graph().marker(heron), "beacon-pier").key()).isEqualTo(nearer);
        assertThat(graph().referrers(Set.of(pier))).isEmpty();
    }

    @Test
    void deletingAnItemLeavesItsReferrersDanglingAtOnce() {
        workspace.placement().delete(List.of(item("mooring-east")));

        assertThat(problems(ASH)).containsExactly(ProblemKind.DANGLING_REF);
    }

    @Test
    void aStuckCharacterIsSentToASpawnWhereTheGameLoadsItFrom() {
        workspace.placement().moveToSpawn(ASH, "", "lobby");
        push();

        assertThat(game.stored(ash, "redwoodData"))
                .isEqualTo("{'lastLocation':{'proxyId':'','zoneName':'','spawnName':'lobby'}}");
    }
}
