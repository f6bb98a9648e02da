package dendro.app.cli;

import dendro.app.demo.DemoRealm;
import dendro.model.json.JsonString;
import dendro.model.realm.Connection;
import dendro.model.workspace.Connections;
import dendro.model.workspace.Settings;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "demo-realm",
        description =
                "Serves a temporary copy of the sample as a realm on loopback, with a simulated game server, until you stop it. Connect to it as @demo.",
        footer = {"%nExample:", "  dendro demo-realm --port 3001"})
final class ServeDemo extends Subcommand {
    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The Director's port; the Realm is on N+10 and the sidecar on N+19. Default: any free ports.")
    private int port;

    @Override
    int run(Terminal terminal) {
        Settings settings = Unusable.unless(parent::settings);
        DemoRealm demo = Unusable.unless(() -> DemoRealm.start(settings.home(), port, terminal::note));
        Connection connection = demo.connection();
        Connections saved = settings.connections();
        // A connection of the user's own that has this name stays.
        boolean named = saved.list().stream()
                .noneMatch(other -> other.name().equalsIgnoreCase(connection.name()) && !other.isDemo());
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (saved.list().contains(connection)) {
                saved.remove(connection.name());
            }
            demo.close();
        }));
        if (named) {
            saved.save(connection);
        }
        print(connection, named, terminal);
        demo.playOn();
        // Only a signal ends it.
        return new CompletableFuture<Integer>().join();
    }

    private static void print(Connection connection, boolean named, Terminal terminal) {
        if (terminal.json()) {
            terminal.line(connection.toJson().with("password", new JsonString(Connection.DEMO_PASSWORD)));
        } else {
            terminal.line("This is a demo realm: a simulation of Redwood's backend on a temporary copy of the sample.");
            terminal.line("Director           " + connection.get(Connection.Part.DIRECTOR) + "  (password: "
                    + Connection.DEMO_PASSWORD + ")");
            terminal.line("Sidecar            " + connection.get(Connection.Part.SIDECARS));
            terminal.line("Database           " + connection.get(Connection.Part.DATABASE));
            terminal.line("Director database  " + connection.get(Connection.Part.DIRECTOR_DATABASE));
        }
        terminal.note((named ? "In another terminal, try: dendro ls @demo. " : "")
                + "Ctrl+C stops the demo and removes its data.");
    }
}
