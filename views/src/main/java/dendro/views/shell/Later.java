package dendro.views.shell;

import dendro.views.kit.Controls;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A screen that is built when it is first wanted, so that opening a source doesn't wait for it. */
final class Later<T extends Node> extends StackPane {
    private final Supplier<T> make;
    private @Nullable T view;

    Later(ObservableValue<Boolean> shown, Supplier<T> make) {
        this.make = make;
        Controls.whileShown(shown, this::view);
        focusedProperty()
                .addListener((unused, was, focused) ->
                        Stream.ofNullable(view).filter(each -> focused).forEach(Node::requestFocus));
    }

    boolean isBuilt() {
        return view != null;
    }

    T view() {
        T built = view;
        if (built == null) {
            built = make.get();
            view = built;
            getChildren().add(built);
        }
        return built;
    }
}
