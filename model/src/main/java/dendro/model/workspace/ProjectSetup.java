package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.AtomicFile;
import dendro.model.file.Folders;
import dendro.model.home.Releases;
import dendro.model.infer.GameReader;
import dendro.model.infer.Inference;
import dendro.model.infer.ProjectProposal;
import dendro.model.json.Document;
import dendro.model.propose.ProposedMigration;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.scan.OpenSource;
import dendro.model.scan.Scan;
import dendro.model.schema.ProjectFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a source's project file, or brings it up to date, from the saves and the game's code. */
public final class ProjectSetup {
    private final OpenSource open;
    private final Path home;
    private final Path source;
    private final Consumer<Path> requireLasting;

    /**
     * @param home the persistence folder
     * @param requireLasting refuses a project file that must not be written
     */
    ProjectSetup(OpenSource open, Path home, Path source, Consumer<Path> requireLasting) {
        this.requireLasting = requireLasting;
        this.open = open;
        this.home = home;
        this.source = source.toAbsolutePath().normalize();
    }

    /**
     * Reads the whole source, and writes nothing.
     *
     * @param headers a folder of C++ headers; null to read the Unreal project around the source, if there is one
     * @param from a save that the current build has just written, or null
     * @throws DendroException if the project file has errors, or the headers or that save are of no use
     */
    public ProjectProposal propose(@Nullable Path headers, @Nullable Key from, Progress progress) {
        return inferred(headers, from, progress).proposal();
    }

    /**
     * As {@link #propose}, with the steps that the changed structs need.
     *
     * @throws DendroException if there is no project file yet, too
     */
    @Internal
    public ProposedMigration proposeMigration(@Nullable Path headers, @Nullable Key from, Progress progress) {
        Inference inference = inferred(headers, from, progress);
        ProjectFile known = open.rules().file();
        if (known == null || Files.notExists(known.file())) {
            throw new DendroException(
                    "There is no dendro.json with the old structs to compare with. Create it first, from the build that wrote the saves");
        }
        ProposedMigration migration = new ProposedMigration(known, inference.proposal(), inference.redirects());
        if (migration.needsSaves()) {
            Scan.<Key>saves(
                    open.store(),
                    save -> {
                        migration.count(save);
                        return save.key();
                    },
                    counted -> {},
                    progress);
        }
        return migration;
    }

    private Inference inferred(@Nullable Path headers, @Nullable Key from, Progress progress) {
        open.rules().reload();
        ProjectFile known = open.rules().file();
        boolean exists = known != null && Files.exists(known.file());
        Path file = known != null ? known.file() : gameFolder().resolve(ProjectFile.NAME);
        if (!exists && holdsSaves(file.getParent())) {
            throw new DendroException(
                    "The game would read " + file + " as a save. Put the project file outside Characters and Maps");
        }
        Inference inference = new Inference(file, exists ? known : null);
        if (from != null) {
            Save save = open.read(from);
            if (save == null) {
                throw new DendroException("There is no save " + from + " in " + home);
            }
            inference.choose(save);
        }
        GameReader game = open.rules().gameReader();
        if (headers != null) {
            inference.readHeaders(headers, progress);
        } else if (game != null) {
            inference.readGame(game, progress);
        }
        Scan.<Save>saves(open.store(), save -> save, some -> some.forEach(inference::add), progress);
        return inference;
    }

    /**
     * Writes the file, and holds the source to it from now on.
     *
     * @throws DendroException if the file is no longer as the proposal found it
     */
    public void write(ProjectProposal proposal) {
        requireLasting.accept(proposal.file());
        Document before = proposal.before();
        try {
            if (proposal.changes()
                    && !AtomicFile.replace(
                            proposal.file(),
                            before == null ? null : before.bytes(),
                            proposal.after().bytes())) {
                throw new DendroException(proposal.file() + (before == null ? " was created" : " changed")
                        + " while the saves were being read or reviewed, so nothing was written. Try again");
            }
        } catch (IOException e) {
            throw DendroException.of("write", proposal.file(), e);
        }
        open.rules().reload();
    }

    /**
     * Keeps the stored saves as a named release, for later builds to be checked against. Returns its folder.
     *
     * @param releases the folder of releases; null for {@code OldSaves} in the game's folder
     * @throws DendroException for a realm, and if the name is taken
     */
    public Path keepRelease(String name, @Nullable Path releases, Progress progress) {
        if (!open.store().can(Capability.EDITOR_SLOTS)) {
            throw new DendroException(
                    "A release is made of a persistence folder. Copy the realm's saves to a folder first");
        }
        Map<String, Path> saveGames = open.store().walk(new ScanHint(Set.of(Kind.SAVEGAME))).stream()
                .filter(bundle -> bundle.key().release().isEmpty())
                .flatMap(bundle -> bundle.read().stream())
                .collect(Collectors.toMap(
                        save -> save.key().id(), save -> Path.of(save.origin().location())));
        return Releases.keep(
                home, saveGames, releases != null ? releases : gameFolder().resolve(Releases.FOLDER), name, progress);
    }

    /** Where a new project file goes: the Unreal project's root, since Saved is not under version control; or else the source's folder. */
    public Path gameFolder() {
        for (Path at = home; at.getParent() != null; at = at.getParent()) {
            if (Folders.name(at).equalsIgnoreCase("Saved")) {
                return requireNonNull(at.getParent());
            }
        }
        Path folder = Files.isDirectory(source) ? source : requireNonNull(source.getParent());
        return holdsSaves(folder) ? requireNonNull(folder.getParent()) : folder;
    }

    private static boolean holdsSaves(@Nullable Path folder) {
        return folder != null && Stream.of("Characters", "Maps").anyMatch(Folders.name(folder)::equalsIgnoreCase);
    }
}
