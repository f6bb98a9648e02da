package dendro.model.query;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.check.Report;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterTest {
    private static final Json SAVE = json(
            "{'name':'Ash of Ёлки','n':10,'f':0.10000000149011612,'big':'9007199254740993','on':true,'none':null,'odd.key':1,'id':'007',"
                    + "'bag':[{'item':'rope','count':2},{'item':'Sword','count':1}]}");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            n = 10.0; true
            N>=10 AND n<=10; true
            n > 10; false
            n != 10; false
            missing != 10; false
            not missing = 10; true
            f = 0.1; true
            f > 0.1; false
            big > 9007199254740992; true
            big = 9007199254740992; false
            name ~ "ASH"; true
            name ~ ёлки; true
            name = "ash of ёлки"; false
            name ~ “ash”; true
            name < 'B'; true
            name > 5; false
            id = 007; true
            on and not none; true
            on = false; false
            none = null and missing = null; true
            n = null; false
            ["odd.key"] = 1; true
            bag[*].item = rope and bag[*].count = 1; true
            bag[1].item = rope; false
            bag[*].item != rope; true
            bag ~ sword; true
            * ~ "swo"; true
            * ~ count; false
            n = 1 or n = 10 and on; true
            (n = 10 or n = 1) and not (on); false
            """)
    void anExpressionMeansWhatTheDocsSay(String filter, boolean expected) {
        assertThat(Filter.parse(filter).admits(SAVE)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            n >=; 4; expected a value
            n 10; 2; one of = !=
            (n = 1; 0; never closed
            n = 1); 5; has no opening bracket
            name ~ "ash; 7; quote is never closed
            n = 1 && on; 6; use the word "and" or "or"
            n = 1 and; 9; a path
            n = 3,5; 4; write a number like
            a..b = 1; 0; expected a key
            kind = charcter; 7; did you mean character?
            verdict > new; 0; = or !=
            """)
    void aMistakeNamesItsPlace(String filter, int offset, String reason) {
        assertThatThrownBy(() -> Filter.parse(filter)).isInstanceOfSatisfying(FilterMistake.class, mistake -> {
            assertThat(mistake.reason()).contains(reason);
            assertThat(mistake.offset()).isEqualTo(offset);
        });
    }

    @Test
    void anyTextIsAFilterOrAMistakeAndCanBeCompleted() {
        List<String> pieces = List.of(
                "n", "bag", "[", "]", "*", ".", "(", ")", " ", " and ", "not ", "=", "!", "<", "~", "\"", "'", "\\",
                "1", "e999", "-", "kind", "Ё", "\0", "null");
        Vocabulary vocabulary = new Vocabulary(List.of(SAVE));
        Random random = new Random(6);
        int read = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            assertThat(vocabulary.complete(text).start()).isBetween(0, text.length());
            try {
                Filter.parse(text).admits(SAVE);
                read++;
            } catch (FilterMistake mistake) {
                assertThat(mistake.offset()).as(text).isBetween(0, text.length());
            }
        }
        assertThat(read).isGreaterThan(2_000);
        assertThatThrownBy(() -> Filter.parse("(".repeat(100_000))).hasMessageContaining("deep");
    }

    @Test
    void pathsAndValuesAreCompletedAndAMistypedPathIsDoubted() {
        Vocabulary vocabulary = new Vocabulary(List.of(SAVE));
        assertThat(vocabulary.complete("on and cou")).isEqualTo(new Vocabulary.Completion(7, List.of("bag[*].count")));
        assertThat(vocabulary.complete("bag[*].item = sw"))
                .isEqualTo(new Vocabulary.Completion(14, List.of("\"Sword\"")));
        assertThat(vocabulary.complete("kind = it").choices()).containsExactly("\"item\"");
        assertThat(vocabulary.doubts(Filter.parse("bag[0].cuont = 1 and N = 1").paths()))
                .singleElement()
                .asString()
                .endsWith("did you mean bag[*].count?");
    }

    @Test
    void aNameIsFoundDespiteATypoButAnIdIsNot() {
        assertThat(Stream.of("maren", "Maren Tidewell", "Old Maren", "Kamaren", "Marne", "Mären T", "Osric")
                        .map(new FuzzyMatch("Maren")::rank))
                .containsExactly(0, 1, 2, 3, 4, 1, FuzzyMatch.NONE);
        assertThat(Stream.of("Gwen 2503", "Gwen 2504").map(new FuzzyMatch("Gwne 2503")::rank))
                .containsExactly(4, FuzzyMatch.NONE);
        assertThat(new FuzzyMatch("1234").rank("1235")).isEqualTo(FuzzyMatch.NONE);
    }

    @Test
    void textStaysTextInCsvAndOneHugeNumberStandsOut() {
        Report report = new Report(Key.character("", "0"), "=cmd|'x'!A1", -1, null, List.of(), List.of());
        Query query = new Query(Filter.ALL, List.of("a", "b", "c", "d"));
        assertThat(Export.CSV.line(
                        query,
                        new Match(
                                report,
                                Arrays.asList(
                                        json("-5"), new JsonString("-5+x"), null, new JsonString("a,\"b\"\n\033")))))
                .isEqualTo("character/0,'=cmd|'x'!A1,empty,-5,'-5+x,,\"a,\"\"b\"\"\n\\u001b\"\n");
        List<Match> matches = IntStream.rangeClosed(1, 100)
                .mapToObj(i -> new Match(report, List.of(JsonNumber.of(i == 100 ? 1_000_000 : i))))
                .toList();
        Distribution spread = Distribution.of(matches, 0);
        assertThat(List.of(
                        spread.high(),
                        spread.most(),
                        spread.above(),
                        spread.bins().stream().mapToInt(Integer::intValue).sum()))
                .containsExactly(99.0, 1e6, 1, 99);
    }
}
