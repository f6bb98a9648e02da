package dendro.views.tree;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.Edit;
import dendro.model.edit.OutlineNode;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.live.Inspection;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.RefLinks;
import dendro.views.session.Session;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The one editor that may be open in the tree, and what it has to complain about. */
final class InlineEditing {
    private final Session session;
    private final Dialogs dialogs;
    private final TreeModel model;
    private final TableView<TreeRow> table;
    private final VBox complaint = new VBox();
    private final ReadOnlyObjectWrapper<@Nullable ValueEditor> editor = new ReadOnlyObjectWrapper<>();

    InlineEditing(Session session, Dialogs dialogs, TreeModel model, TableView<TreeRow> table) {
        this.dialogs = dialogs;
        this.session = session;
        this.model = model;
        this.table = table;
        session.edits().beforeLeaving(() -> {
            ValueEditor open = editor.get();
            if (open != null && !open.commit()) {
                close();
            }
        });
    }

    ReadOnlyObjectProperty<@Nullable ValueEditor> editor() {
        return editor.getReadOnlyProperty();
    }

    Node complaint() {
        return complaint;
    }

    /** Opens an editor on the selected row, or a dialog if it needs the room. A toggle needs none, and flips at once. */
    void open() {
        OutlineNode node = requireNonNull(model.selectedNode());
        String obstacle = session.source().obstacle(requireNonNull(model.shown()), node.path());
        if (obstacle != null) {
            session.notices().show(Tone.WARNING, obstacle + ".");
            return;
        }
        switch (node.editor()) {
            case TOGGLE -> toggle(node, node.value() != JsonBool.TRUE);
            case REF -> new RefLinks(session, dialogs).pick(requireNonNull(model.shown()), node.path(), node.target());
            case TRANSFORM -> TransformForm.show(session, dialogs, requireNonNull(model.shown()), node);
            default -> openInRow(node);
        }
    }

    private void openInRow(OutlineNode node) {
        close();
        ValueEditor open = new ValueEditor(node, new Host(requireNonNull(model.shown()), node));
        model.pin(true);
        Lists.bringIntoView(table, table.getSelectionModel().getSelectedIndex());
        editor.set(open);
        table.applyCss();
        table.layout();
        open.focus();
    }

    void toggle(OutlineNode node, boolean on) {
        set(requireNonNull(model.shown()), node, JsonBool.of(on));
    }

    private void close() {
        ValueEditor open = editor.get();
        if (open != null) {
            boolean hadFocus = open.isFocusWithin();
            editor.set(null);
            complaint.getChildren().clear();
            model.pin(false);
            if (hadFocus) {
                table.requestFocus();
            }
        }
    }

    private void set(Inspection seen, OutlineNode node, Json value) {
        session.edits().edit(seen, Edit.set(node.path(), value).unfocused());
    }

    /** An editor that has been closed still loses its focus afterwards, and is ignored then. */
    private final class Host implements ValueEditor.Host {
        private final Inspection seen;
        private final OutlineNode node;

        Host(Inspection seen, OutlineNode node) {
            this.seen = seen;
            this.node = node;
        }

        @Override
        public void commit(Json value) {
            if (isOpen()) {
                close();
                set(seen, node, value);
            }
        }

        @Override
        public void cancel() {
            if (isOpen()) {
                close();
            }
        }

        @Override
        public void cancelSoon() {
            session.tasks().post(this::cancel);
        }

        @Override
        public void complain(@Nullable String message) {
            complaint.getChildren().clear();
            if (message != null && isOpen()) {
                complaint
                        .getChildren()
                        .add(Controls.named(
                                "complaint", Controls.banner(Tone.DANGER, message + ". Esc keeps the old value.")));
                // The banner takes its room from the last rows.
                complaint.applyCss();
                complaint.getParent().layout();
                Lists.bringIntoView(table, table.getSelectionModel().getSelectedIndex());
            }
        }

        private boolean isOpen() {
            ValueEditor current = editor.get();
            return current != null && current.path().equals(node.path());
        }
    }
}
