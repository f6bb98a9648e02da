package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Player;
import dendro.model.json.Clash;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** An operation lands once on whatever the save has become, and its revert takes just that back. */
class OperationsTest extends OperationBench {
    private static final BulkEdit POTION = edit(BulkEdit.Verb.APPEND, "metadata.bag", "'potion'");
    private static final BulkEdit SCRIPTED_GIFT =
            edit(BulkEdit.Verb.SCRIPT, "metadata", "function migrate(data) { data.gold += 50 }");

    static List<BulkEdit> operations() {
        return List.of(gift(50), POTION, SCRIPTED_GIFT);
    }

    @ParameterizedTest
    @MethodSource("operations")
    void twoEqualOperationsAreRevertedOldestFirst(BulkEdit operation) {
        String before = Fixtures.text(ash);
        List<String> pushes = List.of(done(operation), done(operation));

        pushes.forEach(id -> assertThat(outcomes(revert(id, PushOptions.APPLY))).containsExactly(Outcome.WRITTEN));

        assertThat(Fixtures.text(ash)).isEqualTo(before);
    }

    @Test
    void anEqualChangeByTheGameDoesNotMakeOursDone() {
        List<Change> ours = List.of(change(POTION), change(SCRIPTED_GIFT));
        game.play(ash, "metadata.bag", "['rope','potion']").play(ash, "metadata.gold", "150");

        ours.forEach(this::push);

        assertThat(stored("bag") + stored("gold")).isEqualTo("['rope','potion','potion']200");
    }

    @Test
    void severalDendrosAppendingAtOnceEachLand() {
        List<CompletableFuture<List<Receipt>>> pushes = Stream.generate(() -> change(POTION)).limit(6).toList().stream()
                .map(change -> CompletableFuture.supplyAsync(
                        () -> game.open().pushing().push(List.of(change), PushOptions.APPLY, Progress.NONE),
                        task -> new Thread(task).start()))
                .toList();

        pushes.forEach(push -> assertThat(outcomes(push.join())).containsExactly(Outcome.WRITTEN));
        assertThat(JsonPath.childCount(Fixtures.json(stored("bag")))).isEqualTo(7);
    }

    @Test
    void aRemovedElementComesBackThoughThePlayerGotAnEqualOne() {
        String id = done(edit(BulkEdit.Verb.REMOVE, "metadata.bag[*]", "value = rope"));
        game.play(ash, "metadata.bag", "['rope']");

        revert(id, PushOptions.APPLY);

        assertThat(stored("bag")).isEqualTo("['rope','rope']");
    }

    @Test
    void anAppendThatAServerOverwroteCostsThePlayerNothingWhenItIsReverted() {
        game.play(ash, "metadata.bag", "['potion']");
        String id = done(POTION);
        game.play(ash, "metadata.bag", "['potion']");

        assertThat(revert(id, PushOptions.APPLY)).isEmpty();
        assertThat(stored("bag")).isEqualTo("['potion']");
        assertThat(workspace.takeWarnings()).singleElement().asString().contains("metadata.bag is back at its value");
    }

    @Test
    void anOperationThatFoundNothingAtFirstLandsOnWhatTheGameSavedSince() {
        Change removeLamps = change(edit(BulkEdit.Verb.REMOVE, "metadata.bag[*]", "value = lamp"));
        game.play(ash, "metadata.bag", "['lamp','rope']");

        assertThat(outcomes(push(removeLamps))).containsExactly(Outcome.WRITTEN);
        assertThat(stored("bag")).isEqualTo("['rope']");
    }

    @Test
    void preferringMineNeverOverwritesAnotherCharacter() {
        game.character("000", "{'name':'Ann','playerId':'a','metadata':{'schemaVersion':1,'gold':1}}");
        String id = done(edit(BulkEdit.Verb.SET, "metadata.gold", "2"));
        game.character("000", "{'name':'Bob','playerId':'b','metadata':{'schemaVersion':1,'gold':9}}");

        assertThat(outcomes(revert(id, PushOptions.APPLY.withPreference(Clash.Side.MINE))))
                .containsExactly(Outcome.CONFLICT);
    }

    @Test
    void anIndexMeansTheElementThatItMeantWhenTheEditWasMade() {
        game.play(ash, "metadata.bag", "['rope','lamp','map']");
        Change removeLamp = change(edit(BulkEdit.Verb.REMOVE, "metadata.bag[1]", ""));
        game.play(ash, "metadata.bag", "['lamp','map']");

        push(removeLamp);
        assertThat(stored("bag")).isEqualTo("['map']");

        assertThat(outcomes(push(removeLamp))).containsExactly(Outcome.CONFLICT);
        assertThat(stored("bag")).isEqualTo("['map']");
    }

