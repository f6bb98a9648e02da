package dendro.app.cli;

import dendro.model.save.Key;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "make-loadable",
        description =
                "In a folder, puts a map's items or a character's location where the game loads them from. The fix lasts until the game saves the file again.",
        footer = {
            "%nExamples:",
            "  dendro make-loadable . world/UEDPIE_0_L_Harbor --apply",
            "  dendro make-loadable . character/000 --apply"
        })
final class MakeLoadable extends WritingCommand {
    @Parameters(index = "1", paramLabel = "KEY", description = "A character, or any save of the map.")
    @SuppressWarnings("NullAway.Init")
    private String key;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        Key found = workspace.find(key).get(0).key();
        return push(workspace, terminal, workspace.placement().loadable(found), "Make " + found + " loadable");
    }
}
