package dendro.app.cli;

import dendro.model.bulk.BulkEdit;
import dendro.model.json.JsonPath;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "remove",
        customSynopsis = "dendro remove SOURCE (KEY | --where EXPR | --ids FILE) PATH [OPTIONS]",
        description = "Removes a value, or every match of a wildcard.",
        footer = {
            "%nExample:",
            "  dendro remove . --where 'kind = character' \\",
            "    'equippedInventory.containers[*].entryArray[*]' --matching 'itemId = rope'"
        })
final class Remove extends EditCommand {
    @Option(
            names = "--matching",
            paramLabel = "EXPR",
            description =
                    "Removes only the values that match this filter. The filter's paths are relative to each value.")
    private String matching = "";

    @Override
    List<String> labels() {
        return List.of("PATH");
    }

    @Override
    BulkEdit edit(List<String> arguments, Terminal terminal) {
        return BulkEdit.of(BulkEdit.Verb.REMOVE, JsonPath.parse(arguments.get(0)), matching);
    }
}
