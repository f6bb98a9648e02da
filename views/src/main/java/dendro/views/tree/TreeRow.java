package dendro.views.tree;

import dendro.model.edit.OutlineNode;
import dendro.model.json.JsonPath;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** A line of the tree. It outlives a reload, so that the table keeps its selection, scrolling and open editor. */
final class TreeRow {
    private final JsonPath path;
    private final ObjectProperty<State> state;

    /** @param dirty whether it is a top-level member that is dirty */
    record State(OutlineNode node, boolean expanded, boolean dirty, boolean match, boolean flashing) {
        boolean expandable() {
            return node.isContainer()
                    && (JsonPath.childCount(node.value()) > 0
                            || !node.children().isEmpty());
        }
    }

    TreeRow(State state) {
        this.path = state.node.path();
        this.state = new SimpleObjectProperty<>(state);
    }

    JsonPath path() {
        return path;
    }

    ObjectProperty<State> state() {
        return state;
    }

    OutlineNode node() {
        return state.get().node;
    }
}
