package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.edit.Edit;
import dendro.model.json.Document;
import dendro.model.json.JsonPatch;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "patch", description = "Applies a JSON Patch (RFC 6902). Its pointers match letter case exactly.")
final class Patch extends EditCommand {
    @Parameters(index = "2", paramLabel = "FILE", description = "The patch.")
    @SuppressWarnings("NullAway.Init")
    private Path file;

    @Override
    Edit edit() {
        Document document = Document.read(file);
        try {
            return Edit.patch(JsonPatch.of(document.requireRoot()));
        } catch (DendroException e) {
            throw document.hasText() ? new DendroException(file + ": " + e.getMessage(), e) : e;
        }
    }
}
