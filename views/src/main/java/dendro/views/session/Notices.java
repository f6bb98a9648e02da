package dendro.views.session;

import dendro.views.kit.Tone;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Short messages about what just happened. The shell shows them over the window. */
public final class Notices {
    private static final int MOST = 3;

    private final ObservableList<Notice> shown = FXCollections.observableArrayList();

    private String failedChange = "";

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

    /** An error that goes away by itself once a later change has worked. */
    public void failedChange(String text) {
        withdrawFailedChange();
        failedChange = text;
        error(text);
    }

    void withdrawFailedChange() {
        withdraw(failedChange);
        failedChange = "";
    }

    /** Takes a notice away, because its cause is gone. */
    public void withdraw(String text) {
        shown.removeIf(notice -> notice.text.equals(text));
    }

    public void error(String text) {
        show(Tone.DANGER, text);
    }
}
