package dendro.model.query;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Text to find inside other text, in any letter case. */
@Internal
public final class SearchText {
    private final String lower;
    private final boolean ascii;

    public SearchText(String text) {
        lower = text.toLowerCase(Locale.ROOT);
        ascii = text.chars().allMatch(c -> c < 0x80);
    }

    /** Whether a string, number or truth value has it, or any inside a container does. */
    public boolean isIn(Json value) {
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            if (isIn(JsonPath.child(value, i))) {
                return true;
            }
        }
        return !value.isContainer()
                && value != JsonNull.NULL
                && isIn(value instanceof JsonString text ? text.value() : value.toString());
    }

    /** The first values that have it, by their paths. */
    public Map<JsonPath, Json> places(Json root, int most) {
        Map<JsonPath, Json> found = new LinkedHashMap<>();
        collect(root, JsonPath.ROOT, found, most);
        return found;
    }

    private void collect(Json value, JsonPath path, Map<JsonPath, Json> found, int most) {
        if (found.size() < most && isIn(value)) {
            if (!value.isContainer()) {
                found.put(path, value);
            }
            for (int i = 0; i < JsonPath.childCount(value); i++) {
                collect(JsonPath.child(value, i), path.childOf(value, i), found, most);
            }
        }
    }

    /** An ASCII needle matches only ASCII letters, as it does in a database. */
    private boolean isIn(String text) {
        if (!ascii) {
            return text.toLowerCase(Locale.ROOT).contains(lower);
        }
        for (int start = 0; start + lower.length() <= text.length(); start++) {
            int same = 0;
            while (same < lower.length() && folded(text.charAt(start + same)) == lower.charAt(same)) {
                same++;
            }
            if (same == lower.length()) {
                return true;
            }
        }
        return false;
    }

    private static int folded(char c) {
        return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
    }
}
