package dendro.views.palette;

import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.session.Session;
import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The dialog that finds anything. */
public final class Palette {
    private final Dialogs dialogs;
    private final PaletteModel model;
    private final TextField field =
            Controls.named("find-anything", Controls.searchField("Find a save, value or command"));
    private final ListView<PaletteModel.Row> list =
            Controls.styled(Lists.of("found", "Found", Palette::render), "dense-list");
    private boolean steered;
    private boolean entered;

    private Palette(Session session, Dialogs dialogs, List<Action> commands) {
        this.dialogs = dialogs;
        model = new PaletteModel(session.source(), session.navigation(), session.notices(), commands);
    }

    public static void show(Session session, Dialogs dialogs, List<Action> commands) {
        new Palette(session, dialogs, commands).show();
    }

    private void show() {
        list.setItems(model.rows());
        list.setFocusTraversable(false);
        list.setOnMouseClicked(event -> take());
        model.rows().addListener((ListChangeListener<PaletteModel.Row>) change -> {
            if (!steered) {
                list.getSelectionModel().selectFirst();
            }
        });
        model.waiting().addListener((unused, was, waiting) -> {
            if (entered && !waiting) {
                take();
            }
        });
        field.textProperty().addListener((unused, old, text) -> {
            steered = false;
            entered = false;
            model.find(text);
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        VBox card = Controls.styled(new VBox(field, Controls.grow(list)), "palette");
        card.sceneProperty().addListener((unused, old, scene) -> {
            if (scene == null) {
                model.stop();
            }
        });
        model.find("");
        dialogs.showBare(card, field);
    }

    private void steer(KeyEvent event) {
        if (event.getCode() == KeyCode.DOWN || event.getCode() == KeyCode.UP) {
            steered = true;
            int next = Math.floorMod(
                    list.getSelectionModel().getSelectedIndex() + (event.getCode() == KeyCode.UP ? -1 : 1),
                    Math.max(1, list.getItems().size()));
            list.getSelectionModel().select(next);
            Lists.bringIntoView(list, next);
            event.consume();
        } else if (event.getCode() == KeyCode.ENTER) {
            // Enter right after typing means the best answer, which may not have arrived yet.
            entered = model.waiting().get() && !steered;
            if (!entered) {
                take();
            }
            event.consume();
        }
    }

    private void take() {
        PaletteModel.Row row = list.getSelectionModel().getSelectedItem();
        if (row != null) {
            entered = false;
            dialogs.close();
            row.action().run();
        }
    }

    private static Node render(PaletteModel.Row row) {
        Label detail = Controls.oneLine(row.detail(), "muted", "fine");
        detail.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        return Controls.row(new FontIcon(row.icon()), Controls.oneLine(row.title()), Controls.spacer(), detail);
    }
}
