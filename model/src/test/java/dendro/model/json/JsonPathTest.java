package dendro.model.json;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonPathTest {
    private static final Json SAVE =
            json("{'Gold':1,'gold':2,'bags':[{'n':1},{'n':2},{}],'quests':{'a':{'stage':3},'odd.key':{'stage':4}}}");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Gold                     | [1]
            GOLD                     | [2]
            bags[1].n                | [2]
            bags[*].N                | [1,2]
            quests.*.stage           | [3,4]
            quests["odd.key"].stage  | [4]
            bags[7].n                | []
            gold.x                   | []
            """)
    void keysMatchInAnyCaseAndAnExactMatchWins(String path, String found) {
        assertThat(JsonArray.of(List.copyOf(JsonPath.parse(path).matches(SAVE).values())))
                .hasToString(found);
        assertThat(JsonPath.parse(path)).hasToString(path);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a..b   | column 3
            a[x]   | column 2
            a[1]b  | column 5
            a.     | column 3
            """)
    void aMistakeNamesItsColumn(String path, String column) {
        assertThatThrownBy(() -> JsonPath.parse(path))
                .isInstanceOf(DendroException.class)
                .hasMessageEndingWith(column);
    }
}
