package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** A field's {@code schemaVersion}, read as loosely as Redwood reads it. */
@Internal
public final class SchemaVersion {
    public static final String KEY = "schemaVersion";

    /** The version that makes Redwood treat a field as empty. */
    public static final int RESET = -1;

    private SchemaVersion() {}

    /** Null if the field has none. {@code "1"} and {@code true} are 1, {@code 1.5} is 2, {@code "abc"} is 0. */
    public static @Nullable Integer of(@Nullable Json field) {
        Json stored = field instanceof JsonObject object ? object.loaded(KEY) : null;
        if (!(stored instanceof JsonNumber || stored instanceof JsonString || stored instanceof JsonBool)) {
            return null;
        }
        if (stored instanceof JsonNumber number && number.text().length() <= 9 && number.isPlainInteger()) {
            return Integer.parseInt(number.text());
        }
        BigDecimal rounded = ScalarConversion.loosely(stored).setScale(0, RoundingMode.HALF_UP);
        return rounded.min(Scalar.INT32.max()).max(Scalar.INT32.min()).intValue();
    }

    /** Sets the version in place; a field without one gets it as its first member. */
    public static JsonObject set(JsonObject field, int version) {
        int index = field.loadedIndexOf(KEY);
        return index < 0 ? field.inserting(0, KEY, JsonNumber.of(version)) : field.with(index, JsonNumber.of(version));
    }
}
