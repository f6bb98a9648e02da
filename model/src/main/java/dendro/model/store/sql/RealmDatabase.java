package dendro.model.store.sql;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.Document;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.LastSave;
import dendro.model.realm.Link;
import dendro.model.realm.Passwords;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.LoneSave;
import dendro.model.save.Prefilter;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.save.Write;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The saves that one database holds. Keys of a kind that it has no table for are passed over. */
public final class RealmDatabase implements AutoCloseable {
    private static final int ROWS_PER_PAGE = 500;

    /** The item table may have no index in key order, and is then sorted for each page. */
    private static final int ITEMS_PER_PAGE = 5_000;

    private final Database database;
    private final DatabaseAddress address;
    private final @Nullable DatabaseAddress directorSchema;
    private final Map<String, String> overrides;
    private final Predicate<Key> live;
    private volatile FoundTables found;
    private @Nullable Object fileKey;
    private @Nullable Object revision;

    /**
     * @param ofDirector whether it is named as the Director's database
     * @param live the saves that another route serves too. A row is not all there is to them, so they get no revision.
     * @throws PasswordNeeded if the login has no password, or a wrong one
     * @throws DendroException if the database is out of reach
     */
    public RealmDatabase(
            DatabaseAddress named,
            boolean ofDirector,
            Map<String, String> overrides,
            Passwords passwords,
            Duration patience,
            Predicate<Key> live) {
        this.overrides = overrides;
        this.live = live;
        database = named instanceof DatabaseAddress.Postgres server
                ? new Postgres(server, passwords, patience)
                : new Sqlite(((DatabaseAddress.Sqlite) named).file(), patience);
        try {
            directorSchema =
                    database instanceof Postgres server && !server.address().namesSchema()
                            ? Schemas.choose(server, ofDirector)
                            : null;
            address = database instanceof Postgres server ? server.address() : named;
            found = FoundTables.in(database, overrides, live, null);
            if (found.tables().isEmpty()) {
                throw new DendroException(database.name() + " has no Redwood table, such as PlayerCharacter"
                        + (address instanceof DatabaseAddress.Postgres server
                                ? ", that " + server.user() + " may read in the schema " + server.schema()
                                : "")
                        + (database instanceof Postgres server && new TeamDatabase(server).hasTeam()
                                ? ". The database has a team: if this login has no role in it yet, ask the team's owner for one"
                                : "")
                        + doubts().stream().map(doubt -> ". " + doubt).collect(Collectors.joining()));
            }
        } catch (DendroException e) {
            database.close();
            throw e;
        }
    }

    /** With the schema that was found for it. */
    public DatabaseAddress address() {
        return address;
    }

    /** The Director's schema in the same database, if the URL named no schema and there is one; otherwise null. */
    public @Nullable DatabaseAddress directorSchema() {
        return directorSchema;
    }

    /** Null unless it is PostgreSQL. */
    public @Nullable TeamDatabase forTeam() {
        return database instanceof Postgres server ? new TeamDatabase(server) : null;
    }

    /** The tables that it reads saves from. None unless it is PostgreSQL. */
    public List<GameTable> gameTables() {
        return database instanceof Postgres server
                ? found.tables().values().stream()
                        .map(table -> GameTable.of(server, table.table()))
                        .toList()
                : List.of();
    }

    public boolean has(Kind kind) {
        return found.tables().containsKey(kind);
    }

    /** A sentence for each kind that is left out because several tables could hold it. */
    public List<String> doubts() {
        return found.doubts();
    }

    public Link link() {
        String names = found.tables().entrySet().stream()
                .map(table -> table.getKey() + ": " + table.getValue().table().name())
                .collect(Collectors.joining(", "));
        return new Link(
                "Database " + title(),
                database.trouble().isEmpty(),
                database.trouble().isEmpty() ? names + (readOnly() == null ? "" : " (read-only)") : database.trouble());
    }

    /** @param warnings hears of it if a SQLite file has been replaced */
    public synchronized List<Store.Bundle> list(Consumer<String> warnings) {
        if (database instanceof Sqlite file && !file.revision().equals(revision)) {
            revision = file.revision();
            Object now = file.fileKey();
            if (now != null && fileKey != null && !now.equals(fileKey)) {
                warnings.accept(file.name() + " was replaced by another file. Dendro shows the new file.");
            }
            fileKey = now != null ? now : "gone";
            FoundTables again = FoundTables.in(database, overrides, live, found);
            // A file that is being made anew has its tables only after a moment.
            if (again.tables().keySet().containsAll(found.tables().keySet())) {
                found = again;
            }
        }
        return found.listings().list();
    }

