package dendro.model.query;

import dendro.model.check.Report;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A save that a query found.
 *
 * @param cells one for each column: null if the save has no such value, and an array for a path with a wildcard
 */
public record Match(Report report, List<@Nullable Json> cells) {
    public Key key() {
        return report.key();
    }

    /** A cell as plain text: a string without its quotes, and nothing for no value. */
    public String text(int column) {
        Json cell = cells.get(column);
        return cell == null ? "" : cell instanceof JsonString text ? text.value() : cell.toString();
    }

    /** A cell as a number, counting an integer that is stored as a string; NaN if it is none. */
    public double number(int column) {
        JsonNumber number = Sorting.number(cells.get(column));
        return number == null ? Double.NaN : number.doubleValue();
    }
}
