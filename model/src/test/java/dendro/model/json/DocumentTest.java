package dendro.model.json;

import static dendro.model.fixtures.Fixtures.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentTest {
    private static final String SAVE =
            "{\r\n\t\"seed\": 9007199254740993,\r\n\t\"z\": [ 2.0, 1e-05, -0, 0.10000000149011612 ],\r\n\t\"name\": \"Ash\",\r\n\t\"a\": \"\\u00e9\\/\"\r\n}";

    private static Document of(String text) {
        return Document.read(text.getBytes(UTF_8));
    }

    private static Document set(Document document, String path, String value) {
        return document.withRoot(JsonPath.parse(path).replace(document.requireRoot(), json(value)));
    }

    @Test
    void anEditKeepsEveryOtherDigitSpellingKeyOrderAndLineEnd() {
        Document edited = set(of(SAVE), "name", "'Bryn'");

        assertThat(edited.text()).isEqualTo(SAVE.replace("Ash", "Bryn"));
        assertThat(JsonPath.of("seed").get(edited.root())).hasToString("9007199254740993");
        assertThat(Difference.between(of(SAVE).root(), edited.root()))
                .map(Difference::toString)
                .containsExactly("name: \"Ash\" -> \"Bryn\"");
        assertThat(TextDiff.rows(SAVE, edited.text()))
                .filteredOn(TextDiff.Row::changed)
                .hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void everyEncodingIsRecognisedAndSurvivesAnEditThatNeedsOtherLetters(Encoding encoding) {
        String text = encoding == Encoding.ASCII ? SAVE : SAVE.replace("\"z\"", "\"é\"");
        Document document = Document.read(encoding.encode(text));
        assertThat(document.encoding()).isEqualTo(encoding);

        Document reread = Document.read(set(document, "name", "'Ёжик'").bytes());

        assertThat(reread.encoding()).isEqualTo(encoding);
        assertThat(JsonPath.of("name").get(reread.root())).isEqualTo(new JsonString("Ёжик"));
        assertThat(set(reread, "name", "'Ash'").bytes()).isEqualTo(document.bytes());
    }

    @Test
    void bytesThatAreNotUtf8AreKeptOneForOne() {
        byte[] bytes = "{\"a\":\"\u00e9\u0081\u00ff\",\"b\":1}".getBytes(ISO_8859_1);

        assertThat(new String(set(Document.read(bytes), "b", "2").bytes(), ISO_8859_1))
                .isEqualTo("{\"a\":\"\u00e9\u0081\u00ff\",\"b\":2}");
    }

    static Stream<Arguments> broken() {
        return Stream.of(
                Arguments.of("{\n\t\"stamina\": nan\n}", "line 2, column 13: nan is not a JSON number"),
                Arguments.of("{\"a\": -nan(ind)}", "line 1, column 7: -nan(ind) is not a JSON number"),
                Arguments.of("{\"a\": -inf}", "line 1, column 7: -inf is not a JSON number"),
                Arguments.of("{\"a\": NaN}", "line 1, column 7: NaN is not a JSON number"),
                Arguments.of("{\r\n\"a\": [1, 2", "line 2, column 11: the text is cut off"),
                Arguments.of("{\"a\": \"b", "line 1, column 9: the text is cut off"),
                Arguments.of("{\"a\": 1,", "line 1, column 9: the text is cut off"),
                Arguments.of("", "line 1, column 1: there is no JSON here"),
                Arguments.of("{\"a\": 1,\n}", "line 1, column 8: a comma follows the last member"),
                Arguments.of("{\"a\": 1} x", "line 1, column 10: more text follows"),
                Arguments.of("{\"a\": 1}{}", "line 1, column 9: more text follows"),
                Arguments.of("{\n// note\n}", "line 2, column 1: JSON doesn't allow comments"),
                Arguments.of("{\"a\": 1 \"b\": 2}", "line 1, column 9: a comma or a closing bracket is missing"),
                Arguments.of("{'a': 1}", "line 1, column 2: JSON takes straight double quotes"),
                Arguments.of("{\"a\": True}", "line 1, column 7: \"True\" is not a JSON value"),
                Arguments.of("{\"a\": 007}", "line 1, column 7: \"007\" is not a JSON value"),
                Arguments.of("{\"a\": \"C:\\x\"}", "line 1, column 11: this backslash"),
                Arguments.of("{\"a\": [1,,2]}", "line 1, column 10: found ','"),
                Arguments.of(
                        "[".repeat(257) + "]".repeat(257), "line 1, column 257: the nesting is over the limit of 256"));
    }

    @ParameterizedTest
    @MethodSource("broken")
    void whatUnrealRejectsIsReportedWithItsLineAndColumn(String text, String message) {
        assertThat(of(text).error()).hasMessageStartingWith(message);
        assertThat(of(text).text()).isEqualTo(text);
    }

    @Test
    void whatOnlyUnrealAcceptsIsAccepted() {
        assertThat(of("{\"a\":[1,],\"b\":\"x\ty\"}").root()).isEqualTo(json("{'a':[1],'b':'x\\ty'}"));
        assertThat(of("[".repeat(256) + "]".repeat(256)).error()).isNull();
    }

    @Test
    void duplicateKeysAreKeptAndEachCanBeReached() {
        Document document = of("{\"a\": 1, \"A\": 2, \"a\": 3}");

        assertThat(set(document, "a", "9").text()).isEqualTo("{\"a\": 1, \"A\": 2, \"a\": 9}");
        assertThat(set(document, "A", "9").text()).isEqualTo("{\"a\": 1, \"A\": 9, \"a\": 3}");
        assertThat(set(document, "[\"a\"~1]", "9").text()).isEqualTo("{\"a\": 9, \"A\": 2, \"a\": 3}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"a":1}                        | {"a":1,"n":{"x":[1,2]}}
            {"a": 1, "b": 2}               | {"a": 1, "b": 2, "n": {"x": [1, 2]}}
            { "a": 1 }                     | { "a": 1, "n": { "x": [1, 2] } }
            {~  "a": 1~}~                  | {~  "a": 1,~  "n": {~    "x": [~      1,~      2~    ]~  }~}~
            {~  "a": { "b": 1 }~}          | {~  "a": { "b": 1 },~  "n": { "x": [1, 2] }~}
            """)
    void aNewMemberImitatesItsNeighbours(String before, String after) {
        Document document = of(before.replace('~', '\n'));

        assertThat(document.withRoot(((JsonObject) document.requireRoot()).with("n", json("{'x':[1,2]}")))
                        .text())
                .isEqualTo(after.replace('~', '\n'));
    }

    @Test
    void aRenameKeepsTheValuesOwnSpelling() {
        Document document = of("{\"old\" :  [ \"\\u00e9\" ,1 ] }");

        assertThat(document.withRoot(((JsonObject) document.requireRoot()).renaming(0, "new"))
                        .text())
                .isEqualTo("{\"new\" :  [ \"\\u00e9\" ,1 ] }");
    }

    @Test
    void aDiffSetsLinesWithTheSameKeySideBySide() {
        assertThat(TextDiff.rows("\"a\": 1\n\"gone\": 1\n\"b\": 1", "\"a\": 2\n\"b\": 2"))
                .map(row -> row.left().number() + ":"
                        + (row.right() == null ? "" : row.right().number()))
                .containsExactly("1:1", "2:", "3:2");
    }

    @Test
    void editingAsTextKeepsMixedLineEnds() {
        TextPage page =
                TextPage.of(of("{\r\n\"a\": 1,\n\"b\": 2,\r\n\"c\": 3\n}")).get(0);

        assertThat(page.withText(page.text().replace("1", "10").replace("3", "30"))
                        .text())
                .isEqualTo("{\r\n\"a\": 10,\n\"b\": 2,\r\n\"c\": 30\n}");
        assertThat(page.withText(page.text().replace("\"a\": 1,\n", "")).text())
                .isEqualTo("{\r\n\"b\": 2,\r\n\"c\": 3\n}");
    }

    @Test
    void aLargeTextIsEditedAPageAtATime() {
        String text = IntStream.range(0, 60_000)
                .mapToObj(i -> "\"key" + i + "\": " + i)
                .collect(Collectors.joining(",\r\n", "{\r\n", "\r\n}"));
        List<TextPage> pages = TextPage.of(of(text));
        TextPage last = pages.get(pages.size() - 1);

        assertThat(pages).hasSizeGreaterThan(2);
        assertThat(last.withText(last.text().replace(": 59999", ": -1")).text())
                .isEqualTo(text.replace(": 59999", ": -1"));
        assertThat(last.text().lines().findFirst())
                .contains(text.lines().skip(last.firstLine() - 1).findFirst().orElseThrow());
    }

    @Test
    void aFileAboveTheLimitIsUnreadableAndNamesIt(@TempDir Path temp) throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(temp.resolve("big.json").toFile(), "rw")) {
            sparse.setLength(Document.MAX_BYTES + 1);
        }

        assertThat(Document.read(temp.resolve("big.json")).error()).hasMessageContaining("limit of 256 MiB");
    }
}
