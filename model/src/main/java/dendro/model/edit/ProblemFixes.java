package dendro.model.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.Spelling;
import dendro.model.check.Checker;
import dendro.model.check.FieldReport;
import dendro.model.game.Contents;
import dendro.model.game.StackMoves;
import dendro.model.json.Document;
import dendro.model.json.Encoding;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.schema.Conversion;
import dendro.model.schema.ItemCatalog;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Works out the fixes for a problem. */
final class ProblemFixes {
    private static final int MOST_ITEMS = 3;

    private ProblemFixes() {}

    static List<ProblemFix> of(Problem problem, Save save, Checker checker) {
        if (save.key().kind().isBytes()) {
            return SaveGameFixes.of(problem, save, checker.project().saveGames());
        }
        Encoding encoding = save.document().encoding();
        if (problem.path().isRoot()
                && problem.kind() != ProblemKind.SLOT_GAP
                && save.root() != null
                && encoding.readableByUnreal() != encoding) {
            return List.of(new ProblemFix.OfSave("Convert to " + encoding.readableByUnreal(), Edit.convertEncoding()));
        }
        return switch (problem.kind()) {
            case DROPPED_VALUE ->
                problem.path().size() == 1 ? unquoted(problem.path(), save) : dropped(problem.path(), save, checker);
            case UNKNOWN_ITEM -> unknownItem(problem, save, checker);
            case MISSING_TYPE -> missingType(save, checker.project());
            case DUPLICATE_INSTANCE -> inPlace(problem, save, checker, "Give it a new id", StackMoves.freshId());
            case DANGLING_REF -> inPlace(problem, save, checker, "Clear the reference", "");
            case ID_MISMATCH ->
                List.of(new ProblemFix.OfSave(
                        "Set id to " + save.key().id(),
                        Edit.set(problem.path(), new JsonString(save.key().id()))));
            default -> List.of();
        };
    }

    /** A problem's path is the one after the steps, which in an outdated field may lead to something else. */
    private static List<ProblemFix> inPlace(Problem problem, Save save, Checker checker, String label, String value) {
        return problem.path().get(save.root()) instanceof JsonString stored
                        && stored.equals(problem.path().get(checker.afterSteps(save)))
                ? List.of(new ProblemFix.OfSave(
                        label, Edit.set(problem.path(), new JsonString(value)).named(label)))
                : List.of();
    }

    /** A field that was stored as a string of JSON. */
    private static List<ProblemFix> unquoted(JsonPath field, Save save) {
        String label = "Store it as an object";
        return field.get(save.root()) instanceof JsonString text
                        && Document.read(text.value().getBytes(UTF_8)).root() instanceof JsonObject object
                ? List.of(new ProblemFix.OfSave(label, Edit.set(field, object).named(label)))
                : List.of();
    }

    private static List<ProblemFix> dropped(JsonPath path, Save save, Checker checker) {
        ValueTypes declarations = new ValueTypes(save, checker);
        FieldReport field = declarations.field(path);
        Member owner = declarations.current(path.parent());
        Json value = path.get(declarations.migrated());
        if (field == null
                || value == null
                || value == JsonNull.NULL
                || owner == null
                || !(owner.type() instanceof StructType)) {
            return List.of();
        }
        boolean raises = !ValueTypes.isOld(field);
        int to = field.latest() + (raises ? 1 : 0);
        String chain = declarations.spec(field).name();
        JsonObject inputs = JsonObject.builder()
                .add("path", everywhere(path, declarations).toString())
                .build();
        List<ProblemFix> fixes = new ArrayList<>();
        JsonPath from = everywhere(path, declarations);
        for (JsonPath home : new NewHomes(save, declarations, path, value).likeliestFirst()) {
            JsonPath inField = everywhere(home, declarations);
            String otherField = String.valueOf(home.head(1).lastName());
            if (home.parent().equals(path.parent())) {
                fixes.add(new ProblemFix.OfProject(
                        "Add a step: rename to " + home.lastName(),
                        chain,
                        to,
                        raises,
                        "rename",
                        inputs.with("newName", new JsonString(String.valueOf(home.lastName())))));
            } else if (home.startsWith(path.head(1))) {
                fixes.add(new ProblemFix.OfProject(
                        "Add a step: move to " + inField,
                        chain,
                        to,
                        raises,
                        "move",
                        inputs.with("newPath", new JsonString(inField.toString()))));
            } else if (!from.hasWildcard()) {
                fixes.add(new ProblemFix.OfProject(
                        "Add a step: move to " + home,
                        chain,
                        to,
                        raises,
                        "move",
                        inputs.with("toField", new JsonString(otherField))
                                .with(
                                        "toVersion",
                                        JsonNumber.of(checker.project()
                                                .spec(save, otherField)
                                                .latestFor(null)))
                                .with("newPath", new JsonString(inField.toString()))));
            }
        }
        fixes.add(
                new ProblemFix.OfProject("Add a step: remove " + path.lastName(), chain, to, raises, "remove", inputs));
        return fixes;
    }

