package dendro.app.cli;

import static java.util.Objects.requireNonNull;

import dendro.model.json.JsonString;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Connections;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "connect",
        description = "Tests a connection and saves it, for use as @NAME. With no name, lists the saved ones.",
        footer = {
            "%nExample:",
            "  dendro connect dev --director ws://admin@localhost:3001 \\",
            "    --database realm-dev.db"
        })
final class Connect extends Subcommand {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "NAME",
            description = "What to call it. With routes, it replaces a connection of that name.")
    private @Nullable String name;

    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "The dendro.json that its verdicts and migrations follow.")
    private @Nullable Path project;

    @Option(names = "--remember", description = "Puts the passwords that were typed into the system keyring.")
    private boolean remember;

    @Option(names = "--remove", description = "Removes the connection.")
    private boolean remove;

    @ArgGroup(validate = false, heading = "%nRoutes:%n")
    private RealmOptions routes = new RealmOptions();

    @Override
    int run(Terminal terminal) {
        return Unusable.unless(() -> {
            Connections saved = parent.settings().connections();
            if (name == null) {
                saved.list(terminal::note).forEach(connection -> print(connection, terminal));
            } else if (remove) {
                saved.remove(saved.named(name.replaceFirst("^@", "")), parent.passwords());
            } else {
                testAndSave(name.replaceFirst("^@", ""), saved, terminal);
            }
            return Dendro.OK;
        });
    }

    private void testAndSave(String called, Connections saved, Terminal terminal) {
        Passwords passwords = parent.passwords();
        Connection given = routes.applyTo(Connection.EMPTY, passwords)
                .with(Connection.Part.PROJECT, project == null ? "" : project.toString());
        Connection connection =
                given.equals(Connection.EMPTY) ? saved.named(called) : given.with(Connection.Part.NAME, called);
        connection.warnings().forEach(warning -> terminal.note("Warning: " + warning));
        try (Workspace workspace = Logins.asking(
                passwords,
                terminal,
                () -> Workspace.open(new Source.OfRealm(connection), null, parent.settings(), passwords))) {
            requireNonNull(workspace.realm())
                    .links()
                    .forEach(link -> terminal.note(link.name() + ": " + link.detail()));
            workspace.takeWarnings().forEach(terminal::note);
        }
        saved.save(connection);
        print(connection, terminal);
        if (remember && !passwords.hasKeyring()) {
            terminal.note("There is no system keyring here, so passwords are asked for each time.");
        } else if (remember) {
            connection.logins().forEach(passwords::remember);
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
