package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.Claim;
import dendro.model.journal.Line;
import dendro.model.journal.PushLog;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.push.Push;
import dendro.model.push.PushOptions;
import dendro.model.push.Readings;
import dendro.model.push.Receipt;
import dendro.model.push.Recovery;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pushes to a source: what they did, taking one back, and finishing one that broke off. */
public final class History {
    private final Core core;

    History(Core core) {
        this.core = core;
    }

    /** Newest first. */
    public List<PushRecord> pushes() {
        return core.journal().pushes().stream().map(PushRecord::of).toList();
    }

    /**
     * @param id a push's id, or enough of its start or end
     * @throws DendroException if no push has it
     */
    public PushRecord push(String id) {
        return PushRecord.of(core.journal().push(id));
    }

    public List<PushedSave> saves(String id) {
        PushLog log = core.journal().push(id);
        return saves(log, reverts(log), key -> true);
    }

    /** The pushes to one save, newest first. */
    public List<PushedSave> timeline(Key key) {
        return core.journal().pushes().stream()
                .filter(log -> log.lines().stream().anyMatch(line -> line.key().equals(key)))
                .flatMap(log -> saves(log, reverts(log), key::equals).stream())
                .toList();
    }

    public PushedSave.Detail detail(PushedSave save) {
        PushLog log = core.journal().push(save.push().id());
        Change change = log.changes(log.lines().stream()
                        .filter(line -> line.key().equals(save.key()))
                        .toList())
                .get(0);
        boolean stands = save.outcome() == Outcome.WRITTEN && save.revertedBy() == null;
        return new PushedSave.Detail(
                change,
                stands ? wentBack(change, new Readings(core.store(), List.of(change)).landed(change)) : List.of());
    }

    /**
     * The changes that take a push back. On a save that was played since, they keep the player's progress.
     *
     * @param keys the saves to take back, with those that belong together with them; none for all
     */
    public List<Change> inverse(String id, Collection<Key> keys) {
        PushLog log = core.journal().push(id);
        settle(log);
        Map<Key, String> reverted = reverts(log);
        List<Change> written = log.changes(log.lines().stream()
                .filter(line -> line.state() == Line.State.WRITTEN && !reverted.containsKey(line.key()))
                .toList());
        Set<String> groups = written.stream()
                .filter(change -> keys.contains(change.key()))
                .flatMap(change -> Stream.ofNullable(change.intent().group()))
                .collect(Collectors.toSet());
        List<Change> chosen = written.stream()
                .filter(change -> keys.isEmpty()
                        || keys.contains(change.key())
                        || groups.contains(change.intent().group()))
                .toList();
        requireCovered(log, chosen.stream().map(Change::key));
        Readings readings = new Readings(core.store(), chosen);
        return chosen.stream()
                .map(change -> {
                    Change inverse = change.inverse();
                    // An addition that a server has overwritten is gone already, and must not be subtracted as well.
                    Set<JsonPath> additions = new HashSet<>(inverse.intent().additions());
                    wentBack(change, readings.landed(change)).forEach(additions::remove);
                    Intent intent = inverse.intent().withAdditions(additions);
                    return inverse.with(intent.reverting(log.id(), change.key()));
                })
                .toList();
    }

    /** Stages {@link #inverse} for the ordinary review. Returns how many saves that concerns. */
    public int stageRevert(String id, Collection<Key> keys) {
        List<Change> changes = inverse(id, keys);
        core.stageClean("Revert push " + id, changes);
        return changes.size();
    }

    /**
     * The pushes that broke off and that no one is working on. For each, this records what was and wasn't written,
     * and removes its temporary files from the source.
     */
    public List<PushRecord> recover() {
        return unfinished(true);
    }

    /** As {@link #recover}, but the source is not touched. */
    public List<PushRecord> unfinished() {
        return unfinished(false);
    }

    /**
     * Finishes a push that broke off. A save whose fate is unknown is reported so, unless the options force it: that
     * is the user's word that it was not written.
     */
    public void resume(String id, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushLog log = core.journal().push(id);
        PushOptions own = options.withForce(options.forced() || log.isForced());
        try (Push push = new Push(core.parts(Map::of), own, log, claim(log))) {
            if (log.isFinished()) {
                return;
            }
            Recovery.settle(log, core.store());
            List<Line> open = log.lines().stream().filter(Line::isOpen).toList();
            requireCovered(log, open.stream().map(Line::key));
            // A migration is safe to repeat, so running it again settles whatever it left open.
            List<Line> again = open.stream()
                    .filter(line -> line.state() == Line.State.PENDING || options.forced() || log.isMigration())
                    .toList();
            open.stream()
                    .filter(line -> line.state() == Line.State.UNKNOWN && !options.forced() && !log.isMigration())
                    .forEach(
                            line -> sink.accept(
                                    new Receipt(
                                            line.key(),
                                            Outcome.UNKNOWN,
                                            log.changes(List.of(line)).get(0).differences(),
                                            List.of(),
                                            line.message()
                                                    + ". Look at it: if the change is missing, resume with force; if it is there, abandon the push")));
            Set<Key> stuck = new HashSet<>();
            Consumer<Receipt> noting = receipt -> {
                stuck.add(receipt.key());
                sink.accept(receipt);
            };
            if (log.isMigration()) {
                new Migrations(core).run(push, own, sink, progress);
            } else {
                push.send(log.changes(again), progress).forEach(noting);
            }
            if (options.applies()) {
                Recovery.mark(
                        log,
                        again.stream()
                                .filter(line -> !stuck.contains(line.key()))
                                .toList(),
                        Line.State.DROPPED,
                        "There was nothing left to write");
                push.complete();
            }
        }
    }

