package dendro.model.store.sql;

import dendro.model.DendroException;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Unreachable;
import dendro.model.save.Write;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Begins and ends one short transaction, and says truly how it ended. */
final class Transaction {
    /** @param kept false if the transaction is rolled back */
    record Ending(boolean kept, Map<Key, Write.Result> results) {}

    private Transaction() {}

    /**
     * If the database rejects a statement or the commit, every write fails with its reason.
     *
     * @throws DendroException if nothing was written, for a reason that no write is to blame for
     */
    static Ending run(Database database, List<Write> writes, Database.Work<Ending> statements) {
        return database.run(connection -> {
            database.execute(connection, new Sql(database.begin()));
            Ending ending;
            try {
                ending = statements.on(connection);
                if (ending.kept()) {
                    return commit(database, connection, ending);
                }
            } catch (SQLException e) {
                Write.Result failed = rejection(database, e);
                ending = new Ending(false, new HashMap<>());
                for (Write write : writes) {
                    ending.results().put(write.key(), failed);
                }
            }
            rollBack(database, connection);
            return ending;
        });
    }

    /** @throws SQLException the failure, if the database is away or locked and so has rejected nothing */
    static Write.Result rejection(Database database, SQLException failure) throws SQLException {
        DendroException described = database.describe(failure);
        if (described instanceof Unreachable) {
            throw failure;
        }
        return Write.Result.failed(String.valueOf(described.getMessage()));
    }

    private static Ending commit(Database database, Connection connection, Ending ending) throws SQLException {
        try {
            database.execute(connection, new Sql("COMMIT"));
        } catch (SQLException e) {
            if (!database.isBroken(e)) {
                throw e;
            }
            connection.close();
            Write.Result unknown =
                    Write.Result.unknown(database.describe(e).getMessage() + ", so the commit got no answer");
            ending.results().replaceAll((key, result) -> result.outcome() == Outcome.WRITTEN ? unknown : result);
        }
        return ending;
    }

    private static void rollBack(Database database, Connection connection) throws SQLException {
        try {
            database.execute(connection, new Sql("ROLLBACK"));
        } catch (SQLException nothingToRollBack) {
            // SQLite ends the transaction by itself after some failures, such as a full disk. That failure is the one
            // to report, and closing rolls back whatever may be left.
            connection.close();
        }
    }
}
