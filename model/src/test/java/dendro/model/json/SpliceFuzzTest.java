package dendro.model.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dendro.model.fixtures.Fuzz;
import dendro.model.fixtures.Trees;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The judge is Jackson's bare token stream, which shares no code with Dendro's readers and writers. */
class SpliceFuzzTest {
    private static final JsonFactory JACKSON =
            JsonFactory.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();

    private static final Map<Encoding, String> CHARSETS = Map.of(
            Encoding.ASCII, "US-ASCII",
            Encoding.UTF_8, "UTF-8",
            Encoding.UTF_8_MARKED, "UTF-8",
            Encoding.UTF_16LE, "UTF-16",
            Encoding.UTF_16BE, "UTF-16",
            Encoding.WINDOWS_1252, "windows-1252");

    @Test
    void jacksonReadsTheEditedTreeFromTheSplicedBytesInEveryEncoding() {
        List<Encoding> encodings = CHARSETS.keySet().stream().sorted().toList();
        Fuzz.run(1500, random -> {
            JsonObject tree = withOddKeys(Trees.object(random, 3, 4), random);
            Document document = Document.read(Fuzz.oneOf(encodings, random).encode(Trees.messy(tree, random)));
            Json edited = Trees.edited(withOddKeys(tree, random), random, random.nextInt(4));

            String spliced =
                    new String(document.withRoot(edited).bytes(), Charset.forName(CHARSETS.get(document.encoding())));

            assertThat(read(spliced.replaceFirst("^\ufeff", "")))
                    .as(spliced)
                    .isEqualTo(tokens(edited).toList());
        });
    }

    /** Adds a duplicate key, and a key and a string that need escapes. Jackson takes no half of a surrogate pair in a key. */
    private static JsonObject withOddKeys(JsonObject tree, Random random) {
        return tree.inserting(
                        random.nextInt(tree.size()), tree.key(random.nextInt(tree.size())), Trees.value(random, 1))
                .inserting(
                        random.nextInt(tree.size()),
                        Fuzz.text("k", random).replace("\ud800", ""),
                        new JsonString(Fuzz.text("é€", random)));
    }

    private static List<String> read(String text) throws IOException {
        List<String> tokens = new ArrayList<>();
        try (JsonParser parser = JACKSON.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                tokens.add((token == JsonToken.FIELD_NAME ? "key " : token == JsonToken.VALUE_STRING ? "text " : "")
                        + parser.getText());
            }
        }
        return tokens;
    }

    private static Stream<String> tokens(Json value) {
        if (!value.isContainer()) {
            return Stream.of(value instanceof JsonString text ? "text " + text.value() : value.toString());
        }
        List<String> tokens = new ArrayList<>(List.of(value instanceof JsonObject ? "{" : "["));
        for (int i = 0; i < JsonPath.childCount(value); i++) {
            if (value instanceof JsonObject object) {
                tokens.add("key " + object.key(i));
            }
            tokens(JsonPath.child(value, i)).forEach(tokens::add);
        }
        tokens.add(value instanceof JsonObject ? "}" : "]");
        return tokens.stream();
    }
}
