package dendro.model.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.binary.BlobContent;
import dendro.model.binary.SaveGame;
import dendro.model.game.Container;
import dendro.model.game.ContainerFinder;
import dendro.model.game.ContainerRules;
import dendro.model.game.Contents;
import dendro.model.game.SaveSummary;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.migration.SaveGameMigration;
import dendro.model.migration.Scripts;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import dendro.model.schema.WorldStep;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds saves to a project. Safe for several threads. */
public final class Checker {
    private final Project project;
    private final ContainerFinder finder;
    private final boolean movesBetweenFields;
    private final Map<String, String> retiredItems = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Scripts scripts = new Scripts();
    private final FieldReports fieldReports = new FieldReports();

    /** @param afterSteps as {@link Checker#afterSteps} gives it; null if the save is unreadable */
    public record Checked(Report report, @Nullable JsonObject afterSteps) {}

    public Checker(Project project) {
        this.project = project;
        finder = new ContainerFinder(project.game());
        movesBetweenFields = project.fields().stream()
                .flatMap(field -> field.steps().stream())
                .anyMatch(step -> step.action() instanceof Step.MoveToField);
        project.worldSteps().stream()
                .filter(step -> step.action() == WorldStep.Action.REPLACE_ITEM)
                .forEach(step -> retiredItems.put(step.old(), step.replacement()));
    }

    public Project project() {
        return project;
    }

    /** Finds every problem that the save alone shows. */
    public Report check(Save save) {
        return check(save, fields(save));
    }

    Report check(Save save, List<FieldCheck> fields) {
        return withContainers(report(save, fields), contents(save, fields));
    }

    /** As {@link #check}, with what is needed to compare the save with the others. */
    @Internal
    public CheckedContents checkWithContents(Save save) {
        List<FieldCheck> fields = fields(save);
        Contents contents = contents(save, fields);
        return new CheckedContents(
                withContainers(report(save, fields), contents), contents, SaveSummary.of(save, contents));
    }

    /** The save as the game holds it after migration and defaults. A field that doesn't load stays as it is stored. */
    public @Nullable JsonObject asLoaded(Save save) {
        if (save.key().kind().isBytes()) {
            return withDefaults(save, false);
        }
        JsonObject root = save.root();
        for (FieldCheck field : fields(save)) {
            JsonObject loaded = loaded(save, field);
            root = loaded == null || root == null
                    ? root
                    : with(root, field.report().name(), loaded);
        }
        return root;
    }

    /**
     * The save with one field as the game would write it: migrated, with its defaults, without what it drops.
     *
     * @throws DendroException if the game would not write that field, or not correctly
     */
    public JsonObject asSaved(Save save, String name) {
        FieldCheck field = fields(save).stream()
                .filter(each -> each.report().name().equalsIgnoreCase(name)
                        && !save.key().kind().isBytes())
                .findFirst()
                .orElseThrow(() -> new DendroException(name + " is not a versioned field of " + save.key()));
        Verdict verdict = field.report().verdict();
        if (verdict == Verdict.OUTDATED && project.isInferred()) {
            throw new DendroException(
                    name
                            + " can't be marked dirty: it is outdated, and without a dendro.json there are no steps to migrate it");
        }
        requireSeparable(save, name);
        JsonObject saved = verdict == Verdict.ABSENT ? field.spec().fresh() : loaded(save, field);
        if (saved == null) {
            throw new DendroException(name + " can't be marked dirty: "
                    + (verdict == Verdict.IGNORED
                            ? "the field is disabled in the game, which never saves it"
                            : field.problems().get(0).cause()));
        }
        return with(requireNonNull(save.root()), name, saved);
    }

    /** @throws DendroException if a field can only be migrated together with another */
    @Internal
    public void requireSeparable(Save save, String name) {
        if (movesBetweenFields
                && fields(save).stream()
                        .anyMatch(field -> field.report().name().equalsIgnoreCase(name) && field.isLinked())) {
            throw new DendroException(
                    name
                            + " can't be migrated alone, because a step moves a value between it and another field. Migrate the whole save first");
        }
    }

    /** Whether {@link #asSaved} would succeed. */
    public boolean canSave(Save save, String name) {
        return !save.key().kind().isBytes()
                && fields(save).stream()
                        .anyMatch(field -> field.report().name().equalsIgnoreCase(name)
                                && !field.isLinked()
                                && (field.report().verdict() == Verdict.ABSENT || loaded(save, field) != null));
    }

    /** The save with every field migrated whose steps all run. Nothing is filled in or dropped. */
    public @Nullable JsonObject afterSteps(Save save) {
        return afterSteps(save, fields(save));
    }

    /** {@link #check} and {@link #afterSteps} at once, with each step run only once. */
    public Checked checked(Save save) {
        List<FieldCheck> fields = fields(save);
        return new Checked(check(save, fields), afterSteps(save, fields));
    }

    private static @Nullable JsonObject afterSteps(Save save, List<FieldCheck> fields) {
        JsonObject root = save.root();
        for (FieldCheck field : fields) {
            JsonObject migrated = field.migrated();
            root = migrated == null || root == null
                    ? root
                    : with(root, field.report().name(), migrated);
        }
        return root;
    }

    List<FieldCheck> fields(Save save) {
        return fields(save, false);
    }

