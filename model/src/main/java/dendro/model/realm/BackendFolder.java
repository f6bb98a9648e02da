package dendro.model.realm;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A {@code RedwoodBackend} folder. Dendro runs none of its programs, so without a merged configuration it takes the defaults. */
final class BackendFolder {
    static final String GET_CONFIG = "yarn cli get-config development -o dendro-config.yaml";

    private BackendFolder() {}

    /** By its name, or by the two databases of a development backend. */
    static boolean isOne(Path folder) {
        return Folders.name(folder.toAbsolutePath().normalize()).matches("(?i)redwood.?backend.*")
                || Files.exists(folder.resolve("director-dev.db"));
    }

    static FoundConnection read(Path folder, String realm, Passwords passwords) {
        List<Path> files = Folders.children(folder).stream()
                .filter(Files::isRegularFile)
                .sorted()
                .toList();
        List<String> notes = new ArrayList<>();
        List<Path> configs =
                files.stream().filter(file -> isConfig(file, notes)).toList();
        if (configs.size() > 1) {
            throw new DendroException(
                    folder + " has several configurations: " + names(configs) + ". Choose one of these files");
        }
        if (configs.size() == 1) {
            return new BackendConfig(configs.get(0), passwords).read(realm);
        }
        List<Path> realms = files.stream()
                .filter(file -> Folders.name(file).matches("realm-(.+-)?dev\\.db"))
                .toList();
        if (realms.isEmpty() && !isOne(folder)) {
            throw new DendroException(
                    folder
                            + " is neither Redwood's backend nor an Unreal project: it has no realm-default-dev.db, no file from get-config and no .uproject");
        }
        notes.add(
                "The folder has no file from get-config, so the Director and its login are Redwood's development defaults. To use the real settings, run `"
                        + GET_CONFIG + "` there, and choose the folder again.");
        return new FoundConnection(
                Connection.EMPTY
                        .with(Connection.Part.DIRECTOR, "ws://admin@director.localhost:3001")
                        .with(
                                Connection.Part.DATABASE,
                                database(folder, realms, realm).toString())
                        .with(
                                Connection.Part.DIRECTOR_DATABASE,
                                realms.isEmpty() || Files.exists(folder.resolve("director-dev.db"))
                                        ? folder.resolve("director-dev.db").toString()
                                        : "")
                        .with(
                                Connection.Part.BLOBS,
                                Files.isDirectory(folder.resolve("blobs"))
                                        ? folder.resolve("blobs").toString()
                                        : ""),
                notes);
    }

    private static Path database(Path folder, List<Path> found, String realm) {
        // A file with the name from before Redwood 5 is a leftover, if there is another.
        List<Path> files = found.size() > 1
                ? found.stream()
                        .filter(file -> !Folders.name(file).equals("realm-dev.db"))
                        .toList()
                : found;
        if (!realm.isEmpty() || files.isEmpty()) {
            String name = "realm-" + (realm.isEmpty() ? "default" : realm) + "-dev.db";
            return files.stream()
                    .filter(file -> Folders.name(file).equalsIgnoreCase(name))
                    .findFirst()
                    .orElse(folder.resolve(name));
        }
        if (files.size() > 1) {
            throw new DendroException(folder + " has several realms: "
                    + names(files).replaceAll("realm-|-dev\\.db", "") + ". Choose one of these realms");
        }
        return files.get(0);
    }

    /** @param notes hears of a file that is called a configuration, and can't be read */
    private static boolean isConfig(Path file, List<String> notes) {
        if (!Folders.name(file).matches("(?i).*\\.(ya?ml|json)")
                || file.toFile().length() > ConfigTree.MOST_BYTES) {
            return false;
        }
        try {
            return BackendConfig.isOne(ConfigTree.read(file));
        } catch (DendroException e) {
            if (Folders.name(file).matches("(?i)(?!ts|js).*config.*")) {
                notes.add(e.getMessage() + ", so it was left out.");
            }
            return false;
        }
    }

    private static String names(List<Path> files) {
        return files.stream().map(Folders::name).collect(Collectors.joining(", "));
    }
}
