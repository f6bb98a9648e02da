package dendro.views.inventory;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.game.Container;
import dendro.model.game.InventoryChange;
import dendro.model.game.Stack;
import dendro.model.save.Problem;
import dendro.model.schema.ItemCatalog;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Draws one slot: a tile in a grid, or a line of a list. */
final class SlotView extends StackPane {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass CARRIED = PseudoClass.getPseudoClass("carried");
    private static final PseudoClass REFUSES = PseudoClass.getPseudoClass("refuses");

    private final Slot slot;
    private final String description;
    private @Nullable String refusal;

    SlotView(Slot slot, ItemCatalog catalog, List<Problem> problems) {
        this.slot = slot;
        Stack stack = slot.stack();
        Container container = slot.bag().container();
        boolean tile = container.columns() > 0;
        String number =
                slot.cell().slot() < 0 ? "" : Integer.toString(slot.cell().slot());
        getStyleClass().addAll("inventory-slot", tile ? "tile" : "line", stack == null ? "vacant" : "filled");
        if (stack == null) {
            description = slot.place() + ": empty";
            int free = container.capacity() - container.stacks().size();
            getChildren()
                    .add(Controls.label(
                            tile ? number : free > 0 ? Words.count(free, "free slot") : "Free", "slot-number"));
        } else {
            ItemCatalog.Row item = catalog.describe(stack.item());
            List<String> tags = requireNonNullElse(item.tags(), List.of());
            String count = Words.number(stack.count());
            description = slot.place() + ": " + item.label() + ", " + count
                    + (item.maxStack() > 0 ? " of " + Words.number(item.maxStack()) : "")
                    + Stream.concat(Stream.of(stack.item(), stack.instance()), tags.stream())
                            .filter(text -> !text.isEmpty())
                            .collect(Collectors.joining(" · ", "\n", ""))
                    + problems.stream()
                            .map(problem -> "\n" + problem.kind() + ": " + problem.cause())
                            .collect(Collectors.joining());
            Label name = Controls.oneLine(item.label(), "slot-name");
            name.setWrapText(tile);
            HBox foot = Controls.styled(Controls.row(Controls.spacer()), "tight");
            if (!problems.isEmpty() || slot.cell().stray()) {
                getStyleClass().add("troubled");
                foot.getChildren().add(Controls.icon(Tone.WARNING));
            }
            foot.getChildren()
                    .add(Controls.rigid(Controls.label(
                            stack.count() == 1 && item.maxStack() <= 1 ? "" : "×" + count, "slot-count")));
            Label place = Controls.rigid(Controls.label(number, "slot-number"));
            if (tile) {
                foot.getChildren().add(0, place);
            }
            getChildren()
                    .add(
                            tile
                                    ? new VBox(name, Controls.spacer(), foot)
                                    : Controls.row(place, name, Controls.grow(foot)));
        }
        setAccessibleText(description);
        Tips.on(this, () -> requireNonNullElse(refusal, description));
    }

    Slot slot() {
        return slot;
    }

    String description() {
        return description;
    }

    void setCursor(boolean on) {
        pseudoClassStateChanged(CURSOR, on);
    }

    /** @param transaction what a drop here would do; null if nothing is carried */
    void foresee(@Nullable InventoryChange transaction, boolean source) {
        pseudoClassStateChanged(CARRIED, source);
        refusal = transaction instanceof InventoryChange.Refused refused ? refused.reason() : null;
        pseudoClassStateChanged(REFUSES, refusal != null);
    }
}
