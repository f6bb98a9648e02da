package dendro.model.scan;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.file.TextFiles;
import dendro.model.journal.Journal;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.migration.ScriptSyntax;
import dendro.model.realm.RealmShape;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SchemaVersion;
import dendro.model.stored.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The steps that a push ran, as its record in the journal keeps them. A rollback needs them after the project file has gone back. */
public final class PushedSteps {
    private static final String KEY = "project";

    private PushedSteps() {}

    /** A recipe that also has a project file and its scripts. */
    public static Recipe addTo(Recipe recipe, @Nullable ProjectFile file) {
        return file == null || !file.isUsable()
                ? recipe
                : new Recipe(recipe.kind(), recipe.details().with(KEY, toJson(file)), recipe.keys());
    }

    /** A usable project file without its catalog, as {@code file}, and its {@code scripts} by name. */
    public static JsonObject toJson(ProjectFile file) {
        JsonObject.Builder scripts = JsonObject.builder();
        new TreeMap<>(file.scripts()).forEach(scripts::add);
        return JsonObject.builder()
                .add("file", ((JsonObject) file.document().requireRoot()).without("catalog"))
                .add("scripts", scripts.build())
                .build();
    }

    /** Whether a recipe has steps that are not those of a project file. */
    public static boolean differ(Recipe recipe, @Nullable ProjectFile file) {
        Json recorded = recipe.details().get(KEY);
        return recorded != null
                && !comparable(recorded)
                        .equals(comparable(addTo(new Recipe(recipe.kind(), JsonObject.EMPTY, List.of()), file)
                                .details()
                                .get(KEY)));
    }

    /** The change with the project's {@link #digest}, if an operation or a mark has migrated one of its fields. */
    public static Change stamped(Change change, @Nullable ProjectFile file) {
        Intent intent = change.intent();
        if (!intent.steps().isEmpty() || (intent.marked().isEmpty() && intent.operation() == null)) {
            return change;
        }
        JsonObject before = RealmShape.root(change.beforeDocument());
        JsonObject after = RealmShape.root(change.after());
        boolean migrated = change.key().kind().fields().stream().anyMatch(field -> {
            Integer version = SchemaVersion.of(before.loaded(field));
            return version != null && !version.equals(SchemaVersion.of(after.loaded(field)));
        });
        return migrated ? change.with(intent.withSteps(digest(file))) : change;
    }

    /** Equal for two project files only if they migrate alike. */
    public static String digest(@Nullable ProjectFile file) {
        String steps = file == null || !file.isUsable() ? "" : comparable(toJson(file));
        return UUID.nameUUIDFromBytes(steps.getBytes(UTF_8)).toString();
    }

    /** Without what changes no result: pinned values, actions, and the line ends of scripts. */
    private static String comparable(@Nullable Json project) {
        return project instanceof JsonObject both && both.get("file") instanceof JsonObject file
                ? file.without("pinned").without("actions")
                        + String.valueOf(both.get("scripts")).replace("\\r\\n", "\\n")
                : "";
    }

    /**
     * Null if the push recorded no steps.
     *
     * @param current today's project file. If one of its scripts has got a new {@code revert} since, and still migrates alike, that script is used.
     */
    static @Nullable Project of(
            Journal journal, String pushId, @Nullable ProjectFile current, Consumer<String> warnings) {
        PushHeader push = journal.find(pushId);
        return of(push == null ? null : journal.recipe(push), "push " + pushId, current, warnings);
    }

    /**
     * The steps exactly as they ran; null if the recipe has none.
     *
     * @param owner what has the recipe, as in "proposal 3"
     */
    public static @Nullable Project of(@Nullable Recipe recipe, String owner) {
        return of(recipe, owner, null, warning -> {});
    }

    private static @Nullable Project of(
            @Nullable Recipe recipe, String owner, @Nullable ProjectFile current, Consumer<String> warnings) {
        if (recipe == null || !(recipe.details().get(KEY) instanceof JsonObject project)) {
            return null;
        }
        if (!(project.get("file") instanceof JsonObject file && project.get("scripts") instanceof JsonObject stored)) {
            throw new DendroException("The record of " + owner + " is damaged: its migration steps are missing");
        }
        Map<String, String> scripts = new HashMap<>();
        for (String name : stored.toMap().keySet()) {
            String today = current == null
                    ? ""
                    : current.scripts().containsKey(name) ? current.scripts().get(name) : onDisk(current, name);
            String pushed = StoredJson.text(stored, name);
            boolean hasRevert = today.contains("revert");
            boolean usesToday = hasRevert && ScriptSyntax.migratesAlike(pushed, today);
            if (hasRevert && !usesToday) {
                warnings.accept(name + " has changed since " + owner
                        + " in more than its revert function, so Dendro uses the script as it was pushed.");
            }
            scripts.put(name, usesToday ? today : pushed);
        }
        return ProjectFile.of(Path.of(ProjectFile.NAME), Document.of(file), scripts)
                .project();
    }

    /** The script's file is still there when only the project file has gone back. */
    private static String onDisk(ProjectFile current, String name) {
        Path file = ProjectFile.scriptFile(current.file(), name);
        try {
            return Files.isRegularFile(file) ? TextFiles.read(file) : "";
        } catch (IOException e) {
            throw DendroException.of("read", file, e);
        }
    }
}
