package dendro.model.schema;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Reads one of a project file's {@code enums}: its values, or an object with {@code values} and {@code byte}. */
final class EnumReader {
    private EnumReader() {}

    static Type.Choice read(Section enums, String name) {
        if (!(enums.get(name) instanceof JsonObject)) {
            return new Type.Choice(name, entries(enums, name), false);
        }
        Section described = enums.section(name).only(List.of("byte", "values"));
        return new Type.Choice(name, entries(described, "values"), described.flag("byte", false));
    }

    /** As in C++, a value without a number has the one after that of the value before it. */
    private static List<Type.Choice.Entry> entries(Section owner, String key) {
        List<Type.Choice.Entry> entries = new ArrayList<>();
        if (!(owner.get(key) instanceof JsonArray values) || values.size() == 0) {
            owner.error(key, "list the enum's values, in an array");
            return entries;
        }
        for (int i = 0; i < values.size(); i++) {
            long next = entries.isEmpty() ? 0 : entries.get(i - 1).number() + 1;
            entries.add(
                    values.get(i) instanceof JsonString plain
                            ? new Type.Choice.Entry(plain.value(), next, plain.value(), false)
                            : entry(
                                    owner.element(key, i).only(List.of("name", "value", "displayName", "hidden")),
                                    next));
        }
        return entries;
    }

    private static Type.Choice.Entry entry(Section value, long next) {
        String name = requireNonNullElse(value.required("name", "the value's name"), "");
        BigDecimal number = value.number("value");
        boolean whole = number != null
                && Scalar.INT64.holds(number)
                && number.stripTrailingZeros().scale() <= 0;
        if (number != null && !whole) {
            value.error("value", "write a whole number");
        }
        return new Type.Choice.Entry(
                name,
                number != null && whole ? number.longValue() : next,
                requireNonNullElse(value.string("displayName"), name),
                value.flag("hidden", false));
    }
}
