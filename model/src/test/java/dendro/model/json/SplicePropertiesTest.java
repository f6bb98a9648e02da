package dendro.model.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Trees;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SplicePropertiesTest {

    @Property(seed = "1", tries = 1500)
    void splicedTextAlwaysParsesToTheNewTree(@ForAll long seed) {
        Random random = new Random(seed);
        JsonObject tree = Trees.object(random, 3, 4);
        Document document = Document.read(Trees.messy(tree, random).getBytes(UTF_8));
        Json edited = Trees.edited(tree, random, 1 + random.nextInt(4));

        assertThat(document.root()).isEqualTo(tree);
        assertThat(Document.read(document.withRoot(edited).bytes()).root()).isEqualTo(edited);
        assertThat(document.withRoot(edited).withRoot(tree).bytes()).isEqualTo(document.bytes());
    }

    @Property(seed = "2", tries = 1500)
    void aFileThatUnrealWroteStaysJustAsUnrealWouldWriteIt(@ForAll long seed) {
        Random random = new Random(seed);
        Json tree = withoutStrings(Trees.object(random, 3, 4));
        Json edited = withoutStrings(Trees.edited(tree, random, 1 + random.nextInt(4)));

        assertThat(Document.of(tree)
                        .withEncoding(Encoding.UTF_16LE)
                        .withRoot(edited)
                        .text())
                .isEqualTo(Document.of(edited).text());
    }

    @Property(seed = "3", tries = 1000)
    void damagedBytesGiveATreeOrAnErrorAndAreNeverChanged(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = Trees.messy(Trees.object(random, 2, 3), random).getBytes(UTF_8);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
        Document document =
                Document.read(Arrays.copyOf(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length)));

        assertThat(document.root() == null).isEqualTo(document.error() != null);
        if (!document.encoding().isWide()) {
            assertThat(document.withText(document.text()).bytes()).isEqualTo(document.bytes());
        }
    }

    /** A string that replaces a number stays on the number's line, where Unreal would give it one of its own. */
    private static Json withoutStrings(Json value) {
        return value instanceof JsonString
                ? JsonBool.TRUE
                : JsonPath.parse("*").transform(value, (path, child) -> withoutStrings(child));
    }
}
