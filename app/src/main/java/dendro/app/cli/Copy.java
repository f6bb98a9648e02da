package dendro.app.cli;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.save.Save;
import dendro.model.workspace.SaveCopy;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "copy",
        description =
                "Copies a save to another source, or to a single file, and converts it to the target's format. A character starts at its last location, and its blobs go along.",
        footer = {
            "%nExamples:",
            "  dendro copy @live character/7f3a . --slot 0 --apply",
            "  dendro copy @live character/7f3a bug-1234.json --anonymise --apply"
        })
@SuppressWarnings("NullAway.Init")
final class Copy extends WritingCommand {
    @Parameters(index = "1", paramLabel = "KEY", description = "The save.")
    private String key;

    @Parameters(index = "2", paramLabel = "TARGET", description = "A source, or a file that ends in .json.")
    private String target;

    @Option(
            names = "--slot",
            paramLabel = "N",
            description = "Replaces the character of editor client N; 0 is 000.json. Default: the next free file.")
    private @Nullable Integer slot;

    @Option(names = "--as", paramLabel = "KEY", description = "The save to replace or create in the target.")
    private @Nullable String as;

    @Option(
            names = {"--anonymise", "--anonymize"},
            description = "Replaces a character's ids and name.")
    private boolean anonymise;

    @Override
    int write(Workspace workspace, Terminal terminal) {
        if (slot != null && (slot < 0 || as != null)) {
            throw new Unusable("--slot must be 0 or more, and can't be used with --as");
        }
        List<Save> found = workspace.find(key);
        if (found.size() > 1) {
            throw new DendroException(
                    found.size() + " saves have the key " + key + ". Give one of them another id in the window");
        }

        Source named = Unusable.unless(() -> Source.parse(target, parent.settings(), parent.passwords()));
        List<Workspace> opened = new ArrayList<>();
        try {
            SaveCopy copy = SaveCopy.of(
                    workspace,
                    found.get(0).key(),
                    anonymise,
                    new SaveCopy.Place(named, requireNonNullElse(slot, -1), as),
                    () -> {
                        opened.add(writesTo(openOther(target, terminal)));
                        return opened.get(0);
                    });
            if (opened.isEmpty() && options("").proposes()) {
                throw new Unusable("Only a copy into a realm that has a team can be proposed");
            }
            terminal.note(copy.effect());
            copy.push(options("")).forEach(printer(terminal));
            return finish(terminal);
        } finally {
            opened.forEach(into -> into.takeWarnings().forEach(terminal::note));
            opened.forEach(Workspace::close);
        }
    }
}
