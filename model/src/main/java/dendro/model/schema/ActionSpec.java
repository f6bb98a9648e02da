package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A named recipe of the project file, for a support ticket or a QA set-up.
 *
 * @param steps its operations as they are written, with each script's text under {@code source}
 */
@Internal
public record ActionSpec(String name, String label, List<Parameter> parameters, List<JsonObject> steps) {
    /** Each kind of operation, with the other keys that it takes. */
    public static final Map<String, List<String>> OPERATIONS = operations();
    /** {@code append} fills these in by itself. */
    static final Set<String> BUILT_IN = Set.of("guid", "slot");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$([A-Za-z_]\\w*)");

    /** @param initial the value that it has unless one is given; null if one must be */
    public record Parameter(
            String name,
            Scalar type,
            @Nullable Json initial,
            @Nullable BigDecimal min,
            @Nullable BigDecimal max) {}

    /** The operations with a value in place of each {@code "$parameter"}. */
    public List<JsonObject> bind(JsonObject arguments) {
        return steps.stream()
                .map(step -> (JsonObject) substitute(step, name -> arguments.get(name)))
                .toList();
    }

    /** Which of the {@link #OPERATIONS} a step is; null unless it is exactly one. */
    public static @Nullable String kindOf(JsonObject step) {
        List<String> kinds = OPERATIONS.keySet().stream()
                .filter(kind -> step.exactIndexOf(kind) >= 0)
                .toList();
        return kinds.size() == 1 ? kinds.get(0) : null;
    }

    /** A text for the project file that stands for itself, even if it looks like a parameter. */
    public static Json literal(Json value) {
        return mapTexts(value, text -> new JsonString(text.matches("\\$+[A-Za-z_]\\w*") ? "$" + text : text));
    }

    /** @param values gives null for a name that is to stay */
    static Json substitute(Json value, Function<String, @Nullable Json> values) {
        return mapTexts(value, text -> {
            Matcher placeholder = PLACEHOLDER.matcher(text);
            Json given = placeholder.matches() ? values.apply(placeholder.group(1)) : null;
            return given != null
                    ? given
                    : new JsonString(text.matches("\\$\\$+[A-Za-z_]\\w*") ? text.substring(1) : text);
        });
    }

    private static Json mapTexts(Json value, Function<String, Json> change) {
        if (value instanceof JsonString text) {
            return change.apply(text.value());
        }
        return JsonPath.ROOT
                .then(new JsonPath.Wildcard(false))
                .transform(value, (path, child) -> mapTexts(child, change));
    }

    private static Map<String, List<String>> operations() {
        Map<String, List<String>> all = new LinkedHashMap<>();
        all.put("set", List.of("value"));
        all.put("add", List.of("value"));
        all.put("append", List.of("value"));
        all.put("remove", List.of("matching"));
        all.put("script", List.of("file"));
        all.put("give", List.of("count", "into"));
        all.put("take", List.of("count", "from"));
        all.put("spawn", List.of("zone"));
        return Collections.unmodifiableMap(all);
    }
}
