package dendro.model.workspace;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.game.ReferenceGraph;
import dendro.model.live.Catalog;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the sample game, with its catalog loaded as the window would have it. */
abstract class Harbor extends Bench {
    static final String HARBOR = "item/UEDPIE_0_L_Harbor/";

    Catalog catalog;

    @BeforeEach
    void openSample(@TempDir Path temp) {
        game = new Game(temp.resolve("sample"));
        Fixtures.sample(game.root());
        ash = game.characterFile("000");
        town = game.mapFile("UEDPIE_0_L_Harbor");
        workspace = game.open();
        catalog = workspace.newCatalog();
        catalog.load(Progress.NONE);
    }

    Key item(String id) {
        return key(HARBOR + id);
    }

    ReferenceGraph graph() {
        catalog.entries();
        return workspace.links().graph();
    }

    List<ProblemKind> problems(Key key) {
        catalog.entries();
        return workspace.staging().inspect(key).report().problems().stream()
                .map(Problem::kind)
                .toList();
    }
}
