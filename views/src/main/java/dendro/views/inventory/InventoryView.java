package dendro.views.inventory;

import atlantafx.base.theme.Styles;
import dendro.model.game.InventoryChange;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Inventory tab. */
public final class InventoryView extends StackPane {
    private static final String HINT =
            "Drag to move, swap or merge; with Shift, to split. Or use the arrow keys and Space.";

    private final Session session;
    private final InventoryModel model;
    private final SlotBoard board;
    private final Label status = Controls.named("inventory-status", Controls.label("", "fine"));
    private final VBox catalogBanner = new VBox();

    /** @param showInTree goes to a value of the selected save */
    public InventoryView(
            Session session, Dialogs dialogs, ObservableValue<Boolean> shown, Consumer<JsonPath> showInTree) {
        this.session = session;
        model = new InventoryModel(session.source(), session.selection(), session.edits(), session.notices());
        SlotActions actions = new SlotActions(session, dialogs, model);
        board = new SlotBoard(
                model, this::migrate, reason -> session.notices().show(Tone.WARNING, reason + "."), actions::activate);
        Action beside = new Action("Show another inventory…", Feather.COLUMNS, actions::chooseOther).on("Shortcut+I");
        Action close = new Action("Close the other save", Feather.X, () -> model.openBeside(null))
                .when(() -> model.sides().get().size() > 1, model.sides());
        Action.attach(
                board,
                List.of(actions.carrying(), actions.changing(), actions.looking(showInTree), List.of(beside, close)));
        board.addEventHandler(KeyEvent.KEY_PRESSED, new Action("Edit", null, actions::activate).on("Enter")::handle);

        HBox bar = Controls.styled(Controls.bar(), "tight");
        actions.changing().forEach(action -> bar.getChildren().add(action.iconButton()));
        bar.getChildren()
                .addAll(
                        new Separator(Orientation.VERTICAL),
                        Controls.label(HINT, "muted", "fine"),
                        Controls.spacer(),
                        Controls.named("open-beside", beside.button(Styles.SMALL)),
                        close.iconButton());
        // After a button, the arrow keys should still move among the slots.
        bar.addEventFilter(ActionEvent.ACTION, event -> board.requestFocus());
        Node filled = new VBox(
                bar, catalogBanner, Controls.grow(board), Controls.styled(Controls.row(status), "status-line"));
        Node none = Controls.empty(
                Feather.PACKAGE,
                "This save has no containers",
                "A container is an object with containerType, maxSlots and an array of entries. If your game uses another struct, list it under \"containers\" in dendro.json.");
        Node unreadable = Controls.empty(Feather.FILE_TEXT, "This save can't be read", "Repair it on the Text tab.");
        StackPane otherwise = new StackPane(none, unreadable);
        Controls.follow(session.selection().inspection(), seen -> {
            unreadable.setVisible(seen != null && seen.save().root() == null);
            none.setVisible(!unreadable.isVisible());
        });
        getChildren().addAll(filled, otherwise);

        Controls.follow(model.sides(), sides -> {
            filled.setVisible(sides.isEmpty() || !sides.get(0).bags().isEmpty());
            otherwise.setVisible(!filled.isVisible());
            catalogBanner
                    .getChildren()
                    .setAll(Stream.ofNullable(
                                    filled.isVisible() ? model.catalog().failure() : null)
                            .map(failure -> Controls.banner(Tone.WARNING, failure + "."))
                            .toList());
        });
        Stream.of(model.cursor(), model.carried())
                .forEach(value -> value.addListener((unused, old, now) -> showStatus()));
        Controls.whileShown(
                shown,
                model::reload,
                session.selection().inspection(),
                session.source().listRevision(),
                session.source().locked());
    }

    private void showStatus() {
        Slot slot = model.cursor().get();
        InventoryModel.Load load = model.carried().get();
        InventoryChange foreseen = slot == null ? null : model.foresee(slot);
        String text = foreseen instanceof InventoryChange.Refused refused
                ? refused.reason()
                : foreseen instanceof InventoryChange.Accepted accepted
                        ? accepted.label()
                        : load != null
                                ? "Carrying " + model.describe(load.stack(), load.amount())
                                        + ". Slots that refuse it are greyed out; Esc puts it back"
                                : slot == null ? "" : board.describe(slot).replace("\n", " · ");
        Tone tone = foreseen instanceof InventoryChange.Refused ? Tone.WARNING : load != null ? Tone.INFO : Tone.QUIET;
        tone.on(status).setText(text);
        status.setGraphic(load == null ? null : Controls.icon(tone));
        board.setAccessibleText("Inventory. " + text);
    }

    private void migrate(Key key) {
        session.edits().change(workspace -> workspace.migrations().stage(List.of(key), Progress.NONE), count -> {
            if (count == 0) {
                session.notices().show(Tone.WARNING, key + " can't be migrated as it is. Its Migration tab says why.");
            }
        });
    }
}
