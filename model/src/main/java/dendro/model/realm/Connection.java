package dendro.model.realm;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The routes to one realm, and how careful to be with it. It is immutable, and never holds a password. */
public final class Connection {
    public static final Connection EMPTY = new Connection(JsonObject.EMPTY);

    /** That of the demo realm's admin. It is no secret. */
    @Internal
    public static final String DEMO_PASSWORD = "demo";

    private final JsonObject parts;

    /** Later releases may add parts. */
    public enum Part {
        /** What {@code @name} and {@code --confirm} call it. */
        NAME("name"),
        /** An {@link Environment}. Without one, a realm that isn't wholly on this machine is production. */
        ENVIRONMENT("environment"),
        /** As in {@code ws://admin@host:3001}. */
        DIRECTOR("director"),
        /** The realm's name, where the Director lists several. */
        REALM("realm"),
        /** A SQLite file, or a PostgreSQL URL. */
        DATABASE("database"),
        DIRECTOR_DATABASE("directorDatabase"),
        /** One a line, as in {@code proxy1/town=ws://127.0.0.1:7000}. */
        SIDECARS("sidecars"),
        /** The {@code dendro.json} that verdicts and migrations follow. */
        PROJECT("project"),
        /** The {@code dendro.json} of the build that the realm runs, which decides what may be pushed. */
        DEPLOYED_PROJECT("deployedProject"),
        /** One a line: {@code item=Table} names a table, and {@code item.zoneName=column} one of its columns. */
        TABLES("tables"),
        /** How often the game saves a character who is in play, in seconds; {@code off} if it saves only at logout. */
        SAVE_INTERVAL("saveInterval"),
        /** After how many days the backend deletes an archived character. */
        ARCHIVAL_DAYS("archivalDays"),
        /** The backend's blob folder, or {@code s3://BUCKET}. */
        BLOBS("blobs"),
        /** The bucket's server, with the access key's id as its user: {@code https://KEY@host}. */
        BLOB_ENDPOINT("blobEndpoint"),
        BLOB_REGION("blobRegion"),
        /** The most MiB that the backend allows for one blob; 10 if it isn't given. */
        BLOB_LIMIT("blobLimit");

        private final String key;

        Part(String key) {
            this.key = key;
        }
    }

    private Connection(JsonObject parts) {
        this.parts = parts;
    }

    /** Members that this release doesn't know are kept. */
    @Internal
    public static Connection read(JsonObject stored) {
        Connection connection = new Connection(stored);
        for (Part part : Part.values()) {
            connection = connection.with(part, connection.get(part));
        }
        return connection;
    }

    @Internal
    public JsonObject toJson() {
        return parts;
    }

    /** Empty if the connection has no such part. */
    public String get(Part part) {
        return requireNonNullElse(parts.string(part.key), "");
    }

    /**
     * @param text blank to leave the part out. A password in a URL is dropped.
     * @throws DendroException if the text can't be such a part
     */
    public Connection with(Part part, String text) {
        return new Connection(
                text.isBlank()
                        ? parts.without(part.key)
                        : parts.with(part.key, new JsonString(checked(part, text.strip()))));
    }

    /** With another connection's value for each of these parts that this one lacks. */
    @Internal
    public Connection orFrom(Connection other, Part... wanted) {
        Connection result = this;
        for (Part part : wanted) {
            result = get(part).isEmpty() ? result.with(part, other.get(part)) : result;
        }
        return result;
    }

    /** Its name, or for one that has none, its database or host. */
    public String name() {
        return Stream.of(
                        Stream.of(get(Part.NAME)).filter(name -> !name.isEmpty()),
                        Stream.ofNullable(director())
                                .map(address -> address.url().hostAndPort()),
                        databases().stream().map(DatabaseAddress::title),
                        sidecars().stream().map(SidecarAddress::place))
                .flatMap(names -> names)
                .findFirst()
                .orElse("");
    }

    public Environment environment() {
        boolean local = servers().allMatch(server -> server.url().isLocal())
                && databases().stream().allMatch(DatabaseAddress::isLocal)
                && (get(Part.BLOB_ENDPOINT).isEmpty()
                        || BucketAddress.endpoint(get(Part.BLOB_ENDPOINT)).isLocal());
        return !get(Part.ENVIRONMENT).isEmpty()
                ? Environment.parse(get(Part.ENVIRONMENT))
                : local ? Environment.DEVELOPMENT : Environment.PRODUCTION;
    }

    public boolean isProduction() {
        return environment() == Environment.PRODUCTION;
    }

