package dendro.model.schema;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How Unreal loads one JSON value into a member that has no members of its own. */
final class ScalarConversion {
    private static final BigDecimal EXACT_LIMIT = BigDecimal.valueOf(1L << 53);
    private static final Pattern LEADING_NUMBER = Pattern.compile("\\s*([-+]?[0-9]{1,400}(\\.[0-9]{1,400})?)");
    private static final Pattern INTEGER = Pattern.compile("-?[0-9]{1,19}");

    private final ProblemCollector findings;

    ScalarConversion(ProblemCollector findings) {
        this.findings = findings;
    }

    /** Returns the stored value itself unless the game ends up with another. */
    Json convert(Json value, Scalar type, @Nullable Member member) {
        return switch (type) {
            case BOOL -> bool(value);
            case OBJECTPATH -> objectPath(value);
            case BYTE, INT8, INT16, UINT16, INT32, UINT32, INT64, UINT64, FLOAT, DOUBLE ->
                findings.wantsWarnings() ? number(value, type, member) : value;
            case STRING, NAME, REF -> string(value);
            case TEXT, SOFTPATH, GUID, DATETIME, BYTES -> formatted(value, type);
            case ANY -> value;
        };
    }

    Json choice(Json value, Type.Choice type) {
        if (value instanceof JsonString name) {
            if (type.find(name.value()) == null) {
                findings.invalid(
                        name.brief() + " is not a value of " + type,
                        "Use one of " + String.join(", ", type.values()) + ", or add a replace step.");
            }
            return value;
        }
        BigDecimal whole = loosely(value).setScale(0, RoundingMode.DOWN);
        String found = Scalar.INT64.holds(whole) ? type.find(whole.longValue()) : null;
        if (found == null) {
            findings.add(
                    ProblemKind.OUT_OF_RANGE,
                    value.brief() + " is not the number of a value of " + type,
                    "The game loads a value that has no name. Store one of " + String.join(", ", type.values()) + ".");
            return value;
        }
        Json name = new JsonString(found);
        if (!(value instanceof JsonNumber number && number.isWhole())) {
            findings.coerced(value, "a value of " + type, name);
        }
        return name;
    }

    /** Warns about an integer that won't survive its trip through a double. */
    Json lossy(JsonNumber number) {
        if (number.doubleValue() < 0x1p53 && number.doubleValue() > -0x1p53) {
            return number;
        }
        if (number.decimal().abs().compareTo(EXACT_LIMIT) <= 0 || Double.isInfinite(number.doubleValue())) {
            return number;
        }
        JsonNumber loaded = JsonNumber.of(new BigDecimal(number.doubleValue()));
        findings.add(
                ProblemKind.LOSSY_NUMBER,
                number.brief() + " is beyond 2^53, where Unreal's numbers lose digits",
                (loaded.sameValue(number)
                                ? "The game may have rounded it already."
                                : "The game reads it as " + loaded.brief() + ".")
                        + " Store it as a string, which loads exactly.");
        return loaded.sameValue(number) ? number : loaded;
    }

    private Json bool(Json value) {
        if (value instanceof JsonBool) {
            return value;
        }
        boolean word = value instanceof JsonString text
                && Set.of("true", "yes", "on").contains(text.value().toLowerCase(Locale.ROOT));
        Json loaded = JsonBool.of(word || loosely(value).signum() != 0);
        findings.coerced(value, "true or false", loaded);
        return loaded;
    }

    private Json number(Json value, Scalar type, @Nullable Member member) {
        return value instanceof JsonNumber number && surelyFits(number, type) && surelyAllowed(number, type, member)
                ? value
                : doubtfulNumber(value, type, member);
    }

