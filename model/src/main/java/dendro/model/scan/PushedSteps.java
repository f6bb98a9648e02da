package dendro.model.scan;

import dendro.model.DendroException;
import dendro.model.journal.Journal;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.stored.StoredJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The steps that a push ran, as its record in the journal keeps them. A rollback needs them after the project file has gone back. */
public final class PushedSteps {
    private static final String KEY = "project";

    private PushedSteps() {}

    /** A recipe that also has a project file and its scripts. */
    public static Recipe addTo(Recipe recipe, @Nullable ProjectFile file) {
        if (file == null || !file.isUsable()) {
            return recipe;
        }
        JsonObject.Builder scripts = JsonObject.builder();
        new TreeMap<>(file.scripts()).forEach(scripts::add);
        JsonObject project = JsonObject.builder()
                .add("file", ((JsonObject) file.document().requireRoot()).without("catalog"))
                .add("scripts", scripts.build())
                .build();
        return new Recipe(recipe.kind(), recipe.details().with(KEY, project), recipe.keys());
    }

    /**
     * Null if the push recorded no steps.
     *
     * @param current today's project file. If one of its scripts has got a {@code revert} since, that script is used.
     */
    static @Nullable Project of(Journal journal, String pushId, @Nullable ProjectFile current) {
        PushHeader push = journal.find(pushId);
        Recipe recipe = push == null ? null : journal.recipe(push);
        if (recipe == null || !(recipe.details().get(KEY) instanceof JsonObject project)) {
            return null;
        }
        if (!(project.get("file") instanceof JsonObject file && project.get("scripts") instanceof JsonObject stored)) {
            throw new DendroException("The record of push " + pushId + " is damaged: its migration steps are missing");
        }
        Map<String, String> scripts = new HashMap<>();
        for (String name : stored.toMap().keySet()) {
            String today = current == null
                    ? ""
                    : current.scripts().containsKey(name) ? current.scripts().get(name) : onDisk(current, name);
            scripts.put(name, today.contains("revert") ? today : StoredJson.text(stored, name));
        }
        return ProjectFile.of(Path.of(ProjectFile.NAME), Document.of(file), scripts)
                .project();
    }

    /** The script's file is still there when only the project file has gone back. */
    private static String onDisk(ProjectFile current, String name) {
        Path file = ProjectFile.scriptFile(current.file(), name);
        return Files.isRegularFile(file) ? Document.read(file).text() : "";
    }
}
