package dendro.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.file.AtomicFile;
import dendro.model.infer.ProjectLayout;
import dendro.model.json.Document;
import dendro.model.json.Encoding;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.ProjectFormat;
import dendro.model.schema.StructPlaces;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project file with edits that aren't saved yet. Edits are spliced into its text, so its formatting stays. A chain
 * is a field's list of steps, by its {@link FieldSpec#name}; a {@link #structChain}; or {@link #WORLD}.
 */
@Internal
public final class ProjectDraft {
    /** The chain of world migrations. */
    public static final String WORLD = "worldMigrations";

    private static final String NEW_SCRIPT = "function migrate(data, raw) {\n  \n}\n";

    private final ProjectFile saved;
    private final Document document;
    private final Map<String, String> scripts;

    private ProjectDraft(ProjectFile saved, Document document, Map<String, String> scripts) {
        this.saved = saved;
        this.document = document;
        this.scripts = Map.copyOf(scripts);
    }

    public static ProjectDraft of(ProjectFile file) {
        return new ProjectDraft(file, file.document(), Map.of());
    }

    /** This draft, once it or an earlier state of it has been saved as that file. */
    public ProjectDraft rebasedOn(ProjectFile file) {
        Map<String, String> unsaved = new HashMap<>(scripts);
        unsaved.entrySet()
                .removeIf(script -> !file.scripts().containsKey(script.getKey())
                        || script.getValue().equals(file.scripts().get(script.getKey())));
        return new ProjectDraft(file, document.sameAs(file.document()) ? file.document() : document, unsaved);
    }

    /** The file as it was when editing began. */
    public ProjectFile saved() {
        return saved;
    }

    /** The draft as a project file, with its errors. */
    public ProjectFile check() {
        return ProjectFile.of(saved.file(), document, scripts);
    }

    public boolean isDirty() {
        return !document.sameAs(saved.document()) || !scripts.isEmpty();
    }

    public static String structChain(String struct) {
        return ProjectFile.STRUCT_STEPS + "." + struct;
    }

    public static String structOf(String chain) {
        return chain.substring(structChain("").length());
    }

    public static boolean isStructChain(String chain) {
        return chain.startsWith(structChain(""));
    }

    /** The fields that the file lists, the structs that have a list of steps, and then {@link #WORLD}. None if it doesn't parse. */
    public List<String> chains() {
        List<String> chains = new ArrayList<>();
        if (document.root() instanceof JsonObject root) {
            for (String section : List.of(
                    "character",
                    "player",
                    "world",
                    "zone",
                    "items",
                    ProjectFile.SAVE_GAMES,
                    ProjectFile.STRUCT_STEPS)) {
                if (root.get(section) instanceof JsonObject listed) {
                    boolean several = !Set.of("player", "world", "zone").contains(section);
                    chains.addAll(
                            several
                                    ? listed.toMap().keySet().stream()
                                            .map(name -> section + "." + name)
                                            .toList()
                                    : List.of(section));
                }
            }
            chains.add(WORLD);
        }
        return chains;
    }

    /** Where a chain's steps lie in the file. Mistakes carry such paths. */
    public static JsonPath stepsPath(String chain) {
        return chain.equals(WORLD) || isStructChain(chain)
                ? owner(chain)
                : owner(chain).key("migrations");
    }

    /** Where a chain's version lies in the file. */
    public static JsonPath latestPath(String chain) {
        return chain.equals(WORLD)
                ? JsonPath.of("gameDataVersion")
                : owner(chain).key("latest");
    }

    public int latest(String chain) {
        if (chain.startsWith(ProjectFile.SAVE_GAMES)
                && Stream.of("latest", "versionProperty")
                        .allMatch(key -> owner(chain).key(key).get(document.root()) == null)) {
            // Every step runs.
            return steps(chain).stream()
                    .mapToInt(step -> step.get("to") instanceof JsonNumber to
                            ? to.decimal().intValue()
                            : 0)
                    .max()
                    .orElse(0);
        }
        return latestPath(chain).get(document.root()) instanceof JsonNumber number
                ? number.decimal().intValue()
                : 0;
    }

