package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.query.FigureQuery;
import dendro.model.query.FigureTable;
import dendro.model.query.Figures;
import dendro.model.query.Filter;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "stats",
        description =
                "Gives the sum, the mean and the percentiles of a number over the saves, or the totals of their items. Never changes a save.",
        footer = {
            "%nExamples:",
            "  dendro stats @live metadata.gold --by metadata.class --against nightly-2026-01-24",
            "  dendro stats @live --items"
        })
final class Stats extends SourceCommand {

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "PATH",
            description = "The number, such as metadata.gold. The matches of a wildcard are added up for each save.")
    private String path = "";

    @Option(
            names = "--items",
            description = "Instead of PATH: the items in containers, with a line for each kind of item.")
    private boolean items;

    @Option(
            names = {"--by", "--group-by"},
            paramLabel = "PATH",
            description = "Gives a line for each value at this path.")
    private String groupBy = "";

    @Option(names = "--where", paramLabel = "EXPR", description = "Counts only the saves that match the filter.")
    private @Nullable Filter filter;

    @Mixin
    private FilterFile filterFile = new FilterFile();

    @Option(
            names = {"--against", "--snapshot"},
            paramLabel = "SNAPSHOT",
            description = "Also gives the figures in this snapshot, and the change since.")
    private @Nullable String snapshot;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (items != path.isBlank()) {
            throw new Unusable("Give either a PATH or --items");
        }
        Filter chosen = requireNonNullElse(filterFile.or(filter, terminal), Filter.ALL);
        FigureQuery query = Unusable.unless(() -> new FigureQuery(chosen, path, groupBy));
        FigureTable table = workspace.snapshots().figures(query, snapshot, terminal.progress());
        if (table.total().now().count() + table.total().before().count() == 0) {
            throw new DendroException(
                    items
                            ? "None of these saves has an item in a container"
                            : "None of these saves has a number at " + path + ". Check the spelling of the path");
        }
        boolean grouped = items || !groupBy.isBlank();
        if (terminal.json()) {
            table.rows().forEach(row -> terminal.line(json(row, grouped, table.isCompared())));
        } else {
            print(table, grouped && !items, terminal);
        }
        if (!table.isExact()) {
            terminal.note(
                    "There are many different values, so the percentiles are rounded. The other figures are exact.");
        }
        return Dendro.OK;
    }

    private static JsonObject json(FigureTable.Row row, boolean grouped, boolean compared) {
        JsonObject line =
                grouped ? json(row.now()).inserting(0, "group", new JsonString(row.group())) : json(row.now());
        return compared ? line.with("before", json(row.before())).with("change", JsonNumber.of(row.change())) : line;
    }

    private static JsonObject json(Figures figures) {
        JsonObject.Builder line = JsonObject.builder();
        figures.all().forEach((name, figure) -> line.add(name, JsonNumber.of(figure)));
        return line.add("exact", figures.isExact()).build();
    }

    private static void print(FigureTable table, boolean withTotal, Terminal terminal) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(
                        Stream.of("", "saves", "sum", "mean", "min", "median", "p90", "p99", "max"),
                        table.isCompared() ? Stream.of("sum before", "change") : Stream.empty())
                .toList());
        Stream.concat(table.rows().stream(), withTotal ? Stream.of(table.total()) : Stream.empty())
                .forEach(row -> {
                    List<String> cells = new ArrayList<>(List.of(row.equals(table.total()) ? "(all)" : row.group()));
                    Figures.NAMES.forEach(
                            name -> cells.add(FigureTable.shown(row.now().all().get(name))));
                    if (table.isCompared()) {
                        cells.addAll(List.of(FigureTable.shown(row.before().sum()), row.changeInWords()));
                    }
                    lines.add(cells);
                });
        int[] widths = IntStream.range(0, lines.get(0).size())
                .map(i -> lines.stream()
                        .mapToInt(line -> line.get(i).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> line : lines) {
            terminal.line(Terminal.column(line.get(0), widths[0] + 1)
                    + IntStream.range(1, line.size())
                            .mapToObj(i -> " ".repeat(widths[i] - line.get(i).length() + 1) + line.get(i))
                            .collect(Collectors.joining(" ")));
        }
    }
}
