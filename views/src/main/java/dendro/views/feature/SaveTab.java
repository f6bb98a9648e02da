package dendro.views.feature;

import dendro.views.session.Session;
import java.util.function.BiFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/**
 * One way of looking at a save.
 *
 * @param place lower comes first
 * @param content makes it for one pane, and is told whether it is in sight
 */
public record SaveTab(int place, String title, BiFunction<Session, ObservableValue<Boolean>, Node> content) {
    /** Content with a search field of its own, which Find goes to. */
    public interface Searchable {
        void focusSearch();
    }
}
