package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.realm.Connection;
import dendro.model.realm.Environment;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that add routes to a realm, or mark it. */
final class RealmOptions {
    @Option(names = "--realm", paramLabel = "NAME", description = "The realm to use, if the Director lists several.")
    private @Nullable String realm;

    @Option(names = "--director", paramLabel = "URL", description = "Adds the Director, as in ws://admin@host:3001.")
    private @Nullable String director;

    @Option(
            names = "--database",
            paramLabel = "DB",
            description = "Adds the realm's database: a SQLite file or a PostgreSQL URL.")
    private @Nullable String database;

    @Option(
            names = "--director-database",
            paramLabel = "DB",
            description = "Adds the Director's database, which has player data.")
    private @Nullable String directorDatabase;

    @Option(
            names = "--sidecar",
            paramLabel = "PROXY/ZONE=URL",
            description = "Adds a running zone's sidecar. May be given several times.")
    private List<String> sidecars = new ArrayList<>();

    @Option(
            names = "--table",
            paramLabel = "KIND=NAME",
            description =
                    "Sets a table's name (item=Table) or a column's name (item.zoneName=zone). May be given several times.")
    private List<String> tables = new ArrayList<>();

    @Option(
            names = "--environment",
            paramLabel = "NAME",
            description = "development, staging or production. A realm on another machine is production by default.")
    private @Nullable String environment;

    @Option(
            names = "--deployed",
            paramLabel = "FILE",
            description = "dendro.json of the deployed build. Pushes are checked against this file.")
    private @Nullable String deployed;

    @Option(
            names = "--save-interval",
            paramLabel = "SECONDS",
            description =
                    "How often the game saves a character in play, or off. Changes to a character saved within about two intervals are held.")
    private @Nullable String saveInterval;

    @Option(
            names = "--archival-days",
            paramLabel = "DAYS",
            description = "After how many days the backend deletes an archived character. Redwood's default is 1.")
    private @Nullable String archivalDays;

    @Option(
            names = "--blobs",
            paramLabel = "PLACE",
            description = "Adds the realm's blobs: the backend's blob folder, or s3://BUCKET.")
    private @Nullable String blobs;

    @Option(
            names = "--s3-endpoint",
            paramLabel = "URL",
            description =
                    "The bucket's server, as in https://ACCESS_KEY@host. The secret key is asked for, or read from DENDRO_S3_SECRET.")
    private @Nullable String endpoint;

    @Option(names = "--s3-region", paramLabel = "NAME", description = "The bucket's region. Default: us-east-1.")
    private @Nullable String region;

    @Option(
            names = "--blob-limit",
            paramLabel = "MIB",
            description = "The backend's limit for one blob. Redwood's default is 10.")
    private @Nullable String blobLimit;

    /** Empty unless one is named. */
    String realm() {
        return realm == null ? "" : realm;
    }

    /** @throws DendroException if they are given with a folder, or would unmark a saved connection */
    Source applyTo(Source source, Settings settings, Passwords passwords) {
        if (!(source instanceof Source.OfRealm named)) {
            if (!applyTo(Connection.EMPTY, passwords).equals(Connection.EMPTY)) {
                throw new DendroException(source
                        + " is a folder, and these options are for a database, a Director or a saved connection");
            }
            return source;
        }
        Connection result = settings.connections().marked(applyTo(named.connection(), passwords));
        boolean saved = !named.connection().get(Connection.Part.NAME).isEmpty()
                && named.connection().isProduction();
        if (environment != null
                && Environment.parse(environment) != Environment.PRODUCTION
                && (saved || result.isProduction())) {
            throw new DendroException(
                    "A saved connection marks this realm as production, and --environment can't override that");
        }
        return new Source.OfRealm(result);
    }

    Connection applyTo(Connection connection, Passwords passwords) {
        Map<Connection.Part, @Nullable String> given = new EnumMap<>(Connection.Part.class);
        given.put(Connection.Part.REALM, realm);
        given.put(Connection.Part.BLOBS, blobs);
        given.put(Connection.Part.BLOB_ENDPOINT, endpoint);
        given.put(Connection.Part.BLOB_REGION, region);
        given.put(Connection.Part.BLOB_LIMIT, blobLimit);
        given.put(Connection.Part.DIRECTOR, director);
        given.put(Connection.Part.DATABASE, database);
        given.put(Connection.Part.DIRECTOR_DATABASE, directorDatabase);
        given.put(Connection.Part.ENVIRONMENT, environment);
        given.put(Connection.Part.DEPLOYED_PROJECT, deployed);
        given.put(Connection.Part.SAVE_INTERVAL, saveInterval);
        given.put(Connection.Part.ARCHIVAL_DAYS, archivalDays);
        given.put(
                Connection.Part.SIDECARS,
                String.join("\n", sidecars) + "\n" + connection.get(Connection.Part.SIDECARS));
        given.put(Connection.Part.TABLES, connection.get(Connection.Part.TABLES) + "\n" + String.join("\n", tables));
        Connection result = connection;
        for (Map.Entry<Connection.Part, @Nullable String> part : given.entrySet()) {
            String text = part.getValue();
            result = text == null ? result : passwords.taking(result, part.getKey(), text);
        }
        return result;
    }
}
