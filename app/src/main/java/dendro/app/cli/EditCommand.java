package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** A command that makes one edit to one save, as it is stored. */
abstract class EditCommand extends WritingCommand {
    @Parameters(
            index = "1",
            paramLabel = "KEY",
            description = "The save, such as character/000 or item/L_Town/door-gate.")
    @SuppressWarnings("NullAway.Init")
    private String key;

    /** @throws DendroException if the arguments make no edit */
    abstract Edit edit();

    @Override
    final int run(Workspace workspace, Terminal terminal) {
        Edit edit = Unusable.unless(this::edit);
        List<Save> found = workspace.find(key);
        Save save = found.get(0);
        if (found.size() > 1) {
            printer(terminal)
                    .accept(new Receipt(
                            save.key(),
                            Outcome.REFUSED,
                            List.of(),
                            List.of(),
                            found.size() + " saves have this key. Give one of them another id in the window"));
            return finish(terminal);
        }
        Edited edited;
        try {
            edited = edit.applyTo(Change.of(save), workspace.checker());
        } catch (DendroException e) {
            printer(terminal)
                    .accept(Receipt.failed(
                            save.key(), workspace.checker().check(save).problems(), String.valueOf(e.getMessage())));
            return finish(terminal);
        }
        Stream.ofNullable(edited.notice()).forEach(terminal::note);
        return push(workspace, terminal, List.of(edited.change()), edit.label());
    }
}
