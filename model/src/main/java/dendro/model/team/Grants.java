package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.push.Role;
import dendro.model.store.sql.GameTable;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import java.util.List;

/** Gives a login exactly the rights of a role, on the team's schema and on the game's tables. */
record Grants(TeamDatabase database, List<GameTable> tables) {
    private static final String PROPOSING = "dendro.propose, dendro.reject, dendro.add_changes";
    private static final String PUSHING =
            "dendro.fence, dendro.begin_push, dendro.append, dendro.record, dendro.mark_push, dendro.label_push, dendro.finish_push, dendro.reopen_push,"
                    + " dendro.discard_push, dendro.prune, dendro.sweep, dendro.add_snapshot, dendro.delete_snapshot, dendro.deploy, dendro.erase";

    /** @throws DendroException if there is no such login, or it is one whose rights must not be taken away */
    SetupScript script(String login, Role role) {
        requireOrdinary(login, role);
        String to = TeamDatabase.quoted(login);
        SetupScript script = new SetupScript(database)
                .add("REVOKE ALL ON ALL TABLES IN SCHEMA dendro FROM " + to)
                .add("REVOKE ALL ON ALL FUNCTIONS IN SCHEMA dendro FROM " + to);
        if (role != Role.ADMIN) {
            tables.forEach(table -> script.add("REVOKE ALL ON " + table.name() + " FROM " + to));
        }
        if (role != Role.NONE) {
            script.add("GRANT SELECT ON ALL TABLES IN SCHEMA dendro TO " + to);
            tables.stream()
                    .map(GameTable::schema)
                    .distinct()
                    .forEach(schema -> script.add("GRANT USAGE ON SCHEMA " + schema + " TO " + to));
            tables.forEach(table -> script.add("GRANT " + rights(table, role) + " ON " + table.name() + " TO " + to));
        }
        if (role.includes(Role.PROPOSER)) {
            script.add("GRANT EXECUTE ON FUNCTION " + PROPOSING + " TO " + to);
        }
        if (role == Role.ADMIN) {
            script.add("GRANT EXECUTE ON FUNCTION " + PUSHING + " TO " + to)
                    .add("GRANT INSERT, UPDATE, DELETE ON dendro.leases TO " + to);
        }
        return script.log("grant", login + ": " + role).then(transaction -> verify(transaction, login, role));
    }

    /** Secret columns, such as password hashes, stay closed to every role. */
    private static String rights(GameTable table, Role role) {
        String columns = table.columns().isEmpty() ? "" : " (" + String.join(", ", table.columns()) + ")";
        if (role != Role.ADMIN) {
            return "SELECT" + columns;
        }
        return "SELECT" + columns + ", UPDATE" + columns + (table.rowsComeAndGo() ? ", INSERT, DELETE" : "");
    }

    private void requireOrdinary(String login, Role role) {
        List<SqlRow> found = database.rows(
                "SELECT pg_has_role(r.oid, (SELECT nspowner FROM pg_namespace WHERE nspname = 'dendro'), 'MEMBER'),"
                        + " EXISTS (SELECT FROM pg_class t WHERE t.oid = ANY (CAST(? AS regclass[])) AND pg_has_role(r.oid, t.relowner, 'MEMBER'))"
                        + " FROM pg_roles r WHERE CAST(rolname AS text) = ?",
                names(),
                login);
        if (found.isEmpty()) {
            throw new DendroException("The database has no login called " + login
                    + ". Create it first, with CREATE ROLE " + TeamDatabase.quoted(login) + " LOGIN PASSWORD '...'");
        } else if (found.get(0).flag(0)) {
            throw new DendroException(
                    login
                            + " owns the team's schema or is a superuser, so it is always an admin, and no role can limit it. Give each person a login of their own");
        } else if (found.get(0).flag(1) && role != Role.ADMIN) {
            throw new DendroException(
                    login
                            + " owns the game's tables, so its right to write them can't be taken away. Give each person a login of their own");
        }
    }

    /** A login also has the rights of PUBLIC and of its groups, which no statement above takes away. */
    private void verify(Queries transaction, String login, Role role) {
        // PostgreSQL only warns of a grant that the grantor may not make.
        for (SqlRow table : role == Role.NONE
                ? List.<SqlRow>of()
                : transaction.rows(
                        "SELECT CAST(t AS text) FROM unnest(CAST(? AS regclass[])) t WHERE NOT has_any_column_privilege(CAST(? AS name), t, ?)"
                                + " OR NOT has_schema_privilege(CAST(? AS name), (SELECT relnamespace FROM pg_class WHERE oid = t), 'USAGE') LIMIT 1",
                        names(),
                        login,
                        role == Role.ADMIN ? "UPDATE" : "SELECT",
                        login)) {
            throw new DendroException("Nothing was changed, because this login may not grant rights on " + table.text(0)
                    + ". Use the login that owns the game's tables");
        }
        for (SqlRow table : transaction.rows(
                "SELECT CAST(CAST(t.oid AS regclass) AS text), g.rolname FROM pg_class t, pg_roles g WHERE pg_has_role(CAST(? AS name), g.oid, 'MEMBER')"
                        + " AND (t.oid = ANY (CAST(? AS regclass[])) OR (t.relnamespace = CAST('dendro' AS regnamespace) AND t.relkind = 'r' AND t.relname <> 'leases'))"
                        + " AND (has_any_column_privilege(g.oid, t.oid, 'INSERT, UPDATE') OR has_table_privilege(g.oid, t.oid, 'DELETE, TRUNCATE, TRIGGER'))"
                        + " ORDER BY CAST(g.rolname AS text) = ? LIMIT 1",
                login,
                role == Role.ADMIN ? new String[0] : names(),
                login)) {
            throw new DendroException(
                    "Nothing was changed, because " + login + " could still write to " + table.text(0) + ", through "
                            + (table.text(1).equals(login)
                                    ? "a grant to PUBLIC or by another login"
                                    : "the group " + table.text(1))
                            + ". Take that right away first");
        }
        Role result = Role.valueOf(transaction
                .row("SELECT " + TeamState.roleOf("oid") + " FROM pg_roles WHERE CAST(rolname AS text) = ?", login)
                .text(0));
        if (result != role) {
            throw new DendroException("Nothing was changed, because " + login + " would still have the role " + result
                    + " through one of its groups. Take it out of that group first");
        }
    }

    private String[] names() {
        return tables.stream().map(GameTable::name).toArray(String[]::new);
    }
}