    private static List<ProblemFix> unknownItem(Problem problem, Save save, Checker checker) {
        Project project = checker.project();
        String id = checker.checkWithContents(save)
                .contents()
                .items()
                .filter(item -> item.entry().equals(problem.path()))
                .map(Contents.Item::id)
                .findFirst()
                .orElse(null);
        if (id == null) {
            return List.of();
        }
        return project.game().catalog().rows().stream()
                .map(ItemCatalog.Row::id)
                .filter(other -> Spelling.likeness(id, other) > 0)
                .sorted(Comparator.comparingDouble(other -> -Spelling.likeness(id, other)))
                .limit(MOST_ITEMS)
                .<ProblemFix>map(other -> new ProblemFix.OfProject(
                        "Add a step: replace " + id + " by " + other,
                        ProjectDraft.WORLD,
                        project.gameDataVersion() + 1,
                        false,
                        "replaceItem",
                        JsonObject.builder().add("old", id).add("new", other).build()))
                .toList();
    }

    /** The path inside the field, for every element of its arrays and every entry of its maps. */
    private static JsonPath everywhere(JsonPath path, ValueTypes declarations) {
        JsonPath general = JsonPath.ROOT;
        for (int size = 1; size < path.size(); size++) {
            Member parent = declarations.current(path.head(size));
            general = general.then(
                    parent != null && parent.type() instanceof Type.Dictionary
                            ? new JsonPath.Wildcard(false)
                            : path.segments().get(size));
        }
        return general.generalised();
    }

    private static List<ProblemFix> missingType(Save save, Project project) {
        String type = save.typeId();
        if (type == null) {
            return List.of();
        }
        int to = Math.max(1, project.gameDataVersion());
        Json data = JsonPath.of("data").get(save.root());
        List<ProblemFix> fixes = new ArrayList<>();
        project.fields().stream()
                .filter(spec -> spec.name().startsWith("items."))
                .filter(spec -> !(data instanceof JsonObject object)
                        || Conversion.problems(object, spec.type(), JsonPath.ROOT).stream()
                                .noneMatch(Problem::isError))
                .sorted(Comparator.comparingInt(spec -> data instanceof JsonObject object
                        ? Conversion.problems(object, spec.type(), JsonPath.ROOT)
                                .size()
                        : 0))
                .map(spec -> spec.name().substring("items.".length()))
                .forEach(other -> fixes.add(new ProblemFix.OfProject(
                        "Add a step: replace " + type + " by " + other,
                        ProjectDraft.WORLD,
                        to,
                        false,
                        "replaceType",
                        JsonObject.builder().add("old", type).add("new", other).build())));
        fixes.add(new ProblemFix.OfProject(
                "Add a step: delete every " + type,
                ProjectDraft.WORLD,
                to,
                false,
                "removeType",
                JsonObject.builder().add("type", type).build()));
        return fixes;
    }
}
