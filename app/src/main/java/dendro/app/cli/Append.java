package dendro.app.cli;

import dendro.model.bulk.BulkEdit;
import dendro.model.json.JsonPath;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "append",
        customSynopsis = "dendro append SOURCE (KEY | --where EXPR | --ids FILE) PATH JSON [OPTIONS]",
        description =
                "Adds an element to the end of an array. In the element, \"$$guid\" becomes a new id, and \"$$slot\" becomes the lowest free slot.",
        footer = {
            "%nExample:",
            "  dendro append . --ids lost.txt 'equippedInventory.containers[0].entryArray' \\",
            "    '{\"instanceId\":\"$$guid\",\"itemId\":\"rope\",\"count\":1,\"slot\":\"$$slot\"}'"
        })
final class Append extends ValueCommand {
    @Override
    BulkEdit edit(List<String> arguments, Terminal terminal) {
        return BulkEdit.of(BulkEdit.Verb.APPEND, JsonPath.parse(arguments.get(0)), json(arguments.get(1)));
    }
}
