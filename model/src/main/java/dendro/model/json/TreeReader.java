package dendro.model.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.util.Arrays;

/** Builds a tree from Jackson's tokens, accepting what Unreal accepts: {@code [1,]} but not {@code {"a":1,}}. */
final class TreeReader {
    static final int MAX_DEPTH = Nesting.MOST;
    static final int MAX_NUMBER_LENGTH = 5_000;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNameLength(Integer.MAX_VALUE)
                    .maxNumberLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private final char[] text;
    private final JsonParser parser;

    // The members of every open container, innermost last.
    private String[] keys = new String[64];
    private Json[] values = new Json[64];
    private int top;

    private TreeReader(char[] text, JsonParser parser) {
        this.text = text;
        this.parser = parser;
    }

    static Json read(char[] text) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return new TreeReader(text, parser).root();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Json root() throws IOException {
        try {
            JsonToken first = parser.nextToken();
            if (first == null) {
                throw error(0, "there is no JSON here: the text is empty");
            }
            Json root = value(first, 1);
            int end = root instanceof JsonNumber number
                    ? tokenStart() + number.text().length()
                    : offset();
            while (end < text.length && Span.isSpace(text[end])) {
                end++;
            }
            if (end < text.length) {
                throw error(end, "more text follows the end of the JSON; remove it");
            }
            return root;
        } catch (JsonProcessingException e) {
            throw SyntaxErrors.explain(new String(text), e);
        }
    }

    private Json value(JsonToken token, int depth) throws IOException {
        return switch (token) {
            case START_OBJECT -> object(enter(depth));
            case START_ARRAY -> array(enter(depth));
            case VALUE_STRING -> new JsonString(parser.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            case VALUE_TRUE -> JsonBool.TRUE;
            case VALUE_FALSE -> JsonBool.FALSE;
            case VALUE_NULL -> JsonNull.NULL;
            default -> throw error(tokenStart(), "a value is missing");
        };
    }

    private JsonNumber number() throws IOException {
        if (parser.getTextLength() > MAX_NUMBER_LENGTH) {
            throw error(tokenStart(), "this number is over the limit of " + MAX_NUMBER_LENGTH + " digits");
        }
        return new JsonNumber(parser.getText());
    }

    private int enter(int depth) {
        if (depth > MAX_DEPTH) {
            throw error(tokenStart(), Nesting.PASSED);
        }
        return depth + 1;
    }

    private JsonObject object(int depth) throws IOException {
        int base = top;
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            push(key, value(parser.nextToken(), depth));
        }
        int last = offset() - 2;
        while (Span.isSpace(text[last])) {
            last--;
        }
        if (text[last] == ',') {
            throw error(last, "a comma follows the last member; remove it");
        }
        JsonObject object = new JsonObject(Arrays.copyOfRange(keys, base, top), Arrays.copyOfRange(values, base, top));
        top = base;
        return object;
    }

    private JsonArray array(int depth) throws IOException {
        int base = top;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            push("", value(token, depth));
        }
        JsonArray array = new JsonArray(Arrays.copyOfRange(values, base, top));
        top = base;
        return array;
    }

    private void push(String key, Json value) {
        if (top == values.length) {
            keys = Arrays.copyOf(keys, top * 2);
            values = Arrays.copyOf(values, top * 2);
        }
        keys[top] = key;
        values[top++] = value;
    }

    private int offset() {
        return (int) parser.currentLocation().getCharOffset();
    }

    private int tokenStart() {
        return (int) parser.currentTokenLocation().getCharOffset();
    }

    private JsonSyntaxException error(int offset, String reason) {
        return new JsonSyntaxException(Position.of(CharBuffer.wrap(text), offset), reason);
    }
}
