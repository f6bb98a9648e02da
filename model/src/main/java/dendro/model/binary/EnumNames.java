package dendro.model.binary;

import dendro.model.json.Json;
import dendro.model.json.JsonString;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the name that a file has for an enum's value, from whichever name was typed. */
final class EnumNames {
    private EnumNames() {}

    /**
     * @param old the value that it replaces, or null
     * @throws UnfitValue if a layout lists the enum's values, and none has that name
     */
    static Json stored(PropertyType type, Json value, @Nullable Json old, List<PropertyLayout> known) {
        if (!(value instanceof JsonString typed)) {
            throw new UnfitValue("the name of one of its values");
        }
        String text = typed.value();
        List<PropertyLayout.Enumerator> values = known.stream()
                .flatMap(layout -> layout.enumerators().stream())
                .distinct()
                .toList();
        if (values.isEmpty()) {
            String scope = old instanceof JsonString was
                    ? was.value().replaceFirst("[^:]*$", "")
                    : type.is("EnumProperty") && !type.subject().isEmpty() ? type.subject() + "::" : "";
            return text.contains("::") ? value : new JsonString(scope + text);
        }
        return Stream.concat(
                        values.stream().filter(each -> each.shown().equals(text)),
                        values.stream()
                                .filter(each -> each.shown().equalsIgnoreCase(text)
                                        || bare(each.stored()).equalsIgnoreCase(bare(text))))
                .findFirst()
                .map(each -> new JsonString(each.stored()))
                .orElseThrow(() -> new UnfitValue("one of "
                        + values.stream().map(PropertyLayout.Enumerator::shown).collect(Collectors.joining(", "))));
    }

    private static String bare(String name) {
        return name.substring(name.lastIndexOf(':') + 1);
    }
}
