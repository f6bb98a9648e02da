package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.bulk.BulkEdit;
import dendro.model.compare.Comparison;
import dendro.model.fixtures.Rows;
import dendro.model.json.Difference;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.query.QueriedSave;
import dendro.model.query.Query;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Filters that a database helps with. */
@ParameterizedClass
@EnumSource(Rows.Engine.class)
class RealmQueriesTest extends RealmBench {
    private static final List<String> TESTS = List.of(
            "metadata.level >= 30",
            "metadata.LEVEL < 20",
            "metadata.gold > 50000",
            "metadata.gold = 79618",
            "metadata.coins > 0",
            "metadata.class = Mage",
            "metadata.health <= 45.093330",
            "metadata.level != 19",
            "metadata.level = null",
            "name ~ \"A\"",
            "name ~ \"%\"",
            "name = \"O'Neil\"",
            "id = \"003\"",
            "id = 3",
            "kind = item",
            "kind != character",
            "verdict = outdated",
            "characterCreatorData.height > 1",
            "characterCreatorData.HEIGHT = 7",
            "characterCreatorData.height = 8",
            "characterCreatorData ~ \"SCAR\"",
            "characterCreatorData.marks[0] = 1",
            "equippedInventory.containers[*].entryArray[*].count > 5",
            "nonequippedInventory.containers[*].entryArray[*].itemId ~ \"o\"",
            "typeId = door",
            "data.bOpen",
            "* ~ gate",
            "nothing.here = 1");

    @Parameter
    Rows.Engine engine;

    private List<Key> found(String filter) {
        List<Key> keys = new ArrayList<>();
        workspace
                .search()
                .run(new Query(Filter.parse(filter), List.of()), match -> keys.add(match.key()), Progress.NONE);
        return keys;
    }

    @Test
    void theServerGivesTheSameAnswersAsMemory() throws Exception {
        Rows rows = kept(Rows.generated(engine, temp.resolve("game")))
                .insert(
                        "PlayerCharacter",
                        "{'id':'x1','name':'x','playerId':'p','characterCreatorData':{'schemaVersion':0,'Height':7,'marks':[1]}}")
                .insert(
                        "PlayerCharacter",
                        "{'id':'x2','name':'x','playerId':'p','characterCreatorData':{'schemaVersion':0,'height':'8'},'metadata':5}")
                .run(
                        "UPDATE `PlayerCharacter` SET name = 'O''Neil', `characterCreatorData` = '{\"mark\":\"\\u0073car\"}' WHERE id = '005'");
        List<Save> all = new ArrayList<>();
        open(DATABASE, rows.address()).scan(save -> save, all::add, Progress.NONE);
        Random random = new Random(6);
        Supplier<String> any = () -> (random.nextInt(5) == 0 ? "not " : "") + TESTS.get(random.nextInt(TESTS.size()));
        Stream<String> joined = Stream.generate(() -> any.get() + " and (" + any.get() + " or " + any.get() + ")")
                .limit(60);
        Stream.concat(TESTS.stream(), joined)
                .forEach(text -> assertThat(found(text))
                        .as(text)
                        .isEqualTo(all.stream()
                                .filter(save ->
                                        Filter.parse(text).admits(new QueriedSave(save, workspace.checker(), null)))
                                .map(Save::key)
                                .toList()));
        assertThat(Stream.of(
                                "characterCreatorData.HEIGHT = 7",
                                "characterCreatorData.height = 8",
                                "characterCreatorData ~ SCAR",
                                "metadata.gold = 79618")
                        .map(text -> found(text).get(0).id()))
                .containsExactly("x1", "x2", "005", "001");
    }

    @Test
    void theServerLeavesOutWhatCantMatch() throws Exception {
        Rows rows = kept(Rows.generated(engine, temp.resolve("game"), "--clean"));
        Project project = open(DATABASE, rows.address()).checker().project();
        try (RealmStore store = new RealmStore(
                connection(DATABASE, rows.address()),
                passwords,
                Duration.ofSeconds(20),
                RequiredRoutes.CHECKED,
                warning -> {})) {
            Function<String, Long> sent = text ->
                    store.walk(Filter.parse(text).scanHint(project)).stream().count();
            assertThat(sent.apply("id = \"003\"")).isOne();
            assertThat(sent.apply("nonequippedInventory ~ \"nothing-has-this\""))
                    .isLessThan(3);
            assertThat(sent.apply("metadata.level > 999"))
                    .isLessThanOrEqualTo(engine == Rows.Engine.POSTGRES ? 21 : 30);
        }
    }

    @Test
    void aBulkEditThatMigratesIsOnePushAndRevertsExactly() throws Exception {
        Rows rows = kept(Rows.generated(engine, temp.resolve("game"), "--clean"));
        List<String> before = rows.dump("PlayerCharacter");
        List<Receipt> receipts = new ArrayList<>();
        open(DATABASE, rows.address())
                .bulk()
                .run(
                        Filter.parse("metadata.level > 0"),
                        BulkEdit.of(BulkEdit.Verb.ADD, JsonPath.parse("metadata.gold"), "500")
                                .withMigration(true),
                        PushOptions.APPLY,
                        receipts::add,
                        Progress.NONE);
        assertThat(Bench.outcomes(receipts)).hasSize(29).containsOnly(Outcome.WRITTEN);
        assertThat(rows.stored("000", "metadata.gold") + " " + rows.stored("001", "metadata.gold"))
                .isEqualTo("18754 80118");
        assertThat(revertLast()).hasSize(29);
        assertThat(rows.dump("PlayerCharacter")).isEqualTo(before);
    }

    @Test
    void aCharacterComesBackFromASnapshotUnderItsOwnIdAndAStaleComparisonIsTurnedDown() {
        Rows rows =
                rows(engine).insert("PlayerCharacter", "{'id':'001','name':'Bryn','playerId':'p','data':{'list':[1]}}");
        open(DATABASE, rows.address()).snapshots().take("then", List.of(), false, Progress.NONE);
        rows.run("DELETE FROM `PlayerCharacter` WHERE id = '000'")
                .run("UPDATE `PlayerCharacter` SET data = '{\"list\":[]}'");
        Comparing comparing = workspace.comparing();
        Map<Comparison, List<Difference>> chosen = new LinkedHashMap<>();
        comparing.compare(
                comparing.stored(),
                comparing.snapshot("then"),
                false,
                found -> chosen.put(found, found.differences()),
                Progress.NONE);
        comparing.stage(chosen, comparing.snapshot("then"));
        assertThat(Bench.outcomes(pushStaged())).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
        assertThat(rows.stored("000", "metadata.gold") + rows.stored("001", "data.list"))
                .isEqualTo("100[1]");
        assertThatThrownBy(() -> comparing.stage(chosen, comparing.snapshot("then")))
                .hasMessageContaining("Compare again");
    }
}
