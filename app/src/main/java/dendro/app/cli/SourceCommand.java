package dendro.app.cli;

import dendro.model.home.FormerPaths;
import dendro.model.infer.GameFolder;
import dendro.model.lint.GameReport;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.realm.Url;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that opens a source. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
abstract class SourceCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description =
                    "An Unreal project, a folder of its saves, or a .sav file; a SQLite file; a postgresql:// or ws:// URL; or @name for a saved connection.")
    private String source;

    @Option(
            names = "--project",
            paramLabel = "FILE",
            description = "The dendro.json to use, instead of the nearest one at or above the source.")
    private @Nullable Path project;

    @ArgGroup(validate = false, heading = "%nFor a realm:%n")
    private RealmOptions realm = new RealmOptions();

    abstract int run(Workspace workspace, Terminal terminal);

    /** False for a command that must not even remove what a crashed push left in the source. */
    boolean mayTidy() {
        return true;
    }

    /** False for the command that finishes such a push, and needs no reminder of it. */
    boolean remindsOfUnfinished() {
        return true;
    }

    /** True for the command whose {@code --project} may name a file that isn't there yet. */
    boolean createsProject() {
        return false;
    }

    private static String confirmation(Workspace workspace) {
        Realm open = workspace.realm();
        return open == null || !open.connection().isProduction() ? "" : " " + NextStep.confirmFlag(open);
    }

    @Override
    final int run(Terminal terminal) {
        try (Workspace workspace = open(source, realm, project, terminal)) {
            for (PushRecord push : mayTidy()
                    ? workspace.interrupted().recover()
                    : workspace.interrupted().list()) {
                if (remindsOfUnfinished()) {
                    terminal.note("Push " + push.id() + " was interrupted: " + push.progress()
                            + (push.damaged() ? ". Check its saves, then close the push with: " : ". Finish it with: ")
                            + "dendro resume " + Url.redacted(source) + " " + push.id()
                            + (push.damaged() ? " --abandon" : confirmation(workspace)) + " --apply"
                            + (workspace.realm() == null
                                    ? ""
                                    : "\nIf the push had options for the realm, such as --director, give those too."));
                }
            }
            try {
                return run(workspace, terminal);
            } finally {
                workspace.takeWarnings().forEach(terminal::note);
            }
        }
    }

    /** The source as it was typed, for a command that the user can paste. */
    final String typedSource() {
        return Url.redacted(source);
    }

    /** What the realm's options say by themselves. */
    final Connection givenRealmOptions() {
        return realm.applyTo(Connection.EMPTY, parent.passwords());
    }

    /** Names the histories that the source seems to have left under other paths. */
    final void noteFormerPaths(Workspace workspace, Terminal terminal, boolean onlyUnfinished) {
        for (FormerPaths.Former former : workspace.history().formerPaths().list()) {
            if (!onlyUnfinished || former.unfinished() > 0) {
                terminal.note(
                        former.sentence() + ". To adopt that history, run: dendro history " + source + " --adopt \""
                                + former.path() + "\". If that path was a different source, use --dismiss instead.");
            }
        }
    }

    /** A second source, with its own project file and none of the first one's options. */
    final Workspace openOther(String text, Terminal terminal) {
        return open(text, new RealmOptions(), null, terminal);
    }

    private Workspace open(String text, RealmOptions options, @Nullable Path projectFile, Terminal terminal) {
        boolean unborn = createsProject() && projectFile != null && Files.notExists(projectFile);
        Passwords passwords = parent.passwords();
        Workspace workspace = Unusable.unless(() -> {
            Settings settings = parent.settings();
            Source named = options.applyTo(Source.parse(text, settings, passwords), settings, passwords);
            if (named instanceof Source.OfRealm opening) {
                opening.connection().warnings().forEach(warning -> terminal.note("Warning: " + warning));
            }
            // An Unreal project declares its structs before it has any saves.
            boolean mayBeEmpty = createsProject()
                    && named instanceof Source.OfFolder folder
                    && GameFolder.around(folder.path()) != null;
            return unborn || mayBeEmpty
                    ? Workspace.openDespiteErrors(named, projectFile, settings, passwords)
                    : Workspace.openOnDemand(named, projectFile, settings, passwords);
        });
        ProjectFile file = workspace.projectFile();
        if (file != null && !unborn) {
            file.mistakes().forEach(mistake -> terminal.note("Warning: " + file.file() + ", " + mistake));
        }
        return workspace;
    }

    /** Says what a command that goes through every save can't know. */
    static void noteIfInferred(Workspace workspace, Terminal terminal) {
        if (workspace.hasOnlySaveGames()) {
            return;
        }
        GameReport game = workspace.projectFile() == null ? workspace.game() : null;
        if (game != null && game.declaresFields()) {
            terminal.note("No dendro.json was found, so the saves are checked against the game's code in "
                    + game.code().root() + ". Fields that the code doesn't declare have no types to check.");
        } else if (workspace.projectFile() == null) {
            terminal.note(
                    "No dendro.json was found, so types aren't checked, and each field's highest version in the saves counts as its latest version.");
        }
        Realm realm = workspace.realm();
        if (realm != null && !realm.hasTable(Kind.CHARACTER) && realm.hasDirector()) {
            terminal.note(
                    "The Realm's API lists only the login's own characters. To list all characters, add the realm's database.");
        } else if (realm != null && realm.hasTable(Kind.CHARACTER)) {
            Stream.of(Kind.WORLD, Kind.ZONE, Kind.ITEM)
                    .flatMap(kind -> Stream.ofNullable(realm.lacks(kind)))
                    .forEach(lack -> terminal.note(lack + "."));
        }
    }

    /** Every save that has one of these keys. */
    static List<Key> keys(Workspace workspace, List<String> keys) {
        return keys.stream()
                .flatMap(key -> workspace.find(key).stream())
                .map(Save::key)
                .toList();
    }
}
