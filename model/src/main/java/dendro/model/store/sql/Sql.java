package dendro.model.store.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement and its values. Text from a save or a user only ever goes in as a value. */
final class Sql {
    private final StringBuilder text;
    private final List<@Nullable Object> values = new ArrayList<>();

    Sql(String start) {
        text = new StringBuilder(start);
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    Sql add(String more) {
        text.append(more);
        return this;
    }

    Sql add(Sql more) {
        values.addAll(more.values);
        return add(more.text());
    }

    /** @param text has a placeholder for each value */
    static Sql of(String text, List<Object> values) {
        Sql sql = new Sql(text);
        sql.values.addAll(values);
        return sql;
    }

    /** Adds a placeholder and its value. */
    Sql value(@Nullable Object value) {
        values.add(value);
        return add("?");
    }

    /** Adds {@code (?, ?, ...)}. */
    Sql list(Collection<? extends @Nullable Object> all) {
        values.addAll(all);
        return add("(" + String.join(", ", Collections.nCopies(all.size(), "?")) + ")");
    }

    String text() {
        return text.toString();
    }

    List<@Nullable Object> values() {
        return values;
    }
}
