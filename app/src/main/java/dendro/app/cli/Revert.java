package dendro.app.cli;

import dendro.model.save.Key;
import dendro.model.workspace.History;
import dendro.model.workspace.PushedSave;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "revert",
        description =
                "Reverts a push. A save that hasn't changed since is restored byte for byte. Other saves keep the player's later progress.",
        footer = {"%nExamples:", "  dendro revert . 281a71 --apply", "  dendro revert . 281a71 --prefer theirs --apply"
        })
final class Revert extends WritingCommand {
    @Parameters(
            index = "1",
            paramLabel = "PUSH_ID",
            description = "The push's id, from dendro history. The last six characters are enough.")
    @SuppressWarnings("NullAway.Init")
    private String id;

    @Option(names = "--key", paramLabel = "KEY", description = "Reverts only this save. May be given several times.")
    private List<String> keys = new ArrayList<>();

    @Mixin
    private Preference preference = new Preference();

    @Override
    boolean offersPreference() {
        return !preference.isGiven();
    }

    @Override
    int write(Workspace workspace, Terminal terminal) {
        History history = workspace.history();
        Set<String> earlier = Unusable.unless(() -> history.revertedBy(id));
        List<PushedSave> saves = keys.isEmpty() ? List.of() : history.saves(id);
        List<Key> chosen = keys.stream()
                .map(key -> saves.stream()
                        .map(PushedSave::key)
                        .filter(pushed -> pushed.toString().equals(key))
                        .findFirst()
                        .orElseThrow(() -> new Unusable("Push " + id + " didn't write " + key)))
                .toList();
        earlier.forEach(by -> terminal.note("Changes that push " + by + " already reverted are skipped."));
        history.revert(id, chosen, preference.applyTo(options("")), printer(terminal), terminal.progress());
        int exit = finish(terminal);
        return leavesFailingAtOtherVersion() ? Dendro.FAILED : exit;
    }
}
