package dendro.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Json;
import dendro.model.push.PushOptions;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random releases that rename, change and move three values among three fields. */
class MovesBetweenFieldsTest {
    private static final List<String> FIELDS = List.of("metadata", "data", "equippedInventory");
    private static final int RELEASES = 5;

    private final Map<String, List<String>> steps = new HashMap<>();
    private final List<Value> values = new ArrayList<>();

    private record Value(String field, String name, int number) {}

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anOldSaveGetsWhatEachReleaseInTurnWouldGiveItAndGoesBackDown(int seed, @TempDir Path temp) {
        Random random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            values.add(new Value(FIELDS.get(random.nextInt(3)), "v" + i, 100 * (i + 1)));
        }
        Game game = new Game(temp);
        String first = character(0);
        game.character("000", first);
        Path older = Fixtures.write(temp.resolve("older.json"), project(0).replace('\'', '"'));
        for (int release = 1; release <= RELEASES; release++) {
            for (int i = 0; i < values.size(); i++) {
                values.set(i, changed(values.get(i), "v" + i + "r" + release, release, random));
            }
        }
        game.project(project(RELEASES));

        try (Workspace workspace = game.open()) {
            workspace.migrations().run(PushOptions.APPLY, receipt -> {}, Progress.NONE);
            assertStored(game, character(RELEASES));
            workspace.migrations().runDownTo(older, PushOptions.APPLY, receipt -> {}, Progress.NONE);
            assertStored(game, first);
        }
    }

    private Value changed(Value value, String newName, int release, Random random) {
        String field = FIELDS.get(random.nextInt(3));
        String start = "{'to':" + release + ",'path':'" + value.name + "',";
        List<String> own = steps.computeIfAbsent(value.field, unused -> new ArrayList<>());
        if (!field.equals(value.field)) {
            own.add(start + "'step':'move','toField':'" + field + "','toVersion':" + release + ",'newPath':'"
                    + value.name + "'}");
            return new Value(field, value.name, value.number);
        } else if (random.nextBoolean()) {
            own.add(start + "'step':'rename','newName':'" + newName + "'}");
            return new Value(field, newName, value.number);
        }
        own.add(start + "'step':'replace','onRollback':'mapBack','values':{'" + value.number + "':" + (value.number + 1)
                + "}}");
        return new Value(field, value.name, value.number + 1);
    }

    private String project(int release) {
        return FIELDS.stream()
                .map(field -> "'" + field + "':{'latest':" + release + ",'migrations':["
                        + String.join(",", steps.getOrDefault(field, List.of())) + "]}")
                .collect(Collectors.joining(",", "{'format':2,'migratedByDendro':true,'character':{", "}}"));
    }

    private String character(int release) {
        return FIELDS.stream()
                .map(field -> values.stream()
                        .filter(value -> value.field.equals(field))
                        .map(value -> ",'" + value.name + "':" + value.number)
                        .collect(Collectors.joining("", "'" + field + "':{'schemaVersion':" + release, "}")))
                .collect(Collectors.joining(",", "{'id':'000','name':'Ada',", "}"));
    }

    private static void assertStored(Game game, String expected) {
        String stored = Fixtures.text(game.characterFile("000"));
        assertThat(Json.parse(stored).sameValue(Fixtures.json(expected)))
                .as("%s is %s", stored, expected)
                .isTrue();
    }
}
