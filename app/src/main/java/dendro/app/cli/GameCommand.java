package dendro.app.cli;

import dendro.model.file.Folders;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameFolder;
import dendro.model.infer.GameReader;
import picocli.CommandLine.Parameters;

/** A command that reads the game's code, and no saves. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class GameCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "PROJECT", description = "The game's .uproject, or its folder.")
    private String project;

    abstract int run(GameCode game, Terminal terminal);

    @Override
    int run(Terminal terminal) {
        return run(Unusable.unless(() -> new GameReader(GameFolder.named(Folders.typed(project))).code()), terminal);
    }
}
