package dendro.views.tree;

import dendro.model.Words;
import dendro.model.edit.Outline;
import dendro.model.json.JsonPath;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;

/** The matches of a text in a tree, folded branches included, and stepping through them. */
final class TreeSearch {
    private final TreeModel model;
    private final Tasks.Lane lane;
    private final ReadOnlyStringWrapper found = new ReadOnlyStringWrapper("");
    private String query = "";
    private List<JsonPath> matches = List.of();

    TreeSearch(TreeModel model, Tasks tasks) {
        this.model = model;
        lane = tasks.lane();
    }

    /** As in "2 of 5". */
    ReadOnlyStringProperty found() {
        return found.getReadOnlyProperty();
    }

    /** Goes to the first match. */
    void find(String text) {
        query = text;
        run(true);
    }

    /** Searches the tree as it now is, and leaves the selection alone. */
    void repeat() {
        if (!query.isEmpty()) {
            run(false);
        }
    }

    /** Goes to the next match, or with -1 the one before. */
    void step(int direction) {
        if (!matches.isEmpty()) {
            TreeRow row = model.selected().get();
            int at = row == null ? -1 : matches.indexOf(row.path());
            goTo(at < 0 ? 0 : Math.floorMod(at + direction, matches.size()));
        }
    }

    private void run(boolean goToFirst) {
        Outline outline = model.outline();
        String text = query;
        lane.run(() -> outline == null || text.isEmpty() ? List.<JsonPath>of() : outline.search(text), result -> {
            if (goToFirst || !result.equals(matches)) {
                found.set(text.isEmpty() ? "" : result.isEmpty() ? "No match" : Words.number(result.size()) + " found");
            }
            matches = result;
            model.highlight(Set.copyOf(result));
            if (goToFirst && !matches.isEmpty()) {
                goTo(0);
            }
        });
    }

    private void goTo(int index) {
        model.reveal(matches.get(index));
        found.set((index + 1) + " of " + Words.number(matches.size()));
    }
}
