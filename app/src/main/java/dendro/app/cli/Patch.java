package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.edit.Edit;
import dendro.model.json.Document;
import dendro.model.json.JsonPatch;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "patch",
        description = "Applies a JSON Patch (RFC 6902). Its pointers match letter case exactly.",
        footer = {"%nExample:", "  dendro patch . character/000 fix.patch --apply"})
@SuppressWarnings("NullAway.Init")
final class Patch extends WritingCommand {
    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description = "The save, such as character/000 or item/L_Town/door-gate.")
    private String key;

    @Parameters(index = "2", paramLabel = "FILE", description = "The patch.")
    private Path file;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        Edit edit = Unusable.unless(this::edit);
        return editOne(workspace, terminal, workspace.find(key), edit.label(), edit::applyTo);
    }

    private Edit edit() {
        Document document = Document.read(file);
        try {
            return Edit.patch(JsonPatch.of(document.requireRoot()));
        } catch (DendroException e) {
            throw document.hasText() ? new DendroException(file + ": " + e.getMessage(), e) : e;
        }
    }
}
