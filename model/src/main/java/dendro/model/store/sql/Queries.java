package dendro.model.store.sql;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs statements for a team's own tables. */
public interface Queries {
    /**
     * Gives no rows for a statement that has no result.
     *
     * @param values one for each question mark. A {@code String[]} is a {@code text[]}, and a {@code byte[][]} a {@code bytea[]}
     */
    List<SqlRow> rows(String statement, @Nullable Object... values);

    /** For a query that always gives a row. */
    default SqlRow row(String query, @Nullable Object... values) {
        return rows(query, values).get(0);
    }
}
