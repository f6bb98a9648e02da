package dendro.views.palette;

import dendro.model.live.ListedSave;
import dendro.model.query.Filter;
import dendro.model.query.FuzzyMatch;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.kordamp.ikonli.feather.Feather;

/** What answers the text in the field. Commands come at once, and saves and values as they are found. */
final class PaletteModel {
    private static final int MOST_COMMANDS = 5;
    private static final int MOST_SAVES = 8;
    private static final int MOST_VALUES = 25;
    private static final int SHORTEST_VALUE = 2;

    private final SourceState source;
    private final Navigation navigation;
    private final Notices notices;
    private final List<Action> commands;

    private final Tasks.Lane saveLane;
    private final Tasks.Lane valueLane;
    private final AtomicInteger round = new AtomicInteger();
    private final ObservableList<Row> rows = FXCollections.observableArrayList();
    private final BooleanProperty waiting = new SimpleBooleanProperty();

    /** @param rank lower comes first */
    record Row(int rank, Feather icon, String title, String detail, Runnable action) {}

    PaletteModel(SourceState source, Navigation navigation, Notices notices, List<Action> commands) {
        this.source = source;
        this.navigation = navigation;
        this.notices = notices;
        this.commands = commands;

        saveLane = source.tasks().lane();
        valueLane = source.tasks().lane();
    }

    ObservableList<Row> rows() {
        return rows;
    }

    /** Whether the saves are still to come, so that the first row may yet change. */
    ReadOnlyBooleanProperty waiting() {
        return waiting;
    }

    void find(String typed) {
        stop();
        String text = typed.strip();
        FuzzyMatch closeness = new FuzzyMatch(text);
        Set<String> offered = new HashSet<>();
        List<Row> found = new ArrayList<>(commands.stream()
                .filter(command ->
                        command.isEnabled() && offered.add(command.text().get()))
                .map(command -> new Row(
                        closeness.rank(command.text().get()),
                        Feather.COMMAND,
                        command.text().get(),
                        command.keys(),
                        command::run))
                .filter(row -> row.rank != FuzzyMatch.NONE)
                .sorted(Comparator.comparingInt(Row::rank))
                .limit(text.isEmpty() ? commands.size() : MOST_COMMANDS)
                .toList());
        waiting.set(!text.isEmpty());
        if (!text.isEmpty()) {
            found.add(new Row(
                    FuzzyMatch.NONE,
                    Feather.GRID,
                    "Every save that has “" + text + "” in a value",
                    "in the Table",
                    () -> navigation.showInTable(Filter.anywhere(text))));
            List<ListedSave> listed = source.entries().get();
            saveLane.run(
                    () -> source.workspace().search().saves(text, listed, MOST_SAVES),
                    hits -> {
                        add(hits.stream()
                                .map(hit -> new Row(
                                        hit.rank(),
                                        icon(hit.key()),
                                        hit.name(),
                                        hit.key().toString(),
                                        () -> navigation.show(hit.key())))
                                .toList());
                        waiting.set(false);
                        findValues(text);
                    },
                    failure -> {
                        waiting.set(false);
                        notices.error(failure);
                    });
        }
        rows.setAll(found);
    }

    void stop() {
        round.incrementAndGet();
        saveLane.cancel();
        valueLane.cancel();
    }

    /** A large realm isn't read through at each key: the row for the Table does that on request. */
    private void findValues(String text) {
        Realm realm = source.realm();
        if (text.length() < SHORTEST_VALUE || (realm != null && !realm.partial().isEmpty())) {
            return;
        }
        int own = round.get();
        AtomicInteger count = new AtomicInteger();
        Progress progress = new Progress() {
            @Override
            public void update(int done, int total) {}

            @Override
            public boolean cancelled() {
                return round.get() != own || count.get() >= MOST_VALUES;
            }
        };
        valueLane.run(
                () -> {
                    source.workspace()
                            .search()
                            .values(
                                    text,
                                    hit -> {
                                        if (count.incrementAndGet() <= MOST_VALUES) {
                                            Row row = new Row(
                                                    FuzzyMatch.NONE - 1,
                                                    Feather.HASH,
                                                    hit.value(),
                                                    hit.name() + " · " + hit.path(),
                                                    () -> navigation.show(hit.key(), hit.path()));
                                            source.tasks()
                                                    .post(() -> add(round.get() == own ? List.of(row) : List.of()));
                                        }
                                    },
                                    progress);
                    return count;
                },
                unused -> {});
    }

    private void add(List<Row> more) {
        more.forEach(row -> rows.add(
                (int) rows.stream().filter(other -> other.rank <= row.rank).count(), row));
    }

    private static Feather icon(Key key) {
        return key.kind() == Kind.CHARACTER || key.kind() == Kind.PLAYER
                ? Feather.USER
                : key.kind() == Kind.ITEM ? Feather.BOX : Feather.GLOBE;
    }
}