    /** Closes a push that broke off, and leaves the saves as they are. What it wrote can still be reverted. */
    public void abandon(String id) {
        abandon(id, "The push was abandoned");
    }

    @SuppressWarnings("try")
    void abandon(String id, String why) {
        PushLog log = core.journal().push(id);
        try (Claim claim = claim(log)) {
            if (!log.isFinished()) {
                Recovery.settle(log, core.store());
                log.finish(why);
            }
        }
    }

    Map<Key, String> savesOfUnfinished() {
        Map<Key, String> saves = new HashMap<>();
        for (PushRecord record : unfinished()) {
            core.journal().push(record.id()).lines().forEach(line -> saves.put(line.key(), record.id()));
        }
        return saves;
    }

    private List<PushRecord> unfinished(boolean sweep) {
        List<PushRecord> broken = new ArrayList<>();
        for (PushLog log : core.journal().pushes()) {
            if (!log.isFinished() && settle(log)) {
                if (sweep && log.pid() != ProcessHandle.current().pid()) {
                    core.store().sweep(log.pid());
                }
                broken.add(PushRecord.of(log));
            }
        }
        return broken.stream().filter(record -> !record.finished()).toList();
    }

    /** False if the push is still running. One that got everything written is simply finished. */
    private boolean settle(PushLog log) {
        try (Claim claim = log.isFinished() ? null : log.claim()) {
            if (claim != null && !log.isFinished()) {
                Recovery.settle(log, core.store());
                if (!log.isMigration()
                        && log.unsettled().isEmpty()
                        && log.lines().stream().noneMatch(Line::isOpen)) {
                    log.finish("");
                }
            }
            return claim != null;
        } catch (DendroException e) {
            core.warnings()
                    .accept("Push " + log.id() + " is unfinished, and its record can't be used. " + e.getMessage());
            return false;
        }
    }

    private static Claim claim(PushLog log) {
        Claim claim = log.claim();
        if (claim == null) {
            throw new DendroException("Push " + log.id() + " is still running");
        }
        return claim;
    }

    private void requireCovered(PushLog log, Stream<Key> keys) {
        keys.filter(key -> !core.store().covers(key)).findFirst().ifPresent(key -> {
            throw new DendroException("Push " + log.id() + " concerns " + key
                    + ", which is outside what is open. Open the whole persistence folder");
        });
    }

    private static List<PushedSave> saves(PushLog log, Map<Key, String> reverted, Predicate<Key> wanted) {
        PushRecord record = PushRecord.of(log);
        return log.lines().stream()
                .filter(line -> wanted.test(line.key()))
                .map(line -> {
                    Outcome outcome = line.state() == Line.State.WRITTEN
                            ? Outcome.WRITTEN
                            : line.state() == Line.State.UNKNOWN ? Outcome.UNKNOWN : Outcome.FAILED;
                    return new PushedSave(
                            record,
                            line.key(),
                            outcome,
                            line.state() == Line.State.PENDING ? "Not written yet" : line.message(),
                            reverted.get(line.key()));
                })
                .toList();
    }

    /** The saves of a push that a later one has taken back, with its id. A revert that was reverted doesn't count. */
    private Map<Key, String> reverts(PushLog log) {
        Map<String, String> takenBack = new HashMap<>();
        for (PushLog later : core.journal().pushes()) {
            if (later.id().equals(log.id())) {
                break;
            }
            for (Line line : later.lines()) {
                String target = line.reverts();
                if (target != null
                        && line.state() == Line.State.WRITTEN
                        && !takenBack.containsKey(Intent.reference(later.id(), line.key()))) {
                    takenBack.put(target, later.id());
                }
            }
        }
        Map<Key, String> reverts = new HashMap<>();
        log.lines()
                .forEach(line -> Stream.ofNullable(takenBack.get(Intent.reference(log.id(), line.key())))
                        .forEach(by -> reverts.put(line.key(), by)));
        return reverts;
    }

    private static List<JsonPath> wentBack(Change change, @Nullable Save now) {
        Json root = now == null ? null : now.root();
        Json pushed =
                change.after() == null ? null : requireNonNull(change.after()).root();
        return root == null || root.equals(pushed)
                ? List.of()
                : change.differences().stream()
                        .filter(difference -> Merge.alike(
                                        difference.before(), difference.path().get(root))
                                && !Merge.alike(
                                        difference.before(), difference.path().get(pushed)))
                        .map(Difference::path)
                        .toList();
    }
}
