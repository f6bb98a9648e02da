package dendro.views.table;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.check.FieldReport;
import dendro.model.check.Verdict;
import dendro.model.edit.Edit;
import dendro.model.edit.OutlineNode;
import dendro.model.edit.ValueWords;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.Merge;
import dendro.model.live.Inspection;
import dendro.model.query.Match;
import dendro.model.save.Key;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Stages what is typed into the table's cells, and knows which cells differ from what is stored. */
final class CellEdits {
    /** Of a larger stage, as after a migration, the cells show only what is stored. */
    private static final int MOST_CHANGES = 2_000;

    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final TableModel table;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<Map<Key, Json>> staged = new ReadOnlyObjectWrapper<>(Map.of());

    CellEdits(SourceState source, Edits edits, Notices notices, TableModel table) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        this.table = table;
        lane = source.tasks().lane();
    }

    /** Each changed save as the table would show it after a push. */
    ReadOnlyObjectProperty<Map<Key, Json>> staged() {
        return staged.getReadOnlyProperty();
    }

    void reload() {
        List<Change> changes = source.stage().get().changes();
        lane.run(
                () -> {
                    Map<Key, Json> roots = new HashMap<>();
                    for (Change change : changes.size() > MOST_CHANGES ? List.<Change>of() : changes) {
                        Json root = change.deletes()
                                ? null
                                : source.workspace().checker().afterSteps(change.save());
                        if (root != null) {
                            roots.put(change.key(), root);
                        }
                    }
                    return roots;
                },
                staged::set);
    }

    /** Null unless the column is one value inside a field. */
    @Nullable
    JsonPath path(int column) {
        List<String> columns = table.query().get().columns();
        JsonPath path = column < 0 || column >= columns.size() ? JsonPath.ROOT : JsonPath.parse(columns.get(column));
        return path.size() < 2 || path.hasWildcard() ? null : path;
    }

    /** Null if the cell has no staged value that differs from the one that was found. */
    @Nullable
    Json stagedValue(Match match, int column) {
        JsonPath path = path(column);
        Json value = path == null ? null : path.get(staged.get().get(match.key()));
        return value == null || Merge.alike(value, match.cells().get(column)) ? null : value;
    }

    /** What an editor of the cell starts with. */
    String text(Match match, int column) {
        Json value = stagedValue(match, column);
        if (value == null) {
            value = match.cells().get(column);
        }
        if (value instanceof JsonNumber) {
            return ValueWords.of(value);
        }
        return value instanceof JsonString text ? text.value() : Objects.toString(value, "");
    }

    void set(Key key, int column, String text, Runnable done, Consumer<String> refused) {
        JsonPath path = requireNonNull(path(column));
        edits.change(
                workspace -> {
                    Inspection seen = workspace.staging().inspect(key);
                    if (seen == null) {
                        throw new DendroException("There is no save " + key + " any more");
                    }
                    return workspace
                            .staging()
                            .edit(seen, Edit.set(path, editable(seen, path).parse(text)));
                },
                edited -> {
                    String notice = edited.notice();
                    if (notice != null) {
                        notices.show(Tone.WARNING, notice);
                    }
                    done.run();
                },
                refused);
    }

    /** The table shows values as they are after migration, so in an outdated field a path may mean another stored value. */
    private OutlineNode editable(Inspection seen, JsonPath path) {
        FieldReport field = seen.report().field(String.valueOf(path.head(1).lastName()));
        if (field != null && field.verdict() == Verdict.OUTDATED) {
            throw new DendroException(field.name() + " of " + seen.key()
                    + " is outdated. Stage its migration first, or edit the save on the Saves screen");
        }
        OutlineNode node = seen.outline().node(path);
        if (node == null || node.isContainer()) {
            throw new DendroException(
                    seen.key() + " has no single value at " + path + ". Edit the save on the Saves screen");
        }
        return node;
    }
}