    /** Why the login can write to none of the tables; null if it can to some. */
    public @Nullable String readOnly() {
        boolean denied = found.tables().values().stream()
                .allMatch(table -> table.table().rights().allowsNothing());
        return denied ? denial(found.tables().keySet().iterator().next(), null) : null;
    }

    /** Why the login may not update a member of a kind's saves, or with null any member; null if it may. */
    public @Nullable String denial(Kind kind, @Nullable String member) {
        return new RowRules(database, table(kind).table()).denial(member);
    }

    /** Why the login may not make a write; null if it may. */
    public @Nullable String denial(Write write) {
        return new RowRules(database, table(write.key().kind()).table()).denial(write);
    }

    /** Whether a save has all of its row, so that the row could be put back from it. */
    public boolean isRestorable(Kind kind) {
        return table(kind).table().isRestorable();
    }

    /** The kinds that have more rows than {@link #list} gave. */
    public Set<Kind> partial() {
        return found.listings().partial();
    }

    public void listMore() {
        found.listings().extend();
    }

    public long count(Kind kind) {
        return database.count(table(kind).table());
    }

    /** Every row of a kind that can be wanted, a page at a time. */
    public Iterator<List<Store.Bundle>> pages(Kind kind, ScanHint hint) {
        Selects table = table(kind);
        Prefilter prefilter = hint.prefilter(kind);
        Iterator<List<Row>> pages = new ReadAhead(table.pages(
                kind == Kind.ITEM ? ITEMS_PER_PAGE : ROWS_PER_PAGE,
                prefilter.equals(Prefilter.ANY) ? null : new Conditions(table.table()).of(prefilter)));
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return pages.hasNext();
            }

