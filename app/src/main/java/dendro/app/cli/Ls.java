package dendro.app.cli;

import dendro.model.Words;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import java.util.Objects;
import picocli.CommandLine.Command;

@Command(name = "ls", description = "Lists the saves, each with its verdict.")
final class Ls extends SourceCommand {
    @Override
    int run(Workspace workspace, Terminal terminal) {
        noteIfInferred(workspace, terminal);
        workspace.check(
                report -> {
                    if (terminal.json()) {
                        terminal.report(report);
                        return;
                    }
                    String name = report.key().kind() == Kind.CHARACTER
                            ? report.name()
                            : Objects.requireNonNullElse(report.typeId(), "");
                    String warnings =
                            report.warnings() == 0 ? "" : "  (" + Words.count(report.warnings(), "warning") + ")";
                    terminal.line(
                            (Terminal.column(report.key(), 40) + Terminal.column(report.status(), 17) + name + warnings)
                                    .stripTrailing());
                },
                Progress.NONE);
        return Dendro.OK;
    }
}
