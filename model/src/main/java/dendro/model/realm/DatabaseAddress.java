package dendro.model.realm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A SQLite file, or a PostgreSQL URL as Prisma takes it. */
@Internal
public sealed interface DatabaseAddress {
    /** Whether the database is on this machine. */
    boolean isLocal();

    /** The same text however the database was named, and whoever logs in. */
    String identity();

    /** What to call it. */
    String title();

    /** Whether both can be the same database. It never connects. */
    boolean mayBe(DatabaseAddress other);

    static DatabaseAddress parse(String typed) {
        String text = typed.strip().replaceAll("^\"|\"$", "").replaceFirst("^jdbc:(?=postgres)", "");
        if (Sqlite.isUrl(text)) {
            text = Sqlite.pathIn(text);
        } else if (text.contains("://")) {
            return new Postgres(
                    Url.parse(text, Set.of("postgresql", "postgres"), "postgresql://user@host:5432/redwood"));
        } else if (!Url.redacted(text).equals(text)) {
            throw new DendroException("A database is a SQLite file, or a URL like postgresql://user@host:5432/name");
        }
        try {
            return new Sqlite(Path.of(text).toAbsolutePath().normalize());
        } catch (InvalidPathException e) {
            throw new DendroException(text + " is not a valid file name: " + e.getReason(), e);
        }
    }

    record Sqlite(Path file) implements DatabaseAddress {
        private static final byte[] MAGIC = "SQLite format 3\0".getBytes(UTF_8);

        /** Whether a text is a file's URL, as Prisma names a SQLite database. */
        public static boolean isUrl(String text) {
            return text.matches("(?is)\"?file:.*");
        }

        /** Takes {@code file:./dev.db?connection_limit=1}, {@code file:///srv/dev.db} and {@code file:///C:/dev.db}. */
        private static String pathIn(String url) {
            return Url.decoded(url.replaceFirst("(?i)^file:(//(?=/|\\.|[A-Z]:))?(/(?=[A-Z]:))?", "")
                    .replaceFirst("\\?.*", ""));
        }

        /** Whether a file is named as a database is, or starts as one does. */
        public static boolean looksLike(Path file) {
            String name = Folders.name(file);
            if (!Files.isRegularFile(file) || name.matches("(?i).*\\.(json|uproject)")) {
                return false;
            }
            if (name.matches("(?i).*\\.(db|sqlite3?)")) {
                return true;
            }
            try (InputStream in = Files.newInputStream(file)) {
                return Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
            } catch (IOException e) {
                throw DendroException.of("read", file, e);
            }
        }

        /** Known by its name alone, since asking a network share that is gone would hang. */
        @Override
        public boolean isLocal() {
            return !file.toString().startsWith("\\\\");
        }

        @Override
        public String identity() {
            try {
                return file.toRealPath().toString();
            } catch (IOException e) {
                throw DendroException.of("open", file, e);
            }
        }

        @Override
        public boolean mayBe(DatabaseAddress other) {
            return other instanceof Sqlite sqlite && place().equals(sqlite.place());
        }

        private String place() {
            return isLocal() && Files.exists(file) ? identity() : toString();
        }

        @Override
        public String title() {
            return Folders.name(file);
        }

        @Override
        public String toString() {
            return file.toString();
        }
    }

    record Postgres(Url url) implements DatabaseAddress {
        private static final int USUAL_PORT = 5432;

        /** Redwood's name for it, unless the URL has another. */
        public String name() {
            return url.path().isEmpty() ? "redwood" : Url.decoded(url.path());
        }

        public String user() {
            return url.user().isEmpty()
                    ? url.query().getOrDefault("user", System.getProperty("user.name", "postgres"))
                    : url.user();
        }

        public int port() {
            return url.port() < 0 ? USUAL_PORT : url.port();
        }

        /** If it doesn't, the schema is looked for on connecting. */
        public boolean namesSchema() {
            return url.query().containsKey("schema");
        }

        public String schema() {
            return url.query().getOrDefault("schema", "public");
        }

        public Postgres inSchema(String schema) {
            return new Postgres(url.with("schema", schema));
        }

        @Override
        public boolean mayBe(DatabaseAddress other) {
            return other instanceof Postgres server
                    && inSchema("").identity().equals(server.inSchema("").identity())
                    && (!namesSchema() || !server.namesSchema() || schema().equals(server.schema()));
        }

        /** Either verified TLS or none: a mode that would take any certificate, or fall back silently, is raised. */
        public boolean isEncrypted() {
            String mode = url.query().getOrDefault("sslmode", "prefer");
            return !mode.equals("disable") && !(url.isLocal() && (mode.equals("prefer") || mode.equals("allow")));
        }

        /** The file with the authority to trust, under libpq's name or Prisma's; null for Java's own list. */
        public @Nullable String rootCertificate() {
            return url.query().getOrDefault("sslrootcert", url.query().get("sslcert"));
        }

        @Override
        public boolean isLocal() {
            return url.isLocal();
        }

        @Override
        public String identity() {
            return "postgresql://" + (isLocal() ? "localhost" : url.host().toLowerCase(Locale.ROOT)) + ":" + port()
                    + "/" + name() + "?schema=" + schema();
        }

        @Override
        public String title() {
            return url.host() + "/" + name();
        }

        @Override
        public String toString() {
            return url.toString();
        }
    }
}
