package dendro.model.workspace;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.bulk.BulkEdit;
import dendro.model.bulk.BulkOperation;
import dendro.model.change.Change;
import dendro.model.file.Folders;
import dendro.model.fixtures.DyingProcess;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonPath;
import dendro.model.plan.BulkPlan;
import dendro.model.push.PushOptions;
import dendro.model.push.PushPlan;
import dendro.model.push.PushTarget;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.store.folder.FolderStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;

/** A character with gold that has a minimum, a double and a plain list, and short ways to operate on it. */
abstract class OperationBench extends Bench {
    static final String PROJECT = """
            {'character':{'metadata':{'struct':'M','latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]}},
             'structs':{'M':{'gold':{'type':'int32','min':0},'level':'int32','debt':'double','bag':'array<string>'}}}""";

    @BeforeEach
    void giveAshABag() {
        game.project(PROJECT).play(ash, "metadata", "{'schemaVersion':1,'gold':100,'level':1,'debt':0,'bag':['rope']}");
        workspace = game.open();
    }

    static BulkEdit edit(BulkEdit.Verb verb, String path, String argument) {
        return BulkEdit.of(verb, JsonPath.parse(path), argument.replace('\'', '"'));
    }

    static BulkEdit gift(int gold) {
        return edit(BulkEdit.Verb.ADD, "metadata.gold", Integer.toString(gold));
    }

    Change change(BulkEdit edit) {
        return edit.applyTo(Change.of(workspace.read(ASH)), workspace.checker()).change();
    }

    List<Receipt> push(Change change) {
        return workspace.pushing().push(List.of(change), PushOptions.APPLY, Progress.NONE);
    }

    /** Returns the push's id. */
    String done(BulkEdit edit) {
        assertThat(outcomes(push(change(edit)))).containsExactly(Outcome.WRITTEN);
        return lastPush();
    }

    List<Receipt> toAll(BulkEdit edit) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.bulk().run(Filter.parse("kind = character"), edit, PushOptions.APPLY, receipts::add, Progress.NONE);
        return receipts;
    }

    List<Receipt> revert(String id, PushOptions options) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.history().revert(id, List.of(), options, receipts::add, Progress.NONE);
        return receipts;
    }

    List<Receipt> resume(String id, PushOptions options) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.interrupted().resume(id, options, receipts::add, Progress.NONE);
        return receipts;
    }

    /** Adds characters until there are so many, each with 100 gold. */
    void fillTo(int characters, int version) {
        IntStream.range(1, characters)
                .mapToObj(i -> String.format(Locale.ROOT, "%03d", i))
                .forEach(id -> game.character(
                        id,
                        "{'id':'" + id + "','name':'N','metadata':{'schemaVersion':" + version
                                + ",'gold':100,'level':1}}"));
    }

    /** How many characters have each amount of gold. */
    Map<String, Integer> gold() {
        Map<String, Integer> counts = new TreeMap<>();
        workspace.<Json>scan(
                save -> requireNonNullElse(JsonPath.parse("metadata.gold").get(save.root()), JsonNull.NULL),
                gold -> counts.merge(gold.toString(), 1, Integer::sum),
                Progress.NONE);
        counts.remove("null");
        return counts;
    }

    String stored(String member) {
        return game.stored(ash, "metadata." + member);
    }

    Path journalOf(String id) {
        return Folders.children(game.home().resolve("journal")).get(0).resolve(id);
    }

    /** Returns the id of a push that is killed after so many steps. See {@link DyingProcess}. */
    String killed(int steps, Function<PushTarget, PushPlan> plan) {
        return new DyingProcess(new FolderStore(game.root()), game.root(), game.home(), steps, new Random(1))
                .push(plan);
    }

    String killedGift(int steps) {
        BulkOperation gift = new BulkOperation(gift(50), Filter.parse("kind = character"), true, false);
        return killed(steps, target -> new BulkPlan(target.source(), gift, null, Progress.NONE));
    }
}
