package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.TABLES;
import static dendro.model.workspace.Bench.add;
import static dendro.model.workspace.Bench.outcomes;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
import dendro.model.live.Catalog;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** A realm through its database alone. */
@ParameterizedClass
@EnumSource(Rows.Engine.class)
class DatabaseTest extends RealmBench {
    private static final List<String> RENAMED = List.of(
            "ALTER TABLE `PersistentItem` RENAME TO things",
            "ALTER TABLE things RENAME COLUMN `zoneName` TO zone_name",
            "ALTER TABLE `ZoneData` RENAME TO `Areas`");

    @Parameter
    Rows.Engine engine;

    private Rows generated(List<String> changes, String... options) throws Exception {
        Rows rows = kept(Rows.generated(engine, temp.resolve("game"), options));
        changes.forEach(rows::run);
        open(DATABASE, rows.address());
        return rows;
    }

    private List<String> faults() {
        List<String> found = new ArrayList<>();
        workspace.check(
                report -> report.problems()
                        .forEach(problem -> found.add(report.key() + "\t" + problem.kind() + "\t" + report.loads())),
                Progress.NONE);
        return found;
    }

    private List<String> planted() throws IOException {
        return Files.readAllLines(temp.resolve("game/faults.tsv")).stream()
                .skip(1)
                .toList();
    }

    private void assertMigratesAndRevertsExactly(Rows rows, String... tables) {
        List<String> before = rows.dump(tables);
        assertThat(push("character/000", set("metadata.gold", "77")).outcome()).isEqualTo(Outcome.WRITTEN);
        assertThat(rows.stored("000", "metadata.gold")).isEqualTo("77");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        List<Receipt> receipts = migrate(PushOptions.APPLY);
        assertThat(receipts)
                .filteredOn(receipt -> receipt.outcome() != Outcome.WRITTEN)
                .extracting(Receipt::outcome)
                .containsOnly(Outcome.FAILED, Outcome.REFUSED);
        assertThat(Stream.of("schemaVersion", "gold", "coins").map(member -> rows.stored("001", "metadata." + member)))
                .containsExactly("2", "79618", "null");
        assertThat(outcomes(migrate(PushOptions.APPLY))).doesNotContain(Outcome.WRITTEN);
        assertThat(revertLast()).isNotEmpty().containsOnly(Outcome.WRITTEN);
        assertThat(rows.dump(tables)).isEqualTo(before);
    }

    @Test
    void theGeneratedRealmChecksMigratesAndReverts() throws Exception {
        Rows rows = generated(List.of());
        assertThat(faults()).containsExactlyInAnyOrderElementsOf(planted());
        assertMigratesAndRevertsExactly(rows, "PlayerCharacter", "PersistentItem", "ZoneData", "GameServerProxy");
    }

    @Test
    void renamedTablesAreFoundByShape() throws Exception {
        Rows rows = generated(RENAMED);
        assertThat(faults()).containsExactlyInAnyOrderElementsOf(planted());
        assertReceipt(
                push("zone/proxy1/town", set("data.bBossAlive", "false")), Outcome.WRITTEN, "If zone town is running");
        assertMigratesAndRevertsExactly(rows, "PlayerCharacter", "things", "Areas");
    }

    @Test
    void withoutTheItemAndZoneTablesTheRestWorks() throws Exception {
        Rows rows = generated(List.of("DROP TABLE `PersistentItem`", "DROP TABLE `ZoneData`"));
        assertThat(faults())
                .containsExactlyElementsOf(planted().stream()
                        .filter(line -> line.startsWith("character") && !line.contains("DanglingRef"))
                        .toList());
        assertThatThrownBy(() -> workspace.find("item/proxy1/town/door-gate"))
                .hasMessageContaining("--table item=NAME");
        assertMigratesAndRevertsExactly(rows, "PlayerCharacter");
    }

