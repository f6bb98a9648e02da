package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.home.SnapshotFiles;
import dendro.model.journal.FileJournal;
import dendro.model.push.ApprovalRules;
import dendro.model.push.Role;
import dendro.model.realm.Connection;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.Environment;
import dendro.model.scan.OpenSource;
import dendro.model.schema.ProjectFile;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.team.PersonalHistory;
import dendro.model.team.SetupScript;
import dendro.model.team.TeamSchema;
import dendro.model.team.TeamSettings;
import dendro.model.team.TeamSetup;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Creates a realm's team, and changes its settings and members. */
@Internal
public final class TeamAdministration {
    private final Wiring wiring;
    private final TeamSetup setup;

    /** @throws DendroException unless the source has a PostgreSQL database */
    TeamAdministration(Wiring wiring, @Nullable RealmStore store) {
        TeamDatabase database = store == null ? null : store.teamDatabase();
        if (store == null || database == null) {
            throw new DendroException(
                    "A team is kept in the realm's PostgreSQL database, and this source has none. Give a postgresql:// URL, or a connection that has one");
        }
        this.wiring = wiring;
        setup = new TeamSetup(database, store.gameTables(), wiring.team());
    }

    public TeamSetup setup() {
        return setup;
    }

    /** @throws DendroException if the realm has no team */
    public TeamSchema team() {
        TeamSchema team = wiring.team();
        if (team == null) {
            throw new DendroException("This realm has no team yet. Create one with dendro team init");
        }
        return team;
    }

    /** Creates the team with the connection's own environment, name, save interval and deployed build, and this user's history. */
    public SetupScript create(
            @Nullable String name, @Nullable ApprovalRules approval, @Nullable Integer retentionDays) {
        Connection connection = requireNonNull(wiring.connection());
        String called = name != null ? name : connection.get(Connection.Part.NAME);
        if (connection.isProduction() && called.isBlank() && wiring.team() == null) {
            throw new DendroException(
                    "A production realm needs a name, which everyone types to confirm a push. Give it with --name");
        }
        Path deployed = connection.file(Connection.Part.DEPLOYED_PROJECT);
        // Someone who reaches it through a tunnel would otherwise take it for a realm on their own machine.
        Connection stated = connection.isProduction()
                ? connection.with(Connection.Part.ENVIRONMENT, Environment.PRODUCTION.toString())
                : connection;
        return setup.create(
                TeamSettings.of(called.isBlank() ? null : called, stated, approval, retentionDays),
                deployed == null ? null : ProjectFile.read(deployed),
                history(null, null));
    }

    /** The team can't revert a push that only this machine knows of, or see that it is unfinished. */
    void warnOfPersonalHistory() {
        try {
            if (team().state().role() != Role.NONE && setup.lacksPushes(history(null, null))) {
                wiring.source()
                        .warnings()
                        .accept(
                                "This machine has pushes to this realm from before its team, and the team's history lacks them. To add them, see dendro team import --help.");
            }
        } catch (DendroException e) {
            wiring.source()
                    .warnings()
                    .accept("This machine's own journal can't be compared with the team's. " + e.getMessage());
        }
    }

    /**
     * One person's journal and snapshots of this realm.
     *
     * @param home a copy of their home folder; null for this user's
     * @param address the database's address as they wrote it; null if it is the same
     */
    public PersonalHistory history(@Nullable Path home, @Nullable String address) {
        if (home != null && !Files.isDirectory(home)) {
            throw new DendroException(home + " is not a folder. Give a copy of Dendro's home folder");
        }
        Settings settings = home == null ? wiring.settings() : Settings.in(home);
        OpenSource source = wiring.source();
        String identity = source.store().identity();
        if (address != null) {
            if (!(DatabaseAddress.parse(address) instanceof DatabaseAddress.Postgres server)) {
                throw new DendroException("The former address must be a postgresql:// URL");
            }
            identity = (server.namesSchema() ? server : server.inSchema(setup.realmSchema())).identity();
        }
        return new PersonalHistory(
                new FileJournal(settings.journalFolder(), identity, source::newSpool, source.warnings()),
                new SnapshotFiles(settings.home(), identity, source.warnings()),
                source::newSpool);
    }
}
