package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.change.Change;
import dendro.model.file.Folders;
import dendro.model.fixtures.Crashes;
import dendro.model.fixtures.Fixtures;
import dendro.model.home.FormerPaths;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Lease;
import dendro.model.journal.Recipe;
import dendro.model.json.Clash;
import dendro.model.plan.ChangesPlan;
import dendro.model.plan.RevertPlan;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pushes that were killed, and records that were damaged, pruned or left behind. */
class BrokenPushesTest extends OperationBench {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void aRevertThatIsKilledInOrAfterItsFirstBatchIsResumedToItsEnd(int steps) {
        fillTo(300, 1);
        toAll(gift(50));
        String gift = lastPush();

        String revert = killed(steps, target -> new RevertPlan(target, gift, List.of()));
        assertThat(workspace.interrupted().recover()).extracting(PushRecord::id).containsExactly(revert);
        resume(revert, PushOptions.APPLY);

        assertThat(gold()).isEqualTo(Map.of("100", 300));
        assertThat(workspace.interrupted().list()).isEmpty();
    }

    @Test
    void aResetThatIsKilledIsResumedAndCanKeepWhatWasPlayedSince() {
        fillTo(600, 1);
        workspace.snapshots().take("start", List.of(), false, Progress.NONE);
        toAll(gift(50));
        String reset = killed(
                4,
                target ->
                        new ChangesPlan(Recipe.Kind.RESET, workspace.snapshots().reset("start", Progress.NONE)));
        Stream.of("598", "599").forEach(id -> game.play(game.characterFile(id), "metadata.gold", "7"));

        assertThat(outcomes(resume(reset, PushOptions.APPLY.withPreference(Clash.Side.THEIRS))))
                .hasSize(344)
                .filteredOn(Outcome.KEPT::equals)
                .hasSize(2);
        assertThat(gold()).isEqualTo(Map.of("100", 598, "7", 2));
        assertThat(workspace.history().push(reset).finished()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"push.json", "plan.gz", "000001.changes.gz", "000001.outcomes.json"})
    void whicheverFileOfAnUnfinishedGiftIsCutOffItIsNotRepeatedAndCanBeAbandoned(String name) throws IOException {
        fillTo(260, 1);
        String id = killedGift(4);
        Path file = journalOf(id).resolve(name);
        Files.write(file, Arrays.copyOf(Fixtures.bytes(file), (int) Files.size(file) / 2));

        assertThat(outcomes(toAll(gift(50)))).hasSize(260).containsOnly(Outcome.REFUSED);
        assertThat(gold()).isEqualTo(Map.of("150", 256, "100", 4));

        workspace.interrupted().abandon(id);
        assertThat(workspace.interrupted().list()).isEmpty();
        done(gift(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"push.json", "000001.outcomes.json", ""})
    void aPushIsNotRevertedTwiceThoughTheRecordOfItsRevertIsDamagedOrGone(String name) {
        String gift = done(gift(50));
        game.play(ash, "metadata.gold", "500");
        revert(gift, PushOptions.APPLY);
        Path record = journalOf(lastPush());
        if (name.isEmpty()) {
            Folders.delete(record);
        } else {
            Fixtures.write(record.resolve(name), "{");
        }

        assertThat(revert(gift, PushOptions.APPLY))
                .extracting(Receipt::outcome, Receipt::reason)
                .containsExactly(tuple(Outcome.REFUSED, Reason.MAYBE_REVERTED));
        assertThat(stored("gold")).isEqualTo("450");
    }

    @Test
    void forceDoesNotRepeatARevertThatBrokeOffWithItsOutcomeUnknown() {
        String gift = done(gift(50));
        killed(3, target -> new RevertPlan(target, gift, List.of()));
        game.play(ash, "metadata.gold", "107");

        assertThat(revert(gift, PushOptions.APPLY.withForce(true)))
                .extracting(Receipt::reason)
                .containsExactly(Reason.UNFINISHED_PUSH);
    }

    @Test
    void aRevertThatCannotReadABatchRevertsTheOthersAndFails() {
        fillTo(260, 1);
        toAll(gift(50));
        String gift = lastPush();
        Stream.of("changes.gz", "outcomes.json")
                .forEach(name -> Fixtures.write(journalOf(gift).resolve("000002." + name), "x"));

        assertThatThrownBy(() -> revert(gift, PushOptions.APPLY)).hasMessageContaining("A part of push " + gift);
        assertThat(gold()).isEqualTo(Map.of("100", 256, "150", 4));
    }

    @Test
    void halfAGroupIsNotResumedWhileTheOtherHalfIsUnknown() {
        fillTo(2, 1);
        workspace.characters().moveToSlot(ASH, 1);
        String id = Crashes.duringPush(
                game.home(), game.root(), "Swap", workspace.staging().changes());
        game.play(ash, "metadata.gold", "7");

        assertThat(outcomes(resume(id, PushOptions.APPLY))).containsExactly(Outcome.UNKNOWN, Outcome.REFUSED);
        assertThat(game.stored(game.characterFile("001"), "name")).isEqualTo("'N'");
    }

    @Test
    void aWriteThatArrivesWhileItsPushIsBeingResumedIsNotReplayedOnTop() {
        Change gift = change(gift(50));
        String id = Crashes.duringPush(game.home(), game.root(), "Gift", List.of(gift));
        Journal journal = Crashes.journal(game.home(), game.root());
        try (Lease lease = journal.lease(id)) {
            lease.amend(
                    List.of(journal.entries(id).all().get(0).with(JournalEntry.State.UNKNOWN, Reason.NO_ANSWER, "")));
        }
        AtomicBoolean arrived = new AtomicBoolean();
        List<Receipt> receipts = new ArrayList<>();

        // This is first asked after the look at the save, and before the write.
        workspace.interrupted().resume(id, PushOptions.APPLY, receipts::add, new Progress() {
            @Override
            public void update(int done, int total) {}

            @Override
            public boolean cancelled() {
                if (!arrived.getAndSet(true)) {
                    Fixtures.write(ash, gift.after().bytes());
                }
                return false;
            }
        });

        assertThat(outcomes(receipts)).containsExactly(Outcome.UNKNOWN);
        assertThat(workspace.interrupted().list()).isEmpty();
        assertThat(stored("gold")).isEqualTo("150");
    }

    @Test
    void pruningKeepsARevertForAsLongAsThePushThatItReverted() {
        String gift = done(gift(50));
        game.play(ash, "metadata.gold", "500");
        revert(gift, PushOptions.APPLY);
        Path revert = journalOf(lastPush());
        makeOld(revert, "2002");
        done(gift(1));

        assertThat(revert(gift, PushOptions.APPLY)).isEmpty();
        assertThat(stored("gold")).isEqualTo("451");

        makeOld(journalOf(gift), "2001");
        done(gift(1));
        assertThat(List.of(journalOf(gift), revert)).allMatch(Files::notExists);
    }

    @Test
    void aRenamedProjectNamesItsOldPathRefusesToRepeatAndAdoptsItsHistory() throws IOException {
        fillTo(260, 1);
        workspace.snapshots().take("start", List.of(ASH), false, Progress.NONE);
        String id = killedGift(4);
        Path renamed = Files.move(game.root(), game.root().resolveSibling("renamed"));
        workspace = Workspace.open(renamed, null, Settings.in(game.home()));

        assertThat(toAll(gift(50))).hasSize(260).allSatisfy(receipt -> {
            assertThat(receipt.reason()).isEqualTo(Reason.MOVED_SOURCE);
            assertThat(receipt.message()).contains(game.root().getFileName().toString());
        });

        workspace
                .history()
                .formerPaths()
                .adopt(game.root().getParent().toRealPath().resolve("game").toString());
        resume(id, PushOptions.APPLY);
        assertThat(gold()).isEqualTo(Map.of("150", 260));
        assertThat(workspace.snapshots().list()).hasSize(1);
        assertThat(workspace.history().formerPaths().list()).isEmpty();
    }

    @Test
    void aRenamedProjectIsRecognisedAfterTheGameHasMadeItsEmptyFoldersAnew() throws IOException {
        fillTo(260, 1);
        killedGift(4);
        Path old = workspace.folder();
        Path renamed = Files.move(game.root(), game.root().resolveSibling("renamed"));
        Files.createDirectories(old.resolve("Characters"));
        workspace = Workspace.open(renamed, null, Settings.in(game.home()));

        assertThat(toAll(gift(50))).extracting(Receipt::reason).containsOnly(Reason.MOVED_SOURCE);
    }

    @Test
    void aGiftThatAResetHasTakenBackIsNotSubtractedAgain() throws IOException {
        fillTo(3, 1);
        workspace.snapshots().take("start", List.of(), false, Progress.NONE);
        toAll(gift(50));
        String gift = workspace.history().pushes().get(0).id();
        workspace
                .snapshots()
                .reset(
                        "start",
                        workspace.snapshots().plan("start", List.of(ASH.toString()), Progress.NONE),
                        PushOptions.APPLY,
                        receipt -> {},
                        Progress.NONE);

        workspace.history().revert(gift, List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);

        assertThat(gold()).isEqualTo(Map.of("100", 3));
    }

    @Test
    void aPathThatWasAnotherSourceCanBeDismissed() throws IOException {
        killedGift(2);
        workspace = Workspace.open(
                Files.move(game.root(), game.root().resolveSibling("other")), null, Settings.in(game.home()));
        FormerPaths former = workspace.history().formerPaths();

        former.dismiss(former.list().get(0).path());

        assertThat(outcomes(toAll(gift(50)))).containsExactly(Outcome.WRITTEN);
    }

    private static void makeOld(Path record, String year) {
        Path header = record.resolve("push.json");
        Fixtures.write(header, Fixtures.text(header).replaceFirst("\"time\": \"\\d{4}", "\"time\": \"" + year));
    }

    @Test
    void aConflictShowsWhatResolvingItForMineWouldOverwrite() throws IOException {
        fillTo(1, 1);
        toAll(gift(50));
        game.play(ash, "metadata", "{'schemaVersion':0,'gold':9000,'level':6}");
        List<Receipt> receipts = new ArrayList<>();

        workspace.history().revert(lastPush(), List.of(), PushOptions.PREVIEW, receipts::add, Progress.NONE);

        assertThat(receipts.get(0).outcome()).isEqualTo(Outcome.CONFLICT);
        assertThat(receipts.get(0).changes())
                .extracting(Object::toString)
                .contains("metadata.gold: 9000 -> 100", "metadata.level: 6 -> 1");
    }
}
