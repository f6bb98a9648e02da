package dendro.model.live;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.check.CheckedContents;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.game.SaveSummary;
import dendro.model.push.InPlay;
import dendro.model.save.Key;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every save's report, kept up to date by polling. Polling sees the same on a network share as on a local disk. One
 * thread at a time loads and polls; any thread may ask for the entries.
 */
public final class Catalog {
    /** How long a file may be unreadable or missing before that is believed: the game rewrites files in place. */
    private static final Duration GRACE = Duration.ofMillis(1200);

    /** Enough to fill the window while the rest is listed. */
    private static final int FIRST_ROWS = 100;

    private final OpenSource source;
    private final Links links;
    private final GameWrites writes;
    private final PlayWatch play;
    private final NavigableMap<Key, Seen> bundles = new ConcurrentSkipListMap<>();
    private final Map<Key, Instant> doubted = new HashMap<>();

    private Map<Change, Report> stagedReports = Map.of();
    private Map<Change, SaveSummary> stagedSummaries = Map.of();
    private @Nullable Checker stagedWith;
    private volatile @Nullable Checker checkedWith;

    /** @param bundles the files whose saves changed, came or went */
    public record Update(Set<Key> bundles, boolean project, boolean play) {
        public boolean isEmpty() {
            return bundles.isEmpty() && !project && !play;
        }
    }

    /** @param mark null if the bundle is still to be read */
    private record Seen(Key key, @Nullable Object mark, List<Report> reports) {}

    public Catalog(OpenSource source, Links links, GameWrites writes, Supplier<InPlay> inPlay) {
        this.writes = writes;
        this.links = links;
        play = new PlayWatch(source, inPlay);
        this.source = source;
    }

    /** Lists the source and then reads it. {@link #entries} fills in meanwhile. */
    public void load(Progress progress) {
        List<Store.Bundle> listed = source.store().list();
        Consumer<Store.Bundle> add =
                bundle -> bundles.putIfAbsent(bundle.key(), new Seen(bundle.key(), null, List.of()));
        listed.stream().limit(FIRST_ROWS).forEach(add);
        progress.update(0, listed.size());
        listed.forEach(add);
        bundles.keySet().retainAll(listed.stream().map(Store.Bundle::key).collect(Collectors.toSet()));
        progress.update(0, listed.size());
        source.rules().forgetInferred();
        Checker checker = source.rules().checker();
        checkedWith = checker;
        Scan.run(
                Store.Walk.of(listed),
                bundle -> read(bundle, checker),
                some -> some.forEach(seen -> bundles.put(seen.key, seen)),
                progress);
    }

    /** Looks at the project file and the source once, and reads what has changed. */
    public Update poll(Progress progress) {
        try {
            return look(progress);
        } catch (Unreachable shownByItsLink) {
            return new Update(Set.of(), false, false);
        }
    }

    private Update look(Progress progress) {
        boolean project = source.rules().poll();
        Checker checker = source.rules().checker();
        if (checker != checkedWith) {
            load(progress);
            return new Update(Set.copyOf(bundles.keySet()), true, false);
        }
        Instant now = Instant.now();
        Set<Key> gone = new HashSet<>(bundles.keySet());
        List<Store.Bundle> touched = new ArrayList<>();
        for (Store.Bundle bundle : source.store().list()) {
            gone.remove(bundle.key());
            Seen seen = bundles.get(bundle.key());
            if (seen == null || (seen.mark != null && !seen.mark.equals(bundle.mark()))) {
                touched.add(bundle);
            }
        }
        Set<Key> changed = new HashSet<>();
        Scan.run(
                Store.Walk.of(touched),
                bundle -> read(bundle, checker),
                some -> some.stream().filter(seen -> believed(seen, now)).forEach(seen -> {
                    bundles.put(seen.key, seen);
                    changed.add(seen.key);
                }),
                Progress.NONE);
        gone.stream().filter(key -> outlastsGrace(key, now)).forEach(key -> {
            bundles.remove(key);
            changed.add(key);
        });
        doubted.keySet().removeAll(changed);
        if (checker.project().isInferred()
                && changed.stream()
                        .flatMap(key -> Stream.ofNullable(bundles.get(key)))
                        .flatMap(seen -> seen.reports.stream())
                        .anyMatch(report -> report.has(ProblemKind.NEWER_VERSION))) {
            load(progress);
            return new Update(Set.copyOf(bundles.keySet()), true, false);
        }
        return new Update(
                changed,
                project,
                play.look(touched.stream().map(Store.Bundle::key).toList(), bundles.keySet(), now));
    }

    /** Reads some saves again at once, as after a push. */
    public void refresh(Collection<Key> keys) {
        try {
            reread(keys);
        } catch (Unreachable e) {
            source.warnings().accept(e.getMessage() + ", so the list may be out of date.");
        }
    }

