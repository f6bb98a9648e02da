package dendro.model.query;

import dendro.model.Internal;
import dendro.model.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The figures of each group, now and perhaps in a snapshot. For one thread. */
@Internal
public final class FigureTable {
    public static final String OTHERS = "(all others)";

    private static final int MOST_GROUPS = 2_000;
    private static final int EXACT_IN_TOTAL = 100_000;
    private static final int EXACT_IN_GROUP = 500;

    private final Map<String, Row> groups = new HashMap<>();
    private final Row total = new Row("", new Figures(EXACT_IN_TOTAL), new Figures(EXACT_IN_TOTAL));
    private final boolean grouped;
    private final boolean compared;

    /** @param group empty for all saves together */
    public record Row(String group, Figures now, Figures before) {
        public BigDecimal change() {
            return now.sum().subtract(before.sum());
        }

        /** As in "+1,250 (+3.1%)". */
        public String changeInWords() {
            String sign = change().signum() < 0 ? "" : "+";
            return sign
                    + shown(change())
                    + (before.sum().signum() <= 0
                            ? ""
                            : " (" + sign
                                    + change().movePointRight(2)
                                            .divide(before.sum(), 1, RoundingMode.HALF_UP)
                                            .toPlainString()
                                    + "%)");
        }
    }

    public FigureTable(FigureQuery query, boolean compared) {
        grouped = query.isOfItems() || !query.groupBy().isEmpty();
        this.compared = compared;
    }

    /** A figure as short as it can be shown. */
    public static String shown(@Nullable BigDecimal figure) {
        return figure == null
                ? ""
                : Words.decimal(
                        figure.abs().compareTo(BigDecimal.ONE) < 0
                                ? figure.round(new MathContext(3))
                                : figure.setScale(2, RoundingMode.HALF_UP));
    }

    public void add(FigureQuery.Sample sample, boolean inSnapshot) {
        (inSnapshot ? total.before : total.now).add(sample.number());
        if (grouped) {
            String name = groups.size() < MOST_GROUPS || groups.containsKey(sample.group()) ? sample.group() : OTHERS;
            Row row = groups.computeIfAbsent(
                    name, group -> new Row(group, new Figures(EXACT_IN_GROUP), new Figures(EXACT_IN_GROUP)));
            (inSnapshot ? row.before : row.now).add(sample.number());
        }
    }

    /** Whether the rows have a snapshot's figures too. */
    public boolean isCompared() {
        return compared;
    }

    public Row total() {
        return total;
    }

    /** The largest sum first. Without groups, just the total. */
    public List<Row> rows() {
        return grouped
                ? groups.values().stream()
                        .sorted(Comparator.comparing((Row row) -> row.now.sum())
                                .reversed()
                                .thenComparing(Row::group))
                        .toList()
                : List.of(total);
    }

    /** Whether no percentile is rounded. */
    public boolean isExact() {
        return rows().stream().allMatch(row -> row.now.isExact() && row.before.isExact());
    }
}
