package dendro.views.table;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.query.FigureQuery;
import dendro.model.query.FigureTable;
import dendro.model.query.Filter;
import dendro.model.workspace.Snapshots;
import dendro.views.session.SourceState;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The figures of the saves that the Table's filter lets through. */
final class FiguresModel {
    static final String NO_SNAPSHOT = "(no snapshot)";

    final BooleanProperty ofItems = new SimpleBooleanProperty();
    final StringProperty path = new SimpleStringProperty("");
    final StringProperty groupBy = new SimpleStringProperty("");
    final StringProperty snapshot = new SimpleStringProperty(NO_SNAPSHOT);

    private final SourceState source;
    private final ObjectProperty<List<String>> snapshots = new SimpleObjectProperty<>(List.of(NO_SNAPSHOT));
    private final ObjectProperty<@Nullable Result> result = new SimpleObjectProperty<>();
    private final StringProperty failure = new SimpleStringProperty("");
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private Filter filter = Filter.ALL;

    /** @param snapshot null if the figures are only those of now */
    record Result(FigureQuery query, @Nullable String snapshot, FigureTable table) {
        /** The answer in one sentence. */
        String summary() {
            FigureTable.Row total = table.total();
            if (total.now().count() + total.before().count() == 0) {
                return query.isOfItems()
                        ? "None of these saves has an item in a container."
                        : "None of these saves has a number at " + query.value() + ". Check the spelling of the path.";
            }
            String now = query.isOfItems()
                    ? "The saves hold " + FigureTable.shown(total.now().sum()) + " items"
                    : query.value() + " adds up to "
                            + FigureTable.shown(total.now().sum()) + " in "
                            + Words.count(total.now().count(), "save");
            return now
                    + (snapshot == null ? "" : ". That is " + total.changeInWords() + " since the snapshot " + snapshot)
                    + "." + (table.isExact() ? "" : " The percentiles are rounded.");
        }
    }

    FiguresModel(SourceState source) {
        this.source = source;
    }

    ReadOnlyObjectProperty<List<String>> snapshots() {
        return snapshots;
    }

    ReadOnlyObjectProperty<@Nullable Result> result() {
        return result;
    }

    ReadOnlyStringProperty failure() {
        return failure;
    }

    ReadOnlyBooleanProperty busy() {
        return busy;
    }

    /** @param typed the Table's filter */
    void begin(Filter typed) {
        filter = typed;
        result.set(null);
        source.tasks()
                .lane()
                .run(
                        () -> source.workspace().snapshots().list(),
                        found -> snapshots.set(Stream.concat(
                                        Stream.of(NO_SNAPSHOT), found.stream().map(Snapshots.Snapshot::name))
                                .toList()));
    }

    void calculate() {
        FigureQuery query;
        try {
            if (!ofItems.get() && path.get().isBlank()) {
                throw new DendroException("Type the path of a number, such as metadata.gold");
            }
            query = ofItems.get()
                    ? new FigureQuery(filter, "", "")
                    : new FigureQuery(filter, path.get(), groupBy.get());
        } catch (DendroException e) {
            failure.set(String.valueOf(e.getMessage()));
            return;
        }
        String against = snapshot.get() == null || snapshot.get().equals(NO_SNAPSHOT) ? null : snapshot.get();
        failure.set("");
        busy.set(true);
        source.tasks()
                .job(
                        "Adding up every save",
                        false,
                        progress -> new Result(
                                query, against, source.workspace().snapshots().figures(query, against, progress)),
                        result::set)
                .running()
                .addListener((unused, was, running) -> busy.set(false));
    }
}
