package dendro.model.edit;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Type;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what a user typed into an editor. Numbers have one syntax under every locale. */
@Internal
public final class ValueInput {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?([0-9]{1,400}\\.?[0-9]{0,400}|\\.[0-9]{1,400})([eE][-+]?[0-9]{1,3})?");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?[0-9]*,([0-9]{1,2}|[0-9]{4,})");

    private ValueInput() {}

    /** @throws DendroException with a hint, if the text is not plainly one number */
    public static JsonNumber number(String typed) {
        String text = typed.strip();
        if (NUMBER.matcher(text).matches()) {
            JsonNumber asTyped = JsonNumber.tryParse(text);
            return asTyped != null ? asTyped : JsonNumber.of(new BigDecimal(text));
        }
        if (DECIMAL_COMMA.matcher(text).matches()) {
            throw new DendroException("Write decimals with a point: " + text.replace(',', '.'));
        }
        throw new DendroException(
                text.contains(",")
                        ? "Write decimals with a point, and thousands with no separator"
                        : new JsonString(text).brief() + " is not a number");
    }

    static Json parse(String text, OutlineNode node) {
        Member member = node.member();
        Json old = node.value();
        Type type = member != null
                ? member.type()
                : old instanceof JsonString ? Scalar.STRING : old instanceof JsonBool ? Scalar.BOOL : Scalar.ANY;
        if (type instanceof Type.Choice choice) {
            String name = choice.find(text.strip());
            if (name == null) {
                throw new DendroException("Choose one of " + String.join(", ", choice.values()));
            }
            return new JsonString(name);
        }
        if (member != null && type instanceof Scalar scalar && scalar.isNumber()) {
            return ranged(number(text), scalar, member, old);
        }
        if (member == null && old instanceof JsonNumber) {
            JsonNumber number = number(text);
            return number.sameValue(old) || number.sameValue(JsonNumber.tryParse(node.editText())) ? old : number;
        }
        if (type == Scalar.ANY || type == Scalar.BOOL || !(type instanceof Scalar scalar)) {
            return json(text);
        }
        Json string = node.needsEscapes() ? json("\"" + text + "\"") : new JsonString(text);
        if (!scalar.accepts(text)) {
            throw new DendroException("Write " + scalar.form());
        }
        return string;
    }

    /** @throws DendroException if the text is not one JSON value */
    public static Json json(String text) {
        try {
            return Json.parse(text);
        } catch (JsonSyntaxException e) {
            throw new DendroException("That is not JSON: " + e.getMessage(), e);
        }
    }

    /** Whether storing one number in place of another would change nothing for the game. */
    static boolean isSame(Json old, Json value, @Nullable Member member) {
        return old.sameValue(value)
                || (member != null
                        && member.type() == Scalar.FLOAT
                        && old instanceof JsonNumber a
                        && value instanceof JsonNumber b
                        && (float) a.doubleValue() == (float) b.doubleValue());
    }

    private static Json ranged(JsonNumber number, Scalar type, Member member, Json old) {
        if (isSame(old, number, member)) {
            return old;
        }
        if (type.isInteger() && !number.isWhole()) {
            throw new DendroException(number + " is not a whole number, as " + type.form() + " must be");
        }
        if (!type.holds(number.decimal())) {
            throw new DendroException(number.brief() + " doesn't fit " + type.form() + ": the range is " + type.range()
                    + (member.limits().isEmpty() ? "" : ", and dendro.json requires " + member.limits()));
        }
        if (!member.allows(number.decimal())) {
            throw new DendroException(
                    member.name() + " must be " + member.limits() + ", so it can't be " + number.brief());
        }
        JsonNumber plain = type.isInteger() ? JsonNumber.of(number.decimal()) : number;
        return type.isWide() && old instanceof JsonString ? new JsonString(plain.text()) : plain;
    }
}
