package dendro.model.store.realm;

import dendro.model.DendroException;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.realm.Passwords;
import dendro.model.realm.ServerAddress;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.ScanHint;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.RealmDatabase;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open routes of one connection. */
final class Routes implements AutoCloseable {
    private final List<RealmDatabase> databases = new ArrayList<>();
    private final List<Sidecar> sidecars = new ArrayList<>();
    private final @Nullable Director director;
    private final String identity;

    /** @param lenient whether a Director or a sidecar may be away, as long as some route is left */
    Routes(Connection connection, Passwords passwords, Duration patience, boolean lenient, Consumer<String> warnings) {
        connection.requireRoute();
        ServerAddress login = connection.director();
        Passwords known = login != null && connection.isDemo()
                ? Passwords.none().put(Login.of(login), Connection.DEMO_PASSWORD)
                : passwords;
        director = login == null
                ? null
                : new Director(login, connection.get(Connection.Part.REALM), known, patience, warnings);
        connection.sidecars().forEach(address -> sidecars.add(new Sidecar(address, patience)));
        try {
            connection
                    .databases()
                    .forEach(address -> databases.add(
                            new RealmDatabase(address, connection.tables(), passwords, patience, this::isLive)));
            requireNamedTables(connection);
            databases.forEach(database -> database.doubts().forEach(warnings));
            RealmDatabase main = database(Kind.CHARACTER);
            if (director != null) {
                reach(director::realm, lenient && main != null);
            }
            sidecars.forEach(sidecar -> reach(sidecar::zone, lenient && (director != null || !databases.isEmpty())));
            identity = main != null || (director == null && !databases.isEmpty())
                    ? connection
                            .databases()
                            .get(Math.max(0, databases.indexOf(main)))
                            .identity()
                    : director != null ? director.identity() : sidecars.get(0).identity();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** That of the realm's database if there is one, so that all who use it share one history. */
    String identity() {
        return identity;
    }

    @Nullable
    RealmDatabase database(Kind kind) {
        return databases.stream()
                .filter(database -> database.has(kind))
                .findFirst()
                .orElse(null);
    }

    List<RealmDatabase> databases() {
        return databases;
    }

    @Nullable
    Director director() {
        return director;
    }

    List<Sidecar> sidecars() {
        return sidecars;
    }

    /** The sidecar to use for a save. One that is away is passed over if another route has the save. */
    @Nullable
    Sidecar sidecar(Key key) {
        Sidecar away = null;
        for (Sidecar sidecar : sidecars) {
            if (sidecar.serves(key) && sidecar.isUp()) {
                return sidecar;
            }
            away = away == null && sidecar.serves(key) ? sidecar : away;
        }
        return database(key.kind()) != null ? null : away;
    }

    /** What to add to the connection to see a kind of save; null if some route has it. */
    @Nullable
    String lacks(Kind kind) {
        boolean bySidecar = !sidecars.isEmpty() && ScanHint.MAPS.kinds().contains(kind);
        if (database(kind) != null || bySidecar || (director != null && DirectorReads.serves(kind))) {
            return null;
        }
        String table = database(Kind.CHARACTER) == null
                ? "Add the realm's database"
                : "The database has no " + kind + " table that Dendro knows. Name it under Tables (--table " + kind
                        + "=NAME)";
        return switch (kind) {
            case GLOBAL -> "Only the Director has global data. Add it to the connection";
            case PLAYER -> "Only the Director's database has player data. Add it to the connection";
            case CHARACTER -> "Add the realm's database or the Director to the connection";
            default -> table + ", or add a sidecar to the connection";
        };
    }

    boolean canAskWhoPlays() {
        return director != null && director.isUp();
    }

    List<Link> links() {
        return Stream.of(
                        Stream.ofNullable(director).flatMap(login -> login.links().stream()),
                        databases.stream().map(RealmDatabase::link),
                        sidecars.stream().map(Sidecar::link))
                .flatMap(links -> links)
                .toList();
    }

    void keepUp() {
        if (director != null) {
            director.keepUp();
        }
        sidecars.forEach(Sidecar::keepUp);
    }

    /** Whether a sidecar is named for a save. One that is away now may be back by the time of a write. */
    private boolean isLive(Key key) {
        for (Sidecar sidecar : sidecars) {
            if (sidecar.serves(key)) {
                return true;
            }
        }
        return false;
    }

    private void requireNamedTables(Connection connection) {
        for (Kind kind : Kind.values()) {
            String named = connection.tables().entrySet().stream()
                    .filter(override -> override.getKey().matches(kind + "(\\..*)?"))
                    .map(override -> (override.getKey().contains(".") ? "with a column " : "") + override.getValue())
                    .findFirst()
                    .orElse(null);
            // Player data is in the Director's database, and all else in the realm's.
            boolean expected = !connection
                    .get(kind == Kind.PLAYER ? Connection.Part.DIRECTOR_DATABASE : Connection.Part.DATABASE)
                    .isEmpty();
            if (named != null && expected && database(kind) == null) {
                throw new DendroException("No database of the connection has a table " + named + ", which it names for "
                        + kind + " saves");
            }
        }
    }

    private static void reach(Runnable route, boolean mayBeAway) {
        try {
            route.run();
        } catch (Unreachable shownByItsLink) {
            if (!mayBeAway) {
                throw shownByItsLink;
            }
        }
    }

    @Override
    public void close() {
        if (director != null) {
            director.close();
        }
        sidecars.forEach(Sidecar::close);
        databases.forEach(RealmDatabase::close);
    }
}
