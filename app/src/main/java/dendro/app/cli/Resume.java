package dendro.app.cli;

import dendro.model.push.PushOptions;
import dendro.model.save.Outcome;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description =
                "Finishes an interrupted push. With --force, a save whose outcome is unknown counts as not written.",
        footer = {"%nExample:", "  dendro resume . 281a71 --apply"})
final class Resume extends WritingCommand {
    private static final String LOOK =
            ". Check the save. If the change is missing, resume with --force and the save's --key. If the change is there, abandon the push";

    @Parameters(
            index = "1",
            paramLabel = "PUSH_ID",
            description = "The push's id, from dendro history. The last six characters are enough.")
    @SuppressWarnings("NullAway.Init")
    private String id;

    @Option(
            names = "--abandon",
            description = "With --apply, closes the push instead, and leaves the saves as they are.")
    private boolean abandon;

    @Option(
            names = "--key",
            paramLabel = "KEY",
            description = "With --force, counts only this save as not written. May be given several times.")
    private List<String> keys = new ArrayList<>();

    @Override
    boolean remindsOfUnfinished() {
        return false;
    }

    @Override
    boolean canBeProposed() {
        return false;
    }

    @Override
    boolean hasMessage() {
        return true;
    }

    @Mixin
    private Preference preference = new Preference();

    @Override
    boolean offersPreference() {
        return !preference.isGiven();
    }

    @Override
    int write(Workspace workspace, Terminal terminal) {
        PushRecord push = Unusable.unless(() -> workspace.history().push(id));
        PushOptions options = preference.applyTo(options(""));
        terminal.note("Push " + push.id() + (push.finished() ? " is finished: " : " was interrupted: ")
                + push.progress() + ".");
        if (!abandon) {
            workspace
                    .interrupted()
                    .resume(
                            push.id(),
                            key -> keys.isEmpty() || keys.contains(key.toString()),
                            options,
                            receipt -> printer(terminal)
                                    .accept(
                                            receipt.outcome() == Outcome.UNKNOWN
                                                    ? receipt.withMessage(receipt.message() + LOOK)
                                                    : receipt),
                            terminal.progress());
            int exit = finish(terminal);
            if (options.applies() && !workspace.history().push(push.id()).finished()) {
                terminal.note("The push is still unfinished. Resume it again, or close it with --abandon --apply.");
            }
            return exit;
        }
        if (push.finished()) {
            terminal.note("There is nothing to abandon.");
            return Dendro.OK;
        }
        if (options.applies()) {
            workspace.interrupted().abandon(push.id());
        }
        terminal.note(
                options.applies()
                        ? "The push is closed. You can still revert the changes that it wrote."
                        : "Add --apply to close the push.");
        return Dendro.OK;
    }
}
