package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A project file is marked with the oldest format that can hold it, so that colleagues needn't update for nothing. */
@Internal
public final class ProjectFormat {
    /** The types that format 1 lacks. */
    static final Set<Scalar> NEW_SCALARS =
            Set.of(Scalar.INT8, Scalar.INT16, Scalar.UINT16, Scalar.UINT32, Scalar.UINT64, Scalar.OBJECTPATH);

    private static final Pattern NEW_TYPE = Pattern.compile("[\"<, ]("
            + NEW_SCALARS.stream().map(Scalar::toString).collect(Collectors.joining("|")) + ")[\">,]|map<[^<>\",]+,");

    private static final Pattern NEW_STEP = Pattern.compile(
            "\"step\":\"(toMap|toArray|replaceItem|replaceClass|replaceAsset)\"|\"(toField|onRollback|guid)\":\"[^\"]|\"step\":\"convert\"[^{}]*\"from\":");

    private ProjectFormat() {}

    /** The file, with its {@code format} raised if it has something that format 1 lacks. */
    public static JsonObject marked(JsonObject root) {
        boolean newEnums = root.get("enums") instanceof JsonObject enums
                && !enums.toMap().values().stream().allMatch(ProjectFormat::isPlainEnum);
        if (!newEnums
                && root.get("plugin") == null
                && root.get("pinned") == null
                && root.get("actions") == null
                && root.get(ProjectFile.SAVE_GAMES) == null
                && root.get("migratedByDendro") == null
                && root.get(ProjectFile.STRUCT_STEPS) == null
                && !NEW_STEP.matcher(root.toString()).find()
                && !marksAnArray(root)
                && !NEW_TYPE.matcher(String.valueOf(root.get("structs"))).find()) {
            return root;
        }
        return root.get("format") == null
                ? root.inserting(0, "format", JsonNumber.of(2))
                : root.with("format", JsonNumber.of(2));
    }

    private static boolean marksAnArray(JsonObject root) {
        return root.get("containers") instanceof JsonObject containers
                && containers.toMap().keySet().stream().anyMatch(name -> name.contains("."));
    }

    private static boolean isPlainEnum(Json values) {
        return values instanceof JsonArray array && array.elements().stream().allMatch(JsonString.class::isInstance);
    }
}
