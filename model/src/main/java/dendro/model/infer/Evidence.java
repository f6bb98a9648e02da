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
record Evidence(String place, ValueSummary shape, ValueSummary peers, List<ValueSummary> others) {
    /** The evidence for a struct that is used in several places. */
    static Evidence sum(String place, List<Evidence> parts) {
        return new Evidence(
                place,
                ValueSummary.sum(parts.stream().map(Evidence::shape).toList()),
                ValueSummary.sum(parts.stream().map(Evidence::peers).toList()),
                parts.stream().flatMap(part -> part.others.stream()).toList());
    }

    Evidence member(String key) {
        return inside("." + key, outer -> outer.member(key));
    }

    Evidence elements() {
        return inside("[*]", ValueSummary::elements);
    }

    Evidence values() {
        return inside(".*", ValueSummary::values);
    }

    Evidence ofPeers() {
        return new Evidence(place, peers, peers, others);
    }

    /** This version's values and all the others. */
    Stream<ValueSummary> all() {
        return Stream.concat(Stream.of(shape), others.stream());
    }

    private Evidence inside(String suffix, UnaryOperator<ValueSummary> step) {
        return new Evidence(
                place + suffix,
                step.apply(shape),
                step.apply(peers),
                others.stream().map(step).toList());
    }
}
