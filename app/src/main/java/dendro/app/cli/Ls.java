package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.check.Report;
import dendro.model.check.Status;
import dendro.model.json.JsonObject;
import dendro.model.query.Export;
import dendro.model.query.Filter;
import dendro.model.query.Match;
import dendro.model.query.Query;
import dendro.model.save.Kind;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "ls",
        description = "Lists the saves, each with its verdict. Filters and columns use the values after migration.",
        footer = {
            "%nExamples:",
            "  dendro ls . --where 'metadata.level >= 10 and name ~ \"ash\"'",
            "  dendro ls . --where 'kind = character' --column metadata.gold --csv"
        })
final class Ls extends SourceCommand {
    @Option(names = "--where", paramLabel = "EXPR", description = "Lists only the saves that match the filter.")
    private @Nullable Filter filter;

    @Mixin
    private FilterFile filterFile = new FilterFile();

    @Option(names = "--column", paramLabel = "PATH", description = "Also shows this value. May be given several times.")
    private List<String> columns = new ArrayList<>();

    @Option(names = "--csv", description = "Prints CSV, with a header.")
    private boolean csv;

    @Mixin
    private CsvOptions csvOptions = new CsvOptions();

    private int found;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (csv && terminal.json()) {
            throw new Unusable("Give --csv or --json, not both");
        }
        filter = filterFile.or(filter, terminal);
        Query query = Unusable.unless(() -> new Query(requireNonNullElse(filter, Filter.ALL), columns));
        noteIfInferred(workspace, terminal);
        if (csv) {
            terminal.out().write(csvOptions.mark() + csvOptions.form().header(query));
        }
        if (filter == null && columns.isEmpty()) {
            workspace.check(report -> print(query, new Match(report, List.of()), terminal), terminal.progress());
            return Dendro.OK;
        }
        workspace.search().run(query, match -> print(query, match, terminal), terminal.progress());
        terminal.note(Words.count(found, "save") + " found.");
        if (found == 0) {
            workspace.search().vocabulary().doubts(query.filter().paths()).forEach(terminal::note);
        }
        return Dendro.OK;
    }

    private void print(Query query, Match match, Terminal terminal) {
        Report report = match.report();
        found++;
        if (csv) {
            terminal.out().write(csvOptions.form().line(query, match));
        } else if (terminal.json()) {
            JsonObject line = Terminal.json(report);
            terminal.line(columns.isEmpty() ? line : line.with("columns", Export.columns(query, match)));
        } else {
            String name = report.key().kind() == Kind.CHARACTER || report.key().kind() == Kind.PLAYER
                    ? report.name()
                    : requireNonNullElse(report.typeId(), "");
            boolean refusedByGame = report.status() == Status.KICKED || report.status() == Status.FAILS;
            StringBuilder line = new StringBuilder(Terminal.column(report.key(), 40))
                    .append(Terminal.column(refusedByGame ? report.title() : report.status(), 17))
                    .append(columns.isEmpty() ? name : Terminal.column(name, 24));
            for (int i = 0; i < match.cells().size(); i++) {
                line.append(Terminal.column(match.cells().get(i) == null ? "-" : match.text(i), 14));
            }
            line.append(report.warnings() == 0 ? "" : "  (" + Words.count(report.warnings(), "warning") + ")");
            terminal.line(line.toString().stripTrailing());
        }
    }
}
