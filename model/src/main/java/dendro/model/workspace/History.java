package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.change.Stage;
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
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pushes to a source: what they did, and taking one back. */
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

    /** For each push that a later one has taken back in whole or part, of how many saves. */
    @Internal
    public Map<String, Long> revertedSaves() {
        return takenBack().keySet().stream().collect(Collectors.groupingBy(Intent::pushOf, Collectors.counting()));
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
     * Takes a push back as a new push, a batch at a time. A save that was played since keeps the player's progress.
     *
     * @param keys the saves to take back, with those that belong together with them; none for all
     */
    public void revert(
            String id, Collection<Key> keys, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        Pushing pushing = new Pushing(core);
        Stream<List<Change>> batches = inverse(id, keys);
        try (Push push = pushing.start(options, false)) {
            batches.forEach(batch -> push.send(batch, progress).forEach(sink));
            push.complete();
        }
        pushing.prune(options);
    }

    /** Stages what {@link #revert} would push, for the ordinary review. Returns how many saves that concerns. */
    public int stageRevert(String id, Collection<Key> keys) {
        List<Change> changes = inverse(id, keys).flatMap(List::stream).toList();
        core.stageClean("Revert push " + id, changes);
        if (keys.isEmpty()) {
            dropHeldPart(core.journal().push(id));
        }
        return changes.size();
    }

    /** What is still held of a bulk edit would otherwise land after the rest was taken back. */
    private void dropHeldPart(PushLog log) {
        Map<Key, Stage.Hold> held = core.stage().state().held();
        List<Key> waiting = held.isEmpty()
                ? List.of()
                : log.unreached().stream()
                        .filter(key -> held.containsKey(key)
                                && requireNonNull(held.get(key)).message().equals(log.message()))
                        .toList();
        if (!waiting.isEmpty()) {
            core.stage().discard("Discard the held part of push " + log.id(), waiting);
            core.warnings()
                    .accept("Push " + log.id() + " was still held for " + Words.count(waiting.size(), "save")
                            + ". That part is discarded.");
        }
    }

    /** Each batch is read only when it is its turn. A group goes as one, though a resume may have split it. */
    private Stream<List<Change>> inverse(String id, Collection<Key> keys) {
        PushLog log = core.journal().push(id);
        new Interrupted(core).settle(log);
        if (!log.isFinished()
                && log.lines().stream().anyMatch(line -> line.move() && line.state() == Line.State.UNKNOWN)) {
            throw new DendroException(
                    "Push " + log.id()
                            + " has saves that belong together, and it is unknown whether one was written. Taking the other back could double what moved. Resume or abandon it first");
        }
        List<Map.Entry<String, Line>> later = standingAfter(log.id());
        Map<String, String> takenBack = takenBack(later);
        List<Line> standing = log.lines().stream()
                .filter(line -> line.state() == Line.State.WRITTEN
                        && !takenBack.containsKey(Intent.reference(log.id(), line.key())))
                .toList();
        Set<Key> movedSince = later.stream()
                .map(Map.Entry::getValue)
                .filter(line -> line.move() && line.reverts() == null)
                .map(Line::key)
                .collect(Collectors.toSet());
        core.requireCovered(log, keys.isEmpty() ? standing.stream().map(Line::key) : keys.stream());
        return standing.stream()
                .collect(Collectors.groupingBy(
                        line -> line.move() ? 0 : line.batch(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(lines -> keys.isEmpty() || lines.stream().map(Line::key).anyMatch(keys::contains))
                .map(lines -> inverse(log, log.changes(lines), keys, movedSince));
    }

    private List<Change> inverse(PushLog log, List<Change> written, Collection<Key> keys, Set<Key> movedSince) {
        Set<String> groups = written.stream()
                .filter(change -> keys.contains(change.key()))
                .flatMap(change -> Stream.ofNullable(change.intent().group()))
                .collect(Collectors.toSet());
        List<Change> chosen = written.stream()
                .filter(change -> keys.isEmpty()
                        || keys.contains(change.key())
                        || groups.contains(change.intent().group()))
                .toList();
        Readings readings = new Readings(
                core.store(),
                chosen.stream()
                        .filter(change -> !change.intent().additions().isEmpty())
                        .toList());
        Set<Key> renamed = core.store()
                .stamps(chosen.stream()
                        .filter(change -> change.intent().newPlace() != null)
                        .map(change -> change.keyAfter().world())
                        .collect(Collectors.toSet()))
                .keySet();
        return chosen.stream()
                .map(change -> {
                    // An earlier revert may have given the map its old name back already.
                    boolean stillRenamed = change.intent().newPlace() == null
                            || renamed.contains(change.keyAfter().world());
                    Change inverse =
                            (stillRenamed ? change : change.with(change.intent().withNewPlace(null))).inverse();
                    Set<JsonPath> additions = new HashSet<>(inverse.intent().additions());
                    if (!additions.isEmpty()) {
                        // An addition that a server has overwritten is gone already, and must not be subtracted as
                        // well.
                        wentBack(change, readings.landed(change))
                                .forEach(path -> additions.remove(
                                        Difference.follow(path, change.lastParsed(), inverse.lastParsed())));
                    }
                    Intent intent = inverse.intent()
                            .withAdditions(additions)
                            .withReverts(Intent.reference(log.id(), change.key()));
                    // The file may hold someone else by now. As a group of its own, the revert is never merged into
                    // them.
                    return inverse.with(
                            intent.group() == null && movedSince.contains(change.key())
                                    ? intent.inGroup(intent.reverts())
                                    : intent);
                })
                .toList();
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
                            line.name().isEmpty() ? line.key().id() : line.name(),
                            outcome,
                            line.state() == Line.State.PENDING ? "Not written yet" : line.message(),
                            reverted.get(line.key()));
                })
                .toList();
    }

    /** The saves of a push that a later one has taken back, with its id. A revert that was reverted doesn't count. */
    Map<Key, String> reverts(PushLog log) {
        Map<String, String> takenBack = takenBack(standingAfter(log.id()));
        Map<Key, String> reverts = new HashMap<>();
        log.lines()
                .forEach(line -> Stream.ofNullable(takenBack.get(Intent.reference(log.id(), line.key())))
                        .forEach(by -> reverts.put(line.key(), by)));
        return reverts;
    }

    /** All that has been taken back, by {@link Intent#reference}, each with the id of its revert. */
    Map<String, String> takenBack() {
        return takenBack(standingAfter(""));
    }

    private static Map<String, String> takenBack(List<Map.Entry<String, Line>> standing) {
        Map<String, String> takenBack = new HashMap<>();
        standing.forEach(line ->
                Stream.ofNullable(line.getValue().reverts()).forEach(target -> takenBack.put(target, line.getKey())));
        return takenBack;
    }

    /** What later pushes wrote and no push has taken back, each line with the id of its push. */
    private List<Map.Entry<String, Line>> standingAfter(String id) {
        List<Map.Entry<String, Line>> standing = new ArrayList<>();
        Set<String> takenBack = new HashSet<>();
        for (PushLog later : core.journal().pushes().stream()
                .takeWhile(push -> !push.id().equals(id))
                .toList()) {
            for (Line line : later.lines()) {
                if (line.state() == Line.State.WRITTEN
                        && !takenBack.contains(Intent.reference(later.id(), line.key()))) {
                    standing.add(Map.entry(later.id(), line));
                    Stream.ofNullable(line.reverts()).forEach(takenBack::add);
                }
            }
        }
        return standing;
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