    @Test
    void aStudiosColumnsAreShownAndLeftAlone() throws Exception {
        Rows rows = generated(List.of(
                "ALTER TABLE `PlayerCharacter` ADD COLUMN `guild rank` INTEGER DEFAULT 3",
                "ALTER TABLE `PersistentItem` ADD COLUMN note TEXT DEFAULT 'x'"));
        assertThat(faults()).containsExactlyInAnyOrderElementsOf(planted());
        assertThat(value("item/proxy1/town/door-gate", "note")).isEqualTo("'x'");
        assertReceipt(push("item/proxy1/town/door-gate", set("note", "'y'")), Outcome.REFUSED, "doesn't change it");
        assertMigratesAndRevertsExactly(rows, "PlayerCharacter", "PersistentItem");
    }

    @Test
    void twoTablesThatFitAreLeftOutUntilOneIsNamed() {
        Rows rows =
                rows(engine).insert("PersistentItem", "{'id':'a','proxyId':'p1','zoneName':'town','typeId':'door'}");
        rows.run("ALTER TABLE `PersistentItem` RENAME TO one").run("CREATE TABLE two_item_bak AS SELECT * FROM one");
        assertThat(open(DATABASE, rows.address()).takeWarnings())
                .singleElement()
                .asString()
                .contains("one, two");
        assertThat(keys()).noneMatch(key -> key.startsWith("item"));
        open(DATABASE, rows.address(), TABLES, "item=two_item_bak");
        assertThat(keys()).contains("item/p1/town/a");
        assertThatThrownBy(() -> open(DATABASE, rows.address(), TABLES, "item=three"))
                .hasMessageContaining("uses the table three");
        assertThatThrownBy(() -> open(DATABASE, rows.address(), TABLES, "item=one\nitem.destroyed=nope"))
                .hasMessageContaining("no column nope");
        assertThatThrownBy(() -> open(DATABASE, rows.address(), TABLES, "zone.zoneName=nope"))
                .hasMessageContaining("column nope");
    }

    @Test
    void progressSinceAnEditIsKeptEvenIfNoTimeMovedAndSurvivesItsRevert() {
        Rows rows = rows(engine);
        open(DATABASE, rows.address());
        stage("character/000", add("metadata.gold", 5));
        rows.run("UPDATE `PlayerCharacter` SET metadata = '{\"schemaVersion\":0,\"gold\":200,\"level\":2}'");
        List<String> time = rows.select("SELECT `updatedAt` FROM `PlayerCharacter`");
        assertThat(outcomes(pushStaged())).containsExactly(Outcome.WRITTEN);
        assertThat(List.of(rows.stored("000", "metadata.gold"), rows.stored("000", "metadata.level")))
                .containsExactly("205", "2");
        assertThat(rows.select("SELECT `updatedAt` FROM `PlayerCharacter`")).isNotEqualTo(time);
        rows.run("UPDATE `PlayerCharacter` SET metadata = '{\"schemaVersion\":0,\"gold\":305,\"level\":3}'");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(List.of(rows.stored("000", "metadata.gold"), rows.stored("000", "metadata.level")))
                .containsExactly("300", "3");
    }

    @Test
    void noPasswordIsReadOrJournaledAndOfAPlayerOnlyDataIsWritten() {
        Rows rows = rows(engine)
                .insert("PlayerIdentity", "{'id':'p','nickname':'Wren','passwordHash':'open-sesame','data':{'n':1}}");
        open(DATABASE, rows.address());
        assertThat(value("world/p1", "")
                        + value("player/p", "")
                        + workspace.realm().proxies())
                .contains("Overworld", "Wren")
                .doesNotContain("sesame");
        assertReceipt(push("player/p", set("data.n", "2")), Outcome.WRITTEN, "isn't checked");
        assertThatThrownBy(() -> stage("player/p", set("nickname", "'X'"))).hasMessageContaining("doesn't change it");
        assertReceipt(push("world/p1", set("data.n", "2")), Outcome.WRITTEN, "may overwrite it");
        assertThat(rows.select("SELECT password FROM `GameServerProxy`")).containsExactly("open-sesame");
    }

