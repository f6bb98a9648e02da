package dendro.model.query;

import dendro.model.Internal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The sum, the mean and the percentiles of some numbers, in bounded memory. The sum is always exact. For one thread. */
@Internal
public final class Figures {
    /** Those of {@link #all}, in its order. */
    public static final List<String> NAMES = List.of("count", "sum", "mean", "min", "p50", "p90", "p99", "max");

    private static final int FIRST_DIGITS = 5;

    private final int mostDistinct;
    private NavigableMap<Double, Long> counts = new TreeMap<>();
    /** To how many significant digits the counted values are rounded; zero while they are exact. */
    private int digits;

    private long count;
    private BigDecimal sum = BigDecimal.ZERO;
    private @Nullable BigDecimal least;
    private @Nullable BigDecimal most;

    /** @param mostDistinct beyond so many different values, the percentiles are rounded */
    Figures(int mostDistinct) {
        this.mostDistinct = mostDistinct;
    }

    void add(BigDecimal value) {
        count++;
        sum = sum.add(value);
        least = least == null ? value : least.min(value);
        most = most == null ? value : most.max(value);
        counts.merge(rounded(value.doubleValue()), 1L, Long::sum);
        while (counts.size() > mostDistinct && digits != 1) {
            digits = digits == 0 ? FIRST_DIGITS : digits - 1;
            NavigableMap<Double, Long> finer = counts;
            counts = new TreeMap<>();
            finer.forEach((each, times) -> counts.merge(rounded(each), times, Long::sum));
        }
    }

    public long count() {
        return count;
    }

    public BigDecimal sum() {
        return sum;
    }

    public boolean isExact() {
        return digits == 0;
    }

    /** By their names in JSON, in the order in which they are shown. All but the count and the sum are missing if there is no number. */
    public Map<String, BigDecimal> all() {
        Map<String, BigDecimal> all = new LinkedHashMap<>();
        all.put("count", BigDecimal.valueOf(count));
        all.put("sum", sum);
        if (least != null && most != null) {
            all.put("mean", sum.divide(BigDecimal.valueOf(count), MathContext.DECIMAL64));
            all.put("min", least);
            IntStream.of(50, 90, 99)
                    .forEach(percent -> all.put(
                            "p" + percent, percentile(percent).max(least).min(most)));
            all.put("max", most);
        }
        return all;
    }

    /** The least value that so many percent of the numbers don't exceed. */
    private BigDecimal percentile(int percent) {
        long left = (count * percent + 99) / 100;
        for (Map.Entry<Double, Long> each : counts.entrySet()) {
            left -= each.getValue();
            if (left <= 0) {
                return BigDecimal.valueOf(each.getKey());
            }
        }
        throw new IllegalStateException("There is no number");
    }

    private double rounded(double value) {
        return digits == 0
                ? value + 0.0
                : BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue();
    }
}
