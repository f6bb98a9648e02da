package dendro.views.inventory;

import dendro.model.edit.Bag;
import dendro.model.game.Container;
import dendro.model.game.Stack;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One cell of one container. */
record Slot(Bag bag, int position, Container.Cell cell) {

    static List<Slot> of(Bag bag) {
        List<Container.Cell> cells = bag.container().cells();
        return IntStream.range(0, cells.size())
                .mapToObj(i -> new Slot(bag, i, cells.get(i)))
                .toList();
    }

    @Nullable
    Stack stack() {
        return cell.stack();
    }

    /** As in "Backpack, slot 3". */
    String place() {
        return bag.container().title() + (cell.slot() < 0 ? "" : ", slot " + cell.slot());
    }
}
