package dendro.views.connection;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.realm.Connection;
import dendro.model.realm.Connection.Part;
import dendro.model.realm.DatabaseAddress;
import dendro.model.realm.FoundConnection;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Connections;
import dendro.model.workspace.Settings;
import dendro.views.task.Tasks;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** What is typed into the connection dialog, and filling it in, testing it and saving it. */
final class ConnectionModel {
    /** The parts that are tested, each by itself. */
    static final List<Part> TESTED = List.of(
            Part.DIRECTOR,
            Part.DATABASE,
            Part.DIRECTOR_DATABASE,
            Part.SIDECARS,
            Part.BLOBS,
            Part.PROJECT,
            Part.DEPLOYED_PROJECT);

    /** Why the last action failed; empty if it didn't. */
    final StringProperty failure = new SimpleStringProperty("");

    /** What filling in assumed or left out. */
    final ObjectProperty<List<String>> notes = new SimpleObjectProperty<>(List.of());

    private final Settings settings;
    private final Passwords passwords;
    private final Connection original;
    private final Tasks tasks;
    private final Map<Part, Field> fields = new EnumMap<>(Part.class);

    /**
     * One part of the connection.
     *
     * @param status null until it is tested, and empty while it is
     */
    record Field(
            StringProperty text,
            StringProperty password,
            ObjectProperty<@Nullable List<Link>> status,
            Tasks.Lane testing) {
        void forgetStatus() {
            testing.cancel();
            status.set(null);
        }
    }

    ConnectionModel(Settings settings, Passwords passwords, Connection original, Tasks tasks) {
        this.settings = settings;
        this.passwords = passwords;
        this.original = original;
        this.tasks = tasks;
        for (Part part : Part.values()) {
            Field field = new Field(
                    new SimpleStringProperty(original.get(part)),
                    new SimpleStringProperty(""),
                    new SimpleObjectProperty<>(),
                    tasks.lane());
            field.text.addListener(unused -> field.forgetStatus());
            field.password.addListener(unused -> field.forgetStatus());
            fields.put(part, field);
        }
    }

    Field field(Part part) {
        return requireNonNull(fields.get(part));
    }

    /** Fills in what a backend's folder, its configuration, a project or an address gives, and tests it. */
    void fillFrom(String typed) {
        String realm = field(Part.REALM).text.get().strip();
        tasks.inOrder(
                () -> FoundConnection.from(typed, realm, passwords),
                found -> {
                    for (Part part : Part.values()) {
                        if (!found.connection().get(part).isEmpty()) {
                            field(part).text.set(found.connection().get(part));
                            field(part).password.set("");
                        }
                    }
                    if (field(Part.NAME).text.get().isBlank()) {
                        field(Part.NAME).text.set(suggestedName());
                    }
                    notes.set(found.notes());
                    test();
                },
                failure::set);
    }

    /** A route that can't be read, or fails, hides nothing about the others. */
    void test() {
        failure.set("");
        for (Part part : TESTED) {
            Field field = field(part);
            field.forgetStatus();
            if (field.text.get().isBlank()) {
                continue;
            }
            try {
                Connection shared = part == Part.BLOBS
                        ? taking(taking(Connection.EMPTY, Part.BLOB_ENDPOINT), Part.BLOB_REGION)
                        : taking(taking(Connection.EMPTY, Part.REALM), Part.TABLES);
                Connection alone = taking(shared, part);
                field.status.set(List.of());
                field.testing.run(
                        () -> settings.connections().test(alone, passwords),
                        field.status::set,
                        message -> field.status.set(List.of(new Link("", false, message))));
            } catch (DendroException e) {
                field.status.set(List.of(new Link("", false, String.valueOf(e.getMessage()))));
            }
        }
    }

    /** As much of the connection as makes sense so far, for what is shown while typing. */
    Connection draft() {
        Connection connection = Connection.EMPTY;
        for (Part part : Part.values()) {
            connection = withIfWhole(connection, part);
        }
        return connection;
    }

    void save(boolean remember, Consumer<Connection> saved) {
        try {
            Connection connection = build();
            tasks.inOrder(() -> store(connection, remember), saved, failure::set);
        } catch (DendroException e) {
            failure.set(String.valueOf(e.getMessage()));
        }
    }

    /** A PostgreSQL on this machine may be a tunnel to production, or have a team that says so. */
    private String suggestedName() {
        Connection draft = draft();
        boolean unsure = !draft.isProduction()
                && draft.databases().stream().anyMatch(DatabaseAddress.Postgres.class::isInstance);
        return unsure ? "realm" : draft.environment().toString();
    }

    private Connection build() {
        Connection connection = original;
        for (Part part : Part.values()) {
            connection = taking(connection, part);
        }
        connection.requireRoute();
        return connection;
    }

    /** With one part as it is typed. Its password is known from then on. */
    private Connection taking(Connection connection, Part part) {
        Connection result = passwords.taking(connection, part, field(part).text.get());
        Login login = Login.of(result, part);
        if (login != null && !field(part).password.get().isEmpty()) {
            passwords.put(login, field(part).password.get());
        }
        return result;
    }

    private Connection withIfWhole(Connection connection, Part part) {
        try {
            return connection.with(part, field(part).text.get());
        } catch (DendroException toldByBuild) {
            return connection;
        }
    }

    private Connection store(Connection connection, boolean remember) {
        Connections saved = settings.connections();
        String before = original.get(Part.NAME);
        String name = connection.get(Part.NAME);
        if (!name.equalsIgnoreCase(before)
                && saved.list().stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
            throw new DendroException("There is already a connection called " + name + ". Choose another name");
        }
        saved.save(connection);
        if (!before.isEmpty() && !name.equalsIgnoreCase(before)) {
            saved.remove(before);
        }
        if (remember) {
            connection.logins().forEach(passwords::remember);
        }
        return connection;
    }
}