    /** The steps as they are written, errors and all. */
    public List<JsonObject> steps(String chain) {
        return stepsPath(chain).get(document.root()) instanceof JsonArray steps
                ? steps.elements().stream()
                        .map(step -> step instanceof JsonObject object ? object : JsonObject.EMPTY)
                        .toList()
                : List.of();
    }

    public ProjectDraft withLatest(String chain, int latest) {
        return latest == latest(chain) ? this : with(latestPath(chain), JsonNumber.of(latest));
    }

    public ProjectDraft withSteps(String chain, List<JsonObject> steps) {
        return withDocument(ProjectLayout.withSteps(
                document, JsonArray.of(steps), steps.size() - steps(chain).size(), list -> {
                    // The list may be a stand-in for the steps, which decide the format.
                    JsonObject marked = ProjectFormat.marked(
                            (JsonObject) put(document.requireRoot(), stepsPath(chain), JsonArray.of(steps)));
                    return put(marked, stepsPath(chain), list);
                }));
    }

    /** Appends a step. If it leads beyond the chain's version, that is raised. */
    public ProjectDraft addingStep(String chain, int to, String kind, JsonObject inputs) {
        return withLatest(chain, Math.max(to, latest(chain))).appending(chain, JsonNumber.of(to), kind, inputs);
    }

    /** @param versions for each field that uses the struct, by its chain, the version that the step leads to. It is raised too. */
    public ProjectDraft addingStructStep(String chain, Map<String, Integer> versions, String kind, JsonObject inputs) {
        ProjectDraft raised = this;
        JsonObject.Builder to = JsonObject.builder();
        for (Map.Entry<String, Integer> field : versions.entrySet()) {
            raised = raised.withLatest(field.getKey(), Math.max(field.getValue(), latest(field.getKey())));
            to.add(FieldSpec.shortName(field.getKey()), field.getValue());
        }
        return raised.appending(chain, to.build(), kind, inputs);
    }

    /** Appends a step with no inputs yet, which leads to the chain's present version, or to that of each field that uses the struct. */
    public ProjectDraft addingBlankStep(String chain, String kind, Project project) {
        if (!isStructChain(chain)) {
            return addingStep(chain, Math.max(1, latest(chain)), kind, JsonObject.EMPTY);
        }
        Map<String, Integer> versions = new LinkedHashMap<>();
        project.fields().stream()
                .filter(field -> !StructPlaces.of(structOf(chain), field.type()).isEmpty())
                .forEach(field -> versions.put(field.name(), Math.max(1, latest(field.name()))));
        return addingStructStep(chain, versions, kind, JsonObject.EMPTY);
    }

    /** The structs that could get a list of steps, and have none yet. */
    public List<String> structsWithoutSteps() {
        List<String> chains = chains();
        return JsonPath.of("structs").get(document.root()) instanceof JsonObject structs
                ? structs.toMap().keySet().stream()
                        .filter(name -> !chains.contains(structChain(name)))
                        .toList()
                : List.of();
    }

    private ProjectDraft appending(String chain, Json to, String kind, JsonObject inputs) {
        JsonObject.Builder step = JsonObject.builder().add("to", to).add("step", kind);
        inputs.toMap().forEach(step::add);
        return withSteps(
                chain,
                Stream.concat(steps(chain).stream(), Stream.of(step.build())).toList());
    }

    /** Pins a value of characters, or unpins it. */
    public ProjectDraft withPin(JsonPath path, boolean pinned) {
        List<Json> paths = new ArrayList<>();
        saved.project().game().pinned().stream()
                .filter(other -> !other.equals(path))
                .forEach(other -> paths.add(new JsonString(other.toString())));
        if (pinned) {
            paths.add(new JsonString(path.toString()));
        }
        JsonObject root = (JsonObject) document.requireRoot();
        return withDocument(document.withRoot(ProjectFormat.marked(
                paths.isEmpty() ? root.without("pinned") : root.with("pinned", JsonArray.of(paths)))));
    }

