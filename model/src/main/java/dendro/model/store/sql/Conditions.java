package dendro.model.store.sql;

import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Prefilter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Turns a prefilter into a condition that every wanted row meets. The filter itself still decides, in memory. */
final class Conditions {
    /** Text that is spelled in JSON as it is, and whose letter case every database knows. */
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9 _.:-]+");

    /** A filter takes a float for the decimal that it was rounded from. */
    private static final BigDecimal SLACK = new BigDecimal("0.000001");

    private static final int LONGEST_NUMBER = 60;

    private final Table table;

    Conditions(Table table) {
        this.table = table;
    }

    Sql of(Prefilter prefilter) {
        if (prefilter instanceof Prefilter.Value value) {
            return value(value);
        }
        boolean all = prefilter instanceof Prefilter.All;
        Sql sql = new Sql("(").add(always(all));
        (all ? ((Prefilter.All) prefilter).parts() : ((Prefilter.Either) prefilter).parts())
                .forEach(part -> sql.add(all ? " AND " : " OR ").add(of(part)));
        return sql.add(")");
    }

    private Sql value(Prefilter.Value prefilter) {
        String member = prefilter.path().head(1).lastName();
        List<Column> named = table.columns().stream()
                .filter(column -> column.member().equalsIgnoreCase(member))
                .toList();
        if (member == null || named.size() != 1) {
            return always(member == null || !named.isEmpty());
        }
        Column column = named.get(0);
        if (column.cellType() == Column.CellType.TEXT
                && prefilter.path().size() == 1
                && prefilter.literal() instanceof JsonString text) {
            boolean exact = prefilter.relation() == Prefilter.Relation.EQUAL
                    && text.value().indexOf(0) < 0;
            return exact
                    ? new Sql((column.declared().equals("text") ? column.reference() : column.selected()) + " = ")
                            .value(text.value())
                    : mentions(column, prefilter);
        } else if (column.cellType() != Column.CellType.FIELD) {
            return always(true);
        } else if (column.keepsText()) {
            // Text may spell a letter as an escape, and its version can't be read as the game reads it.
            return prefilter.trustedFrom() > 0
                    ? always(true)
                    : new Sql("(")
                            .add(mentions(column, prefilter))
                            .add(" OR " + column.selected() + " LIKE ")
                            .value("%\\u%")
                            .add(" ESCAPE '!')");
        }
        Sql sql = new Sql("(");
        if (prefilter.trustedFrom() > 0) {
            String version = column.reference() + " -> 'schemaVersion'";
            sql.add("CASE WHEN jsonb_typeof(" + version + ") = 'number' THEN CAST(" + version + " AS numeric) < "
                    + prefilter.trustedFrom() + " ELSE " + column.reference() + " IS NOT NULL END OR ");
        }
        return sql.add(
                        prefilter.literal() instanceof JsonNumber number
                                ? compares(column, prefilter, number)
                                : mentions(column, prefilter))
                .add(")");
    }

    /** Where the path isn't there as it is spelled, it may be in another letter case. */
    private static Sql compares(Column column, Prefilter.Value prefilter, JsonNumber number) {
        BigDecimal literal = number.decimal();
        if (prefilter.path().hasWildcard()
                || literal.precision() + Math.abs(literal.scale()) > LONGEST_NUMBER
                || prefilter.path().toString().matches("(?s).*(~|\\\\u).*")) {
            return always(true);
        }
        Sql value = new Sql(column.reference());
        for (JsonPath.Segment segment : prefilter.path().from(1).segments()) {
            if (segment instanceof JsonPath.Name name) {
                value.add(" -> CAST(").value(name.name()).add(" AS text)");
            } else {
                value.add(" -> " + ((JsonPath.Index) segment).index());
            }
        }
        BigDecimal slack = literal.abs().add(BigDecimal.ONE).multiply(SLACK);
        String low = literal.subtract(slack).toPlainString();
        String high = literal.add(slack).toPlainString();
        String range = switch (prefilter.relation()) {
            case EQUAL -> "BETWEEN " + low + " AND " + high;
            case LESS, AT_MOST -> "<= " + high;
            case MORE, AT_LEAST -> ">= " + low;
            case UNEQUAL, CONTAINS -> "IS NOT NULL";
        };
        return new Sql("CASE WHEN jsonb_typeof(")
                .add(value)
                .add(") = 'number' THEN CAST(")
                .add(value)
                .add(" AS numeric) " + range + " ELSE " + column.reference() + " IS NOT NULL END");
    }

    /** The literal is somewhere in the cell's text. */
    private static Sql mentions(Column column, Prefilter.Value prefilter) {
        boolean findable =
                prefilter.relation() == Prefilter.Relation.EQUAL || prefilter.relation() == Prefilter.Relation.CONTAINS;
        if (!findable
                || !(prefilter.literal() instanceof JsonString text)
                || !PLAIN.matcher(text.value()).matches()) {
            return always(true);
        }
        String cell = column.selected();
        // Under a Turkish locale, I is lowered to a letter without a dot.
        return prefilter.relation() == Prefilter.Relation.EQUAL
                ? new Sql(cell + " LIKE ").value("%" + text.value() + "%")
                : new Sql("replace(lower(" + cell + "), 'ı', 'i') LIKE ")
                        .value("%" + text.value().toLowerCase(Locale.ROOT) + "%");
    }

    private static Sql always(boolean truth) {
        return new Sql(truth ? "1 = 1" : "1 = 0");
    }
}
