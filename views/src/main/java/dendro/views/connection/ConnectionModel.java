package dendro.views.connection;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Connections;
import dendro.model.workspace.Settings;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** What is typed into the connection dialog, and testing and saving it. */
final class ConnectionModel {
    private final Settings settings;
    private final Passwords passwords;
    private final Connection original;
    private final Map<Connection.Part, StringProperty> texts = new EnumMap<>(Connection.Part.class);
    private final Map<Connection.Part, StringProperty> secrets = new EnumMap<>(Connection.Part.class);

    ConnectionModel(Settings settings, Passwords passwords, Connection original) {
        this.settings = settings;
        this.passwords = passwords;
        this.original = original;
        for (Connection.Part part : Connection.Part.values()) {
            texts.put(part, new SimpleStringProperty(original.get(part)));
            secrets.put(part, new SimpleStringProperty(""));
        }
    }

    StringProperty text(Connection.Part part) {
        return requireNonNull(texts.get(part));
    }

    StringProperty password(Connection.Part part) {
        return requireNonNull(secrets.get(part));
    }

    /** The connection as it is typed. Its passwords are known from then on. */
    Connection build() {
        Connection connection = original;
        for (Connection.Part part : Connection.Part.values()) {
            connection = passwords.taking(connection, part, text(part).get());
            Login login = Login.of(connection, part);
            if (login != null && !password(part).get().isEmpty()) {
                passwords.put(login, password(part).get());
            }
        }
        connection.requireRoute();
        return connection;
    }

    /** As much of the connection as makes sense so far, for what is shown while typing. */
    Connection draft() {
        Connection connection = Connection.EMPTY;
        for (Connection.Part part : Connection.Part.values()) {
            connection = withIfWhole(connection, part);
        }
        return connection;
    }

    private Connection withIfWhole(Connection connection, Connection.Part part) {
        try {
            return connection.with(part, text(part).get());
        } catch (DendroException toldByBuild) {
            return connection;
        }
    }

    /** Blocks. */
    List<Link> test(Connection connection) {
        return settings.connections().test(connection, passwords);
    }

    /** Blocks. */
    Connection save(Connection connection, boolean remember) {
        Connections saved = settings.connections();
        String before = original.get(Connection.Part.NAME);
        String name = connection.get(Connection.Part.NAME);
        if (!name.equalsIgnoreCase(before)
                && saved.list().stream().anyMatch(other -> other.name().equalsIgnoreCase(name))) {
            throw new DendroException("There already is a connection called " + name + ". Choose another name");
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
