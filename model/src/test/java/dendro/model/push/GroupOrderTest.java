package dendro.model.push;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Rebase;
import dendro.model.edit.Bag;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.folder.FolderStore;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stack that goes from a chest to a character, on a store with no transactions. */
class GroupOrderTest {

    @Test
    void theSaveThatGivesIsWrittenFirstAndGetsItsStackBackIfTheOtherCannotBeWritten(@TempDir Path temp) {
        String bag = "'data':{'schemaVersion':0,'containerType':'Bag','maxSlots':2,'entryArray':[%s]}";
        Game game = new Game(temp)
                .character("000", "{" + bag.formatted("") + "}")
                .map(
                        "Town",
                        "{'persistentItems':[{'id':'chest',"
                                + bag.formatted("{'instanceId':'A','itemId':'gem','count':1,'slot':0}") + "}]}");
        Map<String, String> before = Fixtures.snapshot(game.root());
        Workspace workspace = game.open();
        List<Bag> bags = Stream.of("item/Town/chest", "character/000")
                .map(key -> workspace
                        .staging()
                        .inspect(workspace.find(key).get(0).key())
                        .holdings()
                        .bags()
                        .get(0))
                .toList();
        workspace
                .inventories()
                .move(
                        bags.get(0).address(),
                        bags.get(0).container().stacks().get(0),
                        1,
                        bags.get(1).address(),
                        bags.get(1).container().firstFree());
        List<Kind> order = new ArrayList<>();
        Store folder = new FolderStore(game.root());
        Store failing = (Store) java.lang.reflect.Proxy.newProxyInstance(
                Store.class.getClassLoader(), new Class<?>[] {Store.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("write") && ((List<?>) arguments[0]).get(0) instanceof Write write) {
                        order.add(write.key().kind());
                        if (write.key().kind() == Kind.CHARACTER) {
                            return Map.of(write.key(), Write.Result.failed("The disk is full"));
                        }
                    }
                    return method.invoke(folder, arguments);
                });

        Map<Key, Write.Result> results = new BatchWriter(
                        failing,
                        new Rebase(workspace.checker(), () -> null, push -> workspace.checker()),
                        PushOptions.APPLY,
                        null,
                        Set.of())
                .write(workspace.staging().changes());

        assertThat(order).containsExactly(Kind.ITEM, Kind.CHARACTER, Kind.ITEM);
        assertThat(results.values()).extracting(Write.Result::outcome).containsOnly(Outcome.FAILED);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }
}
