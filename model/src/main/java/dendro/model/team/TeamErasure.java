package dendro.model.team;

import dendro.model.journal.Erasure;
import dendro.model.journal.Recipe;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.stored.ChangeFile;
import dendro.model.stored.StoredJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Erases a player from a team's journal, proposals and snapshots, in one transaction that the team's log records. */
record TeamErasure(TeamDatabase database, Erasure erasure) {
    private static final int PAGE = 200;

    void run() {
        String[] saves = EntryRows.texts(erasure.keys());
        Set<String> touched =
                database.rows("SELECT DISTINCT push FROM dendro.entries WHERE save = ANY (?)", (Object) saves).stream()
                        .map(row -> row.text(0))
                        .collect(Collectors.toSet());
        List<String> ids = new ArrayList<>();
        List<String> messages = new ArrayList<>();
        List<byte[]> recipes = new ArrayList<>();
        // A plan also lists the saves that it left unchanged, and those have no entry.
        for (List<SqlRow> page = pushes("");
                !page.isEmpty();
                page = pushes(page.get(page.size() - 1).text(0))) {
            for (SqlRow push : page) {
                Recipe recipe = push.textOrNull(2) == null
                        ? null
                        : Recipe.read(Recipe.Kind.EDIT, push.bytes(2), "The record of push " + push.text(0));
                if (touched.contains(push.text(0)) || (recipe != null && erasure.concerns(recipe))) {
                    ids.add(push.text(0));
                    messages.add(erasure.applyTo(push.text(1)));
                    recipes.add(
                            recipe == null
                                    ? new byte[0]
                                    : erasure.applyTo(recipe).toFile().bytes());
                }
            }
        }
        List<SqlRow> proposals = database.rows(
                "SELECT id, message, reason FROM dendro.proposals WHERE 'proposal ' || token IN"
                        + " (SELECT owner COLLATE \"default\" FROM dendro.batches b JOIN dendro.changes c ON c.batch = b.id WHERE save = ANY (?))",
                (Object) saves);
        database.rows(
                "SELECT dendro.erase(?, ?, ?, ?, ?, ?, ?, ?, CAST(? AS bigint[]), ?, ?, ?)",
                saves,
                Erasure.PLACEHOLDER.toString(),
                StoredJson.withKey(Erasure.PLACEHOLDER).build().toString(),
                ChangeFile.pack(Erasure.placeholder()),
                Erasure.MESSAGE,
                EntryRows.texts(ids),
                EntryRows.texts(messages),
                recipes.toArray(byte[][]::new),
                column(proposals, row -> row.text(0)),
                column(proposals, row -> erasure.applyTo(row.text(1))),
                column(proposals, row -> erasure.applyTo(row.text(2))),
                erasure.record());
    }

    private List<SqlRow> pushes(String after) {
        return database.rows(
                "SELECT id, message, " + SqlRow.bytesOf("recipe")
                        + " FROM dendro.pushes WHERE id > ? ORDER BY id LIMIT ?",
                after,
                PAGE);
    }

    private static String[] column(List<SqlRow> rows, Function<SqlRow, String> cell) {
        return rows.stream().map(cell).toArray(String[]::new);
    }
}
