package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A connection that was filled in from something the user has.
 *
 * @param notes what was assumed, and what is left to fill in
 */
@Internal
public record FoundConnection(Connection connection, List<String> notes) {
    /**
     * Takes the backend's folder, the file that {@code get-config} writes, an Unreal project, a database or a Director.
     *
     * @param realm which one to take where the backend has several; may be empty
     * @param passwords gets the secrets, in memory only
     * @throws DendroException if it is none of these
     */
    public static FoundConnection from(String typed, String realm, Passwords passwords) {
        String text = typed.strip();
        if (text.matches("(?is)\"?(jdbc:)?postgres(ql)?://.*") || DatabaseAddress.Sqlite.isUrl(text)) {
            return only(passwords.taking(Connection.EMPTY, Connection.Part.DATABASE, text));
        }
        if (text.matches("(?s)[A-Za-z]{2,}://.*")) {
            return only(passwords.taking(Connection.EMPTY, Connection.Part.DIRECTOR, text));
        }
        Path path = Folders.typed(text).toAbsolutePath().normalize();
        if (Files.notExists(path)) {
            throw new DendroException(path + " doesn't exist");
        }
        if (DatabaseAddress.Sqlite.looksLike(path)) {
            return only(Connection.EMPTY.with(Connection.Part.DATABASE, path.toString()));
        }
        Connection director = UnrealProject.isPartOfOne(path) ? UnrealProject.connection(path) : null;
        if (director == null && UnrealProject.isOne(path)) {
            throw new DendroException(
                    path + " names no Director, in redwood.json or in Config/DefaultProjectSettings.ini");
        }
        if (director != null) {
            return new FoundConnection(
                    director,
                    List.of(
                            "The project names only its Director, so the login is assumed to be admin. To add the databases too, choose the backend's folder."));
        }
        return Files.isDirectory(path)
                ? BackendFolder.read(path, realm, passwords)
                : new BackendConfig(path, passwords).read(realm);
    }

    /** Whether a path is the backend's folder or its YAML configuration, and so holds no saves itself. It reads no file. */
    public static boolean isBackend(Path path) {
        return Files.isDirectory(path)
                ? BackendFolder.isOne(path)
                : Folders.name(path).matches("(?i).*\\.ya?ml");
    }

    private static FoundConnection only(Connection connection) {
        return new FoundConnection(connection, List.of());
    }
}
