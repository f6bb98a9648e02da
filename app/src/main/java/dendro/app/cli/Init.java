package dendro.app.cli;

import dendro.model.Words;
import dendro.model.infer.ProjectProposal;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.json.TextDiff;
import dendro.model.lint.GameReport;
import dendro.model.propose.ProposedMigration;
import dendro.model.propose.StepProposal;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.ProjectSetup;
import dendro.model.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "init",
        description =
                "Writes a dendro.json from the game's C++ and Blueprints, and from the saves. If the file already exists, previews the changes.",
        footer = {"%nExample:", "  dendro init MyGame"})
final class Init extends SourceCommand {
    @Option(
            names = "--headers",
            paramLabel = "DIR",
            description =
                    "Reads only the C++ in this folder and its subfolders. Without it, the whole Unreal project around the source is read.")
    private @Nullable Path headers;

    @Option(
            names = "--from",
            paramLabel = "KEY",
            description = "Takes structs and versions from this save, which the current build has just written.")
    private @Nullable String from;

    @Option(names = "--apply", description = "Updates an existing dendro.json. Not needed to create a new file.")
    private boolean apply;

    @Option(
            names = "--propose",
            description = "Also proposes the new version and the migration steps for the structs that changed.")
    private boolean propose;

    @Option(
            names = "--choose",
            paramLabel = "N=OPTION",
            description = "Takes another option for proposal N, such as --choose 2=3. Can be repeated.")
    private final Map<Integer, Integer> chosenOptions = new LinkedHashMap<>();

    @Override
    boolean mayTidy() {
        return false;
    }

    @Override
    boolean createsProject() {
        return true;
    }

    @Override
    int run(Workspace workspace, Terminal terminal) {
        ProjectSetup setup = workspace.projectSetup();
        if (!propose && !chosenOptions.isEmpty()) {
            throw new Unusable("--choose needs --propose");
        }
        StepProposalReport steps = propose
                ? new StepProposalReport(
                        Unusable.unless(() -> setup.proposeMigration(headers, chosen(workspace), terminal.progress())),
                        chosenOptions)
                : null;
        ProjectFile known = workspace.projectFile();
        ProposedMigration skipped = steps == null && apply && known != null && Files.exists(known.file())
                ? Unusable.unless(() -> setup.proposeMigration(headers, chosen(workspace), terminal.progress()))
                : null;
        ProjectProposal proposal = steps != null
                ? steps.result()
                : skipped != null
                        ? skipped.structs()
                        : Unusable.unless(() -> setup.propose(headers, chosen(workspace), terminal.progress()));
        Document before = proposal.before();
        boolean writes = proposal.changes() && (apply || before == null);
        if (writes && steps != null) {
            workspace.saveProject(steps.draft());
        } else if (writes) {
            setup.write(proposal);
        }
        if (terminal.json()) {
            terminal.line(
                    steps == null
                            ? json(proposal, writes)
                            : json(proposal, writes).with("proposals", steps.json()));
        } else if (before != null) {
            diff(TextDiff.rows(before.text(), proposal.after().text()), terminal);
            if (steps != null) {
                steps.print(terminal);
            }
        }
        proposal.notes().forEach(note -> terminal.summary("Note: " + note));
        if (!propose && before != null && proposal.changes() && !writes) {
            terminal.summary("To get the migration steps for these changes too, add --propose.");
        }
        if (skipped != null && !skipped.proposals().isEmpty()) {
            terminal.summary("Warning: no migration step was added for "
                    + skipped.proposals().stream()
                            .map(StepProposal::subject)
                            .distinct()
                            .collect(Collectors.joining(", "))
                    + ". To get the steps, restore the old " + ProjectFile.NAME + " and add --propose.");
        }
        GameReport game = before == null ? workspace.game() : null;
        if (game != null && game.declaresFields()) {
            terminal.summary(
                    "To have item ids and stack sizes checked, add \"containers\" and \"catalog\", or set them up on the window's Project screen.");
        }
        if (writes) {
            terminal.summary((before == null ? "Wrote " : "Updated ") + proposal.file() + ".");
        } else {
            terminal.summary(
                    proposal.changes()
                            ? "Nothing was written. Pass --apply to change " + proposal.file() + "."
                            : proposal.file() + " is up to date.");
        }
        return Dendro.OK;
    }

    private @Nullable Key chosen(Workspace workspace) {
        if (from == null) {
            return null;
        }
        List<Save> found = workspace.find(from);
        if (found.size() > 1) {
            throw new Unusable(found.size() + " saves have the key " + from + ". Choose another save for --from");
        }
        return found.get(0).key();
    }

    private static JsonObject json(ProjectProposal proposal, boolean written) {
        Document before = proposal.before();
        Json after = proposal.after().requireRoot();
        return JsonObject.builder()
                .add("file", proposal.file().toString())
                .add("outcome", written ? "written" : proposal.changes() ? "preview" : "unchanged")
                .add(
                        "changes",
                        Terminal.differences(
                                Difference.between(before == null ? JsonObject.EMPTY : before.root(), after)))
                .add(
                        "notes",
                        JsonArray.of(
                                proposal.notes().stream().map(JsonString::new).toList()))
                .add("project", after)
                .build();
    }

    private static void diff(List<TextDiff.Row> rows, Terminal terminal) {
        List<String> added = new ArrayList<>();
        for (TextDiff.Row row : rows) {
            if (!row.changed()) {
                added.forEach(terminal::line);
                added.clear();
            }
            if (row.folded() > 0) {
                terminal.line("@@ " + Words.count(row.folded(), "unchanged line") + " @@");
            }
            if (row.left() != null) {
                terminal.line(shown(row.changed() ? "-" : " ", row.left()));
            }
            if (row.right() != null && row.changed()) {
                added.add(shown("+", row.right()));
            }
        }
        added.forEach(terminal::line);
    }

    /** The terminal would show a tab as an escape. */
    private static String shown(String sign, TextDiff.Line line) {
        return sign + line.text().replace("\t", "    ");
    }
}
