package dendro.model.game;

import dendro.model.json.Json;
import dendro.model.schema.ContainerSpec;

/**
 * One entry of a container.
 *
 * @param index its place in the container's array
 * @param instance empty if it has none
 * @param slot -1 if it has none
 */
public record Stack(int index, String instance, String item, long count, int slot, Json json) {

    static Stack of(int index, Json entry, ContainerSpec members) {
        return new Stack(
                index,
                Values.text(members.instance().get(entry)),
                Values.text(members.item().get(entry)),
                Values.whole(members.count().get(entry), 1),
                (int) Math.max(
                        -1,
                        Math.min(Integer.MAX_VALUE, Values.whole(members.slot().get(entry), -1))),
                entry);
    }
}
