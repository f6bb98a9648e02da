package dendro.model.query;

import dendro.model.Internal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the numbers of a column are spread. The bins cover only the usual values, so that one huge one can't flatten
 * them; what lies more than three interquartile ranges beyond the quartiles is an outlier.
 *
 * @param low the least usual value, and {@code high} the greatest
 */
@Internal
public record Distribution(
        int count,
        double least,
        double median,
        double most,
        double low,
        double high,
        List<Integer> bins,
        int below,
        int above) {
    private static final int BINS = 40;
    private static final int FENCE = 3;

    /** Null unless most of the column's values are numbers. */
    public static @Nullable Distribution of(List<Match> matches, int column) {
        double[] sorted = matches.stream()
                .mapToDouble(match -> match.number(column))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int count = sorted.length;
        if (count == 0
                || 2L * count
                        <= matches.stream()
                                .filter(match -> match.cells().get(column) != null)
                                .count()) {
            return null;
        }
        double first = sorted[count / 4];
        double third = sorted[Math.min(count - 1, 3 * count / 4)];
        // Where most saves have the same value, the quartiles say nothing, and only the far percent stands out.
        double spread =
                third > first ? third - first : Math.max(1, sorted[(count - 1) * 99 / 100] - sorted[count / 100]);
        double[] usual = Arrays.stream(sorted)
                .filter(value -> value >= first - FENCE * spread && value <= third + FENCE * spread)
                .toArray();
        double low = usual[0];
        double high = usual[usual.length - 1];
        boolean few = high - low < BINS && Arrays.stream(usual).allMatch(value -> value == Math.rint(value));
        int[] bins = new int[few ? (int) (high - low) + 1 : BINS];
        Arrays.stream(usual)
                .forEach(value -> bins[
                        high == low
                                ? 0
                                : Math.min(bins.length - 1, (int) ((value - low) / (high - low) * bins.length))]++);
        int below = (int) Arrays.stream(sorted).filter(value -> value < low).count();
        return new Distribution(
                count,
                sorted[0],
                sorted[(count - 1) / 2] / 2 + sorted[count / 2] / 2,
                sorted[count - 1],
                low,
                high,
                Arrays.stream(bins).boxed().toList(),
                below,
                count - below - usual.length);
    }

    public boolean isOutlier(double value) {
        return value < low || value > high;
    }

    /** The least value that a bin can hold; for one past the last bin, the greatest. */
    public double edge(int bin) {
        return low + (high - low) * bin / bins.size();
    }

    /** A number as short as it can be shown. */
    public static String shown(double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        return (Math.abs(value) >= 1000 ? exact.setScale(0, RoundingMode.HALF_UP) : exact.round(new MathContext(4)))
                .stripTrailingZeros()
                .toPlainString();
    }
}
