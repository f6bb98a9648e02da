package dendro.app.cli;

import dendro.model.check.Tally;
import dendro.model.file.Folders;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = "Checks whether every save loads. Never writes to the source.",
        footer = {"%nExample:", "  dendro check . --after-migration --junit saves.xml"})
final class Check extends SourceCommand {
    @Option(
            names = "--after-migration",
            description = "Counts a save as passing if it will load after migrate --apply.")
    private boolean afterMigration;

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
        noteIfInferred(workspace, terminal);
        Tally tally = new Tally();
        JunitXml xml = new JunitXml();
        workspace.check(
                report -> {
                    boolean passes = afterMigration ? report.loadsAfterMigration() : report.loads();
                    tally.add(report);
                    if (junit != null) {
                        xml.add(report, passes);
                    }
                    if (terminal.json()) {
                        terminal.report(report);
                    } else if (!report.problems().isEmpty()) {
                        terminal.line((passes ? "WARNING " : "FAILED  ") + report.key() + ": "
                                + report.problems().stream()
                                        .map(Problem::toString)
                                        .collect(Collectors.joining(" | ")));
                    }
                },
                Progress.NONE);
        terminal.summary(tally.toString());
        Stream.ofNullable(junit).forEach(file -> Unusable.unless(() -> xml.write(file)));
        return tally.failing() > (afterMigration ? tally.mendable() : 0) ? Dendro.FAILED : Dendro.OK;
    }
}
