package dendro.app.cli;

import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "get",
        description = "Prints a save, or one of its values, as JSON. Numbers are printed exactly as stored.",
        footer = {"%nExample:", "  dendro get . character/000 metadata.gold"})
final class Get extends SourceCommand {
    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description = "The save, such as character/000 or item/L_Town/door-gate.")
    @SuppressWarnings("NullAway.Init")
    private String key;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "PATH",
            description = "The value's path. With a wildcard, the matches print as an array.")
    private JsonPath path = JsonPath.ROOT;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        List<Save> saves = workspace.find(key);
        if (saves.size() > 1) {
            terminal.note(saves.size() + " saves have this key; each is printed.");
        }
        for (Save save : saves) {
            Json value = save.value(path);
            // Only indentation is a raw tab, and JSON reads what is escaped here as it was.
            for (String line : (terminal.json() ? value.toString() : value.pretty()).split("\n", -1)) {
                int indent = line.length() - line.replaceFirst("^\t+", "").length();
                terminal.out()
                        .print(line.substring(0, indent)
                                + Terminal.tamed(line.substring(indent).replaceFirst("\r$", "")) + "\n");
            }
        }
        return Dendro.OK;
    }
}
