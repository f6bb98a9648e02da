package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Rebase;
import dendro.model.file.FileLock;
import dendro.model.file.Pause;
import dendro.model.journal.Journal;
import dendro.model.journal.Line;
import dendro.model.journal.PushLog;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One push: a record in the journal, and any number of batches under it. Closing it finishes the record. */
@Internal
public final class Push implements AutoCloseable {
    private static final int ATTEMPTS = 3;
    private static final Duration WAITING_PAUSE = Duration.ofMillis(300);

    private final Parts parts;
    private final PushOptions options;
    private final PushLog log;
    private final boolean resumed;
    private @Nullable FileLock claim;
    private boolean complete;
    private @Nullable String outage;
    private Runnable beforeFirstWrite = () -> {};

    /** What a push works with. */
    public record Parts(Store store, Journal journal, Rebase rebase, Assessor assessor, InPlay inPlay, Gate gate) {}

    /** @param claim the hold on a record that is being resumed; null for a new one */
    public Push(Parts parts, PushOptions options, PushLog log, @Nullable FileLock claim) {
        this.parts = parts;
        this.options = options;
        this.log = log;
        this.claim = claim;
        this.resumed = claim != null;
    }

    /** A receipt for each change, in their order. A change that turns out to write nothing gets none. */
    public List<Receipt> send(List<Change> changes, Progress progress) {
        Map<Key, Receipt> receipts = new HashMap<>();
        List<Change> left = changes;
        for (int attempt = 1; !left.isEmpty(); attempt++) {
            if (attempt > 1 && options.waits()) {
                Pause.of(WAITING_PAUSE);
            }
            List<Change> again = new ArrayList<>();
            boolean last = attempt >= ATTEMPTS && !options.waits();
            for (Map.Entry<Change, Receipt> tried : attempt(left, progress).entrySet()) {
                Receipt receipt = tried.getValue();
                receipts.put(receipt.key(), receipt);
                boolean raced = receipt.message().equals(Write.Result.CHANGED.message());
                if (raced ? !last : (options.waits() && receipt.outcome() == Outcome.HELD)) {
                    receipts.remove(receipt.key());
                    again.add(tried.getKey());
                }
            }
            Set<String> groups = again.stream()
                    .flatMap(change -> Stream.ofNullable(change.intent().group()))
                    .collect(Collectors.toSet());
            Set<Change> retried = Set.copyOf(again);
            left = left.stream()
                    .filter(change -> retried.contains(change)
                            || groups.contains(change.intent().group()))
                    .toList();
        }
        return changes.stream()
                .flatMap(change -> Stream.ofNullable(receipts.get(change.key())))
                .toList();
    }

    public String id() {
        return log.id();
    }

    /** Makes this a bulk edit, whose recipe goes into the journal with the first batch. */
    public void plan(JsonObject recipe, List<Key> keys) {
        beforeFirstWrite = () -> log.plan(recipe, keys);
    }

    /** @throws Unreachable if the source has gone away, so that the push stays unfinished */
    public void requireSource() {
        if (outage != null) {
            throw new Unreachable(outage + (claim == null ? "" : ". Push " + id() + " is unfinished: resume it"));
        }
    }

    /** Says that no batch is to come. A push that is closed without this stays unfinished, as after a crash. */
    public void complete() {
        complete = true;
    }

    @Override
    public void close() {
        try (FileLock held = claim) {
            if (held == null
                    || !complete
                    || !log.unsettled().isEmpty()
                    || log.lines().stream().anyMatch(Line::isOpen)) {
                return;
            }
            log.finish("");
        }
        // A resumed push keeps its record whatever came of it: that may be the only copy of what was there before.
        if (log.written() == 0 && !resumed) {
            log.delete();
        }
    }

    @SuppressWarnings("try")
    private Map<Change, Receipt> attempt(List<Change> changes, Progress progress) {
        Map<Change, Receipt> receipts = new HashMap<>();
        if (!options.applies()) {
            assess(changes, receipts);
            return receipts;
        }
        String objection = parts.gate.objection(options);
        if (objection != null) {
            changes.stream()
                    .filter(Change::writes)
                    .forEach(change -> receipts.put(
                            change,
                            new Receipt(change.key(), Outcome.REFUSED, change.differences(), List.of(), objection)));
            return receipts;
        }
        try {
            if (outage != null) {
                throw new DendroException(outage);
            }
            List<Change> quiet =
                    hold(changes, parts.inPlay.watch(bundles(changes), options.serversStopped(), progress), receipts);
            try (FileLock lock = parts.journal.lock()) {
                // A player may have joined during the wait.
                quiet = hold(quiet, parts.inPlay.told(bundles(quiet), options.serversStopped()), receipts);
                write(assess(quiet, receipts), receipts, progress);
            }
        } catch (DendroException e) {
            // Each later batch would wait out the limit again.
            outage = e instanceof Unreachable ? e.getMessage() : outage;
            for (Change change : changes) {
                Receipt known = receipts.getOrDefault(
                        change, new Receipt(change.key(), Outcome.PREVIEW, change.differences(), List.of(), ""));
                receipts.put(
                        change,
                        known.outcome() == Outcome.PREVIEW
                                ? known.with(
                                        Outcome.FAILED,
                                        (claim == null ? "Nothing was pushed. " : "It was not pushed. ")
                                                + e.getMessage())
                                : known.outcome() == Outcome.UNKNOWN
                                        ? known.with(Outcome.UNKNOWN, e.getMessage() + ". " + known.message())
                                        : known);
            }
        }
        return receipts;
    }

