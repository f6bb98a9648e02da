package dendro.views.session;

import java.util.ArrayList;
import java.util.List;

/** The editors that hold typing back for a moment. It must be staged before the user's next step. */
final class UnsentEdits {
    private final List<Runnable> editors = new ArrayList<>();

    void add(Runnable send) {
        editors.add(send);
    }

    void send() {
        List.copyOf(editors).forEach(Runnable::run);
    }
}
