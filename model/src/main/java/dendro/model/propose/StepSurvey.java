package dendro.model.propose;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.Words;
import dendro.model.binary.SaveGame;
import dendro.model.check.Checker;
import dendro.model.check.Report;
import dendro.model.check.VersionCounts;
import dendro.model.edit.ProjectDraft;
import dendro.model.generate.StepInGame;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.Scripts;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SaveGameSpecs;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import dendro.model.schema.StructPlaces;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries one step of a draft on some saves, while it is still being typed. */
@Internal
public final class StepSurvey {
    /** More would make each keystroke wait. */
    public static final int MOST_SAVES = 1_000;

    private static final int DEEPEST = 8;
    private static final int MOST_SUGGESTIONS = 2_000;

    private final ProjectDraft draft;
    private final String chain;
    private final int index;
    private final JsonObject step;
    private final ProjectFile earlier;
    private final Scripts scripts = new Scripts();

    private final SaveClass.Finder classes;

    public StepSurvey(ProjectDraft draft, String chain, int index, SaveClass.Finder classes) {
        this.classes = classes;
        this.draft = draft;
        this.chain = chain;
        this.index = index;
        step = draft.steps(chain).get(index);
        earlier = draft.withSteps(chain, draft.steps(chain).subList(0, index)).check();
    }

    /** The saves that the step would run on. */
    public List<Key> candidates(List<Report> reports) {
        if (!earlier.isUsable()) {
            return List.of();
        }
        if (isOfSaveGames()) {
            return reports.stream()
                    .filter(report -> !report.fields().isEmpty()
                            && report.key().kind().isBytes()
                            && SaveGameSpecs.isAbout(chain, String.valueOf(report.typeId())))
                    .filter(report -> requireNonNullElse(report.fields().get(0).version(), -1)
                            < (step.get("to") instanceof JsonNumber to ? to.doubleValue() : 0))
                    .map(Report::key)
                    .toList();
        }
        return chain.equals(ProjectDraft.WORLD)
                ? reports.stream().map(Report::key).toList()
                : earlier.project().fields().stream()
                        .flatMap(field -> VersionCounts.of(field.name(), earlier.project(), reports)
                                .versions()
                                .headMap(versionOf(field))
                                .values()
                                .stream())
                        .flatMap(List::stream)
                        .distinct()
                        .toList();
    }

    /** @param saves the first of the {@link #candidates}, of which there are {@code total} */
    public StepHints hints(Collection<Save> saves, int total) {
        if (!earlier.isUsable()) {
            return StepHints.NONE;
        }
        String of = " of " + (saves.size() < total ? "the first " : "") + Words.count(saves.size(), "save");
        return chain.equals(ProjectDraft.WORLD)
                ? WorldStepHints.of(step, earlier.project(), saves, of)
                : ofField(saves, of);
    }

    private StepHints ofField(Collection<Save> saves, String of) {
        Project project = earlier.project().withSaveClasses(classes);
        Type type = project.fields().stream()
                .flatMap(field -> places(field).stream()
                        .limit(1)
                        .map(place -> requireNonNull(Member.of("", field.type()).at(place))
                                .type()))
                .findFirst()
                .orElseGet(() -> isOfSaveGames() && !saves.isEmpty()
                        ? project.spec(saves.iterator().next(), SaveGame.DATA).type()
                        : Scalar.ANY);
        JsonPath path = path();
        JsonPath sought = path != null && "set".equals(step.string("step")) ? path.parent() : path;
        Set<JsonPath> stored = new LinkedHashSet<>();
        Set<String> values = new TreeSet<>();
        Set<Key> stopped = new HashSet<>();
        int count = 0;
        for (Save save : saves) {
            List<Json> found = valuesBefore(save, project, stopped);
            found.forEach(value -> addStored(value, type, JsonPath.ROOT, stored));
            List<Json> matches = sought == null
                    ? List.of()
                    : found.stream()
                            .flatMap(value -> sought.matches(value).values().stream())
                            .toList();
            matches.stream()
                    .filter(value -> !value.isContainer() && values.size() < MOST_SUGGESTIONS)
                    .map(StepSurvey::text)
                    .forEach(values::add);
            count += matches.stream()
                            .anyMatch(value -> !(step.get("values") instanceof JsonObject pairs)
                                    || pairs.size() == 0
                                    || pairs.exactIndexOf(text(value)) >= 0)
                    ? 1
                    : 0;
        }
        Member today = path == null ? null : Member.of("", type).at(path);
        List<String> allowed =
                today != null && today.type() instanceof Type.Choice choice ? choice.values() : List.of();
        FieldSpec target = project.described("character." + step.string("toField"));
        Set<JsonPath> declared = new LinkedHashSet<>();
        addDeclared(target == null ? type : target.type(), JsonPath.ROOT, declared);
        List<JsonPath> unused = declared.stream()
                .filter(each -> target != null || !stored.contains(each))
                .toList();
        List<String> members = Stream.concat(stored.stream(), declared.stream())
                .filter(each -> path != null && each.size() == path.size() + 2 && each.startsWith(path))
                .map(JsonPath::lastName)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        Map<String, List<String>> suggestions = Map.of(
                "path",
                        Stream.concat(
                                        stored.stream().sorted(Comparator.comparing(declared::contains)),
                                        unused.stream().filter(each -> target == null))
                                .map(JsonPath::toString)
                                .toList(),
                "newPath", unused.stream().map(JsonPath::toString).toList(),
                "newName",
                        unused.stream()
                                .filter(each -> path != null && each.parent().equals(path.parent()))
                                .map(JsonPath::lastName)
                                .filter(Objects::nonNull)
                                .toList(),
                "key", members,
                "value",
                        "set".equals(step.string("step"))
                                ? allowed.stream()
                                        .map(value -> new JsonString(value).toString())
                                        .toList()
                                : members);
        return new StepHints(
                path == null
                        ? ""
                        : "Matches " + count + of + " below this version"
                                + (stopped.isEmpty()
                                        ? ""
                                        : ". An earlier step fails on " + Words.count(stopped.size(), "save")),
                count == 0,
                count == 0 && path != null && values.isEmpty() ? likely(path, stored) : null,
                suggestions,
                List.copyOf(values),
                allowed,
                inGame());
    }