    private void reread(Collection<Key> keys) {
        Set<Key> wanted = keys.stream().map(Store::bundleOf).collect(Collectors.toSet());
        Checker checker = source.rules().checker();
        List<Store.Bundle> listed = source.store().list();
        Scan.run(
                Store.Walk.of(listed.stream()
                        .filter(bundle -> wanted.remove(bundle.key()) || !bundles.containsKey(bundle.key()))
                        .toList()),
                bundle -> read(bundle, checker),
                some -> some.forEach(seen -> bundles.put(seen.key, seen)),
                Progress.NONE);
        bundles.keySet().removeAll(wanted);
    }

    /** In key order, with staged changes in them. */
    public synchronized List<ListedSave> entries() {
        Stage.State stage = source.stage().state();
        checkStaged(stage.changes());
        Map<Key, Change> staged = new HashMap<>();
        stage.changes().forEach(change -> staged.put(change.key(), change));
        List<ListedSave> entries = new ArrayList<>();
        BiConsumer<Key, @Nullable Report> add = (key, stored) -> {
            Change change = staged.remove(key);
            entries.add(new ListedSave(
                    key,
                    change == null ? stored : stagedReports.get(change),
                    change,
                    stage.held().containsKey(key),
                    play.isInPlay(key)));
        };
        for (Seen seen : bundles.values()) {
            if (seen.mark == null) {
                add.accept(seen.key, null);
            }
            seen.reports.forEach(report -> add.accept(report.key(), report));
        }
        if (!staged.isEmpty()) {
            List.copyOf(staged.keySet()).forEach(key -> add.accept(key, null));
            entries.sort(Comparator.comparing(ListedSave::key));
        }
        return links.complete(entries, stagedSummaries);
    }

    /** Only the changes that are new since the last call are checked, since there may be very many. */
    private void checkStaged(List<Change> changes) {
        Checker checker = checkedWith;
        Map<Change, Report> reports = new HashMap<>();
        Map<Change, SaveSummary> summaries = new HashMap<>();
        List<Change> unchecked = new ArrayList<>();
        for (Change change : checker == null ? List.<Change>of() : changes) {
            if (checker == stagedWith && stagedReports.containsKey(change)) {
                reports.put(change, stagedReports.get(change));
                summaries.put(change, requireNonNull(stagedSummaries.get(change)));
            } else if (!change.creates() || !change.deletes()) {
                unchecked.add(change);
            }
        }
        Scan.<List<Change>, List<Map.Entry<Change, CheckedContents>>>parts(
                Scan.chunks(unchecked.iterator(), Scan.BUNDLES_PER_TASK),
                Scan.usualLead(),
                some -> some.stream()
                        .map(change -> Map.entry(change, requireNonNull(checker).checkWithContents(change.save())))
                        .toList(),
                some -> some.forEach(checked -> {
                    reports.put(checked.getKey(), checked.getValue().report());
                    summaries.put(checked.getKey(), checked.getValue().summary());
                }),
                Progress.NONE);
        stagedReports = reports;
        stagedSummaries = summaries;
        stagedWith = checker;
    }

    /** The number of files or rows that are listed so far. */
    public int size() {
        return bundles.size();
    }

    public boolean lists(Key key) {
        return bundles.containsKey(Store.bundleOf(key));
    }

    /** Where the Director last said that a character is played; null if it didn't. */
    public @Nullable String playedIn(Key key) {
        return play.playedIn(key);
    }

    /** The reports of the saves as they are stored. */
    public List<Report> reports() {
        return links.completeStored(
                bundles.values().stream().flatMap(seen -> seen.reports.stream()).toList());
    }

    private Seen read(Store.Bundle bundle, Checker checker) {
        Object mark = bundle.mark();
        Seen before = bundles.get(bundle.key());
        List<Save> saves = bundle.read();
        saves.forEach(save -> writes.note(save, before != null && before.mark != null && !before.mark.equals(mark)));
        return new Seen(
                bundle.key(),
                mark,
                saves.stream().map(save -> links.read(save, checker)).toList());
    }

    private boolean believed(Seen seen, Instant now) {
        Seen known = bundles.get(seen.key);
        return isReadable(seen) || (known != null && !isReadable(known)) || outlastsGrace(seen.key, now);
    }

    private static boolean isReadable(Seen seen) {
        return !seen.reports.isEmpty()
                && (seen.key.kind().isBytes()
                        ? !seen.reports.get(0).has(ProblemKind.UNREADABLE)
                        : !seen.reports.get(0).fields().isEmpty());
    }

    private boolean outlastsGrace(Key key, Instant now) {
        return doubted.computeIfAbsent(key, unused -> now).plus(GRACE).isBefore(now);
    }
}
