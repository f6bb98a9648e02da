package dendro.model.game;

import dendro.model.json.JsonPath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The containers and the references that some fields of a save hold.
 *
 * @param loneItems the entries that lie in no container, such as an equipped weapon
 */
public record Contents(List<Container> containers, List<Ref> refs, List<Item> loneItems) {
    /** An item id, with the paths of its entry and of the id itself. */
    public record Item(JsonPath entry, JsonPath path, String id) {}

    /** @param id empty if it refers to nothing */
    public record Ref(JsonPath path, String id) {}

    /** One to collect into. */
    public static Contents empty() {
        return new Contents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Every item, in a container or not. */
    public Stream<Item> items() {
        return Stream.concat(
                containers.stream()
                        .flatMap(container -> container.stacks().stream()
                                .map(stack ->
                                        new Item(container.pathOf(stack), container.itemPathOf(stack), stack.item()))),
                loneItems.stream());
    }
}
