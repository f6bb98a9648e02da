package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one batch from its review to its receipts: holds what is in play, applies the policy, journals, and writes. */
final class BatchPusher {
    private final PushTarget target;
    private final ChangeReview review;
    private final PushOptions options;
    private final PushLog log;
    private final Progress progress;
    private final RepeatWarnings repeats;
    private String lastBatch;
    private boolean alone = true;
    private boolean recovered;
    private volatile @Nullable Refused outage;

    /** It must be made before any save is read for the push. */
    BatchPusher(PushTarget target, ChangeReview review, PushOptions options, PushLog log, Progress progress) {
        this.target = target;
        this.review = review;
        this.options = options;
        this.log = log;
        this.progress = progress;
        repeats = new RepeatWarnings(target, log.id());
        lastBatch = options.applies() ? target.journal().lastBatch() : "";
    }

    /** Why nothing more can be written; null while it can. */
    @Nullable
    Refused outage() {
        return outage;
    }

    /** The batch with the outcome of each change. */
    @SuppressWarnings("try")
    List<Reviewed> push(List<Reviewed> batch) {
        if (!options.applies() || target.policy().refusesAll(options)) {
            return withHoldNotices(apply(batch, target.recovery()::broken));
        }
        if (bundles(batch.stream()).isEmpty()) {
            return batch;
        }
        List<Reviewed> results = new ArrayList<>(batch);
        try {
            if (outage != null) {
                throw outage;
            }
            Refused untrue = target.inPlay().contradiction(options);
            if (untrue != null) {
                outage = untrue;
                throw untrue;
            }
            Set<Key> watched = bundles(batch.stream().filter(this::mayHaveBeenPlayed));
            Map<Key, String> playing =
                    new HashMap<>(target.inPlay().watch(watched, options.serversStopped(), progress));
            try (Journal.Turn turn = target.journal().lock()) {
                // A player may have joined during the wait.
                playing.putAll(target.inPlay().knownWhileLocked(bundles(batch.stream()), options.serversStopped()));
                Supplier<List<BrokenPush>> broken = catchUp();
                List<Reviewed> current = review
                        .again(
                                batch,
                                each -> each.isMeantToWrite()
                                        && (!alone || !watched.isEmpty() || each.vouchedSave() == null))
                        .stream()
                        .map(log::unlessItMayHaveArrived)
                        .toList();
                results = new ArrayList<>(held(apply(current, broken), playing));
                write(results);
                if (target.journal().isInRealm() && !options.waits()) {
                    keepHeld(results);
                }
            }
        } catch (DendroException e) {
            results.replaceAll(each -> failed(each, e));
        }
        return results;
    }

    /** Notes a failure to read or write. If the source is away, each later batch would only wait out the limit again. */
    Refused note(DendroException failure) {
        if (failure instanceof Refused refused) {
            outage = refused;
            return refused;
        }
        Refused cause = new Refused(
                failure instanceof Unreachable ? Reason.UNREACHABLE : Reason.WRITE_FAILED,
                String.valueOf(failure.getMessage()));
        outage = cause;
        return cause;
    }

    /**
     * Learns what other pushes have done, and finds out how far a crashed one got before this one changes its saves.
     * Once another has written, a save that was read before the lock can't be relied on.
     */
    private Supplier<List<BrokenPush>> catchUp() {
        String last = target.journal().lastBatch();
        boolean overtaken = !last.equals(lastBatch);
        alone &= !overtaken;
        lastBatch = last;
        if (recovered && !overtaken) {
            return target.recovery()::brokenWhileLocked;
        }
        recovered = true;
        target.policy().forget();
        List<BrokenPush> broken = target.recovery().brokenWhileLocked();
        return () -> broken;
    }

    private List<Reviewed> apply(List<Reviewed> batch, Supplier<List<BrokenPush>> broken) {
        List<Reviewed> allowed = target.policy().apply(batch, log.id(), log.isResumed(), options, broken);
        return log.isResumed() ? allowed : repeats.addTo(allowed);
    }

    private List<Reviewed> withHoldNotices(List<Reviewed> batch) {
        Map<Key, String> notices = options.serversStopped()
                ? Map.of()
                : target.inPlay()
                        .likelyHeld(batch.stream()
                                .filter(Reviewed::writes)
                                .map(each -> requireNonNull(each.landing()).before())
                                .filter(Objects::nonNull)
                                .toList());
        return notices.isEmpty()
                ? batch
                : batch.stream()
                        .map(each -> each.noting(notices.get(each.key())))
                        .toList();
    }

    private boolean mayHaveBeenPlayed(Reviewed each) {
        Save vouched = each.vouchedSave();
        return vouched == null || target.inPlay().isRecent(vouched);
    }

    private static Set<Key> bundles(Stream<Reviewed> changes) {
        return changes.filter(Reviewed::isMeantToWrite)
                .map(each -> Store.bundleOf(each.key()))
                .collect(Collectors.toSet());
    }

    /** A clash may pass with the game's next save. A refusal won't, so there is no point in waiting. */
    private static List<Reviewed> held(List<Reviewed> batch, Map<Key, String> playing) {
        Predicate<Reviewed> inPlay = each -> each.isMeantToWrite() && playing.containsKey(Store.bundleOf(each.key()));
        Set<String> groups = batch.stream()
                .filter(inPlay)
                .map(Reviewed::group)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        List<Reviewed> result = new ArrayList<>(batch);
        result.replaceAll(each -> {
            if (each.receipt().outcome() == Outcome.REFUSED
                    || each.receipt().outcome() == Outcome.SKIPPED
                    || !(inPlay.test(each) || groups.contains(each.group()))) {
                return each;
            }
            return each.with(
                    Outcome.HELD,
                    Reason.IN_PLAY,
                    playing.getOrDefault(
                            Store.bundleOf(each.key()), "This change is linked to a save that is in play"));
        });
        return result;
    }

