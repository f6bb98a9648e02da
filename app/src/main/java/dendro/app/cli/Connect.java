package dendro.app.cli;

import static java.util.Objects.requireNonNull;

import dendro.model.json.JsonString;
import dendro.model.realm.Connection;
import dendro.model.realm.FoundConnection;
import dendro.model.realm.Link;
import dendro.model.realm.Login;
import dendro.model.workspace.Connections;
import dendro.model.workspace.Source;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "connect",
        description = "Tests a connection and saves it, for use as @NAME. With no name, lists the saved connections.",
        footer = {
            "%nExamples:",
            "  dendro connect dev --backend ../RedwoodBackend",
            "  dendro connect live --director wss://admin@director.example.com \\",
            "    --database postgresql://support@db.example.com/redwood",
            "  dendro connect live --save-interval 30"
        })
final class Connect extends Subcommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "NAME",
            description =
                    "The connection's name. If you give a database, Director or sidecar, the saved connection with this name is replaced. With only other options, it is updated.")
    private @Nullable String name;

    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "The dendro.json to use for this connection's checks and migrations.")
    private @Nullable Path project;

    @Option(
            names = "--backend",
            paramLabel = "PATH",
            description =
                    "Reads the connection's settings from a RedwoodBackend folder, the file that get-config writes, or an Unreal project. Passwords found there are saved in the system keyring.")
    private @Nullable String backend;

    @Option(names = "--remember", description = "Saves the passwords that you type in the system keyring.")
    private boolean remember;

    @Option(names = "--remove", description = "Removes the connection.")
    private boolean remove;

    @ArgGroup(validate = false, heading = "%nConnection options:%n")
    private RealmOptions routes = new RealmOptions();

    @Override
    int run(Terminal terminal) {
        return Unusable.unless(() -> {
            Connections saved = parent.settings().connections();
            if (name == null && backend != null) {
                throw new Unusable("Give the connection a name, as in: dendro connect dev --backend PATH");
            } else if (name == null) {
                saved.list(terminal::note).forEach(connection -> print(connection, terminal));
            } else if (remove) {
                saved.remove(saved.named(name.replaceFirst("^@", "")), parent.passwords());
            } else if (backend != null) {
                fillAndSave(backend, name.replaceFirst("^@", ""), saved, terminal);
            } else {
                testAndSave(name.replaceFirst("^@", ""), saved, terminal);
            }
            return Dendro.OK;
        });
    }

    private void testAndSave(String called, Connections saved, Terminal terminal) {
        Connection given = withOptions(Connection.EMPTY);
        Connection connection = given.equals(given.withoutRoutes())
                ? withOptions(saved.named(called))
                : given.with(Connection.Part.NAME, called);
        connection.warnings().forEach(warning -> terminal.note("Warning: " + warning));
        try (Workspace workspace =
                Workspace.open(new Source.OfRealm(connection), null, parent.settings(), parent.passwords())) {
            requireNonNull(workspace.realm())
                    .links()
                    .forEach(link -> terminal.note(link.name() + ": " + link.detail()));
            workspace.takeWarnings().forEach(terminal::note);
            Team team = workspace.team();
            if (team != null) {
                terminal.note(team.rules().role().describe(team.rules().login()) + ".");
                if (requireNonNull(workspace.realm()).connection().isProduction()) {
                    connection = connection.with(Connection.Part.ENVIRONMENT, "production");
                }
            }
        }
        save(connection, remember, saved, terminal);
    }

    /** The backend needn't be running, so a route that fails is reported and still saved. */
    private void fillAndSave(String from, String called, Connections saved, Terminal terminal) {
        FoundConnection found = FoundConnection.from(from, routes.realm(), parent.passwords());
        // --realm chose among the backend's keys, and the Director goes by the name that was found for that.
        Connection connection = withOptions(found.connection())
                .with(Connection.Part.REALM, found.connection().get(Connection.Part.REALM))
                .with(Connection.Part.NAME, called);
        found.notes().forEach(terminal::note);
        connection.warnings().forEach(warning -> terminal.note("Warning: " + warning));
        List<Link> links = saved.test(connection, parent.passwords());
        links.forEach(link -> terminal.note(link.name() + (link.up() ? ": " : " failed: ") + link.detail()));
        save(connection, !connection.logins().isEmpty(), saved, terminal);
        if (!links.stream().allMatch(Link::up)) {
            terminal.note("The connection was saved anyway. To test it again, run: dendro connect \"" + called + "\"");
        }
    }

    private Connection withOptions(Connection connection) {
        Connection given = routes.applyTo(connection, parent.passwords());
        return project == null ? given : given.with(Connection.Part.PROJECT, project.toString());
    }

    private void save(Connection connection, boolean withPasswords, Connections saved, Terminal terminal) {
        saved.save(connection);
        print(connection, terminal);
        if (withPasswords && !parent.passwords().hasKeyring()) {
            terminal.note("There is no system keyring here, so no password was saved. Give the passwords in "
                    + connection.logins().stream()
                            .map(Login::variable)
                            .distinct()
                            .collect(Collectors.joining(" and ")) + ", or at the prompt.");
        } else if (withPasswords) {
            connection.logins().forEach(parent.passwords()::remember);
        }
    }

    private static void print(Connection connection, Terminal terminal) {
        if (terminal.json()) {
            terminal.line(connection
                    .toJson()
                    .with("environment", new JsonString(connection.environment().toString())));
        } else {
            terminal.line(Terminal.column("@" + connection.name(), 20)
                    + Terminal.column(connection.environment(), 13)
                    + connection.summary());
        }
    }
}
