package dendro.model.team;

import dendro.model.store.sql.Queries;
import dendro.model.store.sql.TeamDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** SQL that sets a team up. It is shown before it runs, and runs as one transaction. */
public final class SetupScript {
    private final TeamDatabase database;
    private final List<String> statements = new ArrayList<>();
    private Consumer<Queries> afterwards = transaction -> {};

    SetupScript(TeamDatabase database) {
        this.database = database;
    }

    /** As psql would run it. */
    public String text() {
        return "BEGIN;\n" + String.join("\n", statements) + "\nCOMMIT;";
    }

    public void apply() {
        database.transaction(transaction -> {
            statements.forEach(transaction::rows);
            afterwards.accept(transaction);
        });
    }

    SetupScript add(String statement) {
        statements.add(statement.endsWith(";") ? statement : statement + ";");
        return this;
    }

    /** Records in the team's log what the script does. */
    SetupScript log(String action, String details) {
        return add("INSERT INTO dendro.events (action, details) VALUES (" + literal(action) + ", " + literal(details)
                + ")");
    }

    /** Adds work for the end of the same transaction. If that throws, nothing is changed. */
    SetupScript then(Consumer<Queries> work) {
        afterwards = afterwards.andThen(work);
        return this;
    }

    /** A text in a statement. It means the same whatever {@code standard_conforming_strings} is. */
    static String literal(String text) {
        String quoted = "'" + text.replace("'", "''") + "'";
        return text.contains("\\") ? "E" + quoted.replace("\\", "\\\\") : quoted;
    }
}
