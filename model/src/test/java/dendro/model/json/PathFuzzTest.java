package dendro.model.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dendro.model.DendroException;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Fuzz;
import org.junit.jupiter.api.Test;

class PathFuzzTest {
    private static final String PATH = "bags[12].entryArray[*].*[\"odd.\\u00e9\\\"\"~1].Ёж";

    @Test
    void aDamagedPathIsExplainedOrPrintsAsOneThatMeansTheSame() {
        Json save = Fixtures.json("{'bags':[{'entryArray':[{'a':1,'a':2}]}]}");
        Fuzz.run(3000, random -> {
            String text = Fuzz.text(PATH, random);
            Throwable mistake = catchThrowable(() -> JsonPath.parse(text));
            if (mistake != null) {
                assertThat(mistake).isInstanceOf(DendroException.class).hasMessageStartingWith("In the path");
                return;
            }
            JsonPath path = JsonPath.parse(text);
            assertThat(JsonPath.parse(path.toString())).isEqualTo(path);
            path.matches(save).forEach((at, value) -> assertThat(at.get(save)).isSameAs(value));
        });
    }

    @Test
    void anyKeyHasAPathThatLeadsBackToIt() {
        Fuzz.run(2000, random -> {
            JsonPath path = JsonPath.of(Fuzz.text("*", random)).index(1).key(Fuzz.text(PATH, random));
            assertThat(JsonPath.parse(path.toString())).isEqualTo(path);
        });
    }
}
