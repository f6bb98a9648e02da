package dendro.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command with its way to the terminal, the settings and the passwords. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class Subcommand implements Callable<Integer> {
    Dendro parent;

    @Spec
    private CommandSpec spec;

    @Option(names = "--json", description = "Prints one JSON object per line.")
    private boolean json;

    abstract int run(Terminal terminal);

    @Override
    public final Integer call() {
        parent = (Dendro) spec.root().userObject();
        Terminal terminal = new Terminal(parent.streams(), json);
        parent.passwords().promptWith(new Logins(terminal)::ask);
        return run(terminal);
    }
}
