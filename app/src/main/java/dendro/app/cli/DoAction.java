package dendro.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.bulk.ActionArguments;
import dendro.model.json.JsonObject;
import dendro.model.plan.ActionJob;
import dendro.model.plan.ActionOutcomes;
import dendro.model.plan.Sheet;
import dendro.model.plan.SheetTargets;
import dendro.model.query.Export;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.schema.ActionSpec;
import dendro.model.workspace.Actions;
import dendro.model.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "do",
        description =
                "Runs one of the actions in dendro.json, on one save or on many, as one push. With no action, lists the actions.",
        footer = {
            "%nExamples:",
            "  dendro do @live compensate character/7f3a --param amount=500 --apply",
            "  dendro do @live compensate --csv payouts.csv --once outage-2026-01 --result paid.csv --apply"
        })
final class DoAction extends WritingCommand {
    private static final int MOST_PROBLEMS = 200;

    @Parameters(index = "1", arity = "0..1", paramLabel = "ACTION", description = "The action's name in dendro.json.")
    private @Nullable String name;

    @Parameters(index = "2..*", paramLabel = "KEY", description = "The saves.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--where", paramLabel = "EXPR", description = "Instead of KEY: every save that matches the filter.")
    private @Nullable Filter filter;

    @Mixin
    private FilterFile filterFile = new FilterFile();

    @Option(
            names = "--ids",
            paramLabel = "FILE",
            description = "Instead of KEY: the saves listed in this file by key or character id.")
    private @Nullable Path ids;

    @Option(
            names = "--csv",
            paramLabel = "FILE",
            description =
                    "Instead of KEY: a spreadsheet with a row for each character or player. Its other columns fill the parameters of the same names.")
    private @Nullable Path csv;

    @Option(
            names = "--id-column",
            paramLabel = "HEADER",
            description =
                    "The spreadsheet's column that names the saves, unless it is called key, id, character or player.")
    private String idColumn = "";

    @Option(
            names = "--param",
            paramLabel = "NAME=VALUE",
            description = "A parameter's value, for every save. May be given several times.")
    private List<String> parameters = new ArrayList<>();

    @Option(
            names = "--once",
            paramLabel = "LABEL",
            description =
                    "Skips every save that has already got this label, from anyone and at any time. A revert frees the label.")
    private @Nullable String once;

    @Option(
            names = "--migrate",
            description = "Migrates an outdated field in the same write, instead of refusing the action.")
    private boolean migrate;

    @Option(
            names = "--result",
            paramLabel = "FILE",
            description = "Writes a CSV file with the outcome of each save or row.")
    private @Nullable Path result;

