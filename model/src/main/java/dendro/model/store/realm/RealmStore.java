package dendro.model.store.realm;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Document;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.realm.Passwords;
import dendro.model.realm.RealmShape;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Servers;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.store.blob.Blobs;
import dendro.model.store.sql.GameTable;
import dendro.model.store.sql.RealmDatabase;
import dendro.model.store.sql.TeamDatabase;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the routes of a connection, as one store. Each save is a bundle of its own. */
public final class RealmStore implements Store {
    private static final int TEXTS_AT_ONCE = 2_000;

    private final Connection connection;
    private final Routes routes;
    private final RouteReader reader;
    private final RouteWriter writer;
    private final BrowsedSaves browse;
    private final Directory directory;
    private final @Nullable ProxyList proxies;

    /**
     * @throws PasswordNeeded if a login has no password, or a wrong one
     */
    public RealmStore(
            Connection connection,
            Passwords passwords,
            Duration patience,
            RequiredRoutes opening,
            Consumer<String> warnings) {
        this.connection = connection;
        routes = new Routes(connection, passwords, patience, opening, warnings);
        Director director = routes.director();
        DirectorReads reads = director == null ? null : new DirectorReads(director);
        reader = new RouteReader(routes, reads);
        writer = new RouteWriter(routes, director == null ? null : new DirectorWrites(director, requireNonNull(reads)));
        browse = new BrowsedSaves(routes, reader, reads);
        directory = new Directory(routes, reader, reads);
        proxies = reads == null ? null : new ProxyList(routes, reads);
    }

    public Connection connection() {
        return connection;
    }

    /** Null without a sidecar. */
    public @Nullable Blobs sidecarBlobs() {
        return routes.sidecars().isEmpty() ? null : new SidecarBlobs(routes.sidecars());
    }

    public Directory directory() {
        return directory;
    }

    public List<Link> links() {
        return Stream.concat(routes.links().stream(), browse.refusals().stream())
                .toList();
    }

    /** Why the login can write nothing to the realm's database; null if it can, or there is none. */
    public @Nullable String readOnlyDatabase() {
        RealmDatabase database = routes.database(Kind.CHARACTER);
        return database == null ? null : database.readOnly();
    }

    /** Whether no route can write anything. */
    public boolean isReadOnly() {
        return routes.director() == null
                && routes.sidecars().isEmpty()
                && routes.databases().stream().allMatch(database -> database.readOnly() != null);
    }

    @Override
    public Servers servers() {
        return proxies == null ? Store.super.servers() : proxies.servers();
    }

    @Override
    public @Nullable String denial(Write write) {
        return writer.denial(write);
    }

    /** From now on, a lost connection is made again in the background. */
    public void keepUp() {
        routes.keepUp();
    }

    /** The realms that the Director lists. */
    public List<String> realmNames() {
        Director director = routes.director();
        return director == null ? List.of() : director.realmNames();
    }

    @Override
    public boolean canAskWhoPlays() {
        return routes.canAskWhoPlays();
    }

    /** Only a database has them all: the Director lists its own characters, and a sidecar one zone. */
    @Override
    public boolean walksAll(Kind kind) {
        return routes.database(kind) != null;
    }

    /** What to add to the connection to see a kind of save; null if some route has it. */
    public @Nullable String lacks(Kind kind) {
        return routes.lacks(kind);
    }

    /** Why no route can write a top-level member of a save, or with null any member; null if one can. */
    public @Nullable String readOnly(Save save, @Nullable String member, boolean ownRights) {
        return writer.readOnly(save, member, ownRights);
    }

    /** Where a team would be; null unless the realm's database is PostgreSQL. */
    public @Nullable TeamDatabase teamDatabase() {
        RealmDatabase database = routes.database(Kind.CHARACTER);
        return database == null ? null : database.forTeam();
    }

    /** The game's tables in the {@link #teamDatabase}. */
    public List<GameTable> gameTables() {
        return routes.teamDatabases().stream()
                .flatMap(database -> database.gameTables().stream())
                .toList();
    }