    /** @param forRollback see {@link FieldMoves#deliver} */
    List<FieldCheck> fields(Save save, boolean forRollback) {
        JsonObject root = save.root();
        List<FieldCheck> fields = new ArrayList<>();
        SaveGameCheck saveGame = saveGame(save);
        if (saveGame != null) {
            fields.add(saveGame.field());
        } else if (root != null) {
            for (String name : save.key().kind().fields()) {
                fields.add(BuildCheck.apply(
                        FieldCheck.of(save, root, name, project.spec(save, name), scripts), save, project, scripts));
            }
            FieldMoves.deliver(save, fields, project, scripts, forRollback);
        }
        return fields;
    }

    /** A SaveGame after its steps, with the defaults of its class filled in. Any other save is given as it is. */
    @Internal
    public @Nullable JsonObject withDefaults(Save save, boolean keepsDropped) {
        SaveGameCheck check = saveGame(save);
        SaveGameMigration migration = check == null ? null : check.migration();
        Document current = requireNonNullElse(migration == null ? null : migration.result(), save.document());
        SaveGameDefaults defaults = SaveGameDefaults.of(current, project);
        if (defaults == null) {
            return save.with(current).root();
        }
        return keepsDropped ? defaults.filled() : defaults.loaded();
    }

    /** Why a SaveGame's verdict is {@link Verdict#UNCHECKED}, as a clause; null for any other save. */
    @Internal
    public @Nullable String whyUnchecked(Save save) {
        SaveGame game = SaveGame.of(save.document());
        return game == null
                ? null
                : ClassFit.of(game, project.saveGames().classes().find(game.classPath()))
                        .gap();
    }

    /** Null unless the save is a SaveGame that could be read. */
    @Nullable
    SaveGameCheck saveGame(Save save) {
        SaveGame game = SaveGame.of(save.document());
        return game == null ? null : SaveGameCheck.of(save, game, project, scripts);
    }

    Scripts scripts() {
        return scripts;
    }

    /** The save with one item id renamed in every entry. Its fields must be in today's shape to be searched. */
    JsonObject replaceItem(Save save, JsonObject root, String old, String replacement) {
        Contents contents = Contents.empty();
        for (String name : save.key().kind().fields()) {
            FieldSpec spec = project.spec(save, name);
            int index = root.loadedIndexOf(name);
            if (index >= 0 && spec.enabled()) {
                finder.find(root.value(index), spec.type(), JsonPath.of(root.key(index)), contents);
            }
        }
        Json replaced = root;
        for (Contents.Item item :
                contents.items().filter(item -> item.id().equalsIgnoreCase(old)).toList()) {
            replaced = item.path().replace(replaced, new JsonString(replacement));
        }
        return (JsonObject) replaced;
    }

    private Report report(Save save, List<FieldCheck> fields) {
        JsonObject root = save.root();
        List<Problem> problems = new ArrayList<>(
                root == null ? List.of(SaveRules.unreadable(save)) : SaveRules.problems(save, root, project));
        // What a migration deletes has no other problem worth mending.
        if (save.key().kind() != Kind.ITEM || save.typeId() == null || project.currentType(save.typeId()) != null) {
            for (FieldCheck field : fields) {
                problems.addAll(field.problems());
            }
        }
        if (problems.size() > 1) {
            problems.sort(Comparator.comparing(problem -> !problem.isError()));
        }
        boolean character = save.key().kind() == Kind.CHARACTER;
        return new Report(
                save.key(),
                save.name(),
                character ? save.origin().position() : -1,
                character ? null : save.key().kind().isBytes() ? content(save.document()) : save.typeId(),
                fieldReports.of(fields),
                List.copyOf(problems));
    }

    private static String content(Document document) {
        SaveGame game = SaveGame.of(document);
        return game != null ? SaveClass.shortName(game.classPath()) : BlobContent.kind(document);
    }

    private Contents contents(Save save, List<FieldCheck> fields) {
        Contents contents = Contents.empty();
        for (FieldCheck field :
                SaveSummary.isDestroyed(save) || save.key().kind().isBytes() ? List.<FieldCheck>of() : fields) {
            Verdict verdict = field.report().verdict();
            Json value = verdict == Verdict.INVALID ? null : field.migrated();
            if (value == null && verdict == Verdict.CURRENT) {
                value = field.path().get(save.root());
            }
            if (value != null) {
                finder.find(value, field.spec().type(), field.path(), contents);
            }
        }
        return contents;
    }

    private Report withContainers(Report report, Contents contents) {
        Report whole = report;
        for (Container container : contents.containers()) {
            whole = whole.with(ContainerRules.problems(container, project.game().catalog(), retiredItems));
        }
        for (Contents.Item item : contents.loneItems()) {
            whole = whole.with(
                    ContainerRules.ofId(item.entry(), item.id(), project.game().catalog(), retiredItems));
        }
        return whole;
    }

    static JsonObject with(JsonObject root, String field, JsonObject value) {
        int index = root.loadedIndexOf(field);
        return index < 0 ? root.with(field, value) : root.with(index, value);
    }

    private static @Nullable JsonObject loaded(Save save, FieldCheck field) {
        JsonObject value = switch (field.isLinked() && field.report().verdict() != Verdict.INVALID
                ? Verdict.OUTDATED
                : field.report().verdict()) {
            case NEW -> field.spec().fresh();
            case CURRENT ->
                SchemaVersion.set(
                        (JsonObject) requireNonNull(field.path().get(save.root())),
                        field.report().latest());
            case OUTDATED -> field.migrated();
            default -> null;
        };
        return value == null ? null : Conversion.loaded(value, field.spec().type());
    }
}