    @Option(names = "--semicolons", description = "Writes the --result file with semicolons and decimal commas.")
    private boolean semicolons;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        filter = filterFile.or(filter, terminal);
        Actions actions = workspace.actions();
        String chosen = name;
        if (chosen == null) {
            return list(actions, terminal);
        }
        ActionSpec action = Unusable.unless(() -> actions.named(chosen));
        requireUsage(terminal);
        String label = requireNonNullElse(once, "");
        List<SheetTargets.Target> rows = List.of();
        ActionJob job;
        if (csv != null) {
            Sheet sheet = sheet(csv, terminal);
            Map<ActionSpec.Parameter, String> columns = Unusable.unless(() -> SheetTargets.byHeaders(sheet, action));
            JsonObject shared = arguments(
                    action,
                    columns.keySet().stream().map(ActionSpec.Parameter::name).collect(Collectors.toSet()));
            String header = idColumn.isBlank() ? idColumnOf(sheet) : idColumn;
            noteUnused(sheet, header, columns.values(), terminal);
            SheetTargets targets = actions.targets(sheet, header, columns).requireClean(MOST_PROBLEMS);
            rows = targets.targets();
            job = ActionJob.of(action, targets, shared, migrate, label);
        } else {
            JsonObject shared = arguments(action, Set.of());
            job = new ActionJob(
                    action,
                    saves(workspace, terminal),
                    requireNonNullElse(filter, Filter.ALL),
                    shared,
                    List.of(),
                    migrate,
                    label);
        }
        ActionOutcomes outcomes = new ActionOutcomes(job);
        actions.run(job, options(action.label()), printer(terminal).andThen(outcomes), terminal.progress());
        outcomes.totals().forEach(terminal::note);
        int exit = finish(terminal);
        String proposal = proposal();
        if (proposal != null) {
            outcomes.proposedAs(proposal);
        }
        if (result != null) {
            outcomes.write(result, semicolons ? Export.CSV_SEMICOLONS : Export.CSV, rows);
        }
        return exit;
    }

    private void requireUsage(Terminal terminal) {
        if (Stream.of(!keys.isEmpty(), filter != null, ids != null, csv != null)
                        .filter(given -> given)
                        .count()
                != 1) {
            throw new Unusable("Say which saves: give exactly one of KEY, --where, --ids and --csv");
        } else if (filter != null && filter.toString().isEmpty()) {
            throw new Unusable("--where is empty. For every character, write --where 'kind = character'");
        } else if (once != null && once.isBlank()) {
            throw new Unusable("--once is empty. Give a label, such as outage-2026-01");
        } else if (csv == null && !idColumn.isEmpty()) {
            throw new Unusable("--id-column needs --csv");
        } else if (result != null
                && (!Files.isDirectory(requireNonNull(result.toAbsolutePath().getParent()))
                        || Files.isDirectory(result))) {
            throw new Unusable("--result must name a file in a folder that exists");
        } else if (result != null
                && Stream.of(csv, ids)
                        .anyMatch(input -> input != null
                                && input.toAbsolutePath()
                                        .normalize()
                                        .equals(requireNonNull(result)
                                                .toAbsolutePath()
                                                .normalize()))) {
            throw new Unusable("--result would overwrite the file that is read. Choose another name");
        } else if (result != null
                && Files.isRegularFile(result)
                && terminal.input().read(result).contains("," + Outcome.WRITTEN + ",")) {
            throw new Unusable(result + " has the result of an earlier push. Choose another name for --result");
        }
    }

    private List<Key> saves(Workspace workspace, Terminal terminal) {
        if (filter != null) {
            return workspace.actions().matching(filter, terminal.progress());
        }
        return ids != null
                ? EditCommand.listed(workspace, ids, terminal)
                : keys(workspace, keys).stream().distinct().toList();
    }

    private JsonObject arguments(ActionSpec action, Set<String> inColumns) {
        Map<String, String> typed = new LinkedHashMap<>();
        for (String parameter : parameters) {
            String[] parts = parameter.split("=", 2);
            if (parts.length < 2 || typed.put(parts[0].strip(), parts[1]) != null) {
                throw new Unusable(
                        parts.length < 2
                                ? "Write --param as NAME=VALUE, as in amount=500"
                                : parts[0] + " is given twice");
            }
        }
        return Unusable.unless(() -> ActionArguments.of(action, typed, inColumns));
    }

    private Sheet sheet(Path file, Terminal terminal) {
        Sheet sheet = Unusable.unless(() -> Sheet.find(terminal.input().read(file), idColumn));
        if (sheet == null) {
            throw new Unusable(file + " has no column called "
                    + (idColumn.isBlank()
                            ? "key, id, character or player. Add a header row, or name the column with --id-column"
                            : idColumn)
                    + ". The file must be CSV: in Excel, use Save As");
        }
        return sheet;
    }

    private static String idColumnOf(Sheet sheet) {
        try {
            return sheet.idColumn();
        } catch (DendroException e) {
            throw (Unusable) new Unusable(e.getMessage() + ", with --id-column").initCause(e);
        }
    }

    /** A misspelt header would otherwise give everyone a parameter's default. */
    private static void noteUnused(Sheet sheet, String idColumn, Collection<String> used, Terminal terminal) {
        List<String> unused = sheet.header().stream()
                .filter(header -> !header.isEmpty()
                        && !used.contains(header)
                        && sheet.header().indexOf(header) != sheet.column(idColumn))
                .toList();
        if (!unused.isEmpty()) {
            terminal.note("These columns match no parameter, and are not used: " + String.join(", ", unused) + ".");
        }
    }

    private static int list(Actions actions, Terminal terminal) {
        for (ActionSpec action : actions.list()) {
            JsonObject.Builder types = JsonObject.builder();
            action.parameters()
                    .forEach(parameter ->
                            types.add(parameter.name(), parameter.type().toString()));
            if (terminal.json()) {
                terminal.line(JsonObject.builder()
                        .add("name", action.name())
                        .add("label", action.label())
                        .add("parameters", types.build())
                        .build());
            } else {
                terminal.line(Terminal.column(action.name(), 20)
                        + action.label()
                        + action.parameters().stream()
                                .map(parameter -> "  --param " + parameter.name() + "=" + parameter.type())
                                .collect(Collectors.joining()));
            }
        }
        if (actions.list().isEmpty()) {
            terminal.note("There are no actions. Add them to dendro.json, under \"actions\".");
        }
        return Dendro.OK;
    }
}
