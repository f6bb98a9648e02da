package dendro.model.team;

import dendro.model.home.SnapshotStorage;
import dendro.model.journal.Journal;
import dendro.model.json.JsonObject;
import dendro.model.push.Inbox;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.realm.Connection;
import dendro.model.schema.ProjectFile;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.stored.Spool;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The team of an open realm. */
public final class TeamSchema implements AutoCloseable {
    private final TeamDatabase database;
    private final Deployments deployments;
    private final Leases leases;
    private final Journal journal;
    private final Inbox inbox;
    private volatile TeamState state;
    private volatile @Nullable Path deployed;

    private TeamSchema(TeamDatabase database, Path home) {
        this.database = database;
        Supplier<Spool> spools = () -> new Spool(home.resolve("scratch"));
        deployments = new Deployments(database, home);
        state = TeamState.read(database);
        deployed = state.deployment() == 0 ? null : deployments.copy(state.deployment());
        leases = new Leases(database);
        journal = new TeamJournal(database, leases, this::state, spools);
        inbox = new TeamInbox(database, spools);
    }

    /**
     * Null if the realm has no team.
     *
     * @throws DendroException if it has one that can't be used, since going on without it would hide pushes from the team
     */
    public static @Nullable TeamSchema find(TeamDatabase database, Path home, Consumer<String> warnings) {
        String realm = TeamState.realmSchema(database);
        if (realm != null && !realm.equals(database.realmSchema())) {
            warnings.accept("This database has a team, but for the realm in the schema " + realm
                    + ". Pushes to the schema " + database.realmSchema() + " are recorded only on this machine.");
            return null;
        }
        return realm == null ? null : new TeamSchema(database, home);
    }

    /** As it was last read. It never waits. */
    public TeamState state() {
        return state;
    }

    /** Reads the settings and the login's role again. */
    public synchronized void refresh() {
        TeamState now = TeamState.read(database);
        if (now.deployment() != state.deployment()) {
            deployed = now.deployment() == 0 ? null : deployments.copy(now.deployment());
        }
        state = now;
    }

    /** A connection with the team's name, environment, save interval and deployed build. It never waits. */
    public Connection applyTo(Connection connection) {
        Path file = deployed;
        Connection marked = state.applyTo(connection);
        return file == null ? marked : marked.with(Connection.Part.DEPLOYED_PROJECT, file.toString());
    }

    /** Whether a project file is a member's copy of a deployed build's. */
    public boolean isDeployedCopy(Path projectFile) {
        return projectFile.startsWith(deployments.folder());
    }

    public TeamRules rules() {
        TeamState now = state;
        return new TeamRules(now.login(), now.role(), now.approval(), inbox);
    }

    public Journal journal() {
        return journal;
    }

    public SnapshotStorage snapshots() {
        return new TeamSnapshots(database, this::state);
    }

    /**
     * Records the build that the realm runs from now on.
     *
     * @return what that changes, a line each; none if the team has this build already
     */
    public List<String> deploy(ProjectFile file, String message, boolean apply) {
        state.require(apply ? Role.ADMIN : Role.VIEWER, "record a deployed build");
        JsonObject project = Deployments.toJson(file);
        JsonObject last = deployments.get(state.deployment());
        if (last != null && last.sameValue(project)) {
            return List.of();
        }
        List<String> changes = last == null
                ? List.of("The first deployed build of this team")
                : Deployments.differences(last, project);
        if (apply) {
            deployments.add(project, message.isBlank() ? "Recorded a new deployed build" : message);
            refresh();
        }
        return changes;
    }

    /** What was done to the team itself, newest first. */
    public List<TeamEvent> events() {
        state.require(Role.VIEWER, "read the team's log");
        return database
                .rows("SELECT " + SqlRow.timeOf("at") + ", author, action, details FROM dendro.events ORDER BY id DESC")
                .stream()
                .map(row -> new TeamEvent(row.time(0), row.text(1), row.text(2), row.text(3)))
                .toList();
    }

    /** The logins that have a role, by name. A superuser is an admin without being given that role. */
    public Map<String, Role> members() {
        Map<String, Role> members = new TreeMap<>();
        database.rows("SELECT rolname, " + TeamState.roleOf("oid") + " FROM pg_roles WHERE rolcanlogin")
                .forEach(row -> members.put(row.text(0), Role.valueOf(row.text(1))));
        members.values().removeIf(role -> role == Role.NONE);
        return members;
    }

    @Override
    public void close() {
        leases.close();
    }
}
