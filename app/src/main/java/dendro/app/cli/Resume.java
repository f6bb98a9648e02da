package dendro.app.cli;

import dendro.model.push.PushOptions;
import dendro.model.save.Progress;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Workspace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "resume",
        description =
                "Finishes a push that broke off. With --force, a save whose fate is unknown counts as not written.")
final class Resume extends WritingCommand {
    @Parameters(index = "1", paramLabel = "PUSH_ID", description = "From history. Its last six characters will do.")
    @SuppressWarnings("NullAway.Init")
    private String id;

    @Option(
            names = "--abandon",
            description = "With --apply, closes the push instead, and leaves the saves as they are.")
    private boolean abandon;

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
            workspace.interrupted().resume(push.id(), options, printer(terminal), Progress.NONE);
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
