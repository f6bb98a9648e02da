package dendro.model.compare;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPatch;
import dendro.model.save.Key;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComparerTest {
    private static final Comparer USUAL = new Comparer(Project.inferred(Map.of()), false);

    private static Save save(Json root) {
        return new Save(Key.character("", "0"), Document.of(root), Origin.NOWHERE);
    }

    @Test
    void orderSpellingTimesAndLocationDontCountUnlessAskedFor() {
        Save left = save(
                json(
                        "{'updatedAt':'a','lastLocation':{'x':1},'data':{'a':2.0,'b':[{'id':1,'n':1},{'id':2,'n':1}]},'progress':null}"));
        Save right = save(
                json("{'data':{'B':[{'n':1,'id':2},{'id':1,'n':1e0}],'a':2},'updatedAt':'b','lastLocation':{'x':2}}"));
        assertThat(USUAL.compare(left, right)).isNull();
        assertThat(new Comparer(Project.inferred(Map.of()), true)
                        .compare(left, right)
                        .differences())
                .map(Difference::toString)
                .containsExactly("updatedAt: \"a\" -> \"b\"", "lastLocation.x: 1 -> 2");
    }

    @Test
    void oneDifferenceCanBeTakenWithoutTheOthers() {
        Save left = save(json("{'data':{'a/b':[{'instanceId':'A','n':1},{'instanceId':'B','n':1}]}}"));
        Comparison found =
                USUAL.compare(left, save(json("{'data':{'a/b':[{'instanceId':'C','n':1},{'instanceId':'B','n':5}]}}")));
        assertThat(found.differences()).hasSize(3);
        assertThat(JsonPatch.of(found.patch(found.differences().subList(0, 2))).apply(left.root()))
                .isEqualTo(json("{'data':{'a/b':[{'instanceId':'B','n':5}]}}"));
    }

    @Test
    void theWholePatchLeavesNothingToFindAndAnyPartOfItApplies() {
        Random random = new Random(6);
        for (int round = 0; round < 3_000; round++) {
            Save left = save(JsonObject.EMPTY.with("data", tree(random, 3)));
            Save right = save(JsonObject.EMPTY.with("data", tree(random, 3)));
            Comparison found = USUAL.compare(left, right);
            if (found != null) {
                assertThat(USUAL.compare(
                                save(JsonPatch.of(found.patch(found.differences()))
                                        .apply(left.root())),
                                right))
                        .as("%s %s", left.root(), right.root())
                        .isNull();
                List<Difference> some = found.differences().stream()
                        .filter(each -> random.nextBoolean())
                        .toList();
                assertThat(JsonPatch.of(found.patch(some)).apply(left.root())).isInstanceOf(JsonObject.class);
            }
        }
    }

    private static Json tree(Random random, int depth) {
        int size = random.nextInt(5);
        return switch (depth == 0 ? 0 : random.nextInt(3) + 1) {
            case 0 -> JsonNumber.of(random.nextInt(2));
            case 1 ->
                JsonArray.of(IntStream.range(0, size)
                        .mapToObj(i -> tree(random, depth - 1))
                        .toList());
            case 2 ->
                JsonArray.of(random.ints(size, 0, 5)
                        .distinct()
                        .mapToObj(id -> JsonObject.builder()
                                .add("id", id)
                                .add("v", tree(random, depth - 1))
                                .build())
                        .toList());
            default -> JsonObject.EMPTY.with("k" + random.nextInt(2), tree(random, depth - 1));
        };
    }
}
