package dendro.model.store.sql;

import dendro.model.save.Kind;
import java.util.List;

/**
 * One of the game's tables, as far as granting rights on it goes.
 *
 * @param name with its schema, and quoted
 * @param columns the quoted names of those that aren't secret; empty if none is secret
 * @param rowsComeAndGo whether Dendro ever adds or deletes its rows
 */
public record GameTable(String schema, String name, List<String> columns, boolean rowsComeAndGo) {
    static GameTable of(Postgres database, Table table) {
        return new GameTable(
                Sql.quoted(database.address().schema()),
                database.qualified(table.name()),
                table.hidesColumns()
                        ? table.columns().stream()
                                .map(column -> Sql.quoted(column.name()))
                                .toList()
                        : List.of(),
                table.isRestorable() && table.kind() != Kind.PLAYER && table.kind() != Kind.WORLD);
    }
}
