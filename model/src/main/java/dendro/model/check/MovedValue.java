package dendro.model.check;

import dendro.model.json.Json;
import dendro.model.schema.Step;

/**
 * A value that a step has taken out of its field, for another.
 *
 * @param source the place of that field among the save's fields
 */
record MovedValue(int source, Step step, Json value) {
    Step.MoveToField move() {
        return (Step.MoveToField) step.action();
    }
}
