package dendro.model.team;

import dendro.model.change.Change;
import dendro.model.journal.Erasure;
import dendro.model.journal.Recipe;
import dendro.model.json.Clash;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.push.Inbox;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.stored.Spool;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Supplier;

/** Proposals in the team's schema. The server sets who proposed, who decided, and when. */
record TeamInbox(TeamDatabase database, Supplier<Spool> spools) implements Inbox {
    private static final String SELECT = "SELECT id, " + SqlRow.timeOf("at")
            + ", author, message, saves, forced, preferred, state, decided_by, reason, push,"
            + " greatest(0, p.saves - (SELECT saves FROM dendro.pushes WHERE id = p.push)),"
            + " EXISTS (SELECT FROM dendro.pushes WHERE id = p.push AND NOT finished) FROM dendro.proposals p ";

    @Override
    public Proposal add(Recipe recipe, List<Change> changes, PushOptions options) {
        String token = UUID.randomUUID().toString();
        Clash.Side preferred = options.preference();
        try {
            database.transaction(transaction -> {
                if (transaction
                        .row(
                                "SELECT dendro.propose(?, ?, ?, ?, ?, ?, ?)",
                                token,
                                options.message(),
                                recipe.kind().name(),
                                recipe.details().toString(),
                                options.forced(),
                                preferred == null ? null : preferred.name(),
                                changes.size())
                        .flag(0)) {
                    new ChangeRows("proposal " + token, 0).write(transaction, changes);
                }
            });
            return proposal(database.row(SELECT + "WHERE token = ?", token));
        } catch (Unreachable e) {
            throw new Unreachable(
                    e.getMessage()
                            + ". The proposal may have been stored: look at the list of proposals before you propose it again",
                    e);
        }
    }

    @Override
    public List<Proposal> list(int mostDecided) {
        return database
                .rows(
                        SELECT
                                + "WHERE state = 'pending' OR id IN (SELECT id FROM dendro.proposals WHERE state <> 'pending' ORDER BY id DESC LIMIT ?) ORDER BY id DESC",
                        mostDecided)
                .stream()
                .map(TeamInbox::proposal)
                .toList();
    }

    @Override
    public Proposal get(String id) {
        return proposal(row(SELECT, id));
    }

    @Override
    public Recipe recipe(String id) {
        SqlRow row = row("SELECT kind, details FROM dendro.proposals ", id);
        return new Recipe(
                Recipe.Kind.valueOf(row.text(0)),
                Json.parse(row.text(1)) instanceof JsonObject details ? details : JsonObject.EMPTY,
                List.of());
    }

    @Override
    public List<Change> changes(String id) {
        return new ChangeRows(
                        "proposal "
                                + row("SELECT token FROM dendro.proposals ", id).text(0),
                        0)
                .read(database, "Proposal " + id, spools.get()).stream()
                        .filter(change -> !change.key().equals(Erasure.PLACEHOLDER))
                        .toList();
    }

    @Override
    public void reject(String id, String reason) {
        database.rows("SELECT dendro.reject(?, ?)", get(id).id(), reason);
    }

    private SqlRow row(String select, String id) {
        List<SqlRow> found = id.matches("\\d{1,18}") ? database.rows(select + "WHERE id = ?", id) : List.of();
        if (found.isEmpty()) {
            throw Inbox.missing(id);
        }
        return found.get(0);
    }

    private static Proposal proposal(SqlRow row) {
        return new Proposal(
                row.text(0),
                row.time(1),
                row.text(2),
                row.text(3),
                row.integer(4),
                row.flag(5),
                row.text(6).isEmpty() ? null : Clash.Side.valueOf(row.text(6)),
                Proposal.State.valueOf(row.text(7).toUpperCase(Locale.ROOT)),
                row.text(8),
                row.text(9),
                row.text(10),
                row.integer(11),
                row.flag(12));
    }
}
