package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.compare.Comparison;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.workspace.Side;
import dendro.model.workspace.Workspace;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description =
                "Compares two sources, snapshots or saves, and exits with 1 if they differ. Array elements are matched by id. Key order and number format (1 or 1.0) are ignored.",
        footer = {
            "%nExamples:",
            "  dendro diff . realm-dev.db",
            "  dendro diff . --other-snapshot before-raid",
            "  dendro diff . --key character/000 --other-key character/001 --patch"
        })
final class Diff extends SourceCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OTHER",
            description = "The source to compare with. Default: SOURCE.")
    private @Nullable String other;

    @Option(names = "--key", paramLabel = "KEY", description = "Compares only this save.")
    private @Nullable String key;

    @Option(
            names = "--other-key",
            paramLabel = "KEY",
            description = "Compares --key with this save in the other source.")
    private @Nullable String otherKey;

    @Option(
            names = "--snapshot",
            paramLabel = "NAME",
            description = "Compares this snapshot of SOURCE instead of its current saves.")
    private @Nullable String snapshot;

    @Option(
            names = "--other-snapshot",
            paramLabel = "NAME",
            description = "Compares this snapshot of the other source instead of its current saves.")
    private @Nullable String otherSnapshot;

    @Option(names = "--all", description = "Also compares timestamps and characters' locations.")
    private boolean everything;

    @Option(
            names = "--patch",
            description = "With --key, prints a JSON Patch that turns the first save into the second.")
    private boolean patch;

    private int differing;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (Stream.of(other, otherKey, snapshot, otherSnapshot).allMatch(Objects::isNull)) {
            throw new Unusable("Name what to compare with: another source, --other-snapshot or --other-key");
        } else if ((patch || otherKey != null) && key == null) {
            throw new Unusable("--patch and --other-key need --key");
        }
        try (Workspace second = other == null ? null : openOther(other, terminal)) {
            Side left = Unusable.unless(() -> side(workspace, snapshot, key));
            Side right = Unusable.unless(() ->
                    side(requireNonNullElse(second, workspace), otherSnapshot, otherKey != null ? otherKey : key));
            int pairs = workspace
                    .comparing()
                    .compare(left, right, everything, comparison -> print(comparison, terminal), terminal.progress());
            if (pairs == 0 && key != null) {
                throw new Unusable(key + " and " + otherKey + " are different kinds of save");
            } else if (patch && differing == 0) {
                terminal.line(JsonArray.EMPTY);
            }
            terminal.note(
                    differing == 0
                            ? "No differences in " + Words.count(pairs, "save") + "."
                            : Words.count(differing, "save") + (differing == 1 ? " differs." : " differ."));
            return differing == 0 ? Dendro.OK : Dendro.FAILED;
        }
    }

    private static Side side(Workspace workspace, @Nullable String snapshot, @Nullable String key) {
        Side side = snapshot == null
                ? workspace.comparing().stored()
                : workspace.comparing().snapshot(snapshot);
        return key == null ? side : side.only(key);
    }

    private void print(Comparison comparison, Terminal terminal) {
        differing++;
        Key right = comparison.right();
        boolean renamed = right != null && !right.equals(comparison.key());
        if (patch) {
            terminal.line(comparison.patch(comparison.differences()));
        } else if (terminal.json()) {
            JsonObject line = JsonObject.builder()
                    .add("key", comparison.key().toString())
                    .add("changes", Terminal.differences(comparison.differences()))
                    .build();
            terminal.line(renamed ? line.with("otherKey", new JsonString(String.valueOf(right))) : line);
        } else {
            terminal.line(comparison.key() + (renamed ? " and " + right : "") + ": " + comparison.summary());
            comparison.differences().stream()
                    .filter(unused -> !comparison.isWhole())
                    .forEach(difference -> terminal.line("    " + difference));
        }
    }
}
