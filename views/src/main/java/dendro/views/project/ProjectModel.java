package dendro.views.project;

import dendro.model.Words;
import dendro.model.edit.InventoryCandidates;
import dendro.model.edit.ProjectDraft;
import dendro.model.infer.GameField;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.lint.GameReport;
import dendro.model.save.Kind;
import dendro.model.save.Progress;
import dendro.model.schema.DataTable;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.Scalar;
import dendro.views.session.Edits;
import dendro.views.session.SourceState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entries of dendro.json that the Project screen sets up. Each change is written at once, unless it would be an error. */
final class ProjectModel {
    static final List<String> ENTRY_PARTS = List.of("item", "count", "slot", "instance");
    static final List<String> COLUMNS = List.of("label", "maxStack", "tag");

    private final SourceState source;
    private final Edits edits;

    /** @param stated what dendro.json says; {@code declared} is what the game's code says */
    record Field(String name, String stated, String declared) {}

    /** One of the file's inventories or zones. */
    record Entry(String name, String detail) {}

    /** Hears how a form's change went. */
    record Reply(Runnable done, Consumer<String> refused) {}

    ProjectModel(SourceState source, Edits edits) {
        this.source = source;
        this.edits = edits;
    }

    /** Null unless there is a project file without errors. */
    @Nullable
    Project project() {
        ProjectFile file = source.projectFile().get();
        return file != null && file.isUsable() ? file.project() : null;
    }

    List<Field> fields() {
        Project project = project();
        GameReport game = source.game().get();
        Set<String> names = new LinkedHashSet<>();
        Kind.CHARACTER.fields().forEach(name -> names.add("character." + name));
        names.addAll(List.of("player", "world", "zone"));
        if (project != null) {
            project.fields().forEach(field -> names.add(field.name()));
        }
        if (game != null) {
            names.addAll(game.code().fields().names());
        }
        List<Field> fields = new ArrayList<>();
        for (String name : names) {
            GameField declared = game == null ? null : game.code().fields().first(name);
            fields.add(new Field(
                    name,
                    project == null ? "" : stated(project.described(name), name),
                    declared == null ? "not found" : declared.detail()));
        }
        return fields;
    }

    List<String> structs() {
        return List.copyOf(object(JsonPath.of("structs")).toMap().keySet());
    }

    /** @param struct empty to check no types */
    void setField(String name, boolean enabled, String struct, int latest, Reply reply) {
        JsonPath entry = ProjectDraft.latestPath(name).parent();
        write(
                draft -> draft.withEntry(entry.key("struct"), struct.isEmpty() ? null : new JsonString(struct))
                        .withEntry(entry.key("latest"), JsonNumber.of(latest))
                        .withEntry(entry.key("enabled"), enabled ? null : JsonBool.FALSE),
                reply);
    }

    List<Entry> inventories() {
        Project project = project();
        return project == null
                ? List.of()
                : project.game().containers().entrySet().stream()
                        .map(each -> new Entry(
                                each.getKey(),
                                (each.getValue().entries().isRoot()
                                                ? "An array of entries"
                                                : "A struct with its entries in "
                                                        + each.getValue().entries())
                                        + ". An entry's item is "
                                        + each.getValue().item() + ", and its count is "
                                        + each.getValue().count() + "."))
                        .toList();
    }

    List<InventoryCandidates.Candidate> candidates() {
        Project project = project();
        return project == null ? List.of() : InventoryCandidates.of(project);
    }

    /** @param parts the entry's members, by {@link #ENTRY_PARTS} */
    void markInventory(String array, Map<String, String> parts, Reply reply) {
        if (parts.getOrDefault("item", "").isEmpty()) {
            reply.refused.accept("Choose the member that holds the item's id");
            return;
        }
        Map<String, String> paths = new LinkedHashMap<>(parts);
        paths.replaceAll(
                (part, member) -> member.isEmpty() ? "" : JsonPath.of(member).toString());
        write(
                draft -> draft.withEntry(
                        JsonPath.of("containers").key(array), JsonObject.EMPTY.with("entry", filled(paths))),
                reply);
    }

