package dendro.model.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.Pause;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.Clash;
import dendro.model.json.Document;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What every journal promises. An implementation's test extends this. */
abstract class JournalContract {
    static final Key ASH = Key.character("", "000");
    static final Key BRYN = Key.character("", "001");

    /** The same journal each time, as another process would open it. */
    abstract Journal open();

    void prune(Duration retention) {
        open().prune(retention);
    }

    static Change change(Key key, int from, int to) {
        Save before = new Save(key, Document.read(("{ \"gold\": " + from + " }").getBytes(UTF_8)), Origin.NOWHERE);
        return Change.of(before).withAfter(before.document().withRoot(Fixtures.json("{'gold':" + to + "}")));
    }

    static Change reverting(String pushId, Key key) {
        return change(key, 2, 1).with(Intent.EDIT.withReverts(Intent.reference(pushId, key)));
    }

    Lease begin(Change... changes) {
        Recipe recipe = new Recipe(
                Recipe.Kind.EDIT,
                (JsonObject) Fixtures.json("{'n':1}"),
                Stream.of(changes).map(Change::key).toList());
        return open().begin(
                        PushHeader.starting(
                                PushHeader.newId(),
                                "Why",
                                recipe.kind(),
                                true,
                                Clash.Side.THEIRS,
                                false,
                                PushHeader.Credit.NONE),
                        recipe,
                        List.of(changes));
    }

    static List<JournalEntry> send(Lease lease, Change... changes) {
        int batch = lease.nextBatch();
        List<JournalEntry> sent = IntStream.range(0, changes.length)
                .mapToObj(i -> JournalEntry.sent(lease.header().id(), batch, i, changes[i]))
                .toList();
        lease.append(List.of(changes), sent);
        return sent;
    }

    /** A finished push with a batch for each change. Returns its id. */
    String written(Change... changes) {
        try (Lease lease = begin(changes)) {
            for (Change change : changes) {
                JournalEntry sent = send(lease, change).get(0);
                lease.record(sent.batch(), List.of(sent.written("", new Store.Stamp(Instant.ofEpochMilli(1234), 0))));
            }
            lease.finish("");
            return lease.header().id();
        }
    }

    @Test
    void aPushKeepsItsHeaderItsPlanAndTheExactBytes() {
        String id = written(change(ASH, 1, 2));
        Journal journal = open();

        PushHeader push = journal.push(id.substring(id.length() - 6));
        assertThat(push)
                .extracting(
                        PushHeader::message,
                        PushHeader::forced,
                        PushHeader::preferred,
                        PushHeader::finished,
                        PushHeader::saves)
                .containsExactly("Why", true, Clash.Side.THEIRS, true, 1);
        assertThat(journal.recipe(push).keys()).containsExactly(ASH);
        assertThat(journal.recipe(push).details().get("n")).isEqualTo(JsonNumber.of(1));
        assertThat(journal.plannedChanges(id).get(0).after().text()).isEqualTo("{ \"gold\": 2 }");
        assertThat(journal.changes(journal.entries(id).all())
                        .get(0)
                        .beforeDocument()
                        .text())
                .isEqualTo("{ \"gold\": 1 }");
        assertThat(journal.find("nothing")).isNull();
    }

    @Test
    void aLeaseIsHeldByOneAtATimeAndAPushIsUnfinishedUntilItIsFinished() {
        written(change(BRYN, 1, 2));
        String id;
        try (Lease first = begin(change(ASH, 1, 2))) {
            id = first.header().id();
            send(first, change(ASH, 1, 2));
            assertThat(open().lease(id)).isNull();
        }

        assertThat(open().unfinished()).extracting(PushHeader::id).containsExactly(id);
        assertThat(open().entries(id).all()).extracting(JournalEntry::state).containsExactly(JournalEntry.State.SENT);
        try (Lease second = open().lease(id)) {
            second.amend(List.of(
                    open().entries(id).all().get(0).with(JournalEntry.State.PENDING, Reason.NO_ANSWER, "any words")));
            second.endPlan();
            assertThat(open().entries(id).all())
                    .extracting(JournalEntry::reason)
                    .containsExactly(Reason.NO_ANSWER);
            assertThat(open().push(id).planDone()).isTrue();
            second.finish("Abandoned");
        }
        assertThat(open().unfinished()).isEmpty();
        assertThat(open().entries(id).all())
                .extracting(JournalEntry::state, JournalEntry::reason)
                .containsExactly(tuple(JournalEntry.State.DROPPED, Reason.STOPPED));
    }