    /**
     * Sets an entry of one of the file's sections, such as a zone, and makes the section if there is none.
     *
     * @param value null to remove the entry
     */
    public ProjectDraft withEntry(JsonPath path, @Nullable Json value) {
        return withDocument(
                document.withRoot(ProjectFormat.marked(withEntry((JsonObject) document.requireRoot(), path, value))));
    }

    private static JsonObject withEntry(JsonObject owner, JsonPath path, @Nullable Json value) {
        String key = String.valueOf(path.head(1).lastName());
        if (path.size() == 1) {
            return value == null ? owner.without(key) : owner.with(key, value);
        }
        return owner.with(
                key,
                withEntry(owner.get(key) instanceof JsonObject inner ? inner : JsonObject.EMPTY, path.from(1), value));
    }

    /** The whole text, which need not parse. */
    public ProjectDraft withDocument(Document other) {
        return new ProjectDraft(saved, other, scripts);
    }

    public Document document() {
        return document;
    }

    /** Sets a script's source, given with {@code \n} line ends. With null, starts a new script. */
    public ProjectDraft withScript(String name, @Nullable String source) {
        Map<String, String> changed = new HashMap<>(scripts);
        String stored = saved.scripts().get(name);
        String text = source == null ? NEW_SCRIPT : source;
        changed.put(name, stored != null && stored.contains("\r\n") ? text.replace("\n", "\r\n") : text);
        changed.remove(name, stored);
        return new ProjectDraft(saved, document, changed);
    }

    /**
     * Writes the scripts and then the file.
     *
     * @throws DendroException if one of them changed on disk meanwhile; it is not overwritten
     */
    public ProjectFile save() {
        if (!saved.document().sameAs(Document.read(saved.file()))) {
            throw changedMeanwhile(saved.file());
        }
        Set<String> named = chains().stream()
                .flatMap(chain -> steps(chain).stream())
                .flatMap(step -> Stream.ofNullable(step.string("file")))
                .collect(Collectors.toSet());
        scripts.forEach((name, source) -> {
            if (named.contains(name)) {
                saveScript(name, source);
            }
        });
        if (!document.sameAs(saved.document())) {
            write(saved.file(), saved.document().bytes(), document.bytes());
        }
        return ProjectFile.read(saved.file());
    }

    private void saveScript(String name, String source) {
        Path file = ProjectFile.scriptFile(saved.file(), name);
        if (!Files.exists(file)) {
            write(file, null, source.getBytes(UTF_8));
            return;
        }
        Document stored = Document.read(file);
        if (!stored.text().equals(saved.scripts().getOrDefault(name, stored.text()))
                && !stored.text().equals(source)) {
            throw changedMeanwhile(file);
        }
        write(
                file,
                stored.bytes(),
                stored.encoding() == Encoding.ASCII
                        ? source.getBytes(UTF_8)
                        : stored.withText(source).bytes());
    }

    private static void write(Path file, byte @Nullable [] expected, byte[] content) {
        try {
            if (!AtomicFile.replace(file, expected, content)) {
                throw changedMeanwhile(file);
            }
        } catch (IOException e) {
            throw DendroException.of("write", file, e);
        }
    }

    private static DendroException changedMeanwhile(Path file) {
        return new DendroException(
                file
                        + " changed on disk while you were editing it, so it was not overwritten. To load the version on disk, discard your edits");
    }

    private ProjectDraft with(JsonPath path, Json value) {
        return new ProjectDraft(saved, document.withRoot(put(document.requireRoot(), path, value)), scripts);
    }

    private static Json put(@Nullable Json parent, JsonPath path, Json value) {
        if (path.isRoot()) {
            return value;
        }
        JsonObject object = parent instanceof JsonObject given ? given : JsonObject.EMPTY;
        String key = requireNonNull(path.head(1).lastName());
        return object.with(key, put(object.get(key), path.from(1), value));
    }

    private static JsonPath owner(String chain) {
        int dot = chain.indexOf('.');
        return dot < 0
                ? JsonPath.of(chain)
                : JsonPath.of(chain.substring(0, dot)).key(chain.substring(dot + 1));
    }
}
