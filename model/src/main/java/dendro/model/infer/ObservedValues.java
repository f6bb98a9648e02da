package dendro.model.infer;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What the saves show at one path of a field.
 *
 * @param place the path as a note names it
 * @param shape the values that decide the type
 * @param peers all values of that version, which are more than {@code shape} when one save was chosen
 * @param others the values of each version that must still convert
 */
record ObservedValues(String place, ValueSummary shape, ValueSummary peers, List<ValueSummary> others) {
    /** The evidence for a struct that is used in several places. */
    static ObservedValues sum(String place, List<ObservedValues> parts) {
        return new ObservedValues(
                place,
                ValueSummary.sum(parts.stream().map(ObservedValues::shape).toList()),
                ValueSummary.sum(parts.stream().map(ObservedValues::peers).toList()),
                parts.stream().flatMap(part -> part.others.stream()).toList());
    }

    ObservedValues member(String key) {
        return inside("." + key, outer -> outer.member(key));
    }

    ObservedValues elements() {
        return inside("[*]", ValueSummary::elements);
    }

    ObservedValues values() {
        return inside(".*", ValueSummary::values);
    }

    ObservedValues ofPeers() {
        return new ObservedValues(place, peers, peers, others);
    }

    /** This version's values and all the others. */
    Stream<ValueSummary> all() {
        return Stream.concat(Stream.of(shape), others.stream());
    }

    private ObservedValues inside(String suffix, UnaryOperator<ValueSummary> step) {
        return new ObservedValues(
                place + suffix,
                step.apply(shape),
                step.apply(peers),
                others.stream().map(step).toList());
    }
}
