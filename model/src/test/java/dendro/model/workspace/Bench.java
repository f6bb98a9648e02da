package dendro.model.workspace;

import static dendro.model.fixtures.Fixtures.json;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A game with one character and a map, and short ways to edit and push them. */
abstract class Bench {
    static final Key ASH = Key.character("", "000");
    static final String BAG = "data.bag.entryArray";

    Game game;
    Path ash;
    Path town;
    Workspace workspace;

    @BeforeEach
    void openGame(@TempDir Path temp) {
        game = new Game(temp)
                .project("""
                {'character':{'metadata':{'struct':'M','latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]}},
                 'structs':{'M':{'gold':'int32','level':'int32','class':'E'}},'enums':{'E':['Mage']}}""")
                .file("m.js", "function migrate(data) { data.gold *= 100 }")
                .character(
                        "000",
                        "{'id':'000','name':'Ash','updatedAt':'then','metadata':{'schemaVersion':1,'gold':100,'level':1},'data':{'schemaVersion':0,'bag':{'maxSlots':3,'entryArray':[{'instanceId':'A','slot':0}]}}}")
                .map(
                        "Town",
                        "{'data':{'schemaVersion':0,'n':1},'persistentItems':[{'id':'a','n':1},{'id':'b','n':1}]}");
        ash = game.characterFile("000");
        town = game.mapFile("Town");
        workspace = game.open();
    }

    static Edit set(String path, String value) {
        return Edit.set(JsonPath.parse(path), json(value));
    }

    static Edit add(String path, int amount) {
        return Edit.add(JsonPath.parse(path), BigDecimal.valueOf(amount));
    }

    static List<Receipt> push(Workspace from, PushOptions options) {
        return from.pushing()
                .pushStaged(from.staging().changes().stream().map(Change::key).toList(), options, Progress.NONE);
    }

    List<Outcome> push() {
        return outcomes(push(workspace, PushOptions.APPLY));
    }

    static List<Outcome> outcomes(List<Receipt> receipts) {
        return receipts.stream().map(Receipt::outcome).toList();
    }

    Key key(String text) {
        return workspace.find(text).get(0).key();
    }

    String lastPush() {
        return workspace.history().pushes().get(0).id();
    }

    List<Outcome> revert(String id) {
        workspace.history().stageRevert(id, List.of());
        return push();
    }

    List<Receipt> migrate() {
        List<Receipt> receipts = new ArrayList<>();
        workspace.migrations().run(PushOptions.APPLY, receipts::add, Progress.NONE);
        return receipts;
    }
}
