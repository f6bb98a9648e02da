package dendro.app.cli;

import dendro.model.Words;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.workspace.History;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.PushedSave;
import dendro.model.workspace.Workspace;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "history",
        description = "Lists the pushes to a source, newest first.",
        footer = {"%nExamples:", "  dendro history . --key character/000", "  dendro history NewName --adopt OldName"})
final class ListHistory extends SourceCommand {
    @Option(
            names = "--key",
            paramLabel = "KEY",
            description = "Lists only the pushes to one save, with what each changed.")
    private @Nullable String key;

    @Option(
            names = "--adopt",
            paramLabel = "OLD_PATH",
            description =
                    "Adopts the history, snapshots and staged changes that this source had before it was moved or renamed.")
    private @Nullable String adopt;

    @Option(
            names = "--dismiss",
            paramLabel = "OLD_PATH",
            description = "Marks an old path as a different source, so that Dendro stops offering its history.")
    private @Nullable String dismiss;

    private Set<String> forced = Set.of();

    @Override
    int run(Workspace workspace, Terminal terminal) {
        History history = workspace.history();
        if (adopt != null) {
            history.formerPaths().adopt(adopt);
            terminal.note("The history of " + adopt + " now belongs to this source.");
        }
        if (dismiss != null) {
            history.formerPaths().dismiss(dismiss);
        }
        noteFormerPaths(workspace, terminal, false);
        forced = history.forced();
        if (key == null) {
            List<PushRecord> pushes = history.pushes();
            pushes.forEach(push -> print(terminal, push, null));
            if (pushes.isEmpty()) {
                terminal.note("Nothing has been pushed to this source.");
            }
        } else {
            history.writes(workspace.find(key).get(0).key(), (save, detail) -> print(terminal, save.push(), detail));
        }
        return Dendro.OK;
    }

    private void print(Terminal terminal, PushRecord push, PushedSave.@Nullable Detail detail) {
        if (terminal.json()) {
            JsonObject line = JsonObject.builder()
                    .add("id", push.id())
                    .add("time", push.time().toString())
                    .add("user", push.user())
                    .add("message", push.message())
                    .add("saves", push.saves())
                    .build();
            line = forced.contains(push.id()) ? line.with("forced", JsonBool.TRUE) : line;
            line = push.finished() ? line : line.with("unfinished", JsonBool.TRUE);
            terminal.line(
                    detail == null
                            ? line
                            : line.with(
                                            "changes",
                                            Terminal.differences(detail.change().differences()))
                                    .with(
                                            "wentBack",
                                            JsonArray.of(detail.wentBack().stream()
                                                    .map(path -> new JsonString(path.toString()))
                                                    .toList())));
            return;
        }
        terminal.line(push.id() + "  " + Words.time(push.time()) + "  " + Terminal.column(push.user(), 12)
                + Terminal.column(Words.count(push.saves(), "save"), 13) + push.message()
                + (forced.contains(push.id()) ? "  (forced)" : "") + (push.finished() ? "" : "  (unfinished)"));
        if (detail != null) {
            detail.change()
                    .differences()
                    .forEach(difference -> terminal.line("    " + difference
                            + (detail.wentBack().contains(difference.path()) ? "  (now back at the old value)" : "")));
        }
    }
}