    private static Set<Key> bundles(List<Change> changes) {
        return changes.stream()
                .filter(Change::writes)
                .map(change -> Store.bundleOf(change.key()))
                .collect(Collectors.toSet());
    }

    /** Returns the changes that aren't held. */
    private List<Change> hold(List<Change> changes, Map<Key, String> playing, Map<Change, Receipt> receipts) {
        Predicate<Change> inPlay = change -> change.writes() && playing.containsKey(Store.bundleOf(change.key()));
        Set<String> groups = changes.stream()
                .filter(inPlay)
                .flatMap(change -> Stream.ofNullable(change.intent().group()))
                .collect(Collectors.toSet());
        Map<Boolean, List<Change>> held = changes.stream()
                .collect(Collectors.partitioningBy(
                        inPlay.or(change -> groups.contains(change.intent().group()))));
        List<Change> waiting = requireNonNull(held.get(true));
        List<Assessment> assessed = waiting.isEmpty() ? List.of() : parts.assessor.assess(waiting, options.forced());
        for (int i = 0; i < waiting.size(); i++) {
            // A clash may pass with the game's next save. A refusal won't, so there is no point in waiting.
            Receipt receipt = assessed.get(i).receipt();
            String where = playing.getOrDefault(receipt.key(), "");
            String why = "The save is in play" + (where.isEmpty() ? "" : " in " + where)
                    + ", so the game would overwrite the change";
            receipts.put(
                    waiting.get(i), receipt.outcome() == Outcome.REFUSED ? receipt : receipt.with(Outcome.HELD, why));
        }
        return requireNonNull(held.get(false));
    }

    /** Returns what is ready to write: each original change, with what it has become on the fresh save. */
    private Map<Change, Change> assess(List<Change> changes, Map<Change, Receipt> receipts) {
        Map<Change, Change> ready = new LinkedHashMap<>();
        List<Assessment> assessed = parts.assessor.assess(changes, options.forced());
        for (int i = 0; i < changes.size(); i++) {
            Assessment each = assessed.get(i);
            if (!each.isReady() || each.change().writes()) {
                receipts.put(changes.get(i), each.receipt());
            }
            if (each.isReady() && each.change().writes()) {
                ready.put(changes.get(i), each.change());
            }
        }
        return ready;
    }

    private void write(Map<Change, Change> ready, Map<Change, Receipt> receipts, Progress progress) {
        if (ready.isEmpty()) {
            return;
        }
        Map<Key, String> renames = ready.values().stream()
                .filter(Change::renamesMap)
                .collect(Collectors.toMap(
                        Change::key, change -> change.keyAfter().place()));
        ready.replaceAll((original, change) ->
                change.with(change.intent().withNewPlace(renames.get(Store.bundleOf(change.key())))));
        List<Change> changes = List.copyOf(ready.values());
        List<Change> journaled = forJournal(changes);
        if (claim == null) {
            claim = log.claim();
            beforeFirstWrite.run();
        }
        log.start(parts.gate.hasDirector());
        int batch = log.append(journaled);
        ready.keySet()
                .forEach(change -> receipts.computeIfPresent(
                        change,
                        (unused, receipt) -> receipt.with(
                                Outcome.UNKNOWN, "The push broke off. Resume it to find out what was written")));
        BatchWriter writer = new BatchWriter(parts.store, parts.rebase, log.message());
        Map<Key, Write.Result> results = writer.write(changes, progress);
        Map<Key, Store.Stamp> stamps = writer.stamps(changes);
        outage = writer.outage();
        List<Line> lines = new ArrayList<>();
        ready.forEach((original, change) -> {
            Write.Result result = requireNonNull(results.get(change.key()));
            boolean written = result.outcome() == Outcome.WRITTEN;
            String message =
                    written && result.message().isEmpty() ? parts.store.caution(change.toWrite()) : result.message();
            receipts.computeIfPresent(original, (unused, receipt) -> receipt.with(result.outcome(), message));
            Store.Stamp stamp = stamps.get(Store.bundleOf(change.keyAfter()));
            Line.State state = written
                    ? Line.State.WRITTEN
                    : result.outcome() == Outcome.UNKNOWN && !writer.owes(change.key())
                            ? Line.State.UNKNOWN
                            : resumed || writer.owes(change.key()) ? Line.State.PENDING : Line.State.DROPPED;
            lines.add(Line.of(batch, lines.size(), change, state, result.message(), stamp));
        });
        log.record(batch, lines);
    }

    /** Adds what a revert needs to give back every byte: a map's text as it is now, or a row's cells. */
    private List<Change> forJournal(List<Change> changes) {
        Map<Key, Document> layouts = parts.store.layouts(changes.stream()
                .filter(change -> !change.isWholeMap())
                .map(change -> Store.bundleOf(change.key()))
                .collect(Collectors.toSet()));
        return changes.stream()
                .map(change -> change.isWholeMap()
                        ? change
                        : change.with(change.intent()
                                .withLayout(change.intent().position(), layouts.get(Store.bundleOf(change.key())))))
                .toList();
    }
}
