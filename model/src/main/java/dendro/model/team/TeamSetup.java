package dendro.model.team;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.push.Role;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.schema.ProjectFile;
import dendro.model.store.sql.GameTable;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.TeamDatabase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the scripts that create a team and change it. They are for the login that owns the game's tables. */
public final class TeamSetup {
    private final TeamDatabase database;
    private final List<GameTable> tables;
    private final @Nullable TeamSchema team;

    /** @param team null if the realm has none yet */
    public TeamSetup(TeamDatabase database, List<GameTable> tables, @Nullable TeamSchema team) {
        this.database = database;
        this.tables = tables;
        this.team = team;
    }

    /**
     * @param deployed the project file of the build that the realm runs, if it is known
     * @param history is copied into the team
     * @throws DendroException if the database has a team already
     */
    public SetupScript create(TeamSettings settings, @Nullable ProjectFile deployed, PersonalHistory history) {
        String realm = TeamState.realmSchema(database);
        if (realm != null) {
            throw new DendroException("This database already has a team, for the realm in the schema " + realm
                    + ". A database can have only one");
        }
        SetupScript script = new SetupScript(database)
                .add(schema())
                .add("INSERT INTO dendro.team (format, realm_schema) VALUES (" + TeamState.FORMAT + ", "
                        + SetupScript.literal(database.realmSchema()) + ")")
                .log("init", "Created the team, in format " + TeamState.FORMAT);
        settings.addTo(script);
        if (deployed != null) {
            script.add("SELECT dendro.deploy("
                    + SetupScript.literal(Deployments.toJson(deployed).toString())
                    + ", 'Recorded the first deployed build')");
        }
        return script.then(history::copyInto);
    }

    public String realmSchema() {
        return database.realmSchema();
    }

    public SetupScript change(TeamSettings settings) {
        requireOwner();
        SetupScript script = new SetupScript(database);
        settings.addTo(script);
        return script;
    }

    public SetupScript grant(String login, Role role) {
        requireOwner();
        return new Grants(database, tables).script(login, role);
    }

    /** Copies what the team lacks of one person's history. */
    public void copy(PersonalHistory history) {
        requireOwner();
        database.transaction(history::copyInto);
    }

    /** What the team lacks of one person's history, as in "3 pushes and 1 snapshot"; empty if nothing. */
    public String lacks(PersonalHistory history) {
        Queries existing = team == null ? null : database;
        int pushes = history.newPushes(existing).size();
        int snapshots = history.newSnapshots(existing).size();
        return pushes + snapshots == 0
                ? ""
                : Words.count(pushes, "push") + " and " + Words.count(snapshots, "snapshot");
    }

    /** Whether one person's journal has pushes that the team doesn't. */
    public boolean lacksPushes(PersonalHistory history) {
        return !history.newPushes(database).isEmpty();
    }

    private void requireOwner() {
        if (team == null) {
            throw new DendroException("This realm has no team yet. Create one with dendro team init");
        } else if (!team.state().isOwner()) {
            throw new Refused(
                    Reason.NO_RIGHT,
                    "Only the login that created the team can change its settings and members, or import history. "
                            + team.state().login() + " can't");
        }
    }

    private static String schema() {
        try (InputStream in = requireNonNull(TeamSetup.class.getResourceAsStream("schema.sql"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