            @Override
            public List<Store.Bundle> next() {
                return pages.next().stream()
                        .<Store.Bundle>map(row -> new LoneSave(row.key(), row.key(), () -> save(row)))
                        .toList();
            }
        };
    }

    /** Twins of the keys come along. */
    public List<Save> read(Collection<Key> keys) {
        return rows(keys).map(this::save).toList();
    }

    public Map<Key, Document> layouts(Collection<Key> keys) {
        Map<Key, Document> layouts = new HashMap<>();
        rows(keys).forEach(row -> {
            Document layout = table(row.key().kind()).parser().layout(row);
            if (layout != null) {
                layouts.put(row.key(), layout);
            }
        });
        return layouts;
    }

    public Map<Key, Store.Stamp> stamps(Collection<Key> keys) {
        Map<Key, Store.Stamp> stamps = new HashMap<>();
        cells(keys, "updatedAt").forEach((key, cell) -> {
            Store.Stamp stamp = Selects.stamp(cell);
            if (stamp != null) {
                stamps.put(key, stamp);
            }
        });
        return stamps;
    }

    /** One column of some rows, as text. Rows where it is null are left out. */
    public Map<Key, String> cells(Collection<Key> keys, String member) {
        Map<Key, String> cells = new HashMap<>();
        found.tables().forEach((kind, table) -> {
            Column column = table.table().column(member);
            if (column == null) {
                return;
            }
            for (Row row : table.byKey(ofKind(keys, kind), List.of(column.selected()))) {
                String cell = row.cell(0);
                if (cell != null) {
                    cells.put(row.key(), cell);
                }
            }
        });
        return cells;
    }

    /**
     * The characters that were saved last, newest first. A server saves everyone who is on it.
     *
     * @param players whose characters to look at; none for everyone's
     */
    public List<LastSave> lastSaves(Collection<String> players, int limit) {
        Selects characters = table(Kind.CHARACTER);
        Column player = characters.table().column("playerId");
        Column time = characters.table().column("updatedAt");
        if (player == null || time == null) {
            return List.of();
        }
        List<String> possible = players.stream().filter(player::canHold).toList();
        Sql condition = possible.isEmpty()
                ? new Sql(players.isEmpty() ? "1 = 1" : "1 = 0")
                : new Sql(player.reference() + " IN ").list(possible);
        List<LastSave> saves = new ArrayList<>();
        for (Row row : characters.latest(List.of(player.selected(), time.selected()), condition, time, limit)) {
            Store.Stamp stamp = Selects.stamp(row.cell(1));
            if (stamp != null) {
                saves.add(new LastSave(row.key(), requireNonNullElse(row.cell(0), ""), stamp.modified()));
            }
        }
        return saves;
    }

    /** The keys of the saves of a kind in which a member is null, or that have no such member. */
    public List<Key> withoutValue(Kind kind, String member, int limit) {
        Column column = table(kind).table().column(member);
        return table(kind).keys(new Sql(column == null ? "1 = 1" : column.reference() + " IS NULL"), limit);
    }

    /** The saves of a kind in which a member is one of some texts. */
    public List<Save> having(Kind kind, String member, Collection<String> texts, int limit) {
        Column column = table(kind).table().column(member);
        List<String> possible = texts.stream()
                .filter(text -> column != null && column.canHold(text))
                .toList();
        return column == null || possible.isEmpty()
                ? List.of()
                : table(kind).where(new Sql(column.reference() + " IN ").list(possible), limit).stream()
                        .map(this::save)
                        .toList();
    }

    /** The saves of a kind in which a member contains a text, in any letter case. */
    public List<Save> containing(Kind kind, String member, String text, int limit) {
        Column column = table(kind).table().column(member);
        if (column == null || text.isEmpty() || text.indexOf(0) >= 0) {
            return List.of();
        }
        // Both databases may know only the case of ASCII letters, so the usual spellings of any others are tried.
        String lower = text.toLowerCase(Locale.ROOT);
        int first = lower.offsetByCodePoints(0, 1);
        Sql condition = new Sql("(1 = 0");
        Stream.of(
                        text,
                        lower,
                        text.toUpperCase(Locale.ROOT),
                        lower.substring(0, first).toUpperCase(Locale.ROOT) + lower.substring(first))
                .map(spelling -> Pattern.compile("[A-Z]")
                        .matcher(spelling)
                        .replaceAll(letter -> letter.group().toLowerCase(Locale.ROOT)))
                .distinct()
                .forEach(spelling -> condition
                        .add(" OR lower(" + column.selected() + ") LIKE ")
                        .value("%" + spelling.replaceAll("[!%_]", "!$0") + "%")
                        .add(" ESCAPE '!'"));
        return table(kind).where(condition.add(")"), limit).stream()
                .map(this::save)
                .toList();
    }

    /** The saves of a kind in which any column of text or numbers is a text, in any letter case. It reads the whole table. */
    public List<Save> withAnyColumn(Kind kind, String text, int limit) {
        if (text.indexOf(0) >= 0) {
            return List.of();
        }
        Sql condition = new Sql("(1 = 0");
        table(kind).table().columns().stream()
                .filter(column ->
                        column.cellType() == Column.CellType.TEXT || column.cellType() == Column.CellType.NUMBER)
                .forEach(column -> condition
                        .add(" OR lower(CAST(" + column.reference() + " AS TEXT)) = lower(CAST(")
                        .value(text)
                        .add(" AS TEXT))"));
        return table(kind).where(condition.add(")"), limit).stream()
                .map(this::save)
                .toList();
    }

    public @Nullable String objection(Write write) {
        return new RowRules(database, table(write.key().kind()).table()).objection(write);
    }

    /** @param together whether to make all of the writes or none */
    public Map<Key, Write.Result> write(List<Write> writes, boolean together) {
        try {
            WriteBatch batch = new WriteBatch(database, found.tables());
            return together ? batch.together(writes) : batch.each(writes);
        } finally {
            found.listings().forget();
        }
    }

    @Override
    public void close() {
        database.close();
    }

    private String title() {
        return address.title()
                + (address instanceof DatabaseAddress.Postgres server
                                && !server.schema().equals("public")
                        ? ", schema " + server.schema()
                        : "");
    }

    private Save save(Row row) {
        return table(row.key().kind()).parser().save(row);
    }

    private Stream<Row> rows(Collection<Key> keys) {
        return found.tables().values().stream()
                .flatMap(table -> table.byKey(ofKind(keys, table.table().kind()), table.everyColumn()).stream());
    }

    private static List<Key> ofKind(Collection<Key> keys, Kind kind) {
        return keys.stream().filter(key -> key.kind() == kind).toList();
    }

    private Selects table(Kind kind) {
        return requireNonNull(found.tables().get(kind));
    }
}
