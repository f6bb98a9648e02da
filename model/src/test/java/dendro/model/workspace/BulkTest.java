package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.bulk.BulkEdit;
import dendro.model.bulk.BulkEdit.Verb;
import dendro.model.change.Change;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.JsonPath;
import dendro.model.plan.ReceiptGroups;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BulkTest extends Bench {
    private static final BulkEdit GIFT = edit(Verb.ADD, "metadata.gold", "5");

    private static BulkEdit edit(Verb verb, String path, String argument) {
        return BulkEdit.of(verb, JsonPath.parse(path), argument.replace('\'', '"'));
    }

    private List<Receipt> run(String filter, BulkEdit edit) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.bulk().run(Filter.parse(filter), edit, PushOptions.APPLY, receipts::add, Progress.NONE);
        return receipts;
    }

    @Test
    void anOutdatedFieldIsFilteredAsMigratedAndRefusedUnlessItIsMigratedToo() {
        game.character("001", "{'id':'001','name':'Old','metadata':{'schemaVersion':0,'gold':1}}")
                .character("002", "{'id':'002','name':'Newer','metadata':{'schemaVersion':9,'gold':100}}");
        assertThat(run("metadata.gold = 100", GIFT))
                .extracting(Receipt::outcome)
                .containsExactly(Outcome.WRITTEN, Outcome.REFUSED, Outcome.REFUSED);
        assertThat(outcomes(run("name = Old", GIFT.withMigration(true)))).containsExactly(Outcome.WRITTEN);
        assertThat(game.stored(game.characterFile("001"), "metadata")).isEqualTo("{'schemaVersion':1,'gold':105}");
    }

    @Test
    void appendingFillsInIdsAndSlotsAndRemovingTakesOnlyWhatMatches() {
        run("kind = character", edit(Verb.APPEND, BAG, "{'instanceId':'$guid','slot':'$slot','item':'rope'}"));
        run("kind = character", edit(Verb.APPEND, BAG, "{'instanceId':'$guid','slot':'$slot','item':'rope'}"));
        assertThat(game.stored(ash, BAG))
                .matches(
                        ".*'A','slot':0},\\{'instanceId':'(\\w{32})','slot':1,.*'instanceId':'(?!\\1)\\w{32}','slot':2,.*");
        assertThat(run("", edit(Verb.REMOVE, BAG + "[*]", "item = rope")))
                .extracting(Receipt::key)
                .containsExactly(ASH);
        assertThat(game.stored(ash, BAG)).isEqualTo("[{'instanceId':'A','slot':0}]");
    }

    @Test
    void aScriptKeepsTheVersionAndOneSavesFailureStopsNoOther() {
        game.character("001", "{'id':'001','name':'Bryn','metadata':{'schemaVersion':1,'gold':7}}");
        List<Receipt> receipts = run(
                "",
                edit(
                        Verb.SCRIPT,
                        "metadata",
                        "function migrate(data) { if (data.gold < 10) fail('too poor'); return { gold: data.gold * 2 } }"));
        assertThat(receipts)
                .extracting(Receipt::outcome, Receipt::message)
                .containsExactly(tuple(Outcome.WRITTEN, ""), tuple(Outcome.FAILED, "The script called fail: too poor"));
        assertThat(game.stored(ash, "metadata"))
                .contains("'gold':200", "'schemaVersion':1")
                .doesNotContain("level");
    }

    @Test
    void aPastedListCountsEachSaveOnceAndSaysWhatItDoesntKnow() {
        assertThat(workspace.bulk().named("\ufeff000\r\n \"character/000\", item/Town/a;404\n\n"))
                .isEqualTo(new Bulk.Named(List.of(ASH, key("item/Town/a")), List.of("404")));
    }

    @Test
    void anInterruptedEditCantBeRepeatedResumesOnceAndRevertsAsOnePush() {
        IntStream.range(1, 600)
                .mapToObj(i -> String.format(Locale.ROOT, "%03d", i))
                .forEach(id ->
                        game.character(id, "{'id':'" + id + "','name':'N','metadata':{'schemaVersion':1,'gold':100}}"));
        Map<String, String> before = Fixtures.snapshot(game.root());
        assertThatThrownBy(() -> workspace
                        .bulk()
                        .run(
                                Filter.parse("metadata.gold >= 100"),
                                GIFT,
                                PushOptions.APPLY,
                                receipt -> {},
                                (done, total) -> {
                                    if (!workspace.history().pushes().isEmpty()) {
                                        throw new IllegalStateException("The power is cut");
                                    }
                                }))
                .hasMessageContaining("power");
        PushRecord broken = workspace.interrupted().recover().get(0);
        assertThat(broken.progress()).isEqualTo("256 saves written, 344 not written");
        assertThat(outcomes(run("metadata.gold >= 100", GIFT))).hasSize(600).containsOnly(Outcome.REFUSED);
        Change appended = edit(Verb.APPEND, BAG, "1")
                .applyTo(Change.of(workspace.read(ASH)), workspace.checker())
                .change();
        assertThat(workspace.pushing().push(List.of(appended), PushOptions.APPLY, Progress.NONE))
                .extracting(Receipt::reason)
                .containsExactly(Reason.UNFINISHED_PUSH);
        workspace.bulk().hold(List.of(key("character/500")), Filter.ALL, GIFT, PushOptions.APPLY);
        assertThat(workspace.staging().changes())
                .as("what a resumption will do isn't held too")
                .isEmpty();
        game.play(game.characterFile("597"), "metadata.gold", "2147483647");
        game.play(game.characterFile("599"), "metadata.gold", "1")
                .play(game.characterFile("598"), "metadata.gold", "200");
        List<Receipt> resumed = new ArrayList<>();
        workspace.interrupted().resume(broken.id(), PushOptions.APPLY.withForce(true), resumed::add, Progress.NONE);
        assertThat(resumed)
                .hasSize(343)
                .filteredOn(receipt -> receipt.outcome() != Outcome.WRITTEN)
                .extracting(receipt -> receipt.key().id())
                .containsExactly("597");
        assertThat(Stream.of("000", "255", "256", "598", "599")
                        .map(id -> game.stored(game.characterFile(id), "metadata.gold")))
                .containsExactly("105", "105", "105", "205", "1");
        assertThat(workspace.history().pushes())
                .singleElement()
                .extracting(PushRecord::saves, PushRecord::finished)
                .containsExactly(598, true);
        workspace.history().revert(broken.id(), List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);
        assertThat(Fixtures.changed(before, Fixtures.snapshot(game.root()))).hasSize(3);
    }

    @Test
    void receiptsAreGroupedByWhatHappens() {
        game.character("001", "{'id':'001','name':'B','metadata':{'schemaVersion':1,'gold':7}}")
                .character("002", "{'id':'002','name':'C','metadata':{'schemaVersion':0,'gold':7}}");
        ReceiptGroups grouping = new ReceiptGroups(Verb.ADD);
        workspace.bulk().run(Filter.parse("kind = character"), GIFT, PushOptions.PREVIEW, grouping::add, Progress.NONE);
        assertThat(grouping.groups())
                .extracting(group -> group.keys().size() + " " + group.title().substring(0, 16))
                .containsExactly("2 metadata.gold +5", "1 metadata is outd");
    }

    @Test
    void revertingABulkEditDropsThePartThatIsStillHeld() {
        game.character("001", "{'id':'001','name':'B','metadata':{'schemaVersion':0,'gold':7}}");
        run("kind = character", GIFT);
        game.play(game.characterFile("001"), "metadata.schemaVersion", "1");
        workspace.bulk().hold(List.of(key("character/001")), Filter.ALL, GIFT, PushOptions.APPLY);
        assertThat(workspace.staging().state().held()).hasSize(1);
        workspace.history().stageRevert(lastPush(), List.of());
        assertThat(workspace.staging().changes()).extracting(Change::key).containsExactly(ASH);
    }
}
