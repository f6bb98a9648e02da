package dendro.model.workspace;

import dendro.model.file.Folders;
import dendro.model.realm.Connection;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.Passwords;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A folder or a realm, as a user names it. */
public sealed interface Source {
    /**
     * Reads a path, a database or Director URL, or {@code @name} for a saved connection. A realm that a saved
     * connection marks as production stays production when it is named by its address.
     *
     * @param passwords is given the password that a URL has, since a source never keeps one
     * @throws DendroException if the text can't be a source, or there is no such connection
     */
    static Source parse(String typed, Settings settings, Passwords passwords) {
        String text = typed.strip();
        if (text.startsWith("@")) {
            return new OfRealm(settings.connections().named(text.substring(1)));
        } else if (DatabaseAddress.Sqlite.isUrl(text)) {
            return of(((DatabaseAddress.Sqlite) DatabaseAddress.parse(text)).file(), settings);
        } else if (!text.matches("(?s)\"?[A-Za-z:]{2,}://.*")) {
            return of(Folders.typed(text), settings);
        }
        Connection.Part part =
                text.matches("(?is)\"?(jdbc:)?postgres.*") ? Connection.Part.DATABASE : Connection.Part.DIRECTOR;
        return new OfRealm(settings.connections().marked(passwords.taking(Connection.EMPTY, part, text)));
    }

    /** A folder or a file in one, or a SQLite database. */
    static Source of(Path path, Settings settings) {
        return DatabaseAddress.Sqlite.looksLike(path)
                ? new OfRealm(
                        settings.connections().marked(Connection.EMPTY.with(Connection.Part.DATABASE, path.toString())))
                : new OfFolder(path);
    }

    /** {@code toString} gives a text that {@link #parse} reads. */
    record OfFolder(Path path) implements Source {
        @Override
        public String toString() {
            return path.toAbsolutePath().normalize().toString();
        }
    }

    /** {@code toString} gives the connection's name after an at sign, or else its first route. */
    record OfRealm(Connection connection) implements Source {
        @Override
        public String toString() {
            String name = connection.get(Connection.Part.NAME);
            return name.isEmpty()
                    ? Stream.of(Connection.Part.DATABASE, Connection.Part.DIRECTOR, Connection.Part.DIRECTOR_DATABASE)
                            .map(connection::get)
                            .filter(route -> !route.isEmpty())
                            .findFirst()
                            .orElse(connection.name())
                    : "@" + name;
        }
    }
}
