package dendro.views.feature;

import dendro.model.save.Key;
import dendro.views.session.Session;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/**
 * One way of looking at a save.
 *
 * @param place lower comes first
 * @param content makes it for one pane, and is told whether it is in sight
 * @param fits the saves that have this tab
 */
public record SaveTab(
        int place, String title, BiFunction<Session, ObservableValue<Boolean>, Node> content, Predicate<Key> fits) {
    /** A tab for what Redwood's saves have, which SaveGames and blobs don't. */
    public SaveTab(int place, String title, BiFunction<Session, ObservableValue<Boolean>, Node> content) {
        this(place, title, content, key -> !key.kind().isBytes());
    }

    public SaveTab forEverySave() {
        return new SaveTab(place, title, content, key -> true);
    }

    /** Content with a search field of its own, which Find goes to. */
    public interface Searchable {
        void focusSearch();
    }
}
