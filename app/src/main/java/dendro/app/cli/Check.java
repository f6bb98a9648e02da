package dendro.app.cli;

import dendro.model.Words;
import dendro.model.check.SourceHealth;
import dendro.model.check.Status;
import dendro.model.file.Folders;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.lint.GameReport;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import dendro.model.scan.PassRule;
import dendro.model.schema.ProjectFile;
import dendro.model.stored.Baseline;
import dendro.model.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Checks whether every save loads. Never writes to the source.",
        footer = {
            "%nExamples:",
            "  dendro check . --after-migration --junit saves.xml",
            "  dendro check OldSaves --strict --baseline known-warnings.json --format github"
        })
final class Check extends SourceCommand {
    private static final int MOST_CAUSES = 20;

    @Option(
            names = "--after-migration",
            description = "Counts a save as passing if it will load after migrate --apply.")
    private boolean afterMigration;

    @Option(names = "--strict", description = "Makes every warning fail.")
    private boolean strict;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Accepts the warnings that this file lists. Errors are never accepted.")
    private @Nullable Path baseline;

    @Option(names = "--update-baseline", description = "Writes the current warnings to the baseline file.")
    private boolean updatesBaseline;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, or github for annotations in GitHub Actions.")
    private OutputFormat format = OutputFormat.TEXT;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Also writes the result as JUnit XML, one test for each save.")
    private @Nullable Path junit;

