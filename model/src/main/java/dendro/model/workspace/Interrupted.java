package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.FileLock;
import dendro.model.journal.Line;
import dendro.model.journal.PushLog;
import dendro.model.push.Push;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Recovery;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The pushes that broke off: finding them, and resuming or abandoning them. */
public final class Interrupted {
    private final Core core;

    Interrupted(Core core) {
        this.core = core;
    }

    /**
     * The pushes that broke off and that no one is working on. For each, this records what was and wasn't written,
     * and removes its temporary files from the source.
     */
    public List<PushRecord> recover() {
        return unfinished(true);
    }

    /** As {@link #recover}, but the source is not touched. */
    public List<PushRecord> list() {
        return unfinished(false);
    }

    /**
     * Finishes a push that broke off. A save whose fate is unknown is reported so, unless the options force it: that
     * is the user's word that it was not written, and overrides no other rule.
     */
    public void resume(String id, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        resume(id, key -> true, options, sink, progress);
    }

    /** @param missing the saves, of those whose fate is unknown, that force is the word for */
    public void resume(
            String id, Predicate<Key> missing, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushLog log = core.journal().push(id);
        PushOptions own = options.withForce(log.isForced()).withMessage(log.message());
        try (Push push = new Push(core.parts(Map::of), own, log, claim(log))) {
            if (log.isFinished()) {
                return;
            }
            if (log.isMigration() && !log.steps().equals(core.rules().digest()) && !options.forced()) {
                throw new DendroException(
                        "dendro.json or one of its scripts has changed since push " + log.id()
                                + " began, so the rest of the saves would be migrated differently. Revert the push and migrate again, or force it");
            }
            if (log.askedDirector() && !core.gate().hasDirector() && !options.serversStopped()) {
                throw new DendroException(
                        "Push " + log.id()
                                + " asked the Director who is playing. Resume it through a connection that has the Director, or say that the servers are stopped (--servers-stopped)");
            }
            Recovery.settle(log, core.store());
            List<Line> open = log.lines().stream().filter(Line::isOpen).toList();
            core.requireCovered(log, open.stream().map(Line::key));
            // A migration is safe to repeat, so running it again settles whatever it left open.
            Predicate<Line> repeatable = line -> line.state() == Line.State.PENDING
                    || (options.forced() && missing.test(line.key()))
                    || log.isMigration();
            List<Line> again = open.stream().filter(repeatable).toList();
            reportUnknown(log, open.stream().filter(repeatable.negate()).toList(), sink);
            Set<Key> stuck = new HashSet<>();
            Consumer<Receipt> noting = receipt -> {
                stuck.add(receipt.key());
                sink.accept(receipt);
            };
            if (log.isMigration()) {
                new Migrations(core).run(push, own, sink, progress);
            } else {
                push.send(log.changes(again), progress).forEach(noting);
                if (log.hasPlan()) {
                    new Bulk(core).resume(log, push, own, sink, progress);
                }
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
        try (FileLock claim = claim(log)) {
            if (!log.isFinished()) {
                Recovery.settle(log, core.store());
                log.finish(why);
            }
        }
    }

    /** The saves that a push has written or still may. None if it never reached the journal. */
    Set<Key> savesOf(String id) {
        return core.journal().pushes().stream()
                .filter(log -> log.id().equals(id))
                .flatMap(log -> {
                    settle(log);
                    return Stream.concat(
                            log.lines().stream()
                                    .filter(line -> line.state() != Line.State.DROPPED)
                                    .map(Line::key),
                            log.unsettled().stream()
                                    .flatMap(batch -> log.changes(batch).stream())
                                    .map(Change::key));
                })
                .collect(Collectors.toSet());
    }

    Map<Key, String> savesOfUnfinished() {
        Map<Key, String> saves = new HashMap<>();
        for (PushRecord record : list()) {
            PushLog log = core.journal().push(record.id());
            Stream.concat(log.lines().stream().map(Line::key), log.unreached().stream())
                    .forEach(key -> saves.put(key, record.id()));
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

    /** False if the push is still running. One that got everything written, or was wholly reverted, is simply finished. */
    boolean settle(PushLog log) {
        try (FileLock claim = log.isFinished() ? null : log.claim()) {
            if (claim != null && !log.isFinished()) {
                Recovery.settle(log, core.store());
                boolean done = !log.isMigration()
                        && log.unreached().isEmpty()
                        && log.unsettled().isEmpty()
                        && log.lines().stream().noneMatch(Line::isOpen);
                if (done || (log.written() > 0 && new History(core).reverts(log).size() == log.written())) {
                    log.finish("The push was reverted before it was finished");
                }
            }
            return claim != null;
        } catch (DendroException e) {
            core.warnings()
                    .accept("Push " + log.id() + " is unfinished, and its record can't be used. " + e.getMessage());
            return false;
        }
    }

    private static void reportUnknown(PushLog log, List<Line> lines, Consumer<Receipt> sink) {
        List<Change> changes = log.changes(lines);
        for (int i = 0; i < lines.size(); i++) {
            String advice =
                    ". Look at it: if the change is missing, resume with force for this key; if it is there, abandon the push";
            sink.accept(new Receipt(
                    lines.get(i).key(),
                    Outcome.UNKNOWN,
                    changes.get(i).differences(),
                    List.of(),
                    lines.get(i).message() + advice));
        }
    }

    private static FileLock claim(PushLog log) {
        FileLock claim = log.claim();
        if (claim == null) {
            throw new DendroException("Push " + log.id() + " is still running");
        }
        return claim;
    }
}
