package dendro.model.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Whatever the quick reader has learned, a document has the tree or the error that Jackson alone would give it. */
class QuickReaderTest {
    private static final List<Encoding> ENCODINGS = List.of(Encoding.values());
    private static final String DAMAGE = "{}[],:\"\\/u0019-+.eEtfn \t\r\n\0\f\u007féЁ\ud83d\ufeff";

    @Property(seed = "1", tries = 1000)
    void likeTextsAndDamagedOnesReadAsJacksonReadsThemInEveryEncoding(@ForAll long seed) {
        Random random = new Random(seed);
        ObjectPatterns patterns = new ObjectPatterns();
        Json tree = Trees.value(random, 4);
        for (Json like : List.of(tree, tree, Trees.edited(tree, random), Trees.edited(tree, random, 3))) {
            for (String text : List.of(like.toString(), Document.of(like).text(), Trees.messy(like, random))) {
                Encoding encoding = ENCODINGS.get(random.nextInt(ENCODINGS.size()));
                assertAgrees(encoding.encode(text), patterns);
                String damaged = damaged(text, random);
                assertAgrees(encoding.encode(damaged), patterns);
                assertThat(outcome(() -> Json.parse(damaged)))
                        .isEqualTo(outcome(() -> TreeReader.read(damaged.toCharArray())));
            }
        }
    }

    @Property(seed = "2", tries = 500)
    void strictJsonNeverNeedsJackson(@ForAll long seed) {
        Json tree = Trees.value(new Random(seed), 4);

        assertThat(QuickReader.read(tree.pretty().getBytes(UTF_8), 0, new ObjectPatterns()))
                .isEqualTo(tree);
    }

    @Property(seed = "4", tries = 500)
    void aCellReadsAsTheSameTextDoesByItselfAndPrintsInTheCompactLayout(@ForAll long seed) {
        Random random = new Random(seed);
        MemberParser cells = new MemberParser(List.of("cell"));
        Json tree = Trees.value(random, 4);
        assertThat(tree).hasToString(Layout.COMPACT.write(tree, ""));
        for (String text : List.of(tree.toString(), Trees.messy(tree, random), damaged(tree.toString(), random))) {
            String cell = new String(text.getBytes(UTF_8), UTF_8);
            assertThat(outcome(() -> cells.parse(0, cell))).isEqualTo(outcome(() -> Json.parse(cell)));
        }
    }

    @Test
    void publicFilesAndDamagedCopiesOfThemReadAsJacksonReadsThem() {
        Random random = new Random(3);
        ObjectPatterns patterns = new ObjectPatterns();
        Stream.of("unreal-json", "json-accept", "json-patch")
                .flatMap(folder -> Folders.children(Fixtures.shared("data/" + folder)).stream())
                .map(Fixtures::bytes)
                .forEach(bytes -> {
                    assertAgrees(bytes, patterns);
                    for (int i = 0; i < 10; i++) {
                        assertAgrees(Encoding.of(bytes).encode(damaged(Encoding.text(bytes), random)), patterns);
                    }
                });
    }

    @Test
    void theLimitsAndDuplicateKeysAreTheSame() {
        List<String> texts = new ArrayList<>(List.of("", "{\"a\":1,\"A\":2}", "{\"a\":1,\"a\":{\"a\":1,\"a\":2}}"));
        for (int over = 0; over <= 1; over++) {
            texts.add("[".repeat(TreeReader.MAX_DEPTH + over) + "]".repeat(TreeReader.MAX_DEPTH + over));
            texts.add("{\"a\":".repeat(TreeReader.MAX_DEPTH + over) + 1 + "}".repeat(TreeReader.MAX_DEPTH + over));
            texts.add("-" + "1".repeat(TreeReader.MAX_NUMBER_LENGTH - 1 + over));
        }
        ObjectPatterns patterns = new ObjectPatterns();

        Stream.concat(texts.stream(), texts.stream()).forEach(text -> assertAgrees(text.getBytes(UTF_8), patterns));
    }

    @Test
    void moreKeysThanAreKeptReadTheSameOnSeveralThreads() {
        ObjectPatterns patterns = new ObjectPatterns();

        IntStream.range(0, 400).parallel().forEach(seed -> {
            Random random = new Random(seed);
            String text = IntStream.range(0, 100)
                    .mapToObj(i -> "\"k" + random.nextInt(6) + "\":" + Trees.value(random, 2))
                    .collect(Collectors.joining(",", "{", "}"));
            assertAgrees(text.getBytes(UTF_8), patterns);
        });
    }

    private static void assertAgrees(byte[] bytes, ObjectPatterns patterns) {
        if (Encoding.of(bytes).isWide() && bytes.length % 2 != 0) {
            assertThat(Document.read(bytes, patterns).error()).isNotNull();
            return;
        }
        assertThat(outcome(() -> Document.read(bytes, patterns).requireRoot()))
                .as(() -> Encoding.text(bytes))
                .isEqualTo(outcome(() -> TreeReader.read(Encoding.of(bytes).decode(bytes))));
    }

    private static Object outcome(Supplier<Json> reading) {
        try {
            Json tree = reading.get();
            return List.of(tree, shadowed(tree).toList());
        } catch (JsonSyntaxException e) {
            return e.getMessage();
        }
    }

    private static Stream<Object> shadowed(Json value) {
        return Stream.concat(
                value instanceof JsonObject object ? Stream.of(object.shadowed()) : Stream.empty(),
                IntStream.range(0, JsonPath.childCount(value))
                        .boxed()
                        .flatMap(i -> shadowed(JsonPath.child(value, i))));
    }

    /** Puts in, replaces or takes out one character, or cuts the text off. */
    private static String damaged(String text, Random random) {
        int at = random.nextInt(text.length() + 1);
        String put = random.nextInt(4) == 0 ? "" : String.valueOf(DAMAGE.charAt(random.nextInt(DAMAGE.length())));
        int resume = random.nextInt(10) == 0 ? text.length() : Math.min(text.length(), at + random.nextInt(2));
        return text.substring(0, at) + put + text.substring(resume);
    }
}
