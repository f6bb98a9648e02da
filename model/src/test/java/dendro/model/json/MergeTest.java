package dendro.model.json;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Trees;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
    private static final Merge.Rules BY_ID =
            new Merge.Rules(List.of(JsonPath.of("id")), Set.of(), Set.of(), Set.of(), Map.of(), any -> false);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a':1,'b':1}                   | {'a':2,'b':1}                   | {'a':1,'b':3}                    | {'a':2,'b':3}
            {'a':1,'b':1}                   | {'B':1,'a':2}                   | {'a':1,'n':0,'b':1}              | {'B':1,'a':2,'n':0}
            {'f':0.1,'b':1}                 | {'f':0.10000000149011612,'b':2} | {'f':5,'b':1}                    | {'f':5,'b':2}
            [{'id':1,'n':1},{'id':2,'n':1}] | [{'id':2,'n':1}]                | [{'id':1,'n':1},{'id':2,'n':9}]  | [{'id':2,'n':9}]
            [{'id':1}]                      | [{'id':1},{'id':2}]             | [{'id':1},{'id':3}]              | [{'id':1},{'id':3},{'id':2}]
            [{'id':1},{'id':2,'n':1}]       | [{'id':1},{'id':2,'n':5}]       | [{'id':2,'n':1},{'id':1}]        | [{'id':2,'n':5},{'id':1}]
            ['a','b','c']                   | ['b','c']                       | ['a','b','x']                    | ['b','x']
            ['a']                           | ['a','x','y']                   | ['a','x']                        | ['a','x','y']
            [{'x':1,'y':1}]                 | [{'x':2,'y':1}]                 | [{'x':1,'y':3}]                  | [{'x':2,'y':3}]
            """)
    void changesToDifferentValuesMerge(String base, String theirs, String mine, String merged) {
        Merge.Result result = Merge.of(json(base), json(theirs), json(mine), BY_ID);

        assertThat(result.merged()).isEqualTo(json(merged));
        assertThat(result.clashes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'a':1}                 | {'a':2}                 | {'a':3}                 | a
            {'a':16777216}          | {'a':16777217}          | {'a':3}                 | a
            {'a':{'n':1}}           | {}                      | {'a':{'n':2}}           | a
            {}                      | {'a':1}                 | {'a':2}                 | a
            {'a':[1,2,0]}           | {'a':[2,3,0]}           | {'a':[1,9,0]}           | a
            [{'id':1,'n':1}]        | []                      | [{'id':1,'n':2}]        | [0]
            [{'x':1,'y':1},{'x':7}] | [{'x':8,'y':1}]         | [{'x':1,'y':2},{'x':7}] | [0]
            """)
    void changesToOneValueClashAndEitherSideCanBeChosen(String base, String theirs, String mine, String path) {
        Merge.Rules takeTheirs =
                new Merge.Rules(BY_ID.ids(), Set.of(), Set.of(), Set.of(), Map.of(0, Clash.Side.THEIRS), any -> false);

        assertThat(Merge.of(json(base), json(theirs), json(mine), BY_ID).clashes())
                .map(clash -> clash.path().toString())
                .containsExactly(path);
        assertThat(Merge.of(json(base), json(theirs), json(mine), takeTheirs).merged())
                .isEqualTo(json(theirs));
    }

    @Test
    void anAdditionLandsOnTheLatestValueEvenIfBothSumsAgreeAndItsElementHasMoved() {
        Merge.Rules rules = new Merge.Rules(
                BY_ID.ids(), Set.of(JsonPath.parse("[1].n")), Set.of(), Set.of(), Map.of(), any -> false);

        Merge.Result result = Merge.of(
                json("[{'id':1},{'id':2,'n':100}]"),
                json("[{'id':2,'n':600}]"),
                json("[{'id':1},{'id':2,'n':600}]"),
                rules);

        assertThat(result.merged()).isEqualTo(json("[{'id':2,'n':1100}]"));
        assertThat(result.moved(JsonPath.parse("[1].n"))).hasToString("[0].n");
    }

    @Property(seed = "4", tries = 1000)
    void aSideThatChangedNothingOrTheSameNeverClashes(@ForAll long seed) {
        Random random = new Random(seed);
        Json base = Trees.object(random, 3, 4);
        Json edited = Trees.edited(base, random, 3);

        for (List<Json> sides : List.of(List.of(base, edited), List.of(edited, base), List.of(edited, edited))) {
            assertThat(Merge.of(base, sides.get(0), sides.get(1), BY_ID))
                    .isEqualTo(new Merge.Result(edited, List.of(), Map.of()));
        }
    }

    @Property(seed = "5", tries = 1000)
    void editsToDifferentElementsAllSurviveHoweverTheArrayIsShuffled(@ForAll long seed) {
        Random random = new Random(seed);
        Map<Integer, Json> base = new LinkedHashMap<>();
        IntStream.range(0, 8).forEach(id -> base.put(id, Trees.object(random, 2, 3)));
        List<Map<Integer, Json>> sides = List.of(new LinkedHashMap<>(base), new LinkedHashMap<>(base));
        Map<Integer, Json> expected = new HashMap<>(base);
        for (int id = 0; id < 12; id++) {
            Json value = random.nextInt(4) == 0 ? null : Trees.edited(base.getOrDefault(id, JsonObject.EMPTY), random);
            if (!Merge.alike(value, base.get(id))) {
                for (Map<Integer, Json> tree : List.of(sides.get(random.nextInt(2)), expected)) {
                    tree.compute(id, (unused, old) -> value);
                }
            }
        }
        List<Json> shuffled = new ArrayList<>(elements(sides.get(0)));
        Collections.shuffle(shuffled, random);

        Merge.Result result = Merge.of(
                JsonArray.of(elements(base)), JsonArray.of(shuffled), JsonArray.of(elements(sides.get(1))), BY_ID);

        assertThat(result.clashes()).isEmpty();
        assertThat(((JsonArray) result.merged()).elements()).containsExactlyInAnyOrderElementsOf(elements(expected));
    }

    private static List<Json> elements(Map<Integer, Json> byId) {
        return byId.entrySet().stream()
                .<Json>map(each -> JsonObject.builder()
                        .add("id", each.getKey())
                        .add("value", each.getValue())
                        .build())
                .toList();
    }
}
