package dendro.model.bulk;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.Spelling;
import dendro.model.edit.ValueInput;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.schema.ActionSpec;
import dendro.model.schema.Scalar;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values that people type for an action's parameters. */
@Internal
public final class ActionArguments {
    /** 1.500 is fifteen hundred in much of the world, and one and a half in the rest. */
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}([.,' \u00a0\u202f]\\d{3})+");

    private ActionArguments() {}

    /**
     * @param typed by the parameters' names, in any letter case
     * @param later the parameters that get their values from elsewhere
     * @throws DendroException if one is unknown, invalid or missing
     */
    public static JsonObject of(ActionSpec action, Map<String, String> typed, Set<String> later) {
        List<String> names =
                action.parameters().stream().map(ActionSpec.Parameter::name).toList();
        Map<String, String> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        typed.forEach((name, text) -> {
            if (names.stream().noneMatch(name::equalsIgnoreCase)) {
                throw new DendroException(action.name() + " has no parameter " + name
                        + (names.isEmpty() ? "" : "; " + Spelling.hint(name, names)));
            } else if (given.put(name, text) != null) {
                throw new DendroException(name + " is given twice");
            }
        });
        JsonObject.Builder arguments = JsonObject.builder();
        for (ActionSpec.Parameter parameter : action.parameters()) {
            String text = given.get(parameter.name());
            if (later.contains(parameter.name())) {
                if (text != null) {
                    throw new DendroException(
                            parameter.name() + " is given both as a value and as a column. Give only one");
                }
                continue;
            }
            text = text != null ? text : initial(parameter);
            if (text == null) {
                throw new DendroException(
                        action.name() + " needs a value for " + parameter.name() + " (" + parameter.type() + ")");
            }
            arguments.add(parameter.name(), value(parameter, text, false));
        }
        return arguments.build();
    }

    /** A parameter's default as it would be typed; null if it has none. */
    public static @Nullable String initial(ActionSpec.Parameter parameter) {
        Json initial = parameter.initial();
        if (initial instanceof JsonString text) {
            return text.value();
        }
        return initial == null ? null : initial.toString();
    }

    /**
     * @param inSheet whether a spreadsheet wrote it, which may have grouped or rounded a number
     * @throws DendroException naming the parameter, unless the text is plainly one value of its type
     */
    public static Json value(ActionSpec.Parameter parameter, String typed, boolean inSheet) {
        Scalar type = parameter.type();
        String text = typed.strip();
        try {
            if (type.isNumber()) {
                return number(parameter, text, inSheet);
            } else if (type == Scalar.BOOL) {
                if (!text.matches("(?i)true|false")) {
                    throw new DendroException("Write true or false");
                }
                return JsonBool.of(Boolean.parseBoolean(text));
            } else if (!type.accepts(text)) {
                throw new DendroException("Write " + type.form());
            }
            return new JsonString(inSheet ? text : typed);
        } catch (DendroException e) {
            throw new DendroException(
                    parameter.name() + " is " + new JsonString(text).brief() + ". " + e.getMessage(), e);
        }
    }

    private static Json number(ActionSpec.Parameter parameter, String text, boolean inSheet) {
        Scalar type = parameter.type();
        if (GROUPED.matcher(text).matches() && (inSheet || type.isInteger() || !text.contains("."))) {
            throw new DendroException(
                    "That is ambiguous: the sign may separate thousands or decimals. Write the number with no separator for thousands"
                            + (type.isInteger() ? "" : ", and not with exactly three decimals"));
        } else if (inSheet && text.matches("(?i).*\\de[-+]?\\d+")) {
            throw new DendroException("The spreadsheet may have rounded it. Format the column as a plain number");
        }
        if (type.isInteger() && text.matches("[-+]?\\d+,\\d+")) {
            throw new DendroException("Write a whole number");
        }
        JsonNumber number = ValueInput.number(text);
        BigDecimal value = number.decimal();
        if (type.isInteger() && !number.isWhole()) {
            throw new DendroException("Write a whole number");
        } else if (!type.holds(value)) {
            throw new DendroException("The range of " + type + " is " + type.range());
        } else if (parameter.min() != null && value.compareTo(parameter.min()) < 0) {
            throw new DendroException("The least is " + parameter.min().toPlainString());
        } else if (parameter.max() != null && value.compareTo(parameter.max()) > 0) {
            throw new DendroException("The most is " + parameter.max().toPlainString());
        }
        return type.isInteger() ? JsonNumber.of(value) : number;
    }
}