    private static String text(Json value) {
        return value instanceof JsonString string ? string.value() : value.toString();
    }

    private @Nullable JsonPath path() {
        try {
            JsonPath path = JsonPath.parse(Objects.requireNonNullElse(step.string("path"), ""));
            return path.isRoot() ? null : path;
        } catch (DendroException halfTyped) {
            // The form shows this error already.
            return null;
        }
    }

    private static @Nullable String likely(JsonPath typed, Set<JsonPath> stored) {
        ToDoubleFunction<JsonPath> likeness =
                each -> Spelling.likeness(String.valueOf(typed.lastName()), String.valueOf(each.lastName())) * 2
                        + Spelling.likeness(typed.toString(), each.toString());
        return stored.stream()
                .filter(each -> each.lastName() != null && likeness.applyAsDouble(each) > 1)
                .max(Comparator.comparingDouble(likeness))
                .map(JsonPath::toString)
                .orElse(null);
    }

    private boolean isOfSaveGames() {
        return chain.startsWith(ProjectFile.SAVE_GAMES);
    }

    private String inGame() {
        if (isOfSaveGames()) {
            return "Only Dendro runs a SaveGame's steps.";
        }
        ProjectFile whole = draft.check();
        String struct = ProjectDraft.isStructChain(chain) ? ProjectDraft.structOf(chain) : null;
        return !whole.isUsable()
                ? ""
                : whole.project().fields().stream()
                        .filter(field -> struct != null || field.name().equals(chain))
                        .flatMap(field -> field.steps().stream()
                                .filter(each -> each.index() == index && Objects.equals(each.struct(), struct))
                                .map(each -> StepInGame.of(field, each).sentence()))
                        .findFirst()
                        .orElse("");
    }

    private List<JsonPath> places(FieldSpec field) {
        if (ProjectDraft.isStructChain(chain)) {
            return StructPlaces.of(ProjectDraft.structOf(chain), field.type());
        }
        return field.name().equals(chain) ? List.of(JsonPath.ROOT) : List.of();
    }

    /** The version of a field that the step leads to; 0 if it doesn't run there. */
    private int versionOf(FieldSpec field) {
        Json to = step.get("to") instanceof JsonObject byField ? byField.get(field.shortName()) : step.get("to");
        return to instanceof JsonNumber number && !places(field).isEmpty()
                ? number.decimal().intValue()
                : 0;
    }

    /**
     * What the step would get in a save, once the steps before it have run.
     *
     * @param stopped gets the save if one of those fails
     */
    private List<Json> valuesBefore(Save save, Project project, Set<Key> stopped) {
        if (isOfSaveGames()) {
            return Stream.ofNullable(JsonPath.of(SaveGame.DATA).get(new Checker(project).afterSteps(save)))
                    .toList();
        }
        List<Json> values = new ArrayList<>();
        for (String name : save.key().kind().fields()) {
            FieldSpec field = project.spec(save, name);
            int to = versionOf(field);
            Json stored = JsonPath.of(name).get(save.root());
            Integer version = SchemaVersion.of(stored);
            if (stored instanceof JsonObject object && version != null && version < to) {
                List<Step> before = field.steps().stream()
                        .filter(each -> each.to() < to || each.struct() == null || ProjectDraft.isStructChain(chain))
                        .toList();
                JsonObject result = FieldMigration.run(
                                object,
                                version,
                                new FieldSpec(field.name(), true, to, field.type(), before),
                                ScriptedSave.of(save, name),
                                scripts)
                        .result();
                if (result == null) {
                    stopped.add(save.key());
                }
                places(field)
                        .forEach(place -> values.addAll(
                                result == null
                                        ? List.of()
                                        : place.matches(result.without(SchemaVersion.KEY))
                                                .values()));
            }
        }
        return values;
    }

    private static void addStored(Json value, Type type, JsonPath path, Set<JsonPath> paths) {
        for (int i = 0; i < JsonPath.childCount(value) && paths.size() < MOST_SUGGESTIONS; i++) {
            JsonPath child = value instanceof JsonArray || type instanceof Type.Dictionary
                    ? path.then(new JsonPath.Wildcard(value instanceof JsonArray))
                    : path.childOf(value, i);
            Member member = type.child(child.last());
            paths.add(child);
            addStored(JsonPath.child(value, i), member == null ? Scalar.ANY : member.type(), child, paths);
        }
    }

    private static void addDeclared(Type type, JsonPath path, Set<JsonPath> paths) {
        JsonPath.Segment all = new JsonPath.Wildcard(type instanceof Type.Sequence);
        List<Member> members = type instanceof StructType struct
                ? struct.members()
                : Stream.ofNullable(type.child(all)).toList();
        for (Member member : members) {
            JsonPath child = type instanceof StructType ? path.key(member.key()) : path.then(all);
            if (child.size() <= DEEPEST && paths.size() < MOST_SUGGESTIONS && paths.add(child)) {
                addDeclared(member.type(), child, paths);
            }
        }
    }
}
