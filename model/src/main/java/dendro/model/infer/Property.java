package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.SchemaVersion;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A member of an {@link InferredType.Struct}.
 *
 * @param details its {@code default}, {@code min}, {@code max}, {@code doc} and {@code guid}, as the project file has them
 * @param source null for one that is guessed from saves
 */
record Property(
        String key,
        InferredType form,
        JsonObject details,
        @Nullable Source source) {
    /** @param name as it is declared */
    record Source(String name, Place place, boolean defaultKnown) {}

    Property(String key, InferredType form) {
        this(key, form, JsonObject.EMPTY, null);
    }

    boolean isVersion() {
        return key.equalsIgnoreCase(SchemaVersion.KEY);
    }

    /** The details without a default that the type has anyway. */
    JsonObject notableDetails() {
        Json initial = details.get("default");
        return initial != null && isZero(initial) ? details.without("default") : details;
    }

    private boolean isZero(Json value) {
        if (form instanceof InferredType.Choice choice) {
            return choice.isZero(value);
        }
        if (form instanceof InferredType.Plain plain
                && plain.name().matches("name|objectpath|guid")
                && value instanceof JsonString text) {
            return text.value().matches("|None|0{32}");
        }
        return Stream.of(JsonNumber.of(0), JsonBool.FALSE, new JsonString(""), JsonArray.EMPTY, JsonObject.EMPTY)
                .anyMatch(value::sameValue);
    }
}
