package dendro.app.cli;

import dendro.model.Words;
import dendro.model.infer.GameCode;
import dendro.model.infer.Place;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.lint.Finding;
import dendro.model.lint.GameReport;
import dendro.model.lint.Lint;
import dendro.model.schema.ProjectFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "lint",
        description =
                "Holds dendro.json against the game's C++ and Blueprints, and checks that code against Redwood's rules. Needs no saves. Exits with 1 on any finding.",
        footer = {"%nExample:", "  dendro lint . --format github"})
final class LintGame extends GameCommand {
    @Mixin
    private final ProjectOption projectOption = new ProjectOption();

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text, or github for annotations in GitHub Actions.")
    private OutputFormat format = OutputFormat.TEXT;

    @Override
    int run(GameCode game, Terminal terminal) {
        boolean annotates = Annotations.wanted(format, terminal);
        ProjectFile file = projectOption.read(game);
        if (file == null) {
            terminal.note("No dendro.json was found, so only the game's own code is checked.");
        }
        GameReport report = Lint.run(game, file);
        report.notes().forEach(note -> terminal.note("Note: " + note));
        if (report.checked() == 0) {
            throw new Unusable(
                    "Nothing was checked: no Redwood component, and no struct or SaveGame that dendro.json names, was found in "
                            + game.root() + ". To see what Dendro reads there, run dendro types");
        }
        for (Finding finding : report.findings()) {
            Place place = finding.place();
            if (annotates) {
                new Annotations(terminal)
                        .print(
                                finding.isError(),
                                game.root().resolve(place.file()),
                                place.line(),
                                finding.kind().toString(),
                                finding.message());
            } else if (terminal.json()) {
                terminal.line(JsonObject.builder()
                        .add("kind", finding.kind().toString())
                        .add("severity", finding.severity())
                        .add("message", finding.message())
                        .add("file", place.file())
                        .add("line", place.line() == 0 ? JsonNull.NULL : JsonNumber.of(place.line()))
                        .build());
            } else {
                terminal.line(finding.toString());
            }
        }
        if (report.findings().stream().anyMatch(finding -> finding.kind() == Finding.Kind.SCHEMA_DRIFT)) {
            terminal.note(
                    "To update dendro.json from the game, with the migration steps, run dendro init --propose on the game's folder.");
        }
        terminal.summary(Words.count(report.checked(), "field") + " checked: "
                + (report.findings().isEmpty()
                        ? "no findings"
                        : Words.count(report.findings().size(), "finding")));
        return report.findings().isEmpty() ? Dendro.OK : Dendro.FAILED;
    }
}
