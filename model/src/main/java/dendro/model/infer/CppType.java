package dendro.model.infer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code USTRUCT} or {@code UCLASS} as its header has it.
 *
 * @param functions those that are named as creation and migration functions are
 * @param whole false if some of its members could not be read
 */
record CppType(
        String name,
        Place place,
        List<String> bases,
        List<Variable> variables,
        List<GameClass.Method> functions,
        boolean isAbstract,
        boolean whole) {

    /**
     * A {@code UPROPERTY}.
     *
     * @param specifiers the macro's arguments
     * @param fixedArray whether it is declared as in {@code int32 Slots[4]}
     */
    record Variable(
            String name,
            Place place,
            Tokens specifiers,
            Tokens type,
            boolean fixedArray,
            Tokens initialiser,
            String doc) {

        boolean isTransient() {
            return specifiers.split().stream()
                    .anyMatch(specifier -> specifier.toString().equalsIgnoreCase("Transient"));
        }

        /** The value of a key in {@code meta = (...)}, without its quotes; null if there is none. */
        @Nullable
        String meta(String key) {
            return specifiers.split().stream()
                    .filter(specifier -> specifier.get(0).text().equalsIgnoreCase("meta") && specifier.opens(2))
                    .flatMap(meta -> meta.inside(2).split().stream())
                    .filter(entry -> entry.get(0).text().equalsIgnoreCase(key))
                    .map(entry -> entry.from(2).toString().replace("\"", ""))
                    .findFirst()
                    .orElse(null);
        }
    }
}