    @Override
    boolean mayTidy() {
        return false;
    }

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (junit != null && Folders.name(junit).toLowerCase(Locale.ROOT).endsWith(".json")) {
            throw new Unusable("--junit writes XML, and " + junit
                    + " would be read as a save, or overwrite a save. Use a file name that ends in .xml");
        }
        boolean annotates = Annotations.wanted(format, terminal);
        Baseline known = known();
        PassRule rule = new PassRule(afterMigration, strict, known);
        noteIfInferred(workspace, terminal);
        SourceHealth health = new SourceHealth();
        JunitXml xml = new JunitXml();
        AtomicInteger hidden = new AtomicInteger();
        Map<String, Key> unchecked = new TreeMap<>();
        workspace.check(
                report -> {
                    PassRule.Result result = rule.judge(report);
                    health.add(report, result.open());
                    if (result.open().isEmpty()
                            && report.problems().stream()
                                    .anyMatch(problem ->
                                            !problem.isError() && problem.kind().endsWithMigration())) {
                        hidden.incrementAndGet();
                    }
                    if (report.status() == Status.UNCHECKED && !report.fields().isEmpty()) {
                        unchecked.putIfAbsent(String.valueOf(report.typeId()), report.key());
                    }
                    if (junit != null) {
                        xml.add(result, report.status() == Status.UNCHECKED || report.status() == Status.OPAQUE);
                    }
                    if (terminal.json()) {
                        JsonObject line = Terminal.json(report);
                        terminal.line(
                                strict || baseline != null ? line.with("passes", JsonBool.of(result.passes())) : line);
                    } else if (annotates) {
                        annotate(result, workspace, new Annotations(terminal));
                    } else if (!result.open().isEmpty() || !result.passes()) {
                        terminal.line((result.passes() ? "WARNING " : "FAILED  ") + report.key() + ": "
                                + result.open().stream().map(Problem::toString).collect(Collectors.joining(" | ")));
                    }
                },
                terminal.progress());
        noteGame(workspace.game(), terminal);
        unchecked.forEach((type, key) -> {
            Save save = workspace.read(key);
            String why = save == null ? null : workspace.checker().whyUnchecked(save);
            if (why != null) {
                terminal.note("SaveGames of the class " + type + ", such as " + key + ", are not fully checked: " + why
                        + ".");
            }
        });
        reportBaseline(known, rule.accepted(), terminal);
        List<String> setUpFailures = strict ? setUpWarnings(workspace.projectFile()) : List.of();
        xml.failProject(setUpFailures);
        boolean setUpFails = !setUpFailures.isEmpty();
        if (setUpFails) {
            terminal.note("dendro.json or its item catalog has a warning, which fails a strict check.");
        }
        if (afterMigration && hidden.get() > 0) {
            terminal.note("The warnings of " + Words.count(hidden.get(), "save")
                    + " are counted but not listed, because the migration ends them.");
        }
        summarise(health, terminal);
        terminal.summary(health.tally()
                + (strict
                        ? ". With --strict, " + Words.number(rule.failed()) + (rule.failed() == 1 ? " fails" : " fail")
                                + (setUpFails ? ", and dendro.json fails" : "")
                        : ""));
        Path file = junit;
        if (file != null) {
            Unusable.unless(() -> xml.write(file));
        }
        return rule.failed() > 0 || setUpFails ? Dendro.FAILED : Dendro.OK;
    }

    /** Null when a new baseline is to be written. */
    private @Nullable Baseline known() {
        Path file = baseline;
        if (file == null && updatesBaseline) {
            throw new Unusable("--update-baseline needs --baseline FILE");
        }
        if (file == null || updatesBaseline) {
            return file == null ? Baseline.NONE : null;
        }
        if (Files.notExists(file)) {
            throw new Unusable("The baseline " + file + " doesn't exist. To write it, add --update-baseline");
        }
        return Unusable.unless(() -> Baseline.read(file));
    }

    private void reportBaseline(@Nullable Baseline known, Baseline seen, Terminal terminal) {
        Path file = baseline;
        if (file == null) {
            return;
        }
        if (known == null) {
            Unusable.unless(() -> {
                seen.write(file);
                return file;
            });
        }
        int gone = known == null ? 0 : known.accepted().size() - seen.accepted().size();
        terminal.note(file + (known == null ? " now accepts " : " accepted ")
                + Words.count(seen.accepted().size(), "warning") + "."
                + (gone > 0
                        ? " It lists " + Words.number(gone)
                                + " more that no longer occur; --update-baseline removes them."
                        : ""));
    }

    private static List<String> setUpWarnings(@Nullable ProjectFile file) {
        return file == null
                ? List.of()
                : Stream.concat(
                                file.mistakes().stream(),
                                Stream.ofNullable(
                                        file.project().game().catalog().failure()))
                        .map(Object::toString)
                        .toList();
    }

    private static void noteGame(@Nullable GameReport game, Terminal terminal) {
        if (game != null && !game.findings().isEmpty()) {
            terminal.note("Warning: the game's code has "
                    + Words.count(game.findings().size(), "finding") + ". To see them, run: dendro lint \""
                    + game.code().root() + "\"");
        }
        if (game != null && !game.code().unread().isEmpty()) {
            terminal.note("Note: " + Words.count(game.code().unread().size(), "asset")
                    + " of the game could not be read. " + game.code().unread().get(0));
        }
    }

    private static void annotate(PassRule.Result result, Workspace workspace, Annotations out) {
        Save save = result.open().isEmpty() ? null : workspace.read(result.key());
        Path file = save == null || save.origin().onRealm()
                ? null
                : Path.of(save.origin().location());
        for (Problem problem : result.open()) {
            // The saves of a map share a file, and a problem's path starts inside its save.
            boolean locatable = file != null
                    && result.key().kind() == Kind.CHARACTER
                    && Objects.requireNonNull(save).root() != null;
            int line = locatable
                    ? Objects.requireNonNull(save)
                            .document()
                            .locate(List.of(problem.path()))
                            .get(0)
                            .line()
                    : 0;
            out.print(!result.passes(), file, line, problem.kind().toString(), result.key() + ": " + problem);
        }
    }

    private static void summarise(SourceHealth health, Terminal terminal) {
        List<SourceHealth.Cause> causes = health.causes();
        if (!causes.isEmpty()) {
            terminal.summary("By cause:");
        }
        causes.stream()
                .limit(MOST_CAUSES)
                .forEach(cause -> terminal.summary("  " + Terminal.column(Words.count(cause.saves(), "save"), 14)
                        + cause.kind().title() + " (" + cause.kind() + ")"
                        + (cause.place().isRoot() ? "" : " at " + cause.place())));
        if (causes.size() > MOST_CAUSES) {
            terminal.summary("  and " + Words.count(causes.size() - MOST_CAUSES, "more cause"));
        }
    }
}