    private Json doubtfulNumber(Json value, Scalar type, @Nullable Member member) {
        boolean exactText = type.isWide()
                && value instanceof JsonString text
                && INTEGER.matcher(text.value()).matches();
        BigDecimal stored = loosely(value);
        if (type == Scalar.UINT64 && value instanceof JsonString && stored.compareTo(Scalar.INT64.max()) > 0) {
            findings.add(
                    ProblemKind.OUT_OF_RANGE,
                    value.brief() + " is above " + Scalar.INT64.max(),
                    "The game reads a string as an int64, even for a uint64. Store a smaller value.");
            return value;
        }
        BigDecimal read = type.isInteger() ? stored.setScale(0, RoundingMode.DOWN) : stored;
        if (!type.holds(read)) {
            Json wrapped = type.isInteger() ? JsonNumber.of(new BigDecimal(type.wrap(read.toBigInteger()))) : value;
            findings.add(
                    ProblemKind.OUT_OF_RANGE,
                    Problem.overflow(value.brief(), type.form() + " (" + type.range() + ")"),
                    (type.isInteger() ? "The game wraps it to " + wrapped : "The game reads it as infinity")
                            + ". Store a value in range.");
            return wrapped;
        }
        Json loaded = value;
        if (!exactText && !(value instanceof JsonNumber && read.compareTo(stored) == 0)) {
            loaded = JsonNumber.of(read);
            findings.coerced(value, type.form(), loaded);
        } else if (type.isWide() && value instanceof JsonNumber number) {
            loaded = lossy(number);
        }
        // The game stores a float widened, so the limit 0.1 must admit 0.10000000149011612.
        BigDecimal meant = type == Scalar.FLOAT
                ? JsonNumber.shortestFloat(read.floatValue()).decimal()
                : type == Scalar.DOUBLE
                        ? JsonNumber.shortest(read.doubleValue()).decimal()
                        : read;
        if (member != null && !member.allows(meant)) {
            findings.add(
                    ProblemKind.OUT_OF_RANGE,
                    value.brief() + " is outside the range in dendro.json (" + member.limits() + ")",
                    "The game loads the value unchanged. Store a value in range.");
        }
        return loaded;
    }

    private static boolean surelyFits(JsonNumber number, Scalar type) {
        String text = number.text();
        return switch (type) {
            case BYTE -> text.length() <= 2 && text.charAt(0) != '-' && number.isPlainInteger();
            case INT32 -> text.length() <= 9 && number.isPlainInteger();
            case INT64 -> text.length() <= 15 && number.isPlainInteger();
            case FLOAT, DOUBLE -> text.length() <= 30 && !number.hasExponent();
            default -> false;
        };
    }

    private static boolean surelyAllowed(JsonNumber number, Scalar type, @Nullable Member member) {
        return member == null
                || (member.min() == null && member.max() == null)
                || (type.isInteger() && member.allows(number.decimal()));
    }

    /** An object stands for one that the game makes on the spot. */
    private Json objectPath(Json value) {
        if (value instanceof JsonObject
                || !findings.wantsWarnings()
                || (value instanceof JsonString text && Scalar.OBJECTPATH.accepts(text.value()))) {
            return value;
        }
        findings.coerced(value, Scalar.OBJECTPATH.form(), Scalar.OBJECTPATH.zero());
        return Scalar.OBJECTPATH.zero();
    }

    /** A map's key is always a string, which the game reads as the key's type. */
    void key(String key, Type type) {
        JsonString text = new JsonString(key);
        if (type instanceof Type.Choice choice && choice.find(key) == null) {
            findings.invalid(
                    "the key " + text.brief() + " is not a value of " + type,
                    "Use one of " + String.join(", ", choice.values()) + ", or add a rename or remove step.");
        } else if (type instanceof Scalar scalar && scalar != Scalar.BOOL) {
            JsonNumber number = scalar.isNumber() && !scalar.isWide() ? JsonNumber.tryParse(key) : null;
            convert(number != null ? number : text, scalar, null);
        }
    }

    private Json string(Json value) {
        if (value instanceof JsonString) {
            return value;
        }
        Json loaded = new JsonString(value.isContainer() || value == JsonNull.NULL ? "" : value.toString());
        findings.coerced(value, "a string", loaded);
        return loaded;
    }

    /** These are structs or texts to the engine, so a number or a bool fails where a string member would take it. */
    private Json formatted(Json value, Scalar type) {
        boolean otherForm = type == Scalar.BYTES ? value instanceof JsonArray : value instanceof JsonObject;
        boolean onlyWarns = type == Scalar.GUID && value instanceof JsonString;
        if (otherForm
                || (onlyWarns && !findings.wantsWarnings())
                || (value instanceof JsonString text && type.accepts(text.value()))) {
            return value;
        }
        if (onlyWarns) {
            findings.coerced(value, type.form(), type.zero());
            return type.zero();
        }
        findings.invalid(
                value.brief() + " is not " + type.form(),
                type == Scalar.TEXT || type == Scalar.SOFTPATH ? "Store a string." : "Store a string of that form.");
        return value;
    }

    /** A value as a number, the way the engine reads one from anything. */
    static BigDecimal loosely(Json value) {
        if (value instanceof JsonNumber number) {
            return number.decimal();
        }
        if (value instanceof JsonString text) {
            Matcher leading = LEADING_NUMBER.matcher(text.value());
            return leading.lookingAt() ? new BigDecimal(leading.group(1)) : BigDecimal.ZERO;
        }
        return value == JsonBool.TRUE ? BigDecimal.ONE : BigDecimal.ZERO;
    }
}
