package dendro.views.session;

import dendro.views.kit.Tone;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Short messages about what just happened. The shell shows them over the window. */
public final class Notices {
    private static final int MOST = 3;

    private final ObservableList<Notice> shown = FXCollections.observableArrayList();

    public record Notice(Tone tone, String text) {}

    public ObservableList<Notice> shown() {
        return shown;
    }

    public void show(Tone tone, String text) {
        Notice notice = new Notice(tone, text);
        shown.removeIf(other -> other.equals(notice) || (tone == Tone.GOOD && other.tone == Tone.GOOD));
        shown.add(notice);
        if (shown.size() > MOST) {
            shown.remove(0);
        }
    }

    public void error(String text) {
        show(Tone.DANGER, text);
    }
}
