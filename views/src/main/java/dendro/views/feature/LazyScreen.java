package dendro.views.feature;

import dendro.views.kit.Controls;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A screen that is built when it is first wanted, so that opening a source doesn't wait for it. */
public final class LazyScreen<T extends Node> extends StackPane {
    private final Supplier<T> make;
    private @Nullable T view;

    LazyScreen(ObservableValue<Boolean> shown, Supplier<T> make) {
        this.make = make;
        Controls.whileShown(shown, this::view);
        focusedProperty().addListener((unused, was, focused) -> {
            if (focused && view != null) {
                view.requestFocus();
            }
        });
    }

    public boolean isBuilt() {
        return view != null;
    }

    public T view() {
        T built = view;
        if (built == null) {
            built = make.get();
            view = built;
            getChildren().add(built);
            if (isFocused()) {
                built.requestFocus();
            }
        }
        return built;
    }
}
