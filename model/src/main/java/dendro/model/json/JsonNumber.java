package dendro.model.json;

import com.fasterxml.jackson.core.io.NumberInput;
import com.fasterxml.jackson.core.io.NumberOutput;
import dendro.model.Internal;
import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A number as it is spelled. */
public final class JsonNumber implements Json {
    private static final Pattern SYNTAX = Pattern.compile("-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?");
    private static final Pattern HUGE_EXPONENT = Pattern.compile("[eE][-+]?0*[1-9][0-9]{4,}$");

    private static final int LONG_DIGITS = 18;

    /** Most numbers in a save are counts and slots. */
    private static final JsonNumber[] SMALL = new JsonNumber[100];

    static {
        for (int i = 0; i < SMALL.length; i++) {
            SMALL[i] = new JsonNumber(Integer.toString(i));
        }
    }

    private final String text;

    JsonNumber(String text) {
        this.text = text;
    }

    /** Returns null unless the text is a number in JSON's syntax. */
    public static @Nullable JsonNumber tryParse(String text) {
        return SYNTAX.matcher(text).matches() ? new JsonNumber(text) : null;
    }

    public static JsonNumber of(long value) {
        return value >= 0 && value < SMALL.length ? SMALL[(int) value] : new JsonNumber(Long.toString(value));
    }

    /** The plainest spelling: no trailing zeros, and an exponent only for extreme values. */
    public static JsonNumber of(BigDecimal value) {
        BigDecimal bare = value.stripTrailingZeros();
        boolean extreme = bare.scale() < -20 || bare.scale() - bare.precision() > 6;
        return new JsonNumber(extreme ? bare.toString().replace('E', 'e') : bare.toPlainString());
    }

    /** The shortest spelling that reads back as this finite double. */
    public static JsonNumber shortest(double value) {
        if (Math.abs(value) < 1e15 && value == Math.rint(value)) {
            return of((long) value);
        }
        return of(new BigDecimal(NumberOutput.toString(value, true)));
    }

    /** The shortest spelling that reads back as this finite float. */
    public static JsonNumber shortestFloat(float value) {
        return of(new BigDecimal(NumberOutput.toString(value, true)));
    }

    public String text() {
        return text;
    }

    public double doubleValue() {
        // Minus zero is no long.
        return isPlainLong() && text.charAt(0) != '-'
                ? (double) Long.parseLong(text)
                : NumberInput.parseDouble(text, true);
    }

    /** The exact value. An exponent of five digits or more is capped, so that arithmetic stays cheap. */
    public BigDecimal decimal() {
        if (isPlainLong()) {
            return BigDecimal.valueOf(Long.parseLong(text));
        }
        if (!hasExponent()) {
            return new BigDecimal(text);
        }
        Matcher huge = HUGE_EXPONENT.matcher(text);
        return new BigDecimal(huge.find() ? huge.replaceFirst(huge.group().contains("-") ? "e-9999" : "e9999") : text);
    }

    /** The exact sum. A widened float counts as the number that it stands for, so 0.1f plus 1 is 1.1. */
    public JsonNumber plus(BigDecimal amount) {
        return plus(amount, false);
    }

    /** As {@link #plus(BigDecimal)}, for a number whose declared type is known. */
    @Internal
    public JsonNumber plus(BigDecimal amount, boolean isDouble) {
        return amount.signum() == 0 ? this : of(meant(isDouble).add(amount));
    }

    /** A number, or one in a string, as an int64 may be stored. Null for anything else. */
    @Internal
    public static @Nullable JsonNumber in(@Nullable Json value) {
        if (value instanceof JsonString text) {
            return tryParse(text.value());
        }
        return value instanceof JsonNumber number ? number : null;
    }

    /** @param isDouble whether the number is declared as a double, and so was never widened from a float */
    @Internal
    public BigDecimal meant(boolean isDouble) {
        double value = doubleValue();
        boolean widened = !isDouble
                && !isWhole()
                && (float) value == value
                && Double.isFinite(value)
                // A text that is the exact value, such as 2097152.25, has no digits that widening added.
                && new BigDecimal(value).compareTo(decimal()) != 0;
        return widened ? shortestFloat((float) value).decimal() : decimal();
    }

    public boolean isWhole() {
        return isPlainLong() || decimal().stripTrailingZeros().scale() <= 0;
    }

    /** Whether this is spelled as a bare integer that surely fits a {@code long}. */
    public boolean isPlainLong() {
        return text.length() <= LONG_DIGITS && isPlainInteger();
    }

    /** Whether this is spelled without a fraction or an exponent. */
    public boolean isPlainInteger() {
        for (int i = text.length() - 1; i > 0; i--) {
            char c = text.charAt(i);
            if (c < '0' || c > '9') {
                return false;
            }
        }
        return true;
    }

    @Internal
    public boolean hasExponent() {
        return text.indexOf('e') >= 0 || text.indexOf('E') >= 0;
    }

    @Override
    public String kind() {
        return "number";
    }

    @Override
    public boolean sameValue(@Nullable Json other) {
        return other instanceof JsonNumber number
                && (text.equals(number.text) || decimal().compareTo(number.decimal()) == 0);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof JsonNumber number && text.equals(number.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