    @Test
    void aScriptThatSetsANumberIsNotRevertedAsAnAddition() {
        String id = done(edit(BulkEdit.Verb.SCRIPT, "metadata", "function migrate(data) { data.level = 7 }"));
        game.play(ash, "metadata.level", "9");

        assertThat(outcomes(revert(id, PushOptions.APPLY))).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void anOperationIsNotCarriedAcrossAChangeOfVersion() {
        game.play(ash, "metadata.schemaVersion", "0");
        Change inOldUnits = change(gift(5));
        game.play(ash, "metadata.schemaVersion", "1").play(ash, "metadata.gold", "10000");

        assertThat(outcomes(push(inOldUnits))).containsExactly(Outcome.CONFLICT);
    }

    @Test
    void aHeldBulkEditLeavesASaveThatNoLongerMatchesAloneEvenAfterARestart() {
        Fixtures.write(game.home().resolve("settings.json"), "{\"quietSeconds\":0}");
        fillTo(2, 1);
        try (Workspace first = game.open()) {
            first.keepStage();
            first.bulk()
                    .hold(
                            List.of(ASH, Key.character("", "001")),
                            Filter.parse("metadata.gold < 200"),
                            gift(50),
                            PushOptions.APPLY);
        }
        game.play(ash, "metadata.gold", "5000").play(game.characterFile("001"), "metadata.gold", "150");

        try (Workspace next = game.open()) {
            next.keepStage();
            next.pushing().releaseHeld();
            assertThat(next.staging().changes()).isEmpty();
        }
        assertThat(gold()).isEqualTo(Map.of("5000", 1, "200", 1));
    }

    @Test
    void aWaitingBulkEditLeavesAPlayerAloneWhoNoLongerMatches() {
        Fixtures.write(game.home().resolve("settings.json"), "{\"quietSeconds\":0.6}");
        workspace = game.open();
        List<Receipt> receipts = new ArrayList<>();
        Player player = new Player(ash, "metadata.level", Duration.ofMillis(100));
        AtomicBoolean playing = new AtomicBoolean(true);
        // The first report of progress comes when the save has been found in play.
        workspace
                .bulk()
                .run(
                        List.of(ASH),
                        Filter.parse("metadata.gold < 200"),
                        gift(50),
                        PushOptions.APPLY.withWait(true),
                        receipts::add,
                        (done, total) -> {
                            if (playing.getAndSet(false)) {
                                player.close();
                                game.play(ash, "metadata.gold", "5000");
                            }
                        });

        assertThat(receipts).isEmpty();
        assertThat(stored("gold")).isEqualTo("5000");
    }

    @Test
    void aHandEditOnTopOfAnOperationIsMergedWhileTheOperationIsReplayed() {
        workspace.bulk().hold(List.of(ASH), Filter.ALL, POTION, PushOptions.APPLY);
        workspace.staging().edit(ASH, set("metadata.level", "9"));
        game.play(ash, "metadata.bag", "['rope','potion']");

        assertThat(push()).containsExactly(Outcome.WRITTEN);
        assertThat(stored("bag") + stored("level")).isEqualTo("['rope','potion','potion']9");
    }

    @Test
    void aRevertThatWouldGoBelowTheMinimumIsRefusedUnlessForced() {
        String id = done(gift(777_777));
        game.play(ash, "metadata.gold", "1000");

        assertThat(revert(id, PushOptions.APPLY))
                .extracting(Receipt::outcome, Receipt::reason)
                .containsExactly(tuple(Outcome.REFUSED, Reason.OUT_OF_RANGE));

        revert(id, PushOptions.APPLY.withForce(true));
        assertThat(stored("gold")).isEqualTo("-776777");
    }

    @ParameterizedTest
    @CsvSource({"2097152.25,1,2097153.25", "1234567.125,0.01,1234567.135", "0.10000000149011612,1,1.10000000149011612"})
    void aDoubleIsAddedToExactlyAndRevertedExactly(String start, String amount, String sum) {
        game.play(ash, "metadata.debt", start);
        String id = done(edit(BulkEdit.Verb.ADD, "metadata.debt", amount));
        assertThat(stored("debt")).isEqualTo(sum);

        game.play(ash, "metadata.debt", new BigDecimal(sum).add(BigDecimal.TEN).toPlainString());
        revert(id, PushOptions.APPLY);

        assertThat(stored("debt"))
                .isEqualTo(new BigDecimal(start).add(BigDecimal.TEN).toPlainString());
    }

    @Test
    void anAdditionToThousandsOfElementsIsRevertedAfterTheyHaveMoved() {
        String entries =
                IntStream.range(0, 6000).mapToObj(i -> "{'id':" + i + ",'n':1}").collect(Collectors.joining(","));
        game.play(ash, BAG, "[" + entries + "]");
        String id = done(edit(BulkEdit.Verb.ADD, BAG + "[*].n", "1"));
        game.play(ash, BAG, "[{'id':'new','n':5}," + entries.replace("'n':1", "'n':3") + "]");

        revert(id, PushOptions.APPLY);

        assertThat(game.stored(ash, BAG)).isEqualTo("[{'id':'new','n':5}," + entries.replace("'n':1", "'n':2") + "]");
    }

    @Test
    void twoChangesToOneSaveInOnePushAreRefused() {
        assertThatThrownBy(() -> workspace
                        .pushing()
                        .push(List.of(change(POTION), change(POTION)), PushOptions.APPLY, Progress.NONE))
                .hasMessageContaining("two changes to character/000");
    }
}
