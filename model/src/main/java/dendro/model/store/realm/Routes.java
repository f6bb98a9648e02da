package dendro.model.store.realm;

import dendro.model.DendroException;
import dendro.model.realm.Connection;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.realm.Passwords;
import dendro.model.realm.ServerAddress;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.ScanHint;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.RealmDatabase;
import dendro.model.store.wire.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open routes of one connection. */
final class Routes implements AutoCloseable {
    private final List<RealmDatabase> databases = new ArrayList<>();
    private final List<Sidecar> sidecars = new ArrayList<>();
    private final @Nullable Director director;
    private final String identity;
    private final Consumer<String> warnings;
    private final List<RealmDatabase> teamDatabases;

    Routes(
            Connection connection,
            Passwords passwords,
            Duration patience,
            RequiredRoutes opening,
            Consumer<String> warnings) {
        connection.requireRoute();
        this.warnings = warnings;
        ServerAddress login = connection.director();
        Passwords known = login != null && connection.isDemo()
                ? Passwords.none().put(Login.of(login), Connection.DEMO_PASSWORD)
                : passwords;
        director = login == null
                ? null
                : new Director(login, connection.get(Connection.Part.REALM), known, patience, warnings);
        connection.sidecars().forEach(address -> sidecars.add(new Sidecar(address, patience)));
        try {
            openDatabases(connection, passwords, patience);
            RealmDatabase main = database(Kind.CHARACTER);
            if (director != null && (opening != RequiredRoutes.ON_DEMAND || main == null)) {
                logIn(director, opening, main != null);
            }
            for (Sidecar sidecar : sidecars) {
                reach(sidecar, opening == RequiredRoutes.LENIENT && (director != null || !databases.isEmpty()));
            }
            identity = findIdentity(main);
            teamDatabases = findTeamDatabases(main);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private void openDatabases(Connection connection, Passwords passwords, Duration patience) {
        BiConsumer<DatabaseAddress, Boolean> open = (address, ofDirector) -> databases.add(passwords.loggingIn(
                () -> new RealmDatabase(address, ofDirector, connection.tables(), passwords, patience, this::isLive)));
        for (DatabaseAddress address : connection.databases()) {
            open.accept(address, !address.toString().equals(connection.get(Connection.Part.DATABASE)));
        }
        DatabaseAddress directorSchema =
                databases.size() == 1 ? databases.get(0).directorSchema() : null;
        if (directorSchema != null && database(Kind.PLAYER) == null) {
            open.accept(directorSchema, true);
        }
        requireNamedTables(connection);
        databases.forEach(database -> database.doubts().forEach(warnings));
    }

    private void logIn(Director login, RequiredRoutes opening, boolean hasDatabase) {
        try {
            login.realm();
        } catch (Unreachable e) {
            // During maintenance the Director still answers, and has said which realm this is.
            boolean isOfUse = hasDatabase || (opening != RequiredRoutes.CHECKED && login.knowsRealm());
            if (!isOfUse || (opening != RequiredRoutes.LENIENT && !Refusal.explains(e))) {
                throw e;
            }
            if (opening == RequiredRoutes.CHECKED) {
                warn(e.getMessage() + ". The rest of the connection still works.");
            }
        }
    }

    private String findIdentity(@Nullable RealmDatabase main) {
        if (main != null) {
            return main.address().identity();
        }
        if (director != null) {
            return director.identity();
        }
        return databases.isEmpty()
                ? sidecars.get(0).identity()
                : databases.get(0).address().identity();
    }

    /** Tells the user of something that went wrong on the side. */
    void warn(String warning) {
        warnings.accept(warning);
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

    /** The realm's PostgreSQL database, and the Director's if that is only another schema in it. */
    List<RealmDatabase> teamDatabases() {
        return teamDatabases;
    }

    private List<RealmDatabase> findTeamDatabases(@Nullable RealmDatabase main) {
        if (main == null || !(main.address() instanceof DatabaseAddress.Postgres server)) {
            return List.of();
        }
        return databases.stream()
                .filter(each -> each.address() instanceof DatabaseAddress.Postgres other
                        && other.user().equals(server.user())
                        && other.inSchema("")
                                .identity()
                                .equals(server.inSchema("").identity()))
                .toList();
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
            case GLOBAL -> "Only the Director has global data. Add the Director to the connection";
            case PLAYER -> "Only the Director's database has player data. Add that database to the connection";
            case CHARACTER -> "Add the realm's database or the Director to the connection";
            default -> table + ", or add a sidecar to the connection";
        };
    }

    boolean canAskWhoPlays() {
        return director != null && director.isLoggedIn();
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
                throw new DendroException("The connection uses the table " + named + " for " + kind
                        + " saves, but none of its databases has that table");
            }
        }
    }

    private static void reach(Sidecar sidecar, boolean mayBeAway) {
        try {
            sidecar.zone();
        } catch (Unreachable | Refusal shownByItsLink) {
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
