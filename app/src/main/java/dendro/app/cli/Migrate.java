package dendro.app.cli;

import dendro.model.Words;
import dendro.model.check.DryRun;
import dendro.model.check.GameComparison;
import dendro.model.json.JsonObject;
import dendro.model.push.PushOptions;
import dendro.model.push.Role;
import dendro.model.save.ProblemKind;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "migrate",
        description = "Runs the project file's migrations on every save. Data and version change in one write.",
        footer = {"%nExample:", "  dendro migrate . --apply --message 'Release 1.1'"})
final class Migrate extends WritingCommand {
    private static final int MOST_UNKNOWN_ITEMS = 20;

    @Option(
            names = "--compare-with",
            paramLabel = "FOLDER",
            description =
                    "Compares Dendro's migration results with a copy of the same saves that the game has loaded and saved. Writes nothing.")
    private @Nullable Path played;

    @Option(
            names = "--down-to",
            paramLabel = "FILE",
            description =
                    "Runs the steps backward, to the versions in an older build's dendro.json. Use it after reverting a migration, for the characters that were created since.")
    private @Nullable Path older;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        if (workspace.projectFile() == null) {
            throw new Unusable(
                    "migrate needs a dendro.json with the versions and steps, and none was found at or above "
                            + workspace.folder() + ". Give --project, or run init");
        }
        if (older != null) {
            if (played != null) {
                throw new Unusable("Give either --down-to or --compare-with");
            }
            if (!Files.isRegularFile(older)) {
                throw new Unusable("--down-to needs the older build's dendro.json, and there is no file " + older);
            }
            workspace.migrations().runDownTo(older, options("Migrate down"), printer(terminal), terminal.progress());
            return finish(terminal);
        }
        PushOptions options = options("Migrate");
        if (played != null) {
            if (options.applies() || options.proposes()) {
                throw new Unusable(
                        "--compare-with writes nothing; leave out " + (options.applies() ? "--apply" : "--propose"));
            }
            return compare(workspace, terminal, played);
        }
        Team team = workspace.team();
        if (team != null && team.rules().role().includes(Role.VIEWER)) {
            warnOfWaitingChanges(team, terminal);
        }
        DryRun summary = workspace.migrations().run(options, printer(terminal), terminal.progress());
        Stream.of(summary.changes(), summary.drops())
                .forEach(lines ->
                        lines.forEach((what, keys) -> terminal.note(what + " in " + Words.count(keys.size(), "save"))));
        summary.findings().stream()
                .filter(finding -> finding.example().kind() == ProblemKind.UNKNOWN_ITEM)
                .limit(MOST_UNKNOWN_ITEMS)
                .forEach(
                        finding -> terminal.note("Warning: " + finding.example().cause() + ", which is in "
                                + Words.count(finding.keys().size(), "save")
                                + ". If the id was renamed, add a replaceItem step."));
        terminal.note(summary + ".");
        if (!summary.migrating().isEmpty()) {
            terminal.note(summary.rollback());
            if (workspace.realm() != null && !options.keepsTimes() && !options.applies()) {
                terminal.note(
                        "Migrating sets each row's updatedAt to now, so it no longer says when the player last played. To keep it, add --keep-updated-at.");
            }
        }
        summary.awaitingDeployment()
                .forEach((version, keys) -> terminal.note("Deploy the build with " + version + " first. Until then, "
                        + Words.count(keys.size(), "save") + " can't be migrated."));
        return finish(terminal);
    }

    private static void warnOfWaitingChanges(Team team, Terminal terminal) {
        int proposals = team.proposals(0).size();
        int held = team.held().size();
        if (proposals + held > 0) {
            terminal.note("Warning: the team has " + Words.count(proposals, "pending proposal") + " and "
                    + Words.count(held, "held push")
                    + ". Their changes were made for the old versions, and may conflict after the migration.");
        }
    }

    private static int compare(Workspace workspace, Terminal terminal, Path played) {
        List<GameComparison> comparisons =
                Unusable.unless(() -> workspace.migrations().compareWithGame(played, terminal.progress()));
        for (GameComparison each : comparisons) {
            if (terminal.json()) {
                terminal.line(JsonObject.builder()
                        .add("key", each.key().toString())
                        .add("field", each.field())
                        .add("result", each.result().name().toLowerCase(Locale.ROOT))
                        .add("changes", Terminal.differences(each.differences()))
                        .build());
            } else if (each.result().isFault()) {
                terminal.line(each.key() + ", " + each.field() + ": " + each.result());
                each.differences().forEach(difference -> terminal.line("    " + difference + " (steps -> game)"));
            }
        }
        terminal.summary(GameComparison.summary(comparisons));
        return GameComparison.confirms(comparisons) ? Dendro.OK : Dendro.FAILED;
    }
}
