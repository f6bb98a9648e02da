package dendro.model.team;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.json.TextDiff;
import dendro.model.scan.PushedSteps;
import dendro.model.schema.ProjectFile;
import dendro.model.store.sql.TeamDatabase;
import dendro.model.stored.StoredJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The project files of the builds that the realm has run. A member gets a copy of the latest in the home folder. */
record Deployments(TeamDatabase database, Path home) {
    /** @throws DendroException unless the file is usable, and its scripts are in its own folder or below */
    static JsonObject toJson(ProjectFile file) {
        file.project();
        file.scripts().keySet().forEach(name -> scriptFile(file.file(), name));
        return PushedSteps.toJson(file);
    }

    /** Null if none is recorded. */
    @Nullable
    JsonObject get(long id) {
        return database.rows("SELECT project FROM dendro.deployments WHERE id = ?", id).stream()
                .map(row -> Json.parse(row.text(0)) instanceof JsonObject project ? project : JsonObject.EMPTY)
                .findFirst()
                .orElse(null);
    }

    void add(JsonObject project, String description) {
        database.rows("SELECT dendro.deploy(?, ?)", project.toString(), description);
    }

    /** Writes a deployment's files, unless they are there and unchanged. Returns its project file. */
    Path copy(long id) {
        JsonObject project = requireNonNullElse(get(id), JsonObject.EMPTY);
        if (!(project.get("file") instanceof JsonObject root && project.get("scripts") instanceof JsonObject scripts)) {
            throw new DendroException("The team's record of the deployed build is damaged. Record the build again");
        }
        Path file = folder().resolve(UUID.nameUUIDFromBytes(project.toString().getBytes(UTF_8))
                        .toString())
                .resolve(ProjectFile.NAME);
        scripts.toMap().keySet().forEach(name -> write(scriptFile(file, name), StoredJson.text(scripts, name)));
        write(file, root.pretty() + "\n");
        return file;
    }

    /** Where the copies are. */
    Path folder() {
        return home.resolve("deployed");
    }

    /** What differs between two deployments, a line each. */
    static List<String> differences(JsonObject before, JsonObject after) {
        List<String> lines = new ArrayList<>();
        for (Difference difference : Difference.between(before, after)) {
            if (difference.path().startsWith(JsonPath.of("scripts"))
                    && difference.before() instanceof JsonString old
                    && difference.after() instanceof JsonString now) {
                lines.add("The script " + difference.path().lastName() + " has changed");
                lines.addAll(changedLines(old.value(), now.value()));
            } else {
                lines.add(difference.toString().replaceFirst("^file\\.", ""));
            }
        }
        return lines;
    }

    private static List<String> changedLines(String before, String after) {
        List<String> lines = new ArrayList<>();
        for (TextDiff.Row row : TextDiff.rows(before, after)) {
            TextDiff.Line old = row.left();
            TextDiff.Line now = row.right();
            if (row.changed()) {
                if (old != null) {
                    lines.add("  - " + old.number() + ": " + old.text());
                }
                if (now != null) {
                    lines.add("  + " + now.number() + ": " + now.text());
                }
            }
        }
        return lines;
    }

    private static void write(Path file, String text) {
        if (!Files.exists(file) || !Document.read(file).text().equals(text)) {
            StoredJson.write(file, out -> out.write(text.getBytes(UTF_8)));
        }
    }

    private static Path scriptFile(Path projectFile, String name) {
        Path script = ProjectFile.scriptFile(projectFile, name).normalize();
        if (!script.startsWith(requireNonNull(projectFile.normalize().getParent()))) {
            throw new DendroException("The deployed build's script " + name
                    + " is outside the folder of its dendro.json, so the team can't share it");
        }
        return script;
    }
}
