package dendro.views.shell;

import dendro.model.save.Key;
import dendro.views.feature.Registry;
import dendro.views.inspector.SavePane;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.navigator.NavigatorView;
import dendro.views.navigator.OpenSaves;
import dendro.views.navigator.OpenSavesBar;
import dendro.views.session.Session;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The list of saves, the tabs of the open ones, and one save or two side by side. */
final class SavesScreen extends StackPane {
    /** In a narrower screen, two saves need the list's room. */
    private static final int ROOM_FOR_ALL = 1500;

    private static final int NARROWEST_LIST = 280;

    private final NavigatorView navigator;
    private final OpenSaves open;
    private final SavePane first;
    private final SplitPane split;
    private final Appearance appearance;
    private boolean hiddenForSplit;

    SavesScreen(Registry registry, Appearance appearance, ObservableValue<Boolean> shown) {
        this.appearance = appearance;
        Session session = registry.session();
        open = new OpenSaves(session.source(), session.selection(), session.navigation());
        navigator = new NavigatorView(session, open::keepSelected);
        navigator.offer(registry.saveCommands(session));
        first = new SavePane(registry, session, List.of(), shown);

        SplitPane panes = Controls.grow(Controls.split(List.of(first)));
        panes.setMinHeight(0);
        Action list = new Action("Show or hide the list of saves", Feather.SIDEBAR, this::toggleList);
        split = Controls.split(
                List.of(navigator, new VBox(new OpenSavesBar(open, list), panes)),
                appearance.navigatorShare().get());
        navigator.setMinWidth(NARROWEST_LIST);
        rememberDivider();
        getChildren().add(split);
        focusedProperty().addListener((unused, was, focused) -> {
            if (focused) {
                // The list joins the scene only once its split pane has a skin.
                applyCss();
                navigator.focusList();
            }
        });
        followSplit(registry, panes, shown);
    }

    OpenSaves open() {
        return open;
    }

    void focusSearch() {
        if (!first.focusSearch()) {
            focusFilter();
        }
    }

    void focusFilter() {
        showList(true);
        applyCss();
        navigator.focusFilter();
    }

    void toggleList() {
        showList(!split.getItems().contains(navigator));
    }

    private void showList(boolean show) {
        hiddenForSplit = false;
        if (!show) {
            split.getItems().remove(navigator);
        } else if (!split.getItems().contains(navigator)) {
            double share = appearance.navigatorShare().get();
            split.getItems().add(0, navigator);
            applyCss();
            layout();
            split.setDividerPositions(share);
            rememberDivider();
        }
    }

    private void rememberDivider() {
        split.getDividers().get(0).positionProperty().addListener((unused, old, share) -> {
            // The divider also moves when the window is resized or zoomed.
            if (split.lookupAll(".split-pane-divider").stream().anyMatch(Node::isPressed)) {
                appearance.navigatorShare().set(share.doubleValue());
            }
        });
    }

    private void followSplit(Registry registry, SplitPane panes, ObservableValue<Boolean> shown) {
        ObjectProperty<@Nullable Key> beside = registry.session().navigation().beside();
        Session own = registry.session().withOwnSelection();
        own.selection().selected().addListener((unused, old, key) -> beside.set(key));
        BooleanProperty isSplit = new SimpleBooleanProperty();
        Action close = new Action("Close this side", Feather.X, () -> beside.set(null));
        SavePane second = Controls.named(
                "beside",
                new SavePane(
                        registry,
                        own,
                        List.of(Controls.named("close-beside", close.iconButton())),
                        Controls.both(shown, isSplit)));
        second.setMinWidth(first.getMinWidth());
        isSplit.addListener((unused, was, is) -> {
            if (is) {
                if (getWidth() < ROOM_FOR_ALL && split.getItems().contains(navigator)) {
                    showList(false);
                    hiddenForSplit = true;
                }
                panes.getItems().add(second);
                // A divider that is set before the panes have their new width doesn't stay in the middle.
                applyCss();
                layout();
                panes.setDividerPositions(0.5);
            } else {
                panes.getItems().remove(second);
                if (hiddenForSplit) {
                    showList(true);
                }
            }
        });
        Controls.follow(beside, key -> {
            own.selection().select(key);
            isSplit.set(key != null);
        });
    }
}
