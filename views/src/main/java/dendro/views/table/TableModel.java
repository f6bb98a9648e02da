package dendro.views.table;

import dendro.model.Words;
import dendro.model.json.JsonPath;
import dendro.model.query.Distribution;
import dendro.model.query.Export;
import dendro.model.query.Filter;
import dendro.model.query.FilterMistake;
import dendro.model.query.Match;
import dendro.model.query.Query;
import dendro.model.query.Sorting;
import dendro.model.query.Vocabulary;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Debouncer;
import dendro.views.task.Job;
import dendro.views.task.ResultBatches;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The query that is being typed, and what the last one found. */
final class TableModel {
    /** What every match has, before the query's own columns. */
    static final List<String> FIXED = List.of("Name", "Key", "Verdict");

    private final SourceState source;
    private final Notices notices;
    private final Tasks.Lane sorting;
    private final Tasks.Lane spreading;
    private final StringProperty filter = new SimpleStringProperty("");
    private final List<String> added = new ArrayList<>();
    private final Set<String> dismissed = new HashSet<>();
    private final ObservableList<Match> rows = FXCollections.observableArrayList();
    private final ObjectProperty<Query> query = new SimpleObjectProperty<>(new Query(Filter.ALL, List.of()));
    private final ObjectProperty<@Nullable FilterMistake> mistake = new SimpleObjectProperty<>();
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.UNASKED);
    private final ObjectProperty<Map<Integer, Distribution>> distributions = new SimpleObjectProperty<>(Map.of());
    private final StringProperty doubts = new SimpleStringProperty("");
    private Vocabulary vocabulary = Vocabulary.EMPTY;
    private @Nullable Comparator<Match> order;
    private @Nullable Job job;
    private int journalSeen;

    enum State {
        UNASKED,
        RUNNING,
        /** It was cancelled or failed, so the rows are not all. */
        PARTIAL,
        WHOLE
    }

    TableModel(SourceState source, Notices notices) {
        this.source = source;
        this.notices = notices;
        sorting = source.tasks().lane();
        spreading = source.tasks().lane();
        source.tasks().lane().run(() -> source.workspace().search().vocabulary(), known -> vocabulary = known);
        Debouncer typing = new Debouncer(source.tasks(), this::parsed);
        filter.addListener((unused, old, now) -> typing.restart());
    }

    StringProperty filter() {
        return filter;
    }

    ObservableList<Match> rows() {
        return rows;
    }

    /** The one that the rows answer. */
    ReadOnlyObjectProperty<Query> query() {
        return query;
    }

    ReadOnlyObjectProperty<@Nullable FilterMistake> mistake() {
        return mistake;
    }

    ReadOnlyObjectProperty<State> state() {
        return state;
    }

    /** By column, for those that hold numbers. */
    ReadOnlyObjectProperty<Map<Integer, Distribution>> distributions() {
        return distributions;
    }

    /** Paths that may be mistyped; empty if there are none. */
    ReadOnlyStringProperty doubts() {
        return doubts;
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    void load(String text, List<String> columns) {
        added.clear();
        added.addAll(columns);
        dismissed.clear();
        filter.set(text);
        run();
    }

    /** @throws DendroException if the text is no path */
    void addColumn(String text) {
        added.addAll(new Query(Filter.ALL, List.of(text)).columns());
        dismissed.remove(text.strip());
        run();
    }

    void removeColumn(String column) {
        added.removeIf(column::equals);
        dismissed.add(column);
        run();
    }

    /** What the filter compares shows as columns too. */
    void run() {
        Filter parsed = parsed();
        if (parsed == null) {
            return;
        }
        cancel();
        sorting.cancel();
        spreading.cancel();
        Stream<String> compared = parsed.paths().stream()
                .filter(path -> !path.hasWildcard())
                .map(JsonPath::toString)
                .filter(path -> !path.equals("name") && !dismissed.contains(path));
        Query asked = new Query(parsed, Stream.concat(compared, added.stream()).toList());
        rows.clear();
        distributions.set(Map.of());
        query.set(asked);
        doubts.set("");
        journalSeen = source.journalRevision().get();
        AtomicBoolean whole = new AtomicBoolean();
        ResultBatches<Match> arrivals =
                new ResultBatches<>(source.tasks(), some -> rows.addAll(query.get() == asked ? some : List.of()));
        Job started = source.tasks()
                .job(
                        "Searching",
                        false,
                        progress -> {
                            source.workspace().search().run(asked, arrivals, progress);
                            whole.set(true);
                            return asked;
                        },
                        unused -> {});
        job = started;
        state.set(State.RUNNING);
        arrivals.follow(started, () -> {
            if (job == started) {
                state.set(whole.get() ? State.WHOLE : State.PARTIAL);
                finish(asked);
            }
        });
    }

    /** Searches again if something was pushed since. */
    void renew() {
        if (state.get() != State.UNASKED
                && journalSeen != source.journalRevision().get()) {
            run();
        }
    }

    void cancel() {
        if (job != null) {
            job.cancel();
        }
    }

    /** @param column counting the {@link #FIXED} ones; -1 to leave the rows as they are */
    void sortBy(int column, boolean descending) {
        Comparator<Match> fixed = switch (column) {
            case 0 -> Comparator.comparing(match -> match.report().name(), String.CASE_INSENSITIVE_ORDER);
            case 1 -> Comparator.comparing(Match::key);
            default -> Comparator.comparing(match -> match.report().status());
        };
        order = column < 0
                ? null
                : column >= FIXED.size()
                        ? Sorting.by(column - FIXED.size(), descending)
                        : descending ? fixed.reversed() : fixed;
        if (state.get() != State.RUNNING) {
            sort();
        }
    }

    void export(Path file, Export form) {
        List<Match> all = List.copyOf(rows);
        Query asked = query.get();
        source.tasks()
                .job(
                        "Exporting",
                        false,
                        progress -> {
                            form.write(file, asked, all);
                            return file;
                        },
                        written -> notices.show(
                                Tone.GOOD, Words.count(all.size(), "save") + " exported to " + written + "."));
    }

    private void finish(Query asked) {
        sort();
        List<Match> all = List.copyOf(rows);
        List<JsonPath> unseen = Stream.concat(
                        all.isEmpty() ? asked.filter().paths().stream() : Stream.empty(),
                        IntStream.range(0, asked.columns().size())
                                .filter(column -> !all.isEmpty()
                                        && all.stream()
                                                .allMatch(match -> match.cells().get(column) == null))
                                .mapToObj(
                                        column -> JsonPath.parse(asked.columns().get(column))))
                .toList();
        doubts.set(String.join(" ", vocabulary.doubts(unseen)));
        spreading.run(
                () -> {
                    Map<Integer, Distribution> found = new TreeMap<>();
                    IntStream.range(0, asked.columns().size()).forEach(column -> {
                        Distribution spread = Distribution.of(all, column);
                        if (spread != null) {
                            found.put(column, spread);
                        }
                    });
                    return found;
                },
                distributions::set);
    }

    private void sort() {
        Comparator<Match> wanted = order;
        if (wanted != null) {
            List<Match> all = List.copyOf(rows);
            sorting.run(() -> all.stream().sorted(wanted).toList(), rows::setAll);
        }
    }

    private @Nullable Filter parsed() {
        try {
            Filter parsed = Filter.parse(filter.get());
            mistake.set(null);
            return parsed;
        } catch (FilterMistake e) {
            mistake.set(e);
            return null;
        }
    }
}
