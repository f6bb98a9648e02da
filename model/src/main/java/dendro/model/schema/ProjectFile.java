package dendro.model.schema;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.json.Document;
import dendro.model.json.JsonString;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A {@code dendro.json} as it was read, with all its errors. */
public final class ProjectFile {
    public static final String NAME = "dendro.json";

    /** The newest version of the format, which this release reads and writes. */
    public static final int FORMAT = 2;

    /** The key of the steps that belong to structs. */
    @Internal
    public static final String STRUCT_STEPS = "structMigrations";

    @Internal
    public static final String SAVE_GAMES = "saveGames";

    /** The top-level keys, in their usual order. */
    @Internal
    public static final List<String> KEYS = List.of(
            "$schema",
            "format",
            "plugin",
            "migratedByDendro",
            "gameDataVersion",
            "character",
            "player",
            "world",
            "zone",
            "items",
            "placed",
            SAVE_GAMES,
            "worldMigrations",
            STRUCT_STEPS,
            "structs",
            "enums",
            "containers",
            "catalog",
            "zones",
            "pinned",
            "actions");

    private final Path file;
    private final Document document;
    private final Map<String, String> scripts;
    private final List<Mistake> mistakes;
    private final @Nullable Project project;

    ProjectFile(
            Path file,
            Document document,
            Map<String, String> scripts,
            List<Mistake> mistakes,
            @Nullable Project project) {
        this.scripts = Map.copyOf(scripts);
        this.file = file;
        this.document = document;
        this.mistakes = List.copyOf(mistakes);
        this.project = project;
    }

    /** The nearest project file in a folder or above it, or null. */
    public static @Nullable Path find(Path folder) {
        for (Path at = folder.toAbsolutePath().normalize(); at != null; at = at.getParent()) {
            if (Files.isRegularFile(at.resolve(NAME))) {
                return at.resolve(NAME);
            }
        }
        return null;
    }

    /** Never fails: see {@link #mistakes}. */
    public static ProjectFile read(Path file) {
        return of(file, Document.read(file), Map.of());
    }

    /**
     * Reads a text that need not be on disk yet.
     *
     * @param scripts sources that stand in for script files, by the name that a step gives
     */
    public static ProjectFile of(Path file, Document document, Map<String, String> scripts) {
        return new ProjectReader(file.toAbsolutePath().normalize(), scripts).read(document);
    }

    /** The script that a step of a project file names. Either kind of slash will do. */
    public static Path scriptFile(Path projectFile, String name) {
        try {
            return projectFile.resolveSibling(name.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new DendroException(new JsonString(name) + " is not a valid file name", e);
        }
    }

    public Path file() {
        return file;
    }

    public Document document() {
        return document;
    }

    /** The source of each script that a step names and that exists. */
    public Map<String, String> scripts() {
        return scripts;
    }

    /** Whether both have the same path, text, scripts and catalog. */
    public boolean sameAs(@Nullable ProjectFile other) {
        return other != null
                && file.equals(other.file)
                && document.sameAs(other.document)
                && scripts.equals(other.scripts)
                && (project == null
                        || other.project == null
                        || project.game().catalog().sameAs(other.project.game().catalog()));
    }

    /** In the order of the text. */
    public List<Mistake> mistakes() {
        return mistakes;
    }

    public boolean isUsable() {
        return project != null;
    }

    /** @throws DendroException listing every error, unless the file {@link #isUsable} */
    public Project project() {
        if (project != null) {
            return project;
        }
        if (!document.hasText()) {
            throw requireNonNull(document.error());
        }
        String count = mistakes.size() == 1 ? "an error:" : mistakes.size() + " errors:";
        throw new DendroException(file + " has " + count
                + mistakes.stream().map(mistake -> "\n  " + mistake).collect(Collectors.joining()));
    }
}