    /** Whether it leads to the demo realm. */
    public boolean isDemo() {
        return parts.get("demo") == JsonBool.TRUE;
    }

    @Internal
    public Connection asDemo() {
        return new Connection(parts.with("demo", JsonBool.TRUE));
    }

    /** A sentence for each password that would cross the network unencrypted. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        ServerAddress address = director();
        if (address != null && address.isExposed()) {
            warnings.add("The Director's password goes to " + address.url().host()
                    + " unencrypted. Use wss://, or a tunnel.");
        }
        for (DatabaseAddress database : databases()) {
            if (database instanceof DatabaseAddress.Postgres server && !server.isLocal() && !server.isEncrypted()) {
                warnings.add("The database's password goes to " + server.url().host()
                        + " unencrypted. Leave out sslmode=disable, or use a tunnel.");
            }
        }
        return warnings;
    }

    /** Its environment, or that it is the demo. */
    @Internal
    public String label() {
        return isDemo() ? "demo" : environment().toString();
    }

    /** Its routes, on one line. */
    @Internal
    public String summary() {
        return Stream.of(Part.DIRECTOR, Part.DATABASE, Part.DIRECTOR_DATABASE, Part.SIDECARS, Part.BLOBS)
                .flatMap(part -> lines(get(part)))
                .collect(Collectors.joining(", "));
    }

    /** The accounts that it needs a password for. */
    public List<Login> logins() {
        return Stream.of(Part.values())
                .flatMap(part -> Stream.ofNullable(Login.of(this, part)))
                .distinct()
                .toList();
    }

    @Internal
    public Connection withoutRoutes() {
        return with(Part.DIRECTOR, "")
                .with(Part.DATABASE, "")
                .with(Part.DIRECTOR_DATABASE, "")
                .with(Part.SIDECARS, "");
    }

    /** For each route, by what to call it, a connection with only that route. */
    @Internal
    public Map<String, Connection> eachRoute() {
        Connection bare = withoutRoutes();
        Map<String, Connection> routes = new LinkedHashMap<>();
        routes.put("Director", bare.with(Part.DIRECTOR, get(Part.DIRECTOR)));
        routes.put("The realm's database", bare.with(Part.DATABASE, get(Part.DATABASE)));
        routes.put("The Director's database", bare.with(Part.DIRECTOR_DATABASE, get(Part.DIRECTOR_DATABASE)));
        sidecars()
                .forEach(sidecar ->
                        routes.put("Sidecar " + sidecar.place(), bare.with(Part.SIDECARS, sidecar.toString())));
        routes.values().removeIf(bare::equals);
        return routes;
    }

    /** Whether both can write to the same realm: through one database, one sidecar, or one realm of a Director. */
    @Internal
    public boolean sharesRouteWith(Connection other) {
        boolean sameRealm = get(Part.REALM).isEmpty()
                || other.get(Part.REALM).isEmpty()
                || get(Part.REALM).equalsIgnoreCase(other.get(Part.REALM));
        boolean sameDatabase = databases().stream()
                .anyMatch(database -> other.databases().stream().anyMatch(database::mayBe));
        return (sameRealm && sameDatabase)
                || sharesRealmDatabaseWith(other)
                || (!get(Part.BLOBS).isEmpty() && blobPlace().equals(other.blobPlace()))
                || !Collections.disjoint(places(sameRealm), other.places(sameRealm));
    }

    private String blobPlace() {
        boolean inBucket = get(Part.BLOBS).startsWith(BucketAddress.SCHEME)
                && !get(Part.BLOB_ENDPOINT).isEmpty();
        return get(Part.BLOBS)
                + (inBucket
                        ? " at "
                                + BucketAddress.endpoint(get(Part.BLOB_ENDPOINT))
                                        .place()
                        : "");
    }

    /** In bytes. */
    @Internal
    public long blobLimit() {
        return (get(Part.BLOB_LIMIT).isEmpty() ? 10 : Long.parseLong(get(Part.BLOB_LIMIT))) << 20;
    }

    private boolean sharesRealmDatabaseWith(Connection other) {
        return !get(Part.DATABASE).isEmpty()
                && !other.get(Part.DATABASE).isEmpty()
                && databases().get(0).mayBe(other.databases().get(0));
    }

    private List<String> places(boolean withDirector) {

        Stream<ServerAddress> servers =
                withDirector ? servers() : sidecars().stream().map(SidecarAddress::server);
        return servers.map(address -> address.url().place()).toList();
    }

    /** @throws DendroException if it has no route at all */
    public void requireRoute() {
        if (servers().findAny().isEmpty() && databases().isEmpty()) {
            throw new DendroException("A connection needs a Director, a database or a sidecar");
        }
    }

