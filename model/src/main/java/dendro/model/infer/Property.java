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
        boolean isZero = initial != null
                && (form instanceof InferredType.Choice choice
                        ? choice.isZero(initial)
                        : Stream.of(JsonNumber.of(0), JsonBool.FALSE, new JsonString(""), JsonArray.EMPTY)
                                .anyMatch(initial::sameValue));
        return isZero ? details.without("default") : details;
    }
}