    List<Entry> zones() {
        Project project = project();
        return project == null
                ? List.of()
                : project.game().zones().stream()
                        .map(zone -> new Entry(
                                zone.name(),
                                (zone.map() == null ? "" : "Map: " + zone.map() + ". ")
                                        + (zone.spawns().isEmpty()
                                                ? "No spawns are listed."
                                                : "Spawns: " + String.join(", ", zone.spawns()))))
                        .toList();
    }

    /** @param spawns with commas between them */
    void setZone(String name, String map, String spawns, Reply reply) {
        if (name.isBlank()) {
            reply.refused.accept("A zone needs a name");
            return;
        }
        List<JsonString> listed = Stream.of(spawns.split(",", -1))
                .map(String::strip)
                .filter(spawn -> !spawn.isEmpty())
                .map(JsonString::new)
                .toList();
        write(
                draft -> draft.withEntry(
                        JsonPath.of("zones").key(name.strip()),
                        filled(Map.of("map", map)).with("spawns", JsonArray.of(listed))),
                reply);
    }

    void remove(JsonPath entry, Consumer<String> refused) {
        write(draft -> draft.withEntry(entry, null), new Reply(() -> {}, refused));
    }

    /** The catalog's {@code file} or one of its {@link #COLUMNS}; empty if the file doesn't say. */
    String catalog(String key) {
        return Objects.requireNonNullElse(object(JsonPath.of("catalog")).string(key), "");
    }

    /** The game's DataTables, as the project file would name them. */
    List<String> tables() {
        GameReport game = source.game().get();
        return game == null
                ? List.of()
                : game.code().tables().stream()
                        .map(table -> relative(game.code().root().resolve(table.file())))
                        .toList();
    }

    void readTable(String name, Consumer<DataTable> read, Consumer<String> refused) {
        Path projectFile = Objects.requireNonNull(source.projectFile().get()).file();
        source.tasks()
                .inOrder(
                        () -> DataTable.read(ProjectFile.scriptFile(projectFile, name.strip())),
                        read,
                        why -> refused.accept(name + " can't be used: " + why));
    }

    /** @param columns by {@link #COLUMNS} */
    void setCatalog(String file, Map<String, String> columns, Reply reply) {
        readTable(
                file,
                table -> write(
                        draft -> draft.withEntry(
                                JsonPath.of("catalog"),
                                filled(columns).inserting(0, "file", new JsonString(relative(Path.of(file.strip()))))),
                        reply),
                reply.refused);
    }

    void keepRelease(String name, Consumer<Path> kept, Consumer<String> refused) {
        edits.change(
                workspace -> workspace.projectSetup().keepRelease(name.strip(), null, Progress.NONE), kept, refused);
    }

    /** A project file is shared, so it names no path of one machine. */
    private String relative(Path file) {
        ProjectFile project = source.projectFile().get();
        Path folder = project == null ? null : project.file().getParent();
        return (folder != null && file.isAbsolute() && Objects.equals(file.getRoot(), folder.getRoot())
                        ? folder.relativize(file)
                        : file)
                .toString()
                .replace('\\', '/');
    }

    private void write(UnaryOperator<ProjectDraft> change, Reply reply) {
        edits.change(
                workspace -> {
                    ProjectDraft draft = change.apply(ProjectDraft.of(Objects.requireNonNull(workspace.projectFile())));
                    draft.check().project();
                    return workspace.saveProject(draft);
                },
                saved -> reply.done.run(),
                reply.refused);
    }

    private JsonObject object(JsonPath path) {
        ProjectFile file = source.projectFile().get();
        return file != null && path.get(file.document().root()) instanceof JsonObject object
                ? object
                : JsonObject.EMPTY;
    }

    private static JsonObject filled(Map<String, String> texts) {
        JsonObject.Builder object = JsonObject.builder();
        texts.forEach((key, text) -> {
            if (!text.isBlank()) {
                object.add(key, text.strip());
            }
        });
        return object.build();
    }

    private static String stated(@Nullable FieldSpec field, String name) {
        if (field == null) {
            return Project.OFF_BY_DEFAULT.contains(name) ? "not used" : "not listed";
        }
        if (!field.enabled()) {
            return "not used";
        }
        return (field.type() == Scalar.ANY ? "no struct," : field.type().toString()) + " v" + field.latest()
                + (field.steps().isEmpty()
                        ? ""
                        : ", with " + Words.count(field.steps().size(), "step"));
    }
}