    /** Leaves what is in play with the team, for anyone to deliver. */
    private void keepHeld(List<Reviewed> batch) {
        List<Reviewed> held = batch.stream()
                .filter(each -> each.receipt().outcome() == Outcome.HELD && !log.holds(each.key()))
                .toList();
        if (held.isEmpty()) {
            return;
        }
        try {
            log.hold(held.stream()
                    .map(each -> requireNonNull(each.planned().change()))
                    .toList());
        } catch (DendroException e) {
            Refused cause = note(e);
            batch.replaceAll(each -> each.receipt().outcome() == Outcome.HELD
                    ? each.with(
                            Outcome.FAILED,
                            cause.reason(),
                            "The save is in play, and holding the change failed. " + cause.getMessage())
                    : each);
            return;
        }
        lastBatch = target.journal().lastBatch();
    }

    /** Puts each write's outcome into the batch. */
    private void write(List<Reviewed> batch) {
        List<Integer> ready = IntStream.range(0, batch.size())
                .filter(i -> batch.get(i).writes())
                .boxed()
                .toList();
        if (ready.isEmpty()) {
            return;
        }
        List<Change> changes = withMapRenames(
                ready.stream().map(i -> requireNonNull(batch.get(i).landing())).toList());
        Map<Key, String> trusted =
                target.inPlay().takenOnTrust(bundles(ready.stream().map(batch::get)), options);
        List<Reviewed> sent = ready.stream()
                .map(batch::get)
                .map(each -> each.noting(trusted.get(each.key())))
                .toList();
        Set<Key> noted = changes.stream()
                .filter(change -> target.journal().isInRealm() && target.store().takesNote(change.toWrite()))
                .map(Change::key)
                .collect(Collectors.toSet());
        List<JournalEntry> entries =
                new ArrayList<>(log.append(changes, i -> sent.get(i).journaled(), noted));
        lastBatch = target.journal().lastBatch();
        ready.forEach(i -> batch.set(
                i,
                batch.get(i)
                        .with(
                                Outcome.UNKNOWN,
                                Reason.NO_ANSWER,
                                "The push was interrupted. Resume it to find out what was written")));

        BatchWriter writer = new BatchWriter(
                target.store(), target.rebase(), options, log.commitNote(entries, trusted.keySet()), noted);
        Map<Key, Write.Result> results = writer.write(changes);
        Map<Key, Store.Stamp> stamps = writer.stamps(changes);
        // Known as Dendro's own, such a write would hide the game's last save from the next push.
        stamps.keySet().removeAll(trusted.keySet());
        for (int i = 0; i < changes.size(); i++) {
            Change change = changes.get(i);
            Write.Result result = requireNonNull(results.get(change.key()));
            boolean plain =
                    result.outcome() == Outcome.WRITTEN && result.message().isEmpty();
            batch.set(
                    ready.get(i),
                    sent.get(i)
                            .with(
                                    result.outcome(),
                                    result.reason(),
                                    plain ? sent.get(i).receipt().message() : result.message()));
            entries.set(
                    i,
                    result.outcome() == Outcome.WRITTEN
                            ? entries.get(i).written(result.message(), stamps.get(Store.bundleOf(change.keyAfter())))
                            : entries.get(i)
                                    .with(state(result, writer.owes(change.key())), result.reason(), result.message()));
        }
        if (writer.outage() != null) {
            outage = new Refused(Reason.UNREACHABLE, writer.outage());
        }
        // The journal knows better than this process whether a commit that got no answer was made.
        entries.removeIf(entry -> noted.contains(entry.key()) && entry.state() == JournalEntry.State.UNKNOWN);
        log.record(entries);
    }

    private JournalEntry.State state(Write.Result unwritten, boolean owed) {
        if (unwritten.outcome() == Outcome.UNKNOWN && !owed) {
            return JournalEntry.State.UNKNOWN;
        }
        return owed || log.isResumed() ? JournalEntry.State.PENDING : JournalEntry.State.DROPPED;
    }

    /** The saves of a map that is renamed in the same write are found under its new name afterwards. */
    private static List<Change> withMapRenames(List<Change> changes) {
        Map<Key, String> renames = changes.stream()
                .filter(Change::renamesMap)
                .collect(Collectors.toMap(
                        Change::key, change -> change.keyAfter().place()));
        return changes.stream()
                .map(change -> renames.isEmpty() && change.intent().newPlace() == null
                        ? change
                        : change.with(change.intent().withNewPlace(renames.get(Store.bundleOf(change.key())))))
                .toList();
    }

    private Reviewed failed(Reviewed each, DendroException failure) {
        Refused cause = note(failure);
        if (each.receipt().outcome() == Outcome.UNKNOWN) {
            return each.with(
                    Outcome.UNKNOWN,
                    each.receipt().reason(),
                    cause.getMessage() + ". " + each.receipt().message());
        }
        if (!each.isReady() || !each.isMeantToWrite()) {
            return each;
        }
        return each.with(
                cause.outcome(),
                cause.reason(),
                (log.isBegun() ? "This change was not pushed. " : "Nothing was pushed. ") + cause.getMessage());
    }
}
