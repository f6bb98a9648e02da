package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Mistake;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.ProjectFormat;
import dendro.model.schema.Scalar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One proposal in the making: show it every save, then ask for the result. Not for several threads. */
@Internal
public final class Inference {
    /** In a note, after the name of a field that needs a new version. */
    public static final String UNVERSIONED = " changed with no new version";

    private final Path file;
    private final @Nullable Document before;
    private final @Nullable Project project;
    private final Set<String> notes = new LinkedHashSet<>();
    private final SourceSummary survey;
    private @Nullable SourceSummary chosen;
    private GameReading game = read(GameFiles.NONE, new Assets(List.of()), Progress.NONE);
    private boolean wholeGame;

    /**
     * @param existing the project file that is there, or null
     * @throws DendroException if that has errors
     */
    public Inference(Path file, @Nullable ProjectFile existing) {
        this.file = file;
        this.before = existing == null ? null : existing.document();
        this.project = existing == null ? null : existing.project();
        this.survey = new SourceSummary(project);
    }

    /** @throws DendroException if there are no headers there */
    public void readHeaders(Path folder, Progress progress) {
        if (!Files.exists(folder)) {
            throw new DendroException("There are no headers in " + folder + ": it doesn't exist");
        }
        GameFiles files = GameFiles.under(folder);
        if (files.code().stream().noneMatch(GameFiles.Entry::isHeader)) {
            throw new DendroException("There are no headers (*.h) in " + folder + ". Name the game's Source folder");
        }
        game = read(files, new Assets(List.of()), progress);
        if (game.headers().structs().isEmpty()) {
            notes.add("There is no USTRUCT in " + folder + ", so all structs come from the saves.");
        }
    }

    /** Reads a whole Unreal project. Its defaults then replace those of the file. */
    public void readGame(GameReader reader, Progress progress) {
        GameFiles files = GameFiles.ofProject(reader.root());
        Assets assets = reader.assets(files);
        notes.addAll(GameCode.brief(assets.unread()));
        game = read(files, assets, progress);
        wholeGame = true;
    }

    private GameReading read(GameFiles files, Assets assets, Progress progress) {
        return new GameReading(files, assets, notes::add, progress);
    }

    /**
     * Lets one save decide the structs and versions of its fields.
     *
     * @throws DendroException if it has nothing to go by
     */
    public void choose(Save save) {
        save.value(JsonPath.ROOT);
        SourceSummary one = new SourceSummary(project);
        one.add(save);
        if (one.fieldNames().stream().allMatch(name -> one.field(name).highest() == null)) {
            throw new DendroException(save.key() + " has no field with a schemaVersion to take a struct from."
                    + " Choose a save that the current build has played and saved");
        }
        chosen = one;
    }

    /** Keeps a summary of the save, and not the save. */
    public void add(Save save) {
        survey.add(save);
    }

    public CoreRedirects redirects() {
        return game.config().renames();
    }

    public ProjectProposal proposal() {
        if (survey.unreadable().any()) {
            notes.add(survey.unreadable() + " could not be read, and was skipped; run check to see why.");
        }
        JsonObject start =
                before == null ? JsonObject.builder().add("format", 1).build() : (JsonObject) before.requireRoot();
        JsonObject root = withFields(start);
        if (project == null
                && game.fields().of("character.abilitySystem").isEmpty()
                && survey.field("character.abilitySystem").abilities().any()) {
            root = Sections.editField(root, "character.abilitySystem", entry -> entry.with("enabled", JsonBool.FALSE));
        }
        if (!survey.untyped().isEmpty() && root.get("items") != null && (project == null || chosen == null)) {
            root = Sections.addPlaced(root, survey.untyped());
            notes.add("placed: " + Words.count(survey.untyped().size(), "item") + " with no typeId, such as "
                    + survey.untyped().get(0)
                    + ", can load only if placed in a level. Remove any id that isn't placed in a level.");
        }
        Document after = usable(ProjectFormat.marked(root));
        return new ProjectProposal(file, before, after, List.copyOf(notes));
    }

