package dendro.views.kit;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;

/** Shows dialogs over the window's content, one at a time. None of them blocks the JavaFX thread. */
public final class Dialogs {
    private final Node content;
    private final StackPane backdrop = Controls.styled(new StackPane(), "backdrop");
    private @Nullable Node returnFocus;

    /** @param content what a dialog covers and switches off */
    public Dialogs(Node content) {
        this.content = content;
        backdrop.setVisible(false);
        backdrop.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
            // Keeps the menus' shortcuts from acting on what is covered. The scene handles Enter and Tab last.
            if (event.getCode() != KeyCode.ENTER && event.getCode() != KeyCode.TAB) {
                event.consume();
            }
        });
    }

    public Node layer() {
        return backdrop;
    }

    public boolean isOpen() {
        return backdrop.isVisible();
    }

    /** @param buttons the last is the default, and Cancel goes before them all */
    public VBox show(String title, Node body, Button... buttons) {
        Button cancel = new Action(buttons.length == 0 ? "Close" : "Cancel", null, this::close).button();
        HBox footer = Controls.row(Controls.spacer(), cancel);
        footer.getChildren().addAll(buttons);
        Button usual = buttons.length == 0 ? cancel : Controls.styled(buttons[buttons.length - 1], Styles.ACCENT);
        usual.setDefaultButton(true);
        VBox card = new VBox(Controls.wrapped(title, "dialog-title"), Controls.grow(body), footer);
        showBare(card, usual);
        Node focused = body.lookup(".text-input");
        if (focused != null) {
            focused.requestFocus();
        }
        return card;
    }

    /** A dialog with no title and no buttons. */
    public void showBare(VBox card, Node focused) {
        Controls.named("dialog", Controls.styled(card, "dialog-card"))
                .setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        if (!isOpen()) {
            returnFocus = content.getScene().getFocusOwner();
        }
        backdrop.getChildren().setAll(card);
        backdrop.setVisible(true);
        content.setDisable(true);
        card.applyCss();
        focused.requestFocus();
    }

    /** Asks a question. Each answer closes the dialog and then runs. */
    public void ask(String title, String question, Action... answers) {
        show(
                title,
                Controls.wrapped(question),
                Arrays.stream(answers)
                        .map(answer -> new Action(answer.text().get(), null, () -> {
                                    close();
                                    answer.run();
                                })
                                .button())
                        .toArray(Button[]::new));
    }

    public void close() {
        backdrop.getChildren().clear();
        backdrop.setVisible(false);
        content.setDisable(false);
        Node focused = returnFocus;
        if (focused != null) {
            focused.requestFocus();
        }
    }

    /** The system's own chooser, which answers at once with null if it is dismissed. */
    public @Nullable Path chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        File chosen = chooser.showDialog(content.getScene().getWindow());
        return chosen == null ? null : chosen.toPath();
    }

    /** As {@link #chooseFolder}, for a file that exists. */
    public @Nullable Path chooseFile(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        File chosen = chooser.showOpenDialog(content.getScene().getWindow());
        return chosen == null ? null : chosen.toPath();
    }

    /** As {@link #chooseFolder}, for a file to write. */
    public @Nullable Path chooseNewFile(String title, String suggestion) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialFileName(suggestion);
        File chosen = chooser.showSaveDialog(content.getScene().getWindow());
        return chosen == null ? null : chosen.toPath();
    }
}
