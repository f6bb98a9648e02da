package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.json.JsonObject;
import dendro.model.workspace.Snapshots;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "snapshot",
        description =
                "Takes a named snapshot of a source, and stores it outside the source. With no name, lists the snapshots.",
        footer = {"%nExamples:", "  dendro snapshot . before-raid", "  dendro snapshot @live --nightly --keep 14"})
final class TakeSnapshot extends SourceCommand {
    private static final int USUALLY_KEPT = 30;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "The snapshot's name.")
    private @Nullable String name;

    @Option(names = "--key", paramLabel = "KEY", description = "Captures only this save. May be given several times.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--force", description = "Replaces a snapshot of the same name.")
    private boolean force;

    @Option(
            names = "--nightly",
            description =
                    "Instead of NAME: names the snapshot by today's date, and deletes the oldest of the snapshots that are named so.")
    private boolean nightly;

    @Option(
            names = "--keep",
            paramLabel = "N",
            description = "With --nightly, how many days keep their snapshots. Default: 30.")
    private @Nullable Integer keep;

    @Option(names = "--apply", description = "Has no effect: a snapshot changes no save, so there is no preview.")
    boolean apply;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        if (name != null && name.isBlank()) {
            throw new Unusable("A snapshot needs a name");
        }
        if (nightly ? name != null || !keys.isEmpty() : keep != null) {
            throw new Unusable(
                    nightly
                            ? "--nightly names the snapshot and takes every save, so leave out NAME and --key"
                            : "--keep needs --nightly");
        } else if (keep != null && keep < 1) {
            throw new Unusable("--keep must be 1 or more");
        }
        Snapshots snapshots = workspace.snapshots();
        List<Snapshots.Snapshot> shown;
        if (nightly) {
            shown = List.of(snapshots.takeNightly(requireNonNullElse(keep, USUALLY_KEPT), terminal.progress()));
        } else {
            shown = name == null
                    ? snapshots.list()
                    : List.of(snapshots.take(name, keys(workspace, keys), force, terminal.progress()));
        }
        for (Snapshots.Snapshot snapshot : shown) {
            if (terminal.json()) {
                terminal.line(JsonObject.builder()
                        .add("name", snapshot.name())
                        .add("time", snapshot.time().toString())
                        .add("saves", snapshot.saves())
                        .add("whole", snapshot.whole())
                        .build());
            } else {
                terminal.line(Terminal.column(snapshot.name(), 28) + Words.time(snapshot.time()) + "  "
                        + Words.count(snapshot.saves(), "save")
                        + (snapshot.whole()
                                ? (workspace.realm() == null
                                        ? ", the whole source"
                                        : ", all but player and global data")
                                : ""));
            }
        }
        return Dendro.OK;
    }
}
