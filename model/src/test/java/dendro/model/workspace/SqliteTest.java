package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.check.Report;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
import dendro.model.json.Document;
import dendro.model.query.Filter;
import dendro.model.query.Match;
import dendro.model.query.Query;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What only SQLite has: cells that are text, and a file. */
class SqliteTest extends RealmBench {
    @Test
    void aStagedRowIsStillARowAfterARestart() {
        String address = rows(Rows.Engine.SQLITE).address();
        open(DATABASE, address).keepStage();
        stage("character/000", Bench.set("metadata.gold", "5"));
        workspace.close();

        open(DATABASE, address).keepStage();

        assertThat(workspace.staging().changes().get(0).save().origin().onRealm())
                .isTrue();
    }

    @Test
    void aCellKeepsItsOrderSpacesAndSpelling() {
        Rows rows = rows(Rows.Engine.SQLITE)
                .run(
                        "UPDATE `PlayerCharacter` SET metadata = '{ \"z\": 2.0,\r\n \"gold\": 1, \"a\":1e-05 }', data = ' {} '");
        open(DATABASE, rows.address());
        push("character/000", set("metadata.gold", "2"));
        assertThat(rows.select("SELECT metadata, data FROM `PlayerCharacter`"))
                .containsExactly("{ \"z\": 2.0,\r\n \"gold\": 2, \"a\":1e-05 }| {} ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1767225600000;integer\\|\\d{13}",
                "2026-01-01T00:00:00.000+00:00;text\\|[-\\d]{10}T[:.\\d]{12}\\+00:00",
                "2026-01-01 00:00:00;text\\|[-\\d]{10} [:.\\d]{12}"
            })
    void aTimeIsWrittenInTheFormThatWasFound(String found, String written) {
        Rows rows = rows(Rows.Engine.SQLITE).run("UPDATE `PlayerCharacter` SET `updatedAt` = '" + found + "'");
        open(DATABASE, rows.address());
        assertThat(value("character/000", "updatedAt")).isEqualTo("'2026-01-01T00:00:00.000Z'");
        push("character/000", set("metadata.gold", "2"));
        assertThat(rows.select("SELECT typeof(`updatedAt`), `updatedAt` FROM `PlayerCharacter`")
                        .get(0))
                .matches(written)
                .doesNotContain(found);
    }

    @Test
    void aBrokenCellMakesOneSaveUnreadableAndIsRepairedAsText() {
        Rows rows = rows(Rows.Engine.SQLITE)
                .insert("PlayerCharacter", "{'id':'001','name':'Bryn','playerId':'p','metadata':'{ oops'}");
        List<Report> reports = new ArrayList<>();
        open(DATABASE, rows.address()).check(reports::add, Progress.NONE);
        assertThat(reports)
                .filteredOn(report -> report.has(ProblemKind.UNREADABLE))
                .extracting(report -> report.key().id())
                .containsExactly("001");
        Document broken = workspace.find("character/001").get(0).document();
        assertReceipt(
                push("character/001", Edit.text(broken.withText(broken.text().replace("{ oops", "{}")))),
                Outcome.WRITTEN,
                "");
        assertThat(rows.stored("001", "metadata")).isEqualTo("{}");
    }

    @Test
    void browsingChangesNothingAndAFileThatIsNoRealmSaysSo() throws SQLException {
        Path file = Path.of(rows(Rows.Engine.SQLITE).address());
        Map<String, String> before = Fixtures.snapshot(file.getParent());
        workspace = kept(Workspace.open(file, null, settings()));
        assertThat(keys()).containsExactly("character/000", "world/p1");
        assertThat(Fixtures.snapshot(file.getParent())).isEqualTo(before);
        assertThatThrownBy(() ->
                        Workspace.open(Fixtures.write(temp.resolve("notes.db"), "x".repeat(200)), null, settings()))
                .hasMessageContaining("not a SQLite database");
        assertThatThrownBy(() -> open(DATABASE, temp.resolve("missing.db"))).hasMessageContaining("doesn't exist");
        assertThat(temp.resolve("missing.db")).doesNotExist();
        try (Rows other = new Rows(Rows.Engine.SQLITE, temp.resolve("other")).run("CREATE TABLE t (a)")) {
            assertThatThrownBy(() -> open(DATABASE, other.address())).hasMessageContaining("no Redwood table");
        }
    }

    @Test
    void aReadOnlyFileFailsThePushAndSaysWhy() {
        Rows rows = rows(Rows.Engine.SQLITE);
        open(DATABASE, rows.address());
        assertThat(new File(rows.address()).setReadOnly()).isTrue();
        assertReceipt(push("character/000", set("metadata.gold", "2")), Outcome.FAILED, "Can't write");
        assertThat(workspace.history().pushes()).isEmpty();
    }

    @Test
    void aColumnThatPrismaDeclaresAsJsonbIsStillText() {
        Rows rows = rows(Rows.Engine.SQLITE)
                .run("ALTER TABLE `PlayerCharacter` DROP COLUMN data")
                .run("ALTER TABLE `PlayerCharacter` ADD COLUMN data JSONB")
                .run("UPDATE `PlayerCharacter` SET data = '{ \"n\": 1 }'");
        List<Match> found = new ArrayList<>();
        open(DATABASE, rows.address())
                .search()
                .run(new Query(Filter.parse("data.n = 1"), List.of()), found::add, Progress.NONE);
        push(found.get(0).key().toString(), set("data.n", "2"));
        assertThat(rows.select("SELECT data FROM `PlayerCharacter`")).containsExactly("{ \"n\": 2 }");
    }
}
