package dendro.model.store.sql;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Rows;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.Write;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullDiskTest {
    @Test
    void sqliteSaysThatTheDiskIsFull(@TempDir Path temp) throws SQLException {
        try (Rows rows = new Rows(Rows.Engine.SQLITE, temp)
                        .withTables()
                        .insert("PlayerCharacter", "{'id':'000','name':'Ash','playerId':'p'}");
                Database database = new FullSqlite(Path.of(rows.address()))) {
            Table table = new TableDiscovery(database.query(database.columns()), Map.of())
                    .tables()
                    .get(Kind.CHARACTER);
            Selects selects = new Selects(database, table, new RowParser(table, key -> false));
            Key key = Key.character("", "000");
            Save ash = selects.parser()
                    .save(selects.byKey(List.of(key), selects.everyColumn()).get(0));

            Write write = new Write(
                    key,
                    ash.document(),
                    ash.document().withRoot(ash.root().with("name", new JsonString("x".repeat(100_000)))),
                    -1,
                    null,
                    null);

            Map<Key, Write.Result> results =
                    new WriteBatch(database, Map.of(Kind.CHARACTER, selects)).each(List.of(write));

            assertThat(results.get(key).message()).endsWith("the disk is full");
            assertThat(rows.select("SELECT name FROM `PlayerCharacter`")).containsExactly("Ash");
        }
    }

    /** Its connections have a limit that gives the error of a full disk. */
    private static final class FullSqlite extends Sqlite {
        FullSqlite(Path file) {
            super(file, Duration.ofSeconds(20));
        }

        @Override
        java.sql.Connection connect() throws SQLException {
            java.sql.Connection connection = super.connect();
            query(connection, new Sql("PRAGMA max_page_count = 1"));
            return connection;
        }
    }
}
