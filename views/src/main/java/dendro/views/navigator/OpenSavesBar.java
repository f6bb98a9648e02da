package dendro.views.navigator;

import atlantafx.base.theme.Styles;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The row of tabs of the open saves. */
public final class OpenSavesBar extends HBox {
    private static final int MANY_TABS = 5;
    private static final int WIDEST_NAME = 220;

    private final OpenSaves model;

    public OpenSavesBar(OpenSaves model, Action toggleList) {
        this.model = model;
        getStyleClass().addAll("row", "tight", "open-saves");
        HBox tabs = Controls.named("open-saves", Controls.styled(Controls.row(), "tight"));
        tabs.setMinWidth(0);
        Controls.follow(
                model.tabs(),
                now -> tabs.getChildren().setAll(now.stream().map(this::tab).toList()));
        getChildren()
                .addAll(
                        Controls.named("toggle-list", toggleList.iconButton()),
                        tabs,
                        Controls.spacer(),
                        Controls.named(
                                "split",
                                new Action("Side by side", Feather.COLUMNS, model::toggleSplit)
                                        .button(Styles.FLAT, Styles.SMALL)));
    }

    private Node tab(OpenSaves.Tab tab) {
        Action close = new Action("Close this tab", Feather.X, () -> model.close(tab.key()));
        Action keep = new Action("Keep this save open in a tab", Feather.PLUS, () -> model.keep(tab.key()));
        Label name = Controls.oneLine(tab.name());
        Tips.on(
                name,
                () -> tab.key()
                        + (tab.kept()
                                ? ""
                                : "\nThe next save that you select takes this tab. Click + to keep it open."));
        HBox row = Controls.styled(Controls.row(name), "tight", "open-save", tab.kept() ? "kept" : "borrowed");
        // Among many tabs, the selected one keeps its name, and the others do without their buttons.
        row.setMinWidth(tab.selected() ? USE_PREF_SIZE : 0);
        name.setMaxWidth(WIDEST_NAME);
        if (tab.changed()) {
            row.getChildren()
                    .add(Tips.on(
                            Controls.rigid(Controls.label("●", "dirty-dot")), () -> "Has changes that aren't pushed"));
        }
        Button button = (tab.kept() ? close : keep).iconButton();
        Controls.show(button, tab.selected() || model.tabs().get().size() < MANY_TABS);
        row.getChildren().add(button);
        row.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), tab.selected());
        row.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.MIDDLE) {
                close.run();
            } else if (event.getButton() == MouseButton.PRIMARY) {
                model.select(tab.key());
            }
        });
        row.setOnContextMenuRequested(event -> new ContextMenu(
                        new Action("Open beside", Feather.COLUMNS, () -> model.showBeside(tab.key())).menuItem(),
                        (tab.kept() ? close : keep).menuItem())
                .show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
        return row;
    }
}
