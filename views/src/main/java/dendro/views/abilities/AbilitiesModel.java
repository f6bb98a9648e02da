package dendro.views.abilities;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.Edit;
import dendro.model.edit.OutlineNode;
import dendro.model.edit.ValueInput;
import dendro.model.game.AbilityTable;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.views.kit.Form;
import dendro.views.session.Edits;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The rows of the selected character's ability data, and the edits to them. */
final class AbilitiesModel {
    private final SourceState source;
    private final Selection selection;
    private final Edits edits;
    private final ReadOnlyObjectWrapper<@Nullable Inspection> shown = new ReadOnlyObjectWrapper<>();
    private boolean pinned;

    AbilitiesModel(SourceState source, Selection selection, Edits edits) {
        this.source = source;
        this.selection = selection;
        this.edits = edits;
    }

    ReadOnlyObjectProperty<@Nullable Inspection> shown() {
        return shown.getReadOnlyProperty();
    }

    void reload() {
        if (!pinned || !Objects.equals(selection.selected().get(), seen().key())) {
            shown.set(selection.inspection().get());
        }
    }

    /** While a cell is being edited, the game's saves wait: the times left change with each. */
    void pin(boolean pin) {
        pinned = pin;
        if (!pin) {
            source.tasks().post(this::reload);
        }
    }

    Inspection seen() {
        return requireNonNull(shown.get());
    }

    /**
     * An attribute's base is cleared by an empty text.
     *
     * @throws DendroException saying what to type instead
     */
    void set(AbilityTable.Row row, AbilityTable.Column column, String text) {
        if (!text.strip().equals(row.editText(column))) {
            Json value = text.isBlank() && column == AbilityTable.Column.BASE
                    ? JsonNull.NULL
                    : column.require(ValueInput.number(text));
            edits.edit(
                    seen(),
                    Edit.set(row.pathOf(column), value)
                            .named("Set " + column.toString().toLowerCase(Locale.ROOT) + " of " + row.name())
                            .unfocused());
        }
    }

    boolean isChanged(AbilityTable.Row row, AbilityTable.Column column) {
        OutlineNode node = shown.get() == null || !seen().isDirty()
                ? null
                : seen().outline().node(row.pathOf(column));
        return node != null && node.isChanged();
    }

    void remove(AbilityTable.Row row) {
        edits.edit(seen(), Edit.remove(row.path()).named("Remove " + row.name()).unfocused());
    }

    /** The classes, or the attribute sets, that the game itself has saved. */
    void knownClasses(AbilityTable table, Consumer<List<String>> found) {
        source.tasks().lane().run(() -> source.workspace().search().textsAt(table.classes()), found);
    }

    /** @throws DendroException if the name won't do */
    void add(AbilityTable table, String name, String set, Duration lasts, Form form) {
        Map.Entry<JsonPath, Json> added = table.adding(seen().save(), name.strip(), set.strip(), lasts);
        edits.edit(
                seen(),
                Edit.set(added.getKey(), added.getValue())
                        .named("Add an " + table.noun())
                        .unfocused(),
                form::close,
                form::fail);
    }
}
