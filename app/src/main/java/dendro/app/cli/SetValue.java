package dendro.app.cli;

import dendro.model.bulk.BulkEdit;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "set",
        customSynopsis = "dendro set SOURCE (KEY | --where EXPR | --ids FILE) PATH JSON [OPTIONS]",
        description = "Sets a value, or every match of a wildcard. A string needs its double quotes.",
        footer = {
            "%nExamples:",
            "  dendro set . character/000 metadata.gold 900 --apply",
            "  dendro set . --where 'metadata.gold < 0' metadata.gold 0"
        })
final class SetValue extends ValueCommand {
    @Option(names = "--string", description = "Takes the value as plain text, for shells that remove quotes.")
    private boolean string;

    @Override
    BulkEdit edit(List<String> arguments, Terminal terminal) {
        return BulkEdit.of(
                BulkEdit.Verb.SET,
                JsonPath.parse(arguments.get(0)),
                string ? new JsonString(arguments.get(1)).toString() : json(arguments.get(1)));
    }
}
