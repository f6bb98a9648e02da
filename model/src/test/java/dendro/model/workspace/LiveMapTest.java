package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.Report;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Standin;
import dendro.model.game.ReferenceGraph;
import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import dendro.model.live.Catalog;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The world map of a running zone, against the stand-in for Redwood. */
class LiveMapTest extends RealmBench {
    private static final Key DOOR = new Key("", Kind.ITEM, "proxy1/town", "door", 0);

    private Standin standin;

    @BeforeEach
    void serve() throws Exception {
        Game game = new Game(temp)
                .project("{'items':{'door':{'struct':'D'}},'structs':{'D':{'key':'ref'}}}")
                .character("000", "{'id':'000','name':'Ash','playerId':'p'}")
                .map(
                        "Town",
                        "{'persistentItems':[{'id':'door','typeId':'door','transform':{'location':{'x':1,'y':2,'z':3}},'data':{'schemaVersion':0,'key':'in-another-zone'}}]}");
        standin = kept(new Standin(game.root().resolve("Saved/Persistence")));
    }

    private Workspace connect() {
        return open(Connection.Part.DIRECTOR, standin.director(), Connection.Part.SIDECARS, standin.sidecar());
    }

    @Test
    void whatOneClientMovesOrMakesShowsOnAnothersMap() {
        Workspace watcher = connect();
        Catalog catalog = watcher.newCatalog();
        catalog.load(Progress.NONE);
        connect().placement().move(DOOR, new WorldPoint(500, 2, 3, 0));
        workspace.placement().create(DOOR, "door", "hatch", new WorldPoint(7, 8, 9, 0));

        assertThat(Bench.outcomes(pushStaged())).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);

        Fixtures.await("the move and the new item", () -> {
            catalog.poll(Progress.NONE);
            catalog.entries();
            ZoneDrawing plot = watcher.links().graph().plot(new ReferenceGraph.Zone("", DOOR.place(), true));
            return plot.x(plot.numberOf(DOOR)) == 500 && plot.numberOf(DOOR.withId("hatch")) >= 0;
        });
    }

    @Test
    void aSidecarHasOnlyItsOwnZoneSoNoReferenceCountsAsDangling() {
        List<Report> reports = new ArrayList<>();

        connect().check(reports::add, Progress.NONE);

        assertThat(reports)
                .filteredOn(report -> report.key().equals(DOOR))
                .singleElement()
                .satisfies(report -> assertThat(report.problems()).isEmpty());
    }
}
