package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.journal.PushFilter;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.workspace.AuditLog;
import dendro.model.workspace.History;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.PushedSave;
import dendro.model.workspace.Workspace;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "history",
        description = "Lists the pushes to a source, newest first.",
        footer = {
            "%nExamples:",
            "  dendro history . --key character/000",
            "  dendro history @live --user ana --since 2026-01-01 --forced --csv",
            "  dendro history NewName --adopt OldName"
        })
final class ListHistory extends SourceCommand {
    @Option(
            names = "--key",
            paramLabel = "KEY",
            description = "Lists only the pushes to one save, with what each changed.")
    private @Nullable String key;

    @Option(
            names = "--user",
            paramLabel = "NAME",
            description = "Lists only the pushes that this person made, proposed or approved.")
    private String user = "";

    @Option(
            names = "--search",
            paramLabel = "TEXT",
            description = "Lists only the pushes whose message or id contains this.")
    private String text = "";

    @Option(
            names = "--since",
            paramLabel = "DATE",
            description =
                    "The first day or time, as in 2026-01-31 or \"2026-01-31 18:30\". It is local time, unless it ends in Z or an offset.")
    private String since = "";

    @Option(names = "--until", paramLabel = "DATE", description = "The last day or time, which is included.")
    private String until = "";

    @Option(names = "--forced", description = "Lists only the pushes that were made with force.")
    private boolean forced;

    @Option(names = "--limit", paramLabel = "N", description = "Lists only the newest N of the pushes.")
    private int limit = Integer.MAX_VALUE;

    @Option(names = "--csv", description = "Prints CSV, with a header.")
    private boolean csv;

    @Mixin
    private CsvOptions csvOptions = new CsvOptions();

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

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (csv && terminal.json()) {
            throw new Unusable("Give --csv or --json, not both");
        } else if (limit < 1) {
            throw new Unusable("--limit must be 1 or more");
        }
        PushFilter filter = Unusable.unless(() -> PushFilter.typed(
                user, requireNonNullElse(key, ""), text, since, until, forced, ZoneId.systemDefault()));
        History history = workspace.history();
        if (adopt != null) {
            history.formerPaths().adopt(adopt);
            terminal.note("The history of " + adopt + " now belongs to this source.");
        }
        if (dismiss != null) {
            history.formerPaths().dismiss(dismiss);
        }
        noteFormerPaths(workspace, terminal, false);
        AuditLog.Search search = history.log().search(filter);
        Stream<AuditLog.Entry> found = search.all().limit(limit);
        if (csv) {
            terminal.out().write(csvOptions.mark() + csvOptions.form().header(AuditLog.COLUMNS));
            found.forEach(entry -> terminal.out().write(entry.line(csvOptions.form())));
        } else if (key == null) {
            List<AuditLog.Entry> entries = found.toList();
            Map<String, Integer> reverted = history.log()
                    .revertedSaves(
                            entries.stream().map(entry -> entry.push().id()).toList());
            entries.forEach(entry ->
                    print(terminal, entry, reverted.getOrDefault(entry.push().id(), 0), null));
        } else {
            Map<String, AuditLog.Entry> byId =
                    found.collect(Collectors.toMap(entry -> entry.push().id(), entry -> entry));
            Map<String, Integer> reverted = history.log().revertedSaves(byId.keySet());
            history.writes(search.saves().get(0), (save, detail) -> {
                AuditLog.Entry entry = byId.get(save.push().id());
                if (entry != null) {
                    print(terminal, entry, reverted.getOrDefault(entry.push().id(), 0), detail);
                }
            });
        }
        AuditLog.Count count = search.count();
        if (count.total() == 0) {
            terminal.note("Nothing has been pushed to this source.");
        } else if (!filter.equals(PushFilter.ALL)) {
            terminal.note(count.summary() + (count.matching() > limit ? " match; --limit left some out." : "."));
        }
        return Dendro.OK;
    }

    private static String revertNote(int reverted, int saves) {
        if (reverted == 0) {
            return "";
        }
        return reverted < saves ? "  (" + Words.number(reverted) + " reverted)" : "  (reverted)";
    }

    /** @param reverted how many of the push's saves are reverted */
    private static void print(
            Terminal terminal, AuditLog.Entry entry, int reverted, PushedSave.@Nullable Detail detail) {
        PushRecord push = entry.push();
        if (terminal.json()) {
            JsonObject line = reverted == 0 ? entry.json() : entry.json().with("reverted", JsonNumber.of(reverted));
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
        terminal.line(push.id() + "  " + Words.time(push.time()) + "  "
                + Terminal.column(push.user(), 12)
                + Terminal.column(entry.size(), 13) + push.message()
                + entry.header().credit().note() + revertNote(reverted, push.saves())
                + (entry.header().forced() ? "  (forced)" : "") + (push.finished() ? "" : "  (unfinished)"));
        if (detail != null) {
            detail.change()
                    .differences()
                    .forEach(difference -> terminal.line("    " + difference
                            + (detail.wentBack().contains(difference.path()) ? "  (now back at the old value)" : "")));
        }
    }
}
