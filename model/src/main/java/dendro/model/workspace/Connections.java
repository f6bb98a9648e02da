package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.realm.Connection;
import dendro.model.realm.Environment;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.realm.Passwords;
import dendro.model.realm.UnrealProject;
import dendro.model.schema.ProjectFile;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import dendro.model.stored.StoredJson;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The saved connections, in {@code connections.json} in Dendro's home folder. It never holds a password. */
public final class Connections {
    private final Path file;

    private final Duration patience;

    Connections(Path home, Duration patience) {
        this.patience = patience;
        file = home.resolve("connections.json");
    }

    /** By name. One that was damaged by hand is left out here, and {@link #named} says what is wrong with it. */
    public List<Connection> list() {
        return list(damage -> {});
    }

    /** @param damage hears what is wrong with each that is left out */
    public List<Connection> list(Consumer<String> damage) {
        List<Connection> readable = new ArrayList<>();
        for (JsonObject entry : entries(read())) {
            try {
                readable.add(read(entry));
            } catch (DendroException e) {
                damage.accept(String.valueOf(e.getMessage()));
            }
        }
        return readable.stream()
                .sorted(Comparator.comparing(Connection::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** @throws DendroException if there is none */
    public Connection named(String name) {
        List<JsonObject> entries = entries(read());
        JsonObject entry = entries.stream()
                .filter(each -> isCalled(each, name))
                .findFirst()
                .orElse(null);
        if (entry == null) {
            throw new DendroException("There is no saved connection called " + name
                    + (entries.isEmpty()
                            ? ""
                            : "; "
                                    + Spelling.hint(
                                            name,
                                            entries.stream()
                                                    .map(each -> StoredJson.text(each, "name"))
                                                    .toList())));
        }
        return read(entry);
    }

    private Connection read(JsonObject entry) {
        try {
            return Connection.read(entry);
        } catch (DendroException e) {
            throw new DendroException(
                    file + ", connection " + StoredJson.text(entry, "name") + ": " + e.getMessage(), e);
        }
    }

    /** Replaces the one that has its name. */
    public void save(Connection connection) {
        String name = connection.get(Connection.Part.NAME);
        if (name.isEmpty()) {
            throw new DendroException("A connection needs a name to be saved");
        }
        connection.requireRoute();
        replace(name, connection.toJson());
    }

    public void remove(String name) {
        replace(name, null);
    }

    /** Also takes its passwords out of the keyring, unless another connection uses them. */
    public void remove(Connection connection, Passwords passwords) {
        remove(connection.name());
        List<Login> used =
                list().stream().flatMap(other -> other.logins().stream()).toList();
        connection.logins().stream().filter(login -> !used.contains(login)).forEach(passwords::forget);
    }

    /** Tries each route by itself, all at once, so that one that fails hides nothing about the others. */
    public List<Link> test(Connection connection, Passwords passwords) {
        List<CompletableFuture<List<Link>>> tests = new ArrayList<>();
        connection
                .eachRoute()
                .forEach((name, route) -> tests.add(CompletableFuture.supplyAsync(
                        () -> test(name, route, passwords), task -> new Thread(task, "dendro-test").start())));
        if (!connection.get(Connection.Part.BLOBS).isEmpty()) {
            tests.add(CompletableFuture.supplyAsync(
                    () -> List.of(Stores.testBlobs(connection, passwords, patience)),
                    task -> new Thread(task, "dendro-test").start()));
        }
        List<Link> links = new ArrayList<>(
                tests.stream().flatMap(test -> test.join().stream()).toList());
        Stream.of(Connection.Part.PROJECT, Connection.Part.DEPLOYED_PROJECT)
                .flatMap(part -> Stream.ofNullable(connection.file(part)))
                .forEach(project -> {
                    ProjectFile read = ProjectFile.read(project);
                    links.add(new Link(
                            project.toString(),
                            read.isUsable(),
                            read.isUsable() ? "usable" : read.mistakes().get(0).toString()));
                });
        return links;
    }

    private List<Link> test(String name, Connection route, Passwords passwords) {
        List<Link> doubts = new ArrayList<>();
        try (RealmStore store = new RealmStore(
                route,
                passwords,
                patience,
                RequiredRoutes.CHECKED,
                doubt -> doubts.add(new Link(name, false, doubt)))) {
            return Stream.concat(store.links().stream(), doubts.stream()).toList();
        } catch (DendroException e) {
            return List.of(new Link(name, false, String.valueOf(e.getMessage())));
        }
    }

    /** A connection, marked as production if a saved one that shares a route with it is. A saved one keeps its own mark. */
    @Internal
    public Connection marked(Connection connection) {
        // One that can't be read may be what marks this one.
        List<Connection> all = list(damage -> {
            throw new DendroException(
                    damage + ". Fix or remove that connection, because it may mark this realm as production");
        });
        boolean keepsName = all.stream()
                .anyMatch(saved -> saved.isProduction() && saved.name().equals(connection.get(Connection.Part.NAME)));
        return all.stream()
                .filter(saved -> !all.contains(connection) && saved.isProduction() && saved.sharesRouteWith(connection))
                .findFirst()
                .map(saved -> connection
                        .with(Connection.Part.ENVIRONMENT, Environment.PRODUCTION.toString())
                        .with(Connection.Part.NAME, keepsName ? connection.name() : saved.name())
                        .orFrom(
                                saved,
                                Connection.Part.DEPLOYED_PROJECT,
                                Connection.Part.SAVE_INTERVAL,
                                Connection.Part.BLOB_LIMIT,
                                Connection.Part.ARCHIVAL_DAYS))
                .orElse(connection);
    }

    /** The Director that the Unreal project at or above a path names, unless a saved connection has it; otherwise null. */
    @Internal
    public @Nullable Connection offeredFor(Path inProject) {
        Connection offered = UnrealProject.connection(inProject);
        return offered == null || list().stream().anyMatch(offered::sharesRouteWith) ? null : offered;
    }

    private void replace(String name, @Nullable JsonObject entry) {
        JsonObject all = read();
        List<JsonObject> entries = Stream.concat(
                        entries(all).stream().filter(each -> !isCalled(each, name)), Stream.ofNullable(entry))
                .toList();
        StoredJson.write(file, all.with("connections", JsonArray.of(entries)));
    }

    private JsonObject read() {
        return StoredJson.readEdited(file);
    }

    private static List<JsonObject> entries(JsonObject all) {
        return StoredJson.elements(all, "connections", JsonObject.class);
    }

    private static boolean isCalled(JsonObject entry, String name) {
        return StoredJson.text(entry, "name").equalsIgnoreCase(name.strip());
    }
}
