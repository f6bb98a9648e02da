package dendro.model.live;

import static java.util.Objects.requireNonNullElse;

import dendro.model.change.Change;
import dendro.model.check.CheckedContents;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.game.Contents;
import dendro.model.game.CrossIndex;
import dendro.model.game.MapMarker;
import dendro.model.game.ReferenceGraph;
import dendro.model.game.SaveSummary;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.CrossCheck;
import dendro.model.scan.Scan;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Catalog}'s saves have to do with each other. It keeps a {@link SaveSummary} of each save that the catalog
 * reads, and so needs no reading of its own. Safe for several threads.
 */
public final class Links {
    private final Store store;
    private final Map<Key, SaveSummary> summaries = new ConcurrentHashMap<>();
    private volatile @Nullable Checker checker;
    private volatile ReferenceGraph graph = ReferenceGraph.EMPTY;
    private volatile @Nullable Indexed shown;
    private @Nullable Indexed stored;

    private List<ListedSave> listed = List.of();

    /** An index, with what it was made of. */
    private record Indexed(List<MapMarker> markers, Checker checker, CrossIndex index) {
        boolean fits(List<MapMarker> others, Checker with) {
            return checker == with
                    && markers.size() == others.size()
                    && IntStream.range(0, markers.size())
                            .allMatch(i -> markers.get(i)
                                            .key()
                                            .equals(others.get(i).key())
                                    && markers.get(i).id().equals(others.get(i).id())
                                    && markers.get(i)
                                            .summary()
                                            .sameLinks(others.get(i).summary()));
        }
    }

    public Links(Store store) {
        this.store = store;
    }

    /** The saves of the catalog's latest list of entries, with what is staged. */
    public ReferenceGraph graph() {
        return graph;
    }

    /** The kinds of which a realm has more saves than the catalog lists, and so than the {@link #graph} has. */
    public Set<Kind> unlisted() {
        return store.unlisted();
    }

    /** What refers to some items anywhere in the source. If some saves aren't listed, it reads them all. */
    public List<ReferenceGraph.Referrer> referrers(Set<Key> items, Progress progress) {
        ReferenceGraph listedSaves = graph;
        Checker with = checker;
        if (with == null || unlisted().isEmpty()) {
            return listedSaves.referrers(items);
        }
        Set<String> ids =
                items.stream().map(key -> key.id().toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        Map<Key, MapMarker> markers = new TreeMap<>();
        Scan.saves(
                store,
                save -> {
                    CheckedContents survey = with.checkWithContents(save);
                    return marker(survey.report(), save.key().id(), survey.summary(), false);
                },
                some -> some.stream()
                        .filter(marker -> Stream.concat(
                                        Stream.of(marker.id()),
                                        marker.summary().refs().stream().map(Contents.Ref::id))
                                .anyMatch(id -> ids.contains(id.toLowerCase(Locale.ROOT))))
                        .forEach(marker -> markers.put(marker.key(), marker)),
                progress);
        listedSaves.markers().forEach(marker -> markers.put(marker.key(), marker));
        return new ReferenceGraph(List.copyOf(markers.values()), with.project().game()).referrers(items);
    }

    /** A stored save's own report. */
    public Report read(Save save, Checker with) {
        CheckedContents survey = with.checkWithContents(save);
        checker = with;
        // A file may be unreadable only because the game is halfway through writing it.
        if (save.root() != null) {
            summaries.put(save.key(), survey.summary());
        }
        return survey.report();
    }

    public List<Problem> problems(Key key, Contents contents) {
        Indexed known = shown;
        return known == null ? List.of() : known.index.problems(key, contents);
    }

    /** Adds the problems between saves, once every save has been read. */
    public synchronized List<ListedSave> complete(List<ListedSave> entries, Map<Change, SaveSummary> staged) {
        Checker with = checker;
        if (with == null) {
            return entries;
        }

        List<MapMarker> markers = new ArrayList<>(entries.size());
        List<Report> reports = new ArrayList<>(entries.size());
        List<Integer> positions = new ArrayList<>(entries.size());
        for (int i = 0; i < entries.size(); i++) {
            Change change = entries.get(i).staged();
            Report report = entries.get(i).report();
            if (change != null && report != null && !change.deletes()) {
                markers.add(
                        marker(report, change.keyAfter().id(), staged.getOrDefault(change, SaveSummary.NONE), true));
                reports.add(report);
                positions.add(i);
            } else if (change == null && report != null) {
                markers.add(marker(report));
                reports.add(report);
                positions.add(i);
            }
        }
        graph = new ReferenceGraph(markers, with.project().game());
        boolean loading = entries.stream().anyMatch(entry -> entry.report() == null);
        shown = loading ? null : indexed(markers, reports, with);
        List<Report> whole = completed(reports, markers, shown);
        List<ListedSave> result = new ArrayList<>(entries);
        for (int i = 0; i < whole.size(); i++) {
            ListedSave entry = result.get(positions.get(i));
            if (!whole.get(i).equals(entry.report())) {
                result.set(
                        positions.get(i),
                        new ListedSave(entry.key(), whole.get(i), entry.staged(), entry.held(), entry.inPlay()));
            }
        }
        // The window compares each list with the last on its own thread, which is quick only for the same objects.
        for (int i = 0; i < Math.min(result.size(), listed.size()); i++) {
            result.set(i, result.get(i).equals(listed.get(i)) ? listed.get(i) : result.get(i));
        }
        listed = result;
        return result;
    }

    /** As {@link #complete}, for the saves as they are stored. */
    public synchronized List<Report> completeStored(List<Report> reports) {
        Checker with = checker;
        List<MapMarker> markers = reports.stream().map(this::marker).toList();
        stored = with == null ? null : indexed(markers, reports, with);
        return completed(reports, markers, stored);
    }

    private Indexed indexed(List<MapMarker> markers, List<Report> reports, Checker with) {
        for (Indexed known : Stream.of(shown, stored).filter(Objects::nonNull).toList()) {
            if (known.fits(markers, with)) {
                return known;
            }
        }
        try (CrossIndex.Builder builder = new CrossIndex.Builder(
                with.project(),
                release ->
                        CrossCheck.hasEveryItem(store, release) && !unlisted().contains(Kind.ITEM))) {
            for (int i = 0; i < markers.size(); i++) {
                CrossCheck.add(
                        builder,
                        reports.get(i),
                        markers.get(i).id(),
                        markers.get(i).summary());
            }
            return new Indexed(markers, with, builder.build());
        }
    }

    private static List<Report> completed(List<Report> reports, List<MapMarker> markers, @Nullable Indexed indexed) {
        return indexed == null
                ? reports
                : IntStream.range(0, reports.size())
                        .mapToObj(i -> indexed.index.suspects(i)
                                ? reports.get(i)
                                        .with(indexed.index.problems(
                                                markers.get(i).key(),
                                                markers.get(i).summary()))
                                : reports.get(i))
                        .toList();
    }

    private MapMarker marker(Report report) {
        return marker(
                report,
                report.key().id(),
                report.fields().isEmpty() ? SaveSummary.NONE : summaries.getOrDefault(report.key(), SaveSummary.NONE),
                false);
    }

    private static MapMarker marker(Report report, String id, SaveSummary summary, boolean dirty) {
        return new MapMarker(report.key(), id, report.name(), requireNonNullElse(report.typeId(), ""), summary, dirty);
    }
}
