package dendro.model.migration;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import dendro.model.schema.WorldStep;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Applies a world migration to one save, wherever it finds the old name. */
public final class WorldSteps {
    private static final List<JsonPath> ZONE_NAMES = Stream.of(
                    "lastLocation.zoneName", "redwoodData.lastLocation.zoneName", "state.zoneName")
            .map(JsonPath::parse)
            .toList();

    private final Project project;
    private final WorldIndex index;

    /**
     * A save part of the way through the steps.
     *
     * @param place the name that its map has by now
     */
    public record State(Save save, String place, boolean deleted) {}

    public WorldSteps(Project project, WorldIndex index) {
        this.project = project;
        this.index = index;
    }

    /**
     * Returns the same state if the step finds nothing.
     *
     * @throws StepFailure if it finds the old name while the new one is taken
     */
    public State apply(WorldStep step, State state) {
        Save save = state.save;
        JsonObject root = requireNonNull(save.root());
        boolean typed = save.key().kind() == Kind.ITEM && step.old().equalsIgnoreCase(save.typeId());
        Json changed = switch (step.action()) {
            case REPLACE_TYPE ->
                typed ? save.identityPath("typeId").replace(root, new JsonString(step.replacement())) : root;
            // Item ids are replaced after the fields' steps, once the containers can be found.
            case REMOVE_TYPE, REPLACE_ITEM -> root;
            case REPLACE_CLASS, REPLACE_ASSET -> PathReplacement.apply(step, root);
            case RENAME_ID -> renameId(step, save, root);
            case RENAME_MAP -> renameZone(step, save.origin().onRealm() ? renameRow(step, save.key(), root) : root);
        };
        boolean deleted = typed && step.action() == WorldStep.Action.REMOVE_TYPE;
        boolean ownsMap = step.action() == WorldStep.Action.RENAME_MAP
                && save.key().kind() == Kind.WORLD
                && !save.origin().onRealm();
        String place = ownsMap ? WorldIndex.renamed(state.place, step) : state.place;
        if (!deleted && place.equals(state.place) && changed.equals(root)) {
            return state;
        }
        String obstacle = index.obstacle(save.key().release(), step);
        if (obstacle != null) {
            throw new StepFailure(JsonPath.ROOT, obstacle);
        }
        return new State(save.with(save.document().withRoot(changed)), place, deleted);
    }

    private Json renameId(WorldStep step, Save save, JsonObject root) {
        JsonObject renamed = root;
        for (String field : save.key().kind().fields()) {
            FieldSpec spec = project.spec(save, field);
            int at = root.loadedIndexOf(field);
            if (at >= 0 && spec.enabled()) {
                renamed = renamed.with(at, renameRefs(root.value(at), spec.type(), step));
            }
        }
        boolean own = save.key().kind() == Kind.ITEM && step.old().equalsIgnoreCase(save.storedId());
        return own ? save.identityPath("id").replace(renamed, new JsonString(step.replacement())) : renamed;
    }

    private static Json renameRefs(Json value, Type type, WorldStep step) {
        if (type == Scalar.REF) {
            return value instanceof JsonString id && id.value().equalsIgnoreCase(step.old())
                    ? new JsonString(step.replacement())
                    : value;
        }
        return JsonPath.ROOT.then(new JsonPath.Wildcard(true)).transform(value, (path, child) -> {
            Member member = type.child(path.last());
            return member == null ? child : renameRefs(child, member.type(), step);
        });
    }

    /** On a realm, zone data and items name their zone, and a proxy lists its zones. */
    private static JsonObject renameRow(WorldStep step, Key key, JsonObject root) {
        String member = key.kind() == Kind.WORLD ? "zones" : "zoneName";
        String names = key.place().isEmpty() ? null : root.string(member);
        return names == null
                ? root
                : root.with(
                        member,
                        new JsonString(Arrays.stream(names.split(",", -1))
                                .map(name -> name.replace(name.strip(), WorldIndex.renamed(name.strip(), step)))
                                .collect(Collectors.joining(","))));
    }

    private static Json renameZone(WorldStep step, JsonObject root) {
        Json renamed = root;
        for (JsonPath path : ZONE_NAMES) {
            renamed = path.transform(
                    renamed,
                    (at, name) -> name instanceof JsonString zone
                            ? new JsonString(WorldIndex.renamed(zone.value(), step))
                            : name);
        }
        return renamed;
    }
}
