package dendro.views.inventory;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.edit.Bag;
import dendro.model.game.Container;
import dendro.model.save.Key;
import dendro.model.schema.ItemCatalog;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One save's containers, each a card with its role, capacity and rules above its slots. */
final class SidePane extends VBox {
    private static final int STEP = 14;
    private static final int EDGE = 24;

    private final FlowPane cards = Controls.styled(new FlowPane(), "bags");
    private final ScrollPane scroll = Controls.grow(new ScrollPane(cards));
    private final VBox banners = new VBox();
    private final HBox title = Controls.styled(Controls.row(), "side-title");
    private final List<SlotView> slots = new ArrayList<>();
    private @Nullable Key shown;

    SidePane(String id) {
        setId(id);
        setMinSize(0, 0);
        setPrefWidth(0);
        scroll.setFitToWidth(true);
        scroll.setFocusTraversable(false);
        cards.setRowValignment(VPos.TOP);
        getChildren().addAll(title, banners, scroll);
    }

    List<SlotView> slots() {
        return slots;
    }

    /** @param titled whether it says whose containers these are */
    void show(InventoryModel.@Nullable Side side, boolean titled, ItemCatalog catalog, Consumer<Key> migrate) {
        Controls.show(this, side != null);
        Controls.show(title, titled);
        slots.clear();
        cards.getChildren().clear();
        banners.getChildren().clear();
        if (side == null) {
            return;
        }
        if (!side.key().equals(shown)) {
            scroll.setVvalue(0);
        }
        shown = side.key();
        title.getChildren()
                .setAll(
                        Controls.oneLine(side.name(), "strong"),
                        Controls.oneLine(side.key().toString(), "muted", "fine"));
        Set<String> told = new HashSet<>();
        for (Bag bag : side.bags()) {
            String lock = bag.lock();
            if (lock != null && told.add(lock)) {
                Node[] actions = bag.outdated()
                        ? new Node[] {
                            new Action("Stage migration", Feather.GIT_MERGE, () -> migrate.accept(side.key()))
                                    .button(Styles.SMALL)
                        }
                        : new Node[0];
                banners.getChildren().add(Controls.banner(Tone.INFO, lock + ".", actions));
            }
            cards.getChildren().add(card(bag, side, catalog));
        }
        if (side.bags().isEmpty()) {
            cards.getChildren().add(Controls.label("This save has no containers.", "muted"));
        }
    }

    /** The slot that shows at a point of the scene, or null. */
    @Nullable
    SlotView at(double x, double y) {
        return !covers(scroll, x, y)
                ? null
                : slots.stream().filter(slot -> covers(slot, x, y)).findFirst().orElse(null);
    }

    /** Scrolls while a drag is near the top or the bottom. */
    void creep(double x, double y) {
        Bounds port = inScene(scroll);
        if (isVisible() && x >= port.getMinX() && x <= port.getMaxX()) {
            scrollBy(0, y < port.getMinY() + EDGE ? -STEP : y > port.getMaxY() - EDGE ? STEP : 0);
        }
    }

    void bringIntoView(SlotView slot) {
        if (slots.contains(slot)) {
            Bounds port = inScene(scroll);
            Bounds own = inScene(slot);
            scrollBy(
                    Math.min(0, own.getMinX() - STEP - port.getMinX())
                            + Math.max(0, own.getMaxX() + STEP - port.getMaxX()),
                    Math.min(0, own.getMinY() - 2 * EDGE - port.getMinY())
                            + Math.max(0, own.getMaxY() + STEP - port.getMaxY()));
        }
    }

    static Bounds inScene(Node node) {
        return node.localToScene(node.getLayoutBounds());
    }

    private void scrollBy(double right, double down) {
        Bounds port = scroll.getViewportBounds();
        scroll.setHvalue(moved(scroll.getHvalue(), right, cards.getWidth() - port.getWidth()));
        scroll.setVvalue(moved(scroll.getVvalue(), down, cards.getHeight() - port.getHeight()));
    }

    private static double moved(double share, double pixels, double hidden) {
        return hidden <= 0 ? share : Math.max(0, Math.min(1, share + pixels / hidden));
    }

    private static boolean covers(Node node, double x, double y) {
        return inScene(node).contains(x, y);
    }

    private Node card(Bag bag, InventoryModel.Side side, ItemCatalog catalog) {
        Container container = bag.container();
        int used = container.stacks().size();
        Label role = Controls.oneLine(container.title(), "strong");
        Tips.on(role, () -> container.role() + "\n" + container.path());
        HBox heading = Controls.row(
                Controls.rigid(role),
                Controls.oneLine(String.valueOf(container.path().head(1)), "muted", "fine"),
                Controls.spacer());
        if (bag.lock() != null) {
            heading.getChildren().add(new FontIcon(Feather.LOCK));
        }
        heading.getChildren()
                .add(Controls.badge(
                        container.capacity() > 0
                                ? used + " of " + Words.number(container.capacity())
                                : used + ", no limit",
                        container.capacity() > 0 && used > container.capacity() ? Tone.WARNING : Tone.QUIET));
        Label rules = Controls.oneLine(
                container.allowedTags().isEmpty()
                        ? "Takes anything"
                        : "Takes only " + String.join(", ", container.allowedTags()),
                "muted",
                "fine");
        GridPane grid = Controls.styled(new GridPane(), "slots");
        int columns = Math.max(1, container.columns());
        for (Slot slot : side.slots()) {
            if (slot.bag().equals(bag)) {
                SlotView view = new SlotView(slot, catalog, side.problemsOf(slot));
                grid.add(view, slot.position() % columns, slot.position() / columns);
                slots.add(view);
            }
        }
        Stream.of(heading, rules).forEach(line -> line.setPrefWidth(0));
        rules.setMaxWidth(Double.MAX_VALUE);
        Tips.on(rules, rules::getText);
        VBox card = Controls.styled(new VBox(heading, rules, grid), "bag");
        card.setMaxHeight(USE_PREF_SIZE);
        return card;
    }
}
