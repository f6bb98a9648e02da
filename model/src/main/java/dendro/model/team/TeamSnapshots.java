package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.home.SnapshotHeader;
import dendro.model.home.SnapshotStorage;
import dendro.model.push.Role;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Snapshots in the team's schema. Every member can read them, and an admin takes and deletes them. */
record TeamSnapshots(TeamDatabase database, Supplier<TeamState> state) implements SnapshotStorage {
    private static final String SELECT =
            "SELECT name, " + SqlRow.timeOf("at") + ", saves, whole, all_save_games, token FROM dendro.snapshots";

    @Override
    public List<SnapshotHeader> list() {
        return state.get().role() == Role.NONE
                ? List.of()
                : database.rows(SELECT).stream().map(TeamSnapshots::header).toList();
    }

    @Override
    public @Nullable SnapshotHeader find(String name) {
        SqlRow row = row(name);
        return row == null ? null : header(row);
    }

    @Override
    public void requireWritable() {
        state.get().require(Role.ADMIN, "take or delete the team's snapshots");
    }

    @Override
    public void write(SnapshotHeader header, List<Change> saves, boolean replace) {
        String token = UUID.randomUUID().toString();
        database.transaction(transaction -> write(transaction, token, header, saves, replace));
        ChangeRows.sweep(database);
    }

    static void write(Queries transaction, String token, SnapshotHeader header, List<Change> saves, boolean replace) {
        if (transaction
                .row(
                        "SELECT dendro.add_snapshot(?, ?, ?, ?, ?, ?, ?)",
                        header.name(),
                        token,
                        header.time(),
                        saves.size(),
                        header.whole(),
                        header.allSaveGames(),
                        replace)
                .flag(0)) {
            new ChangeRows("snapshot " + token, 0).write(transaction, saves);
        }
    }

    @Override
    public SnapshotHeader read(String name, Consumer<Change> sink) {
        SqlRow row = row(name);
        if (row == null) {
            throw new DendroException("The snapshot " + name + " has just been deleted");
        }
        new ChangeRows("snapshot " + row.text(5), 0).forEach(database, "The snapshot " + name, sink);
        return header(row);
    }

    @Override
    public void delete(String name) {
        requireWritable();
        database.rows("SELECT dendro.delete_snapshot(?)", name);
        ChangeRows.sweep(database);
    }

    private @Nullable SqlRow row(String name) {
        state.get().require(Role.VIEWER, "read the team's snapshots");
        return database.rows(SELECT + " WHERE name = ?", name).stream()
                .findFirst()
                .orElse(null);
    }

    private static SnapshotHeader header(SqlRow row) {
        return new SnapshotHeader(row.text(0), row.time(1), row.integer(2), row.flag(3), row.flag(4));
    }
}
