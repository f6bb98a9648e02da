package dendro.app.cli;

import dendro.model.bulk.BulkEdit;
import dendro.model.json.JsonPath;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "add",
        customSynopsis = "dendro add SOURCE (KEY | --where EXPR | --ids FILE) PATH NUMBER [OPTIONS]",
        description =
                "Adds an amount to a number. The amount is added to the latest value, even if the game saves during the push. The amount may be negative.",
        footer = {
            "%nExamples:",
            "  dendro add . character/000 metadata.gold 500 --apply",
            "  dendro add . --where 'metadata.level >= 10' metadata.gold 500 --migrate"
        })
final class Add extends EditCommand {
    @Override
    List<String> labels() {
        return List.of("PATH", "NUMBER");
    }

    @Override
    BulkEdit edit(List<String> arguments, Terminal terminal) {
        return BulkEdit.of(BulkEdit.Verb.ADD, JsonPath.parse(arguments.get(0)), arguments.get(1));
    }
}
