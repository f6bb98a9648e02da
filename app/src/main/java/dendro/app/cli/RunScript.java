package dendro.app.cli;

import dendro.model.bulk.BulkEdit;
import dendro.model.file.Folders;
import dendro.model.json.JsonPath;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "script",
        customSynopsis = "dendro script SOURCE (KEY | --where EXPR | --ids FILE) FIELD FILE [OPTIONS]",
        description = "Runs a file's JavaScript function migrate(data) on a field. The field's version doesn't change.",
        footer = {"%nExample:", "  dendro script . --where 'metadata.level > 40' metadata cap-level.js"})
final class RunScript extends EditCommand {
    @Override
    List<String> labels() {
        return List.of("FIELD", "FILE");
    }

    @Override
    BulkEdit edit(List<String> arguments, Terminal terminal) {
        return BulkEdit.of(
                BulkEdit.Verb.SCRIPT,
                JsonPath.parse(arguments.get(0)),
                terminal.input().read(Folders.typed(arguments.get(1))));
    }
}
