package dendro.app.cli;

import dendro.model.push.PushOptions;
import dendro.model.save.Progress;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description =
                "Finishes a push that broke off. With --force, a save whose fate is unknown counts as not written.",
        footer = {"%nExample:", "  dendro resume . 281a71 --apply"})
final class Resume extends WritingCommand {
    @Parameters(index = "1", paramLabel = "PUSH_ID", description = "From history. Its last six characters will do.")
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
    int run(Workspace workspace, Terminal terminal) {
        PushRecord push = Unusable.unless(() -> workspace.history().push(id));
        PushOptions options = options("");
        terminal.note(
                "Push " + push.id() + (push.finished() ? " is finished: " : " broke off: ") + push.progress() + ".");
        if (!abandon) {
            workspace
                    .interrupted()
                    .resume(
                            push.id(),
                            key -> keys.isEmpty() || keys.contains(key.toString()),
                            options,
                            printer(terminal),
                            Progress.NONE);
            return finish(terminal);
        }
        if (options.applies()) {
            workspace.interrupted().abandon(push.id());
        }
        terminal.note(
                options.applies() ? "It is closed. What it wrote can still be reverted." : "Add --apply to close it.");
        return Dendro.OK;
    }
}