    @Override
    public void having(Kind kind, String member, Set<String> texts, Consumer<Save> sink) {
        RealmDatabase database = routes.database(kind);
        if (database == null) {
            Store.super.having(kind, member, texts, sink);
            return;
        }
        List<String> all = List.copyOf(texts);
        for (int first = 0; first < all.size(); first += TEXTS_AT_ONCE) {
            database.having(
                            kind,
                            member,
                            all.subList(first, Math.min(all.size(), first + TEXTS_AT_ONCE)),
                            Integer.MAX_VALUE)
                    .forEach(sink);
        }
    }

    @Override
    public boolean takesNote(Write write) {
        return writer.takesNote(write);
    }

    /** Makes {@link #list} include these saves. */
    public void follow(Collection<Key> keys) {
        browse.follow(keys);
    }

    @Override
    public Set<Kind> unlisted() {
        return routes.databases().stream()
                .flatMap(database -> database.partial().stream())
                .collect(Collectors.toSet());
    }

    public void listMore() {
        routes.databases().forEach(RealmDatabase::listMore);
    }

    @Override
    public String identity() {
        return routes.identity();
    }

    @Override
    public boolean can(Capability capability) {
        return capability == Capability.ROW_SHAPE
                || (capability == Capability.PLAYER_LIST && routes.director() != null);
    }

    @Override
    public boolean serves(Kind kind) {
        return lacks(kind) == null;
    }

    @Override
    public List<Save> search(String text) {
        return directory.search(text);
    }

    @Override
    public boolean covers(Key key) {
        return true;
    }

    @Override
    public List<Bundle> list() {
        return browse.list();
    }

    @Override
    public Walk walk(ScanHint hint) {
        return reader.walk(hint);
    }

    @Override
    public List<Save> find(String key) {
        return reader.read(RealmShape.keys(key));
    }

    @Override
    public Map<Key, Save> read(Collection<Key> keys) {
        Set<Key> wanted = Set.copyOf(keys);
        return reader.read(wanted).stream()
                .filter(save -> wanted.contains(save.key()))
                .collect(Collectors.toMap(Save::key, save -> save));
    }

    @Override
    public @Nullable Save whole(Key bundle) {
        return read(List.of(bundle)).get(bundle);
    }

    @Override
    public Map<Key, Document> layouts(Collection<Key> bundles) {
        Map<Key, Document> layouts = new HashMap<>();
        routes.databases().forEach(database -> layouts.putAll(database.layouts(bundles)));
        return layouts;
    }

    /** A sidecar's saves have none: they are meant to be written while their zone runs. */
    @Override
    public Map<Key, Stamp> stamps(Collection<Key> bundles) {
        List<Key> keys =
                bundles.stream().filter(key -> routes.sidecar(key) == null).toList();
        Map<Key, Stamp> stamps = new HashMap<>();
        routes.databases().forEach(database -> stamps.putAll(database.stamps(keys)));
        List<Key> fromTheRealm = keys.stream()
                .filter(key -> key.kind() == Kind.CHARACTER && !walksAll(Kind.CHARACTER))
                .toList();
        for (Save save : reader.read(fromTheRealm)) {
            Instant time = save.origin().modified();
            if (time != null) {
                stamps.put(save.key(), new Stamp(time, 0));
            }
        }
        return stamps;
    }

    @Override
    public boolean holds(Key key, @Nullable Document stored, @Nullable Document state) {
        return RealmShape.holds(stored, state);
    }

    @Override
    public @Nullable String objection(Write write) {
        return writer.objection(write);
    }

    @Override
    public String caution(Write write) {
        String archiving = connection.archiving().caution(write);
        if (archiving.isEmpty()) {
            return writer.caution(write);
        }
        RealmDatabase database = routes.database(Kind.CHARACTER);
        if (database == null) {
            return archiving
                    + ". To bring the character back after it is deleted, the connection needs the realm's database";
        }
        return archiving
                + (database.isRestorable(Kind.CHARACTER) ? "" : ". The copy lacks the row's secret and binary columns");
    }

    @Override
    public Map<Key, String> playing(Collection<Key> bundles) {
        return directory.playing(bundles);
    }

    @Override
    public Map<Key, Write.Result> write(List<Write> writes) {
        try {
            return writer.write(writes);
        } finally {
            browse.forget();
        }
    }

    @Override
    public @Nullable Map<Key, Write.Result> writeTogether(List<Write> writes) {
        try {
            return writer.writeTogether(writes);
        } finally {
            browse.forget();
        }
    }

    @Override
    public void close() {
        routes.close();
    }
}
