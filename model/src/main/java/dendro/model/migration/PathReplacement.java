package dendro.model.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.binary.TreeNames;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.schema.WorldStep;
import java.util.HexFormat;
import java.util.stream.Stream;

/** Applies {@code replaceClass} or {@code replaceAsset} to every string and key of a tree. */
public final class PathReplacement {
    private PathReplacement() {}

    /** @throws StepFailure if the old path is also in bytes that Dendro can't decode */
    public static Json apply(WorldStep step, Json value) {
        return apply(step, value, JsonPath.ROOT);
    }

    private static Json apply(WorldStep step, Json value, JsonPath at) {
        if (value instanceof JsonString text) {
            String owner =
                    step.old().startsWith("/Script/") ? step.old() : step.old().replaceFirst("\\..*", "");
            if ((TreeNames.isKept(at.lastName()) || at.equals(JsonPath.of("trailer")))
                    && Stream.of(".", "\0")
                            .anyMatch(end ->
                                    text.value().contains(HexFormat.of().formatHex((owner + end).getBytes(UTF_8))))) {
                throw new StepFailure(at, "the old path is also in " + at + ", which Dendro can't decode");
            }
            String replaced = step.replaced(text.value());
            return replaced.equals(text.value()) ? value : new JsonString(replaced);
        }
        Json result = JsonPath.ROOT
                .then(new JsonPath.Wildcard(true))
                .transform(
                        value,
                        (path, child) -> child instanceof JsonNumber ? child : apply(step, child, at.resolve(path)));
        for (int i = 0; result instanceof JsonObject object && i < object.size(); i++) {
            String key = step.replaced(object.key(i));
            if (!key.equals(object.key(i))) {
                if (object.loadedIndexOf(key) >= 0) {
                    throw new StepFailure(at, at + " has both the old and the new path as keys");
                }
                result = object.renaming(i, key);
            }
        }
        return result;
    }
}
