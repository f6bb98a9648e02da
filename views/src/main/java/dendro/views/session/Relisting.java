package dendro.views.session;

import static java.util.Objects.requireNonNull;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** Tells of each new list of the saves. The entries alone don't: they stay equal when an item moves or a count changes. */
public final class Relisting {
    private Relisting() {}

    /** Rises with each. */
    public static ObservableValue<Number> of(Session session) {
        IntegerProperty count = new SimpleIntegerProperty();
        session.entries().addListener(unused -> {
            // A value that isn't read stays invalid, and never tells of its next change.
            requireNonNull(session.entries().get());
            count.set(count.get() + 1);
        });
        return count;
    }
}
