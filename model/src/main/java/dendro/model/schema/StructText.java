package dendro.model.schema;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unreal's text form of a struct, as in {@code (X=1,Y=2,Name="a",Tags=((TagName="A")))}. */
final class StructText {
    private static final int DEEPEST = 32;

    private StructText() {}

    /** The members that could be read, which may be none. */
    static JsonObject parse(String text, StructType type) {
        return struct(text.strip(), type, 0);
    }

    /** Without its type: members give an object, other values in brackets an array, and the rest strings. */
    static Json untyped(String text) {
        return untyped(text.strip(), 0);
    }

    private static Json untyped(String text, int depth) {
        if (depth > DEEPEST || !text.startsWith("(")) {
            return new JsonString(unquoted(text));
        }
        JsonObject.Builder members = JsonObject.builder();
        List<Json> elements = new ArrayList<>();
        for (String part : parts(text)) {
            String[] pair = part.split("=", 2);
            if (pair.length == 2 && !pair[0].matches("(?s).*[(\"].*")) {
                members.add(pair[0].strip(), untyped(pair[1].strip(), depth + 1));
            } else {
                elements.add(untyped(part, depth + 1));
            }
        }
        return elements.isEmpty() ? members.build() : JsonArray.of(elements);
    }

    private static JsonObject struct(String text, StructType type, int depth) {
        if (type == StructType.TAG && !text.startsWith("(")) {
            return JsonObject.EMPTY.with("tagName", new JsonString(unquoted(text)));
        }
        JsonObject members = JsonObject.EMPTY;
        for (String part : parts(text)) {
            String[] pair = part.split("=", 2);
            Member member = pair.length == 2 ? type.member(pair[0].strip()) : null;
            Json value = member == null ? null : value(pair[1].strip(), member.type(), depth + 1);
            if (member != null && value != null) {
                members = members.with(member.key(), value);
            }
        }
        return members;
    }

    private static @Nullable Json value(String text, Type type, int depth) {
        if (depth > DEEPEST || type instanceof Type.Dictionary) {
            return null;
        }
        if (type instanceof StructType struct) {
            return struct(text, struct, depth);
        }
        if (type instanceof Type.Sequence sequence) {
            List<Json> elements = new ArrayList<>();
            for (String part : parts(text)) {
                Json element = value(part, sequence.element(), depth + 1);
                elements.add(element != null ? element : sequence.element().zero());
            }
            return JsonArray.of(elements);
        }
        JsonString string = new JsonString(unquoted(text));
        if (type == Scalar.BOOL) {
            return JsonBool.of(string.value().matches("(?i)true|yes|on|1"));
        }
        if (type instanceof Type.Choice choice) {
            return choice.find(string.value()) == null ? null : string;
        }
        return type instanceof Scalar scalar && scalar.isNumber()
                ? JsonNumber.of(ScalarConversion.loosely(string))
                : string;
    }

    /** What stands between the commas inside a pair of brackets. None if the text isn't in brackets. */
    private static List<String> parts(String text) {
        List<String> parts = new ArrayList<>();
        if (text.length() < 3 || !text.startsWith("(") || !text.endsWith(")")) {
            return parts;
        }
        int start = 1;
        int brackets = 0;
        boolean quoted = false;
        boolean escaped = false;
        for (int i = 1; i < text.length() - 1; i++) {
            char c = text.charAt(i);
            if (quoted) {
                quoted = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '"') {
                quoted = true;
            } else if (c == '(' || c == ')') {
                brackets += c == '(' ? 1 : -1;
            } else if (c == ',' && brackets == 0) {
                parts.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        parts.add(text.substring(start, text.length() - 1).strip());
        return parts;
    }

    private static String unquoted(String text) {
        return text.length() > 1 && text.startsWith("\"") && text.endsWith("\"")
                ? text.substring(1, text.length() - 1).replaceAll("\\\\([\"'\\\\])", "$1")
                : text;
    }
}
