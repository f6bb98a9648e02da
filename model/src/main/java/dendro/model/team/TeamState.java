package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.push.ApprovalRules;
import dendro.model.push.Role;
import dendro.model.realm.Connection;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A team's settings, and the login's place in it, as they were read at one moment. An empty text is not set.
 *
 * @param retentionDays zero if history is kept for good
 * @param isOwner whether the login may change the team's settings and members
 * @param deployment the number of the latest deployed build; zero if there is none, or the login may not read it
 */
public record TeamState(
        String name,
        String environment,
        String saveInterval,
        ApprovalRules approval,
        int retentionDays,
        String login,
        Role role,
        boolean isOwner,
        long deployment) {
    static final int FORMAT = 1;

    /** A role is nothing but rights, so that what Dendro offers is what PostgreSQL allows. */
    static String roleOf(String login) {
        return "CASE WHEN has_table_privilege(" + login + ", 'dendro.leases', 'INSERT') THEN 'ADMIN'"
                + " WHEN has_function_privilege(" + login
                + ", 'dendro.reject(bigint, text)', 'EXECUTE') THEN 'PROPOSER'"
                + " WHEN has_table_privilege(" + login + ", 'dendro.pushes', 'SELECT') THEN 'VIEWER' ELSE 'NONE' END";
    }

    /** The schema of the realm that the database's team is for; null if the database has no team. */
    static @Nullable String realmSchema(TeamDatabase database) {
        if (!database.hasTeam()) {
            return null;
        }
        List<SqlRow> found = database.rows("SELECT format, realm_schema FROM dendro.team");
        if (found.isEmpty()) {
            throw new DendroException("The team's schema is damaged: the table dendro.team is empty");
        } else if (found.get(0).integer(0) > FORMAT) {
            throw new DendroException("The team's schema was made by a newer version of Dendro; update Dendro");
        }
        return found.get(0).text(1);
    }

    static TeamState read(TeamDatabase database) {
        SqlRow row = database.row("SELECT name, environment, save_interval, approve_all, approve_force, approve_above,"
                + " CAST(ceil(coalesce(extract(epoch FROM retention), 0) / 86400) AS integer), session_user, "
                + roleOf("session_user")
                + ", pg_has_role((SELECT nspowner FROM pg_namespace WHERE nspname = 'dendro'), 'USAGE'),"
                + " current_setting('transaction_read_only') = 'on' FROM dendro.team");
        Role granted = Role.valueOf(row.text(8));
        // On a read-only replica, everyone is a viewer at most.
        Role role = row.flag(10) && granted != Role.NONE ? Role.VIEWER : granted;
        return new TeamState(
                row.text(0),
                row.text(1),
                row.text(2),
                new ApprovalRules(row.flag(3), row.flag(4), row.textOrNull(5) == null ? null : row.integer(5)),
                row.integer(6),
                row.text(7),
                role,
                row.flag(9),
                role == Role.NONE
                        ? 0
                        : database.row("SELECT coalesce(max(id), 0) FROM dendro.deployments")
                                .number(0));
    }

    /** The team's marks replace a connection's own, except that a connection which is marked as production stays so. */
    Connection applyTo(Connection connection) {
        boolean marked = !connection.get(Connection.Part.ENVIRONMENT).isEmpty() && connection.isProduction();
        return connection
                .with(Connection.Part.NAME, name)
                .with(Connection.Part.ENVIRONMENT, marked ? "" : environment)
                .with(Connection.Part.SAVE_INTERVAL, saveInterval)
                .orFrom(connection, Connection.Part.NAME, Connection.Part.ENVIRONMENT, Connection.Part.SAVE_INTERVAL);
    }

    /** @throws Refused unless the login has the role */
    void require(Role needed, String action) {
        needed.require(role, login, action);
    }
}
