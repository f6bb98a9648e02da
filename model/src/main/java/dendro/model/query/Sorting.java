package dendro.model.query;

import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** The order of a column. */
@Internal
public final class Sorting {
    private Sorting() {}

    /** Numbers by their size, then text in any letter case. Saves without a value come last either way. */
    public static Comparator<Match> by(int column, boolean descending) {
        Comparator<Json> values = Sorting::compare;
        return Comparator.comparing(
                match -> match.cells().get(column), Comparator.nullsLast(descending ? values.reversed() : values));
    }

    static int compare(Json a, Json b) {
        JsonNumber x = number(a);
        JsonNumber y = number(b);
        if (x != null && y != null) {
            int order = Double.compare(x.doubleValue() + 0.0, y.doubleValue() + 0.0);
            return order != 0 || !Double.isFinite(x.doubleValue()) || x.equals(y)
                    ? order
                    : x.decimal().compareTo(y.decimal());
        }
        return x != null ? -1 : y != null ? 1 : String.CASE_INSENSITIVE_ORDER.compare(a.toString(), b.toString());
    }

    static @Nullable JsonNumber number(@Nullable Json value) {
        return value instanceof JsonNumber number
                ? number
                : value instanceof JsonString text ? JsonNumber.tryParse(text.value()) : null;
    }
}
