package dendro.model.infer;

import dendro.model.schema.FieldSpec;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import org.jspecify.annotations.Nullable;

/**
 * Where one field's entry comes from.
 *
 * @param stated its entry in the project file so far
 * @param header its struct in the headers
 * @param enabled null if the game doesn't say
 * @param evidence what the saves show of it at {@code latest}
 */
record FieldPlan(
        String name,
        @Nullable FieldSpec stated,
        int latest,
        InferredType.@Nullable Struct header,
        ObservedValues evidence,
        @Nullable Boolean enabled) {

    Type declared() {
        return stated == null ? Scalar.ANY : stated.type();
    }

    int statedLatest() {
        return stated == null ? 0 : stated.latestFor(null);
    }
}
