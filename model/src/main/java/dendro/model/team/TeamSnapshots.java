package dendro.model.team;

import dendro.model.change.Change;
import dendro.model.home.SnapshotHeader;
import dendro.model.home.SnapshotStorage;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.store.sql.Queries;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Snapshots in the team's schema. Every member can read them, and an admin takes and deletes them. */
record TeamSnapshots(TeamDatabase database, Supplier<TeamState> state) implements SnapshotStorage {
    private static final String SELECT =
            "SELECT name, " + SqlRow.timeOf("at") + ", saves, whole, all_save_games, token, base FROM dendro.snapshots";

    @Override
    public List<SnapshotHeader> all() {
        return state.get().role() == Role.NONE
                ? List.of()
                : database.rows(SELECT).stream().map(TeamSnapshots::header).toList();
    }

    @Override
    public @Nullable SnapshotHeader find(String name) {
        state.get().require(Role.VIEWER, "read the team's snapshots");
        return database.rows(SELECT + " WHERE name = ?", name).stream()
                .map(TeamSnapshots::header)
                .findFirst()
                .orElse(null);
    }

    @Override
    public void requireWritable() {
        state.get().require(Role.ADMIN, "take or delete the team's snapshots");
    }

    @Override
    public void write(SnapshotHeader header, List<Change> saves, byte @Nullable [] digests, boolean replace) {
        database.transaction(transaction -> write(transaction, header, saves, digests, replace));
        ChangeRows.sweep(database);
    }

    static void write(
            Queries transaction,
            SnapshotHeader header,
            List<Change> saves,
            byte @Nullable [] digests,
            boolean replace) {
        if (transaction
                .row(
                        "SELECT dendro.add_snapshot(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        header.name(),
                        header.id(),
                        header.base().isEmpty() ? null : header.base(),
                        header.time(),
                        header.saves(),
                        saves.size(),
                        header.whole(),
                        header.allSaveGames(),
                        digests,
                        replace)
                .flag(0)) {
            rows(header).write(transaction, saves);
        }
    }

    @Override
    public void readOwn(SnapshotHeader header, Consumer<Change> sink) {
        rows(header).forEach(database, "The snapshot " + header.name(), sink);
    }

    @Override
    public @Nullable Change findOwn(SnapshotHeader header, Key key) {
        return rows(header).find(database, "The snapshot " + header.name(), key);
    }

    @Override
    public byte @Nullable [] digests(SnapshotHeader header) {
        return database
                .rows(
                        "SELECT " + SqlRow.bytesOf("digests")
                                + " FROM dendro.snapshots WHERE token = ? AND digests IS NOT NULL",
                        header.id())
                .stream()
                .map(row -> row.bytes(0))
                .findFirst()
                .orElse(null);
    }

    @Override
    public void delete(String name) {
        requireWritable();
        database.rows("SELECT dendro.delete_snapshot(?)", name);
        ChangeRows.sweep(database);
    }

    private static ChangeRows rows(SnapshotHeader header) {
        return new ChangeRows("snapshot " + header.id(), 0);
    }

    private static SnapshotHeader header(SqlRow row) {
        return new SnapshotHeader(
                row.text(0), row.time(1), row.integer(2), row.flag(3), row.flag(4), row.text(5), row.text(6));
    }
}
