package dendro.model.check;

import dendro.model.json.Json;
import dendro.model.schema.Step;
import org.jspecify.annotations.Nullable;

/**
 * A value that a step has taken out of its field, for another.
 *
 * @param source the place of that field among the save's fields
 * @param value null if the field had none, which only a rollback cares about
 */
record MovedValue(int source, Step step, @Nullable Json value) {
    Step.MoveToField move() {
        return (Step.MoveToField) step.action();
    }
}
