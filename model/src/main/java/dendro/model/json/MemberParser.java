package dendro.model.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.Internal;
import java.util.List;

/**
 * Builds many objects with the same keys, whose members come as separate texts, as the cells of a table do. It is safe
 * for several threads.
 */
@Internal
public final class MemberParser {
    private final JsonObject template;
    private final List<ObjectPatterns> patterns;

    public MemberParser(List<String> keys) {
        template = JsonObject.template(keys.stream().map(String::intern).toArray(String[]::new), true);
        ObjectPatterns all = new ObjectPatterns();
        patterns = keys.stream().map(key -> all.forOtherTexts()).toList();
    }

    /**
     * @param text has no lone surrogate, as no text that was decoded from UTF-8 has
     * @throws JsonSyntaxException if the text is not one JSON value, or nests too deeply to stand in an object
     */
    public Json parse(int member, String text) {
        Json value = QuickReader.read(text.getBytes(UTF_8), 0, patterns.get(member), 1);
        if (value != null) {
            return value;
        }
        value = TreeReader.read(text.toCharArray());
        if (Nesting.passesLimit(value, 1)) {
            throw new JsonSyntaxException(Position.of(text, 0), Nesting.PASSED);
        }
        return value;
    }

    /** @param values one for each key. The object keeps the array. */
    public JsonObject object(Json[] values) {
        return template.withValues(values);
    }
}
