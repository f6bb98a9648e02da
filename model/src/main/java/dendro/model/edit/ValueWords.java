package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.Texts;
import java.math.BigDecimal;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Values and paths as a person would say them. */
@Internal
public final class ValueWords {
    /** The members that name an array's element, best first. */
    private static final List<String> NAMES = List.of("name", "containerType", "itemId", "id", "class");

    /** Unreal writes a widened float with 17 digits. A shorter number is meant as it stands. */
    private static final int WIDENED_LENGTH = 13;

    private static final int LONGEST = 160;
    private static final int LONGEST_ELEMENT = 80;
    private static final int MOST_CHILDREN = 8;

    private ValueWords() {}

    /** A float as the game means it, and a small object or array with what it holds. */
    public static String of(Json value) {
        return cut(of(value, 0));
    }

    /** An element of an array by its name, where all that it holds would be too much to read. */
    static String element(Json value) {
        String whole = of(value);
        return whole.length() <= LONGEST_ELEMENT || nameOf(value).isEmpty() ? whole : nameOf(value);
    }

    /** As in "127 to 187 (+60)". */
    static String change(Json before, Json after) {
        String text = of(before) + " to " + of(after);
        if (before instanceof JsonNumber old
                && after instanceof JsonNumber now
                && !old.hasExponent()
                && !now.hasExponent()) {
            BigDecimal step = meant(now).decimal().subtract(meant(old).decimal());
            return step.signum() == 0
                    ? old.text() + " to " + now.text()
                    : text + " (" + (step.signum() > 0 ? "+" : "") + JsonNumber.of(step) + ")";
        }
        return text;
    }

    /** A path with each element that has a name called by it, as in {@code quests[tide-bell].stage}. */
    public static String path(JsonPath path, @Nullable Json root) {
        StringBuilder text = new StringBuilder();
        for (int size = 1; size <= path.size(); size++) {
            JsonPath.Segment segment = path.segments().get(size - 1);
            String name =
                    segment instanceof JsonPath.Index ? nameOf(path.head(size).get(root)) : "";
            String plain = JsonPath.ROOT.then(segment).toString();
            text.append(size > 1 && !plain.startsWith("[") ? "." : "")
                    .append(name.isEmpty() ? plain : "[" + name + "]");
        }
        return text.toString();
    }

    private static String nameOf(@Nullable Json element) {
        for (String member : NAMES) {
            String name = element instanceof JsonObject object ? Texts.tag(object.loaded(member)) : "";
            if (!name.isEmpty()) {
                return name.startsWith("/") || member.equals("containerType") ? Texts.asset(name) : cut(name);
            }
        }
        return "";
    }

    private static String of(Json value, int depth) {
        if (value instanceof JsonNumber number) {
            return meant(number).brief();
        }
        if (value instanceof JsonString text) {
            return new JsonString(cut(Texts.source(text.value()))).toString();
        }
        int size = JsonPath.childCount(value);
        if (size == 0) {
            return value.brief();
        }
        if (depth > 1 || size > MOST_CHILDREN) {
            return value instanceof JsonArray
                    ? "[" + Words.count(size, "element") + "]"
                    : "{" + Words.count(size, "member") + "}";
        }
        StringJoiner children =
                value instanceof JsonArray ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "{", "}");
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            children.add((value instanceof JsonObject object ? object.key(i) + " " : "")
                    + of(JsonPath.child(value, i), depth + 1));
        }
        return children.toString();
    }

    private static JsonNumber meant(JsonNumber number) {
        float narrow = (float) number.doubleValue();
        boolean widened = !number.isPlainInteger()
                && number.text().length() >= WIDENED_LENGTH
                && Float.isFinite(narrow)
                && narrow == number.doubleValue();
        return widened ? JsonNumber.shortestFloat(narrow) : number;
    }

    private static String cut(String text) {
        return text.length() > LONGEST ? text.substring(0, LONGEST) + "…" : text;
    }
}
