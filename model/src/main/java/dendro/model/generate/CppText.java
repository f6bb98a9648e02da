package dendro.model.generate;

import dendro.model.json.JsonPath;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StepPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Users' text as C++ literals, and steps as calls of {@code FDendroSteps}. */
final class CppText {
    private CppText() {}

    /** Null if DendroSteps.h couldn't tell its parts apart. */
    static @Nullable String path(JsonPath path) {
        List<String> parts = new ArrayList<>();
        for (JsonPath.Segment segment : path.segments()) {
            if (segment instanceof JsonPath.Name key
                    && (key.name().isEmpty()
                            || key.name().equals("*")
                            || key.name().contains("."))) {
                return null;
            }
            if (segment instanceof JsonPath.Name key) {
                parts.add(key.name());
            } else {
                parts.add(segment instanceof JsonPath.Index element ? Integer.toString(element.index()) : "*");
            }
        }
        return literal(String.join(".", parts));
    }

    /** In ASCII, so that the file means the same in any code page. */
    static String literal(String text) {
        StringBuilder out = new StringBuilder("TEXT(\"");
        text.codePoints().forEach(c -> {
            if (c == '"' || c == '\\' || (c == '?' && out.charAt(out.length() - 1) == '?')) {
                out.append('\\').append((char) c);
            } else if (c >= ' ' && c < 0x7f) {
                out.append((char) c);
            } else {
                out.append((c < 0xa0 ? "\\%03o" : "\\U%08X").formatted(c));
            }
        });
        return out + "\")";
    }

    /** The statement for a step; null if it leaves the JSON as it is, or can't be written. */
    static @Nullable String call(Step.Action action) {
        String path = path(action.path());
        if (path == null || path(StepPaths.target(action)) == null) {
            return null;
        }
        if (action instanceof Step.Rename rename) {
            return "Rename(" + path + ", " + literal(rename.newName()) + ")";
        }
        if (action instanceof Step.Move move) {
            return "Move(" + path + ", " + path(move.newPath()) + ")";
        }
        if (action instanceof Step.Remove || action instanceof Step.MoveToField) {
            return "Remove(" + path + ")";
        }
        if (action instanceof Step.Set set) {
            return (set.ifMissing() ? "SetIfMissing(" : "Set(") + path + ", "
                    + literal(set.value().toString()) + ")";
        }
        if (action instanceof Step.Replace replace) {
            return "Replace(" + path + ", " + literal(replace.values().toString()) + ")";
        }
        return action instanceof Step.Convert convert ? conversion(convert, path) : null;
    }

    private static String conversion(Step.Convert convert, String path) {
        if (convert.type().isInteger()) {
            String rounding = Objects.requireNonNullElse(convert.round(), Step.Rounding.TRUNC)
                    .name();
            return "ToInteger(" + path + ", EDendroRound::" + rounding.charAt(0)
                    + rounding.substring(1).toLowerCase(Locale.ROOT) + ")";
        }
        if (convert.type() == Scalar.BOOL) {
            return "ToBool(" + path + ")";
        }
        return (convert.type().isNumber() ? "ToNumber(" : "ToString(") + path + ")";
    }
}
