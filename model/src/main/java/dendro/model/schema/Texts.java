package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How Unreal's texts, tags and object paths read to a person. */
@Internal
public final class Texts {
    private static final Pattern LOCALISED = Pattern.compile(
            "(?:NSLOCTEXT|LOCTEXT|INVTEXT)\\((?:\\s*\"(?:[^\"\\\\]++|\\\\.)*+\"\\s*,)*\\s*\"((?:[^\"\\\\]++|\\\\.)*+)\"\\s*\\)");

    private static final Pattern IN_TABLE = Pattern.compile("LOCTABLE\\(\\s*\"[^\"]*\"\\s*,\\s*\"([^\"]*)\"\\s*\\)");

    private Texts() {}

    /** The source string inside {@code NSLOCTEXT(...)}, or else the text itself. */
    public static String source(String text) {
        Matcher wrapped = LOCALISED.matcher(text);
        return wrapped.matches() ? wrapped.group(1).replaceAll("\\\\([\"'\\\\])", "$1") : text;
    }

    /** As {@link #source}. For a text that lies in a string table, its key there. */
    static String label(String text) {
        Matcher listed = IN_TABLE.matcher(text);
        return listed.matches() ? listed.group(1) : source(text);
    }

    /** A text with another source string, in the same wrapping. */
    public static String withSource(String text, String source) {
        Matcher wrapped = LOCALISED.matcher(text);
        return wrapped.matches()
                ? text.substring(0, wrapped.start(1))
                        + source.replaceAll("[\"\\\\]", "\\\\$0")
                        + text.substring(wrapped.end(1))
                : source;
    }

    /** The name of a tag that is stored as {@code {tagName}} or as a string; empty for {@code None} or anything else. */
    public static String tag(@Nullable Json value) {
        Json name = value instanceof JsonObject object ? object.loaded("tagName") : value;
        return name instanceof JsonString text && !text.value().equalsIgnoreCase("None") ? text.value() : "";
    }

    /** The names in a tag container, or in a plain array of tags. */
    public static List<String> tags(@Nullable Json value) {
        Json listed = value instanceof JsonObject object ? object.loaded("gameplayTags") : value;
        return listed instanceof JsonArray array && array.size() > 0
                ? array.elements().stream()
                        .map(Texts::tag)
                        .filter(name -> !name.isEmpty())
                        .toList()
                : List.of();
    }

    /** {@code GE_SeaLegs} of {@code /Game/Abilities/GE_SeaLegs.GE_SeaLegs_C}. */
    public static String asset(String path) {
        String bare = path.replace("'", "");
        return bare.substring(Math.max(bare.lastIndexOf('.'), bare.lastIndexOf('/')) + 1)
                .replaceFirst("_C$", "");
    }
}
