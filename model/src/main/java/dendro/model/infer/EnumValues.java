package dendro.model.infer;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the values of one {@code UENUM}, with the numbers and display names that decide how a save loads. */
final class EnumValues {
    private static final InferredType WHOLE = new InferredType.Plain("int64");

    private final Headers headers;
    private final String place;
    private final boolean asByte;
    private final Map<String, Long> numbers = new HashMap<>();
    private final List<String> displayNames = new ArrayList<>();

    EnumValues(Headers headers, String place, boolean asByte) {
        this.headers = headers;
        this.place = place;
        this.asByte = asByte;
    }

    /** As the project file has them. */
    List<Json> read(Tokens body) {
        List<Json> entries = new ArrayList<>();
        long next = 0;
        for (Tokens value : body.split()) {
            if (!value.get(0).isWord()) {
                continue;
            }
            String name = value.get(0).text();
            int sign = value.find(0, "=");
            Long stated = sign < value.size() ? number(value.part(sign + 1, value.find(sign, "UMETA")), name) : null;
            JsonObject entry = JsonObject.EMPTY.with("name", new JsonString(name));
            if (stated != null && stated != next) {
                entry = entry.with("value", JsonNumber.of(stated));
                next = stated;
            }
            String shown = asByte ? displayName(value) : null;
            if (shown != null && !shown.equals(name)) {
                entry = entry.with("displayName", new JsonString(shown));
            }
            if (value.inside(value.find(0, "UMETA") + 1).split().stream()
                    .anyMatch(meta -> meta.get(0).text().equalsIgnoreCase("Hidden"))) {
                entry = entry.with("hidden", JsonBool.TRUE);
            }
            entries.add(entry.size() == 1 ? new JsonString(name) : entry);
            numbers.put(name, next++);
            displayNames.add(requireNonNullElse(displayName(value), name));
        }
        return entries;
    }

    /** Of the values that were read. */
    List<String> displayNames() {
        return displayNames;
    }

    private @Nullable Long number(Tokens expression, String name) {
        Long number = evaluate(
                expression.opens(0) && expression.next(0) == expression.size() ? expression.inside(0) : expression);
        if (number == null) {
            headers.note(place + "::" + name + " = " + expression + " can't be evaluated, so its number is a guess.");
        }
        return number;
    }

    private @Nullable Long evaluate(Tokens expression) {
        int shift = expression.find(0, "<<");
        if (shift < expression.size()) {
            Long base = plain(expression.part(0, shift));
            Long bits = plain(expression.from(shift + 1));
            return base == null || bits == null ? null : (Long) (base << bits.intValue());
        }
        return plain(expression);
    }

    private @Nullable Long plain(Tokens expression) {
        if (numbers.containsKey(expression.toString())) {
            return numbers.get(expression.toString());
        }
        Json value = new Initialisers(name -> headers.constant(name, "")).value(expression, WHOLE);
        return value instanceof JsonNumber number ? (Long) number.decimal().longValue() : null;
    }

    private static @Nullable String displayName(Tokens value) {
        for (Tokens entry : value.inside(value.find(0, "UMETA") + 1).split()) {
            if (entry.get(0).text().equalsIgnoreCase("DisplayName")) {
                return entry.get(2).isString()
                        ? entry.get(2).text().substring(1)
                        : entry.from(2).toString();
            }
        }
        return null;
    }
}
