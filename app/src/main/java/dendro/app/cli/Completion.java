package dendro.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = {"%nExample:", "  source <(dendro completion)"})
final class Completion extends Subcommand {
    @Override
    int run(Terminal terminal) {
        terminal.out().write(AutoComplete.bash("dendro", parent.withEveryCommand()));
        return Dendro.OK;
    }
}
