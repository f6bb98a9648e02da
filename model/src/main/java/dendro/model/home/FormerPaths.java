package dendro.model.home;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.journal.FileJournal;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.scan.OpenSource;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The history that a source left under another path when it was moved or renamed. Dendro never adopts it unasked: the
 * other path may be a drive that is only unplugged, and this source a copy of it.
 */
public final class FormerPaths {
    private static final int PUSHES_COMPARED = 3;
    private static final int SAVES_COMPARED = 50;
    private static final int EMPTY_LEVELS = 4;

    private final OpenSource source;
    private final Path journals;
    private final Path home;

    /** @param unfinished how many of its pushes broke off */
    public record Former(String path, int pushes, int unfinished) {
        /** What to tell the user. */
        public String sentence() {
            return "This source seems to have moved from " + path
                    + ", which is now missing or empty. That path has a history of "
                    + Words.count(pushes, "push")
                    + (unfinished > 0 ? ", " + Words.number(unfinished) + " unfinished" : "");
        }
    }

    public FormerPaths(OpenSource source, Path journals, Path home) {
        this.source = source;
        this.journals = journals;
        this.home = home;
    }

    /** The paths that are gone, and whose latest pushes wrote saves with the keys and names of this source's. */
    public List<Former> list() {
        List<Former> found = new ArrayList<>();
        for (String path :
                localPath(source.store().identity()) != null ? FileJournal.sources(journals) : List.<String>of()) {
            String own = source.store().identity();
            if (path.equals(own)
                    || isDatabase(path) != isDatabase(own)
                    || !isGone(path)
                    || Files.exists(dismissal(path))) {
                continue;
            }
            Journal journal = journal(path);
            List<PushHeader> pushes = journal.pushes();
            if (isLikeOurs(journal, pushes)) {
                found.add(new Former(path, pushes.size(), journal.unfinished().size()));
            }
        }
        return found;
    }

    /** One of the {@link #list} that has an unfinished push; null if none has. */
    public @Nullable String withUnfinishedPush() {
        return list().stream()
                .filter(former -> former.unfinished > 0)
                .map(Former::path)
                .findFirst()
                .orElse(null);
    }

    /** Makes a path's pushes, snapshots and staged changes this source's. */
    public void adopt(String typed) {
        String path = known(typed);
        if (!journal(path).unfinished().isEmpty()
                && !isLikeOurs(journal(path), journal(path).pushes())) {
            throw new DendroException(
                    "The latest pushes to " + path
                            + " wrote no save whose key and name match a save here, so that path seems to be a different source. Its unfinished push would change the wrong saves");
        }
        String own = Folders.nameFor(source.store().identity());
        for (String kind : List.of("snapshots", "staged")) {
            for (Path file : Folders.children(home.resolve(kind).resolve(Folders.nameFor(path)))) {
                move(file, home.resolve(kind).resolve(own).resolve(Folders.name(file)));
            }
        }
        journal(source.store().identity()).adopt(journal(path));
    }

    /** Records that a path was another source, so that it is no longer offered. */
    public void dismiss(String typed) {
        StoredJson.write(
                dismissal(known(typed)),
                StoredJson.header(1).add("source", source.store().identity()).build());
    }

    /** The old project folder will do for the path of its saves. */
    private String known(String typed) {
        Path named = Folders.typed(typed).toAbsolutePath().normalize();
        List<String> there = FileJournal.sources(journals).stream()
                .filter(path -> localPath(path) != null
                        && requireNonNull(localPath(path)).startsWith(named))
                .toList();
        List<String> found = there.stream().filter(FormerPaths::isGone).toList();
        if (found.isEmpty() && !there.isEmpty()) {
            throw new DendroException(there.get(0) + " still has saves, so its history can't be adopted");
        }
        if (found.contains(named.toString())) {
            return named.toString();
        }
        if (found.size() != 1) {
            throw new DendroException(
                    found.isEmpty()
                            ? "The journal has no history for " + named
                            : "Several sources were in " + named + ". Name one: " + String.join(", ", found));
        }
        return found.get(0);
    }

    private boolean isLikeOurs(Journal journal, List<PushHeader> pushes) {
        return pushes.stream().limit(PUSHES_COMPARED).anyMatch(push -> wroteSavesLikeOurs(journal, push));
    }

    private boolean wroteSavesLikeOurs(Journal journal, PushHeader push) {
        List<JournalEntry> entries = journal.entries(push.id()).all().stream()
                .filter(entry -> source.store().covers(entry.key()))
                .limit(SAVES_COMPARED)
                .toList();
        Map<Key, Save> saves =
                source.store().read(entries.stream().map(JournalEntry::key).toList());
        return entries.stream().anyMatch(entry -> {
            Save save = saves.get(entry.key());
            return save != null && save.name().equals(entry.name());
        });
    }

    private void move(Path file, Path target) {
        try {
            Files.createDirectories(requireNonNull(target.getParent()));
            Files.move(file, target);
        } catch (FileAlreadyExistsException e) {
            source.warnings()
                    .accept(file + " was not moved, because this source already has a file with the same name.");
        } catch (IOException e) {
            throw DendroException.of("move", file, e);
        }
    }

    private FileJournal journal(String path) {
        return new FileJournal(journals, path, source::newSpool, source.warnings());
    }

    private Path dismissal(String path) {
        return journals.resolve(Folders.nameFor(path))
                .resolve("not-" + Folders.nameFor(source.store().identity()) + ".json");
    }

    private static boolean isGone(String identity) {
        Path path = localPath(identity);
        // A game's SaveGames share the history of its persistence folder, which it may never have had.
        if (path != null
                && path.endsWith("Persistence")
                && !holdsNoFile(path.resolveSibling("SaveGames"), EMPTY_LEVELS)) {
            return false;
        }
        if (path == null || Files.notExists(path)) {
            return path != null;
        }
        // A game that was still running may have made its folders anew.
        return Files.isDirectory(path) && holdsNoFile(path, EMPTY_LEVELS);
    }

    private static boolean holdsNoFile(Path folder, int levels) {
        return levels > 0
                && Folders.children(folder).stream()
                        .allMatch(child -> Files.isDirectory(child) && holdsNoFile(child, levels - 1));
    }

    private static boolean isDatabase(String identity) {
        return identity.matches("(?i).*\\.(db|sqlite3?)");
    }

    /** Null for an address, and for a path of another system. */
    private static @Nullable Path localPath(String identity) {
        try {
            return Path.of(identity).isAbsolute() ? Path.of(identity) : null;
        } catch (InvalidPathException anAddress) {
            return null;
        }
    }
}
