package dendro.model.scan;

import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.query.Filter;
import dendro.model.query.FuzzyMatch;
import dendro.model.query.Match;
import dendro.model.query.QueriedSave;
import dendro.model.query.Query;
import dendro.model.query.SearchText;
import dendro.model.query.Vocabulary;
import dendro.model.realm.RealmShape;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Queries over a whole source, and finding saves and values by a few letters. */
public final class SaveSearch {
    private static final int SAMPLED = 60;
    private static final int LOOKED_THROUGH = 1_000;
    private static final int PLACES_PER_SAVE = 3;

    /** The {@link FuzzyMatch#rank} of a character whose player answers the search. */
    private static final int BY_PLAYER = 3;

    private final OpenSource source;

    /** A save that answers a search, and if it does so by a value, where that is as it is stored. */
    public record Hit(Key key, String name, int rank, JsonPath path, String value) {}

    public SaveSearch(OpenSource source) {
        this.source = source;
    }

    public void run(Query query, Consumer<Match> sink, Progress progress) {
        Function<Save, QueriedSave> subjects = subjects(query, progress);
        Scan.<Optional<Match>>saves(
                source.store().walk(query.scanHint(source.rules().checker().project())),
                save -> Optional.ofNullable(query.match(subjects.apply(save))),
                some -> some.forEach(match -> match.ifPresent(sink)),
                progress);
    }

    /** What the first saves of each kind have. */
    public Vocabulary vocabulary() {
        Checker checker = source.rules().checker();
        Map<Object, Integer> taken = new HashMap<>();
        Predicate<Object> wanted = kind -> taken.merge(kind, 1, Integer::sum) <= SAMPLED;
        return new Vocabulary(source.store().list().stream()
                .filter(bundle -> wanted.test(bundle.key().kind()))
                .flatMap(bundle -> bundle.read().stream())
                .filter(save -> wanted.test(save.key().kind() + "/" + save.typeId()))
                .flatMap(save -> Stream.ofNullable(checker.afterSteps(save)))
                .toList());
    }

    /** The texts at a path in the first characters that are listed, in alphabetical order. */
    public List<String> textsAt(JsonPath path) {
        return source.store().list().stream()
                .filter(bundle -> bundle.key().kind() == Kind.CHARACTER)
                .limit(LOOKED_THROUGH)
                .flatMap(bundle -> bundle.read().stream())
                .flatMap(save -> path.matches(RealmShape.root(save.document())).values().stream())
                .filter(JsonString.class::isInstance)
                .map(text -> ((JsonString) text).value())
                .distinct()
                .sorted()
                .toList();
    }

    /** The saves whose name or key comes closest to a text, among those listed and those that a realm finds. */
    public List<Hit> saves(String text, Map<Key, String> listed, int most) {
        FuzzyMatch closeness = new FuzzyMatch(text);
        Map<Key, Hit> ranks = new LinkedHashMap<>();
        BiConsumer<Key, String> offer = (key, name) -> {
            int rank = Math.min(
                    closeness.rank(name),
                    closeness.rank(key.id().isEmpty() || text.contains("/") ? key.toString() : key.id()));
            if (rank != FuzzyMatch.NONE) {
                ranks.put(key, new Hit(key, name, rank, JsonPath.ROOT, ""));
            }
        };
        listed.forEach(offer);
        Store store = source.store();
        for (Save save : store.search(text)) {
            offer.accept(save.key(), save.name());
            ranks.putIfAbsent(save.key(), new Hit(save.key(), save.name(), BY_PLAYER, JsonPath.ROOT, ""));
        }
        // One half of a text with one typo is right.
        if (ranks.isEmpty() && text.length() >= 6 && !store.unlisted().isEmpty()) {
            Stream.of(text.substring(0, text.length() / 2), text.substring(text.length() / 2))
                    .flatMap(half -> store.search(half).stream())
                    .forEach(save -> offer.accept(save.key(), save.name()));
        }
        return ranks.values().stream()
                .sorted(Comparator.comparingInt(Hit::rank))
                .limit(most)
                .toList();
    }

    /** Hands the stored values that contain a text to {@code sink}, a few of each save, until it is cancelled. */
    public void values(String text, Consumer<Hit> sink, Progress progress) {
        SearchText needle = new SearchText(text);
        Scan.<List<Hit>>saves(
                source.store(),
                save -> needle.places(RealmShape.root(save.document()), PLACES_PER_SAVE).entrySet().stream()
                        .map(place -> new Hit(
                                save.key(),
                                save.name(),
                                0,
                                place.getKey(),
                                place.getValue().brief()))
                        .toList(),
                some -> some.forEach(hits -> hits.forEach(sink)),
                progress);
    }

    /** The keys of the saves that a filter lets through, which spares checking them. */
    public List<Key> keys(Filter filter, Function<Save, QueriedSave> subjects, Progress progress) {
        List<Key> keys = new ArrayList<>();
        Scan.<Optional<Key>>saves(
                source.store().walk(filter.scanHint(source.rules().checker().project())),
                save -> Optional.of(save.key()).filter(unused -> filter.admits(subjects.apply(save))),
                some -> some.forEach(key -> key.ifPresent(keys::add)),
                progress);
        return keys;
    }

    public Function<Save, QueriedSave> subjects(Query query, Progress progress) {
        Checker checker = source.rules().checker();
        Map<Key, Report> troubled = new HashMap<>();
        if (query.looksAtProblems()) {
            CrossCheck.run(
                    source,
                    report -> {
                        if (!report.problems().isEmpty()) {
                            troubled.put(report.key(), report);
                        }
                    },
                    progress);
        }
        return save -> new QueriedSave(save, checker, troubled.get(save.key()));
    }
}
