package dendro.model.check;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The order in which the steps of a save's fields are undone. A moved value leaves its new field before it returns to its old one. */
final class UndoOrder {
    private UndoOrder() {}

    /** @param index the step's place in its field's list */
    record Turn(String field, int index) {}

    /** @param steps each field's steps as they ran, where another field's move stands for the arrival of its value */
    static List<Turn> of(Map<String, List<Step>> steps) {
        Set<Step> stillArrived = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<String, Integer> left = new HashMap<>();
        steps.forEach((field, own) -> {
            left.put(field, own.size());
            own.stream().filter(step -> step.isArrivalIn(field)).forEach(stillArrived::add);
        });
        List<Turn> turns = new ArrayList<>();
        int known;
        do {
            known = turns.size();
            steps.forEach((field, own) -> {
                for (int i = requireNonNull(left.get(field)) - 1; i >= 0; i--) {
                    if (own.get(i).isArrivalIn(field)) {
                        stillArrived.remove(own.get(i));
                    } else if (stillArrived.contains(own.get(i))) {
                        return;
                    }
                    turns.add(new Turn(field, i));
                    left.put(field, i);
                }
            });
        } while (turns.size() > known);
        if (!stillArrived.isEmpty()) {
            throw new DendroException(
                    "The moves between fields go in a circle, so they can't be run backward. Check their toVersion");
        }
        return turns;
    }
}
