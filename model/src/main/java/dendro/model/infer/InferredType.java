package dendro.model.infer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A type that was guessed or read from a header, and that may have no name in the project file yet. */
sealed interface InferredType {
    /** A type that every project file has. */
    record Plain(String name) implements InferredType {
        static final Plain ANY = new Plain("any");

        /** Written as {@code any}, but for lack of values, so that a struct with the same members may fill it in. */
        static final Plain UNSEEN = new Plain("");
    }

    /** @param kind array, set or map */
    record Holder(String kind, InferredType element) implements InferredType {}

    record Choice(String name, List<String> values) implements InferredType {}

    /** Its members are added after it is made, so that it can hold itself. */
    final class Struct implements InferredType {
        private final String name;
        private final String owner;
        private final List<Property> members = new ArrayList<>();

        /** @param owner goes before the name if that is taken */
        Struct(String name, String owner) {
            this.name = name;
            this.owner = owner;
        }

        String name() {
            return name;
        }

        String owner() {
            return owner;
        }

        List<Property> members() {
            return members;
        }

        @Nullable
        Property member(String key) {
            return members.stream()
                    .filter(member -> member.key().equalsIgnoreCase(key))
                    .findFirst()
                    .orElse(null);
        }

        List<String> keys() {
            return members.stream().map(Property::key).toList();
        }
    }

    /** What is left inside all arrays, sets and maps. */
    default InferredType innermost() {
        return this instanceof Holder holder ? holder.element().innermost() : this;
    }
}
