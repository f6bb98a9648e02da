package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.SchemaVersion;
import java.util.stream.Stream;

/**
 * A member of an {@link InferredType.Struct}.
 *
 * @param details its {@code default}, {@code min} and {@code max}, as the project file has them
 */
record Property(String key, InferredType form, JsonObject details) {
    Property(String key, InferredType form) {
        this(key, form, JsonObject.EMPTY);
    }

    boolean isVersion() {
        return key.equalsIgnoreCase(SchemaVersion.KEY);
    }

    /** The details without a default that the type has anyway. */
    JsonObject notableDetails() {
        Json initial = details.get("default");
        Stream<Json> zeros = form instanceof InferredType.Choice choice
                ? Stream.of(new JsonString(choice.values().get(0)))
                : Stream.of(JsonNumber.of(0), JsonBool.FALSE, new JsonString(""), JsonArray.EMPTY);
        return zeros.anyMatch(zero -> zero.sameValue(initial)) ? details.without("default") : details;
    }
}