    @Test
    void anItemIsDestroyedAndRestoredAndACharacterClonedAndArchived() {
        Rows rows =
                rows(engine).insert("PersistentItem", "{'id':'a','proxyId':'p1','zoneName':'town','typeId':'door'}");
        Key item = open(DATABASE, rows.address()).find("item/p1/town/a").get(0).key();
        workspace.realm().setDestroyed(item, true);
        Key clone = workspace.characters().copy(Key.character("", "000"), "Twin");
        workspace.characters().setArchived(Key.character("", "000"), true);
        assertThat(outcomes(pushStaged())).hasSize(3).containsOnly(Outcome.WRITTEN);
        assertThat(rows.select("SELECT id FROM `PersistentItem` WHERE destroyed"))
                .containsExactly("a");
        assertThat(rows.select("SELECT id, name, `playerId` FROM `PlayerCharacter` WHERE `archivedAt` IS NULL"))
                .containsExactly(clone.id() + "|Twin|p");
        assertThat(revertLast()).hasSize(3).containsOnly(Outcome.WRITTEN);
        assertThat(Realm.isDestroyed(workspace.read(item))).isFalse();
        assertThat(rows.select("SELECT name FROM `PlayerCharacter` WHERE `archivedAt` IS NULL"))
                .containsExactly("Ash");
        assertThatThrownBy(() -> workspace.characters().create("", "New")).hasMessageContaining("Add the Director");
    }

    @Test
    void aLargeRealmIsPagedAndSearchedOnTheServerAndTheGamesWritesShow() {
        Rows rows = rows(engine).insert("PlayerIdentity", "{'id':'p7','nickname':'Wren'}");
        rows.run(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1200) INSERT INTO `PlayerCharacter` (id, `createdAt`, `updatedAt`, `playerId`, name)"
                        + " SELECT 'c' || i, `createdAt`, `updatedAt`, 'p' || i, 'Ёжик ' || i FROM n, `PlayerCharacter`");
        Catalog catalog = open(DATABASE, rows.address()).newCatalog();
        assertThat(keys()).hasSize(1203).doesNotHaveDuplicates();
        catalog.load(Progress.NONE);
        assertThat(catalog.lists(Key.character("", "c999"))).isFalse();
        assertThat(workspace.realm().partial()).containsExactly(Kind.CHARACTER);
        assertThat(Stream.of("c999", "ёжик 998", "p997", "wren", "%")
                        .map(text -> workspace.realm().search(text).stream()
                                .map(save -> save.key().id())
                                .toList()))
                .containsExactly(List.of("c999"), List.of("c998"), List.of("c997"), List.of("c7"), List.of());
        rows.run("UPDATE `PlayerCharacter` SET name = 'Renamed' WHERE id IN ('000', 'c999')");
        Fixtures.await("both to show", () -> {
            catalog.poll(Progress.NONE);
            return catalog.reports().stream()
                            .filter(report -> report.name().equals("Renamed"))
                            .count()
                    == 2;
        });
        workspace.realm().listMore();
        catalog.poll(Progress.NONE);
        assertThat(catalog.entries()).hasSize(1203);
    }

    @Test
    void aLockedDatabaseFailsThePushAndKeepsTheEdit() throws SQLException {
        Rows rows = rows(engine);
        setPatience(1);
        open(DATABASE, rows.address());
        stage("character/000", add("metadata.gold", 5));
        try (java.sql.Connection other = rows.connect();
                Statement statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("UPDATE \"PlayerCharacter\" SET name = 'Held'");
            assertReceipt(pushStaged().get(0), Outcome.FAILED, "locked");
            other.rollback();
        }
        assertThat(workspace.history().pushes()).isEmpty();
        assertThat(outcomes(pushStaged())).containsExactly(Outcome.WRITTEN);
        assertThat(rows.stored("000", "metadata.gold")).isEqualTo("105");
    }
}