    private JsonObject withFields(JsonObject start) {

        List<FieldPlan> plans = new FieldPlanner(project, survey, chosen, game, notes::add).plans();
        TypeTable table = new TypeTable(start);
        TypeGuesser guess = new TypeGuesser(survey::isItemId, notes::add);
        HeaderMerge fromHeaders = new HeaderMerge(
                table,
                DeclaredTypes.nestedIn(plans.stream()
                        .map(FieldPlan::header)
                        .filter(Objects::nonNull)
                        .toList()),
                wholeGame,
                project == null ? List.of() : project.fields(),
                notes::add);
        SaveMerge fromSaves = new SaveMerge(table, guess, chosen != null, notes::add);
        Map<String, String> structs = new HashMap<>();
        // Structs that the file has are paired first, and the game's own names are given out before made-up ones.
        for (FieldPlan plan : plans.stream()
                .sorted(Comparator.comparing((FieldPlan each) -> each.header() == null)
                        .thenComparing(each -> each.declared() == Scalar.ANY))
                .toList()) {
            InferredType.Struct header = plan.header();
            if (header != null) {
                structs.put(plan.name(), fromHeaders.merge(plan.declared(), header));
            } else if (plan.declared() != Scalar.ANY) {
                fromSaves.observe(plan.declared(), plan.evidence());
            } else if (plan.evidence().shape().keys().size() > 1) {
                structs.put(plan.name(), table.text(guess.field(plan.evidence(), Names.ofField(plan.name()))));
            }
        }
        fromSaves.apply(fromHeaders::declares);
        JsonObject root = start;
        for (FieldPlan plan : plans) {
            root = Sections.editField(root, plan.name(), entry -> entry(entry, plan, structs.get(plan.name())));
        }
        noteUnversionedChanges(plans, table, structs);
        return table.writeInto(root);
    }

    private JsonObject entry(JsonObject old, FieldPlan plan, @Nullable String struct) {
        JsonObject entry = old;
        if (Boolean.FALSE.equals(plan.enabled())) {
            if (old.get("struct") != null && old.get("enabled") != JsonBool.FALSE) {
                notes.add("The game no longer uses " + plan.name()
                        + ", so it is now disabled. The game won't load what players have stored there.");
            }
            return old.with("enabled", JsonBool.FALSE);
        }
        if (plan.enabled() != null && old.get("enabled") == JsonBool.FALSE) {
            entry = old.without("enabled");
        }
        if (struct != null) {
            Json name = new JsonString(struct);
            entry = old.get("struct") == null ? entry.inserting(0, "struct", name) : entry.with("struct", name);
        }
        return plan.stated() == null || plan.latest() != plan.statedLatest()
                ? entry.with("latest", JsonNumber.of(plan.latest()))
                : entry;
    }

    /** Goes by the file's fields, since a changed struct may be shared with one that has no plan. */
    private void noteUnversionedChanges(List<FieldPlan> plans, TypeTable table, Map<String, String> structs) {
        for (FieldSpec field : project == null ? List.<FieldSpec>of() : project.fields()) {
            String struct = structs.getOrDefault(field.name(), field.type().toString());
            List<String> changes =
                    field.type() == Scalar.ANY || struct.equals(field.type().toString())
                            ? table.changesIn(field.type())
                            : List.of(field.type() + " replaced by " + struct);
            boolean raised = plans.stream()
                    .anyMatch(plan -> plan.name().equals(field.name()) && plan.latest() > plan.statedLatest());
            if (!changes.isEmpty() && !raised && field.enabled()) {
                notes.add(
                        field.name() + UNVERSIONED + " (" + String.join("; ", changes)
                                + "): latest is still " + field.latestFor(null)
                                + ", so no migration runs. If stored saves need a migration, raise SchemaVersion and add a step.");
            }
        }
    }

    /** The text, less each default and limit that doesn't fit its type, as after the type changed. */
    private Document usable(JsonObject proposed) {
        JsonObject root = proposed;
        while (true) {
            Document text = before == null ? ProjectLayout.fresh(root) : ProjectLayout.spliced(before, root);
            Mistake mistake = ProjectFile.of(file, text, Map.of()).mistakes().stream()
                    .filter(Mistake::blocking)
                    .findFirst()
                    .orElse(null);
            if (mistake == null) {
                return text;
            }
            JsonPath path = mistake.path();
            String key = String.valueOf(path.lastName());
            if (path.size() != 4
                    || !Set.of("default", "min", "max").contains(key)
                    || !(path.parent().get(root) instanceof JsonObject member)
                    || member.get(key) == null) {
                throw new DendroException(
                        "The proposal for " + file + " would have an error at " + path + ": " + mistake.message());
            }
            JsonObject rest = member.without(key);
            notes.add(path.from(1).parent() + " doesn't get the " + key + " " + member.get(key) + ": "
                    + mistake.message().replaceFirst(";[^;]*$", "") + ".");
            root = (JsonObject) path.parent().replace(root, rest.size() == 1 ? rest.value(0) : rest);
        }
    }
}