    @Internal
    public @Nullable ServerAddress director() {
        return get(Part.DIRECTOR).isEmpty() ? null : ServerAddress.parse(get(Part.DIRECTOR));
    }

    /** The realm's database first. */
    @Internal
    public List<DatabaseAddress> databases() {
        return Stream.of(get(Part.DATABASE), get(Part.DIRECTOR_DATABASE))
                .filter(text -> !text.isEmpty())
                .distinct()
                .map(DatabaseAddress::parse)
                .toList();
    }

    @Internal
    public List<SidecarAddress> sidecars() {
        return lines(get(Part.SIDECARS)).map(SidecarAddress::parse).toList();
    }

    /** The names that override what is found, by {@code kind} or {@code kind.member}. */
    @Internal
    public Map<String, String> tables() {
        Map<String, String> names = new LinkedHashMap<>();
        lines(get(Part.TABLES))
                .map(line -> line.split("=", 2))
                .forEach(pair -> names.put(pair[0].strip(), pair[1].strip()));
        return names;
    }

    @Internal
    public @Nullable Path file(Part part) {
        return get(part).isEmpty() ? null : Path.of(get(part));
    }

    private Stream<ServerAddress> servers() {
        return Stream.concat(Stream.ofNullable(director()), sidecars().stream().map(SidecarAddress::server));
    }

    private static String checked(Part part, String text) {
        return switch (part) {
            case NAME -> {
                if (!text.matches("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]*")) {
                    throw new DendroException(
                            "A connection's name can contain only letters, digits, spaces, dots and dashes");
                }
                yield text;
            }
            case ENVIRONMENT -> Environment.parse(text).toString();
            case DIRECTOR -> {
                ServerAddress address = ServerAddress.parse(text);
                if (address.url().user().isEmpty()) {
                    throw new DendroException(
                            address + " has no username. Put the admin's username before the host, as in "
                                    + address.endpoint().replace("://", "://admin@"));
                }
                yield address.toString();
            }
            case REALM -> text;
            case BLOBS ->
                text.regionMatches(true, 0, BucketAddress.SCHEME, 0, BucketAddress.SCHEME.length())
                        ? BucketAddress.checked(text)
                        : absolute(text);
            case BLOB_ENDPOINT -> BucketAddress.endpoint(text).toString();
            case BLOB_REGION -> {
                if (!text.matches("[A-Za-z0-9]([\\w-]{0,61}[A-Za-z0-9])?")) {
                    throw new DendroException(text + " is not a region like us-east-1");
                }
                yield text;
            }
            case BLOB_LIMIT -> {
                if (!text.matches("[1-9][0-9]{0,2}") || Integer.parseInt(text) > 256) {
                    throw new DendroException("The blob limit must be a whole number of MiB, from 1 to 256");
                }
                yield text;
            }
            case SAVE_INTERVAL -> GameSaving.checked(text);
            case ARCHIVAL_DAYS -> Archiving.checked(text);
            case DATABASE, DIRECTOR_DATABASE -> DatabaseAddress.parse(text).toString();
            case SIDECARS ->
                lines(text).map(line -> SidecarAddress.parse(line).toString()).collect(Collectors.joining("\n"));
            case PROJECT, DEPLOYED_PROJECT -> absolute(text);
            case TABLES -> lines(text).map(Connection::override).collect(Collectors.joining("\n"));
        };
    }

    private static String absolute(String text) {
        try {
            return Path.of(text.replaceAll("^\"|\"$", ""))
                    .toAbsolutePath()
                    .normalize()
                    .toString();
        } catch (InvalidPathException e) {
            throw new DendroException(text + " is not a valid file name: " + e.getReason(), e);
        }
    }

    private static String override(String line) {
        if (!line.matches("(character|player|world|zone|item)(\\.\\w+)?\\s*=\\s*\\S.*")) {
            throw new DendroException(
                    line
                            + " must have the form item=Table or item.zoneName=column. The kinds are character, player, world, zone and item");
        }
        return line;
    }

    private static Stream<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Connection connection && parts.sameValue(connection.parts);
    }

    @Override
    public int hashCode() {
        return get(Part.NAME).hashCode();
    }

    @Override
    public String toString() {
        return name();
    }

    @Internal
    public GameSaving saving() {
        return GameSaving.of(get(Part.SAVE_INTERVAL), isProduction());
    }

    @Internal
    public Archiving archiving() {
        return Archiving.of(get(Part.ARCHIVAL_DAYS));
    }
}
