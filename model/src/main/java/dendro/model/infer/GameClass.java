package dendro.model.infer;

import dendro.model.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A C++ class or a Blueprint, without what it inherits.
 *
 * @param parent a C++ name, or an object's path
 * @param whole false if some of its variables could not be read
 * @param defaults what it gives to properties, its parents' too
 */
record GameClass(
        String name,
        Place place,
        String parent,
        boolean isAbstract,
        boolean whole,
        List<Field> variables,
        List<Method> functions,
        Map<String, Setting> defaults,
        List<Part> components) {
    record Field(String name, Place place, Supplier<InferredType> type) {}

    /** @param value null if Dendro can't evaluate it */
    record Setting(@Nullable Json value, Place place) {}

    /**
     * A component that the class adds, or whose properties it changes.
     *
     * @param names its own, and that of the variable that holds it
     * @param type null if the class doesn't say
     */
    record Part(Set<String> names, @Nullable String type, Place place, Map<String, Setting> settings) {}

    /**
     * A function that is named as a creation or migration function is.
     *
     * @param inputs their types, without {@code F}, {@code U} or a path
     * @param returns likewise; empty for none
     * @param fault what keeps Redwood from calling it, whatever its types, as a clause; otherwise null
     */
    record Method(
            String name,
            Place place,
            List<String> inputs,
            String returns,
            @Nullable String fault) {}
}
