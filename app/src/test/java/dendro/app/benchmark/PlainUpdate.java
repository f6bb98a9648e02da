package dendro.app.benchmark;

import dendro.model.fixtures.Rows;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The least that a migration costs the server: one statement that changes the same cells. Prints its seconds. */
public final class PlainUpdate {
    /** Half of the outdated characters have a current inventory, which the migration doesn't write either. */
    private static final String UPDATE = """
            UPDATE "PlayerCharacter" SET
              metadata = jsonb_set(metadata, '{schemaVersion}', '2'),
              "equippedInventory" = CASE WHEN metadata->>'schemaVersion' = '0'
                THEN jsonb_set("equippedInventory", '{schemaVersion}', '1') ELSE "equippedInventory" END
            WHERE metadata->>'schemaVersion' IN ('0', '1')""";

    private PlainUpdate() {}

    /** @param arguments the address of a realm of {@link GeneratedSaves} */
    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = Rows.connect(arguments[0]);
                Statement statement = connection.createStatement()) {
            requireOn("fsync", statement);
            requireOn("synchronous_commit", statement);
            long start = System.nanoTime();
            int rows = statement.executeUpdate(UPDATE);
            long end = System.nanoTime();
            if (rows == 0) {
                throw new IllegalStateException("The realm has no outdated character");
            }
            System.out.println((end - start) / 1e9);
        }
    }

    private static void requireOn(String setting, Statement statement) throws SQLException {
        try (ResultSet shown = statement.executeQuery("SHOW " + setting)) {
            if (!shown.next() || !shown.getString(1).equals("on")) {
                throw new IllegalStateException("The server's writes aren't durable: " + setting + " is not on");
            }
        }
    }
}