    @Test
    void aTimelineHasOneSavesLastEntryInEachPush() {
        String first = written(change(ASH, 1, 2), change(BRYN, 1, 2));
        written(change(BRYN, 2, 3));
        try (Lease running = begin(change(ASH, 2, 3))) {
            JournalEntry lost = send(running, change(ASH, 2, 3)).get(0);
            running.record(lost.batch(), List.of(lost.with(JournalEntry.State.DROPPED, Reason.RACE, "")));
            send(running, change(ASH, 5, 6));
            Journal journal = open();

            assertThat(journal.timeline(
                            List.of(ASH),
                            journal.pushes().stream().map(PushHeader::id).toList()))
                    .extracting(JournalEntry::pushId, JournalEntry::batch)
                    .containsExactly(tuple(running.header().id(), 2), tuple(first, 1));
        }
    }

    @Test
    void aRevertCountsUntilItIsItselfRevertedAndOneWithNoOutcomeIsInDoubt() {
        String gift = written(change(ASH, 1, 2), change(BRYN, 1, 2));
        String revert = written(reverting(gift, ASH));
        assertThat(open().reverts(gift)).isEqualTo(new Reverts(Map.of(ASH.toString(), revert), Map.of(), null));

        written(reverting(revert, ASH));
        try (Lease running = begin(reverting(gift, BRYN))) {
            send(running, reverting(gift, BRYN));
            assertThat(open().reverts(gift))
                    .isEqualTo(new Reverts(
                            Map.of(), Map.of(BRYN.toString(), running.header().id()), null));
        }
    }

    @Test
    void aDiscardedPushLeavesNothingBehind() {
        String gift = written(change(ASH, 1, 2));
        try (Lease lease = begin(reverting(gift, ASH))) {
            JournalEntry sent = send(lease, reverting(gift, ASH)).get(0);
            lease.record(sent.batch(), List.of(sent.with(JournalEntry.State.DROPPED, Reason.WRITE_FAILED, "")));
            lease.discard();
        }

        assertThat(open().pushes()).extracting(PushHeader::id).containsExactly(gift);
        assertThat(open().reverts(gift)).isEqualTo(new Reverts(Map.of(), Map.of(), null));
    }

    @Test
    void itKnowsItsOwnWritesByTheirStampsAndShowsEachNewBatch() {
        String before = open().lastBatch();
        written(change(ASH, 1, 2), change(BRYN, 1, 2));

        assertThat(open().ownWrites(Map.of(
                        ASH,
                        new Store.Stamp(Instant.ofEpochMilli(1234), 0),
                        BRYN,
                        new Store.Stamp(Instant.ofEpochMilli(1235), 0))))
                .containsExactly(ASH);
        assertThat(open().lastBatch()).isNotEqualTo(before);
    }

    @Test
    void pruningRemovesOnlyFinishedPushesAndAPrunedOneCountsAsInDoubt() {
        String finished = written(change(ASH, 1, 2));
        String reverted = written(change(BRYN, 1, 2));
        try (Lease revert = begin(reverting(reverted, BRYN))) {
            send(revert, reverting(reverted, BRYN));
        }

        prune(Duration.ZERO);
        assertThat(open().pushes()).hasSize(3);
        prune(Duration.ofNanos(1));

        assertThat(open().pushes()).extracting(PushHeader::id).hasSize(2).contains(reverted);
        assertThat(open().reverts(finished).unreadable()).isEqualTo(finished);
    }

    @Test
    @SuppressWarnings("try")
    void theLockAdmitsOneAtATime() {
        AtomicInteger inside = new AtomicInteger();
        Supplier<Integer> visit = () -> {
            try (Journal.Turn turn = open().lock()) {
                inside.incrementAndGet();
                Pause.of(Duration.ofMillis(20));
                return inside.getAndDecrement();
            }
        };

        List<CompletableFuture<Integer>> visits = Stream.generate(
                        () -> CompletableFuture.supplyAsync(visit, task -> new Thread(task).start()))
                .limit(4)
                .toList();

        assertThat(visits).map(CompletableFuture::join).containsOnly(1);
    }
}
