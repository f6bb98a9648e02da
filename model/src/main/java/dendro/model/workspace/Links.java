package dendro.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.check.Survey;
import dendro.model.game.Contents;
import dendro.model.game.CrossIndex;
import dendro.model.game.Pin;
import dendro.model.game.Trace;
import dendro.model.game.Web;
import dendro.model.route.RealmStore;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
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
 * What a {@link Catalog}'s saves have to do with each other. It keeps a {@link Trace} of each save that the catalog
 * reads, and so needs no reading of its own. Safe for several threads.
 */
@Internal
public final class Links {
    private final Store store;
    private final Map<Key, Trace> traces = new ConcurrentHashMap<>();
    private volatile @Nullable Checker checker;
    private volatile Web web = Web.EMPTY;
    private volatile @Nullable Indexed shown;
    private @Nullable Indexed stored;
    private Map<Change, Survey> staged = Map.of();
    private List<Catalog.Entry> listed = List.of();

    /** An index, with what it was made of. */
    private record Indexed(List<Pin> pins, Checker checker, CrossIndex index) {
        boolean fits(List<Pin> others, Checker with) {
            return checker == with
                    && pins.size() == others.size()
                    && IntStream.range(0, pins.size())
                            .allMatch(i -> pins.get(i)
                                            .key()
                                            .equals(others.get(i).key())
                                    && pins.get(i).id().equals(others.get(i).id())
                                    && pins.get(i)
                                            .trace()
                                            .sameLinks(others.get(i).trace()));
        }
    }

    Links(Store store) {
        this.store = store;
    }

    /** The saves of the catalog's latest list of entries, with what is staged. */
    public Web web() {
        return web;
    }

    /** The kinds of which a realm has more saves than the catalog lists, and so than the {@link #web} has. */
    public Set<Kind> unlisted() {
        return store instanceof RealmStore realm ? realm.partial() : Set.of();
    }

    /** What refers to some items anywhere in the source. If some saves aren't listed, it reads them all. */
    public List<Web.Referrer> referrers(Set<Key> items, Progress progress) {
        Web listedSaves = web;
        Checker with = checker;
        if (with == null || unlisted().isEmpty()) {
            return listedSaves.referrers(items);
        }
        Set<String> ids =
                items.stream().map(key -> key.id().toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        Map<Key, Pin> pins = new TreeMap<>();
        Scan.saves(
                store,
                save -> {
                    Survey survey = with.survey(save);
                    return pin(survey.report(), save.key().id(), survey.trace(), false);
                },
                some -> some.stream()
                        .filter(pin -> Stream.concat(
                                        Stream.of(pin.id()),
                                        pin.trace().refs().stream().map(Contents.Ref::id))
                                .anyMatch(id -> ids.contains(id.toLowerCase(Locale.ROOT))))
                        .forEach(pin -> pins.put(pin.key(), pin)),
                progress);
        listedSaves.pins().forEach(pin -> pins.put(pin.key(), pin));
        return new Web(List.copyOf(pins.values()), with.project().game()).referrers(items);
    }

    /** Whether an inspection has the problems between saves as they are now. */
    public boolean isCurrent(Inspection seen) {
        return seen.across().equals(problems(seen.key(), seen.contents()));
    }

    /** A stored save's own report. */
    Report read(Save save, Checker with) {
        Survey survey = with.survey(save);
        checker = with;
        // A file may be unreadable only because the game is halfway through writing it.
        if (save.root() != null) {
            traces.put(save.key(), survey.trace());
        }
        return survey.report();
    }

    List<Problem> problems(Key key, Contents contents) {
        Indexed known = shown;
        return known == null ? List.of() : known.index.problems(key, contents);
    }

    /** Adds the problems between saves, once every save has been read. */
    synchronized List<Catalog.Entry> complete(List<Catalog.Entry> entries) {
        Checker with = checker;
        if (with == null) {
            return entries;
        }
        Map<Change, Survey> known = shown != null && requireNonNull(shown).checker == with ? staged : Map.of();
        staged = new HashMap<>();
        List<Pin> pins = new ArrayList<>(entries.size());
        List<Report> reports = new ArrayList<>(entries.size());
        List<Integer> positions = new ArrayList<>(entries.size());
        for (int i = 0; i < entries.size(); i++) {
            Change change = entries.get(i).staged();
            Report report = entries.get(i).report();
            if (change != null && change.after() != null) {
                Survey survey = Objects.requireNonNullElseGet(known.get(change), () -> with.survey(change.save()));
                staged.put(change, survey);
                pins.add(pin(survey.report(), change.keyAfter().id(), survey.trace(), true));
                reports.add(survey.report());
                positions.add(i);
            } else if (change == null && report != null) {
                pins.add(pin(report));
                reports.add(report);
                positions.add(i);
            }
        }
        web = new Web(pins, with.project().game());
        boolean loading = entries.stream().anyMatch(entry -> entry.report() == null);
        shown = loading ? null : indexed(pins, reports, with);
        List<Report> whole = completed(reports, pins, shown);
        List<Catalog.Entry> result = new ArrayList<>(entries);
        for (int i = 0; i < whole.size(); i++) {
            Catalog.Entry entry = result.get(positions.get(i));
            if (!whole.get(i).equals(entry.report())) {
                result.set(
                        positions.get(i),
                        new Catalog.Entry(entry.key(), whole.get(i), entry.staged(), entry.held(), entry.inPlay()));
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
    synchronized List<Report> completeStored(List<Report> reports) {
        Checker with = checker;
        List<Pin> pins = reports.stream().map(this::pin).toList();
        stored = with == null ? null : indexed(pins, reports, with);
        return completed(reports, pins, stored);
    }

    private Indexed indexed(List<Pin> pins, List<Report> reports, Checker with) {
        for (Indexed known : Stream.of(shown, stored).filter(Objects::nonNull).toList()) {
            if (known.fits(pins, with)) {
                return known;
            }
        }
        try (CrossIndex.Builder builder = new CrossIndex.Builder(
                with.project(),
                release ->
                        CrossCheck.hasEveryItem(store, release) && !unlisted().contains(Kind.ITEM))) {
            for (int i = 0; i < pins.size(); i++) {
                CrossCheck.add(
                        builder, reports.get(i), pins.get(i).id(), pins.get(i).trace());
            }
            return new Indexed(pins, with, builder.build());
        }
    }

    private static List<Report> completed(List<Report> reports, List<Pin> pins, @Nullable Indexed indexed) {
        return indexed == null
                ? reports
                : IntStream.range(0, reports.size())
                        .mapToObj(i -> indexed.index.suspects(i)
                                ? reports.get(i)
                                        .with(indexed.index.problems(
                                                pins.get(i).key(), pins.get(i).trace()))
                                : reports.get(i))
                        .toList();
    }

    private Pin pin(Report report) {
        return pin(
                report,
                report.key().id(),
                report.fields().isEmpty() ? Trace.NONE : traces.getOrDefault(report.key(), Trace.NONE),
                false);
    }

    private static Pin pin(Report report, String id, Trace trace, boolean dirty) {
        return new Pin(report.key(), id, report.name(), requireNonNullElse(report.typeId(), ""), trace, dirty);
    }
}
