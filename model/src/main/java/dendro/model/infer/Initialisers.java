package dendro.model.infer;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Works out the values of the C++ initialisers that need no compiler. Null stands for one that does. */
final class Initialisers {
    private static final Pattern EMPTY = Pattern.compile(
            "|\\{}|\\(\\)|NAME_None|nullptr|ForceInit(ToZero)?|F\\w+(\\(\\)|\\{})|\\w*\\(ForceInit(ToZero)?\\)"
                    + "|\\w+::(ZeroVector|ZeroRotator|ZeroValue|Identity|EmptyTag|EmptyContainer|GetEmpty\\(\\))");
    private static final Pattern DECIMAL =
            Pattern.compile("((?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]{1,3})?)[fFuUlL]*");
    private static final Pattern HEX = Pattern.compile("0[xX](\\p{XDigit}+)[uUlL]*");
    private static final Pattern WRAPPER = Pattern.compile(
            "TEXT|TEXTVIEW|ANSITEXTVIEW|INVTEXT|FName|FString|FSoftObjectPath|FText::FromString|u?int[0-9]*|float|double|");
    private static final Map<String, Long> ENGINE_CONSTANTS =
            Map.of("INDEX_NONE", -1L, "MAX_int32", (long) Integer.MAX_VALUE, "MAX_uint8", 255L);
    private static final int DEEPEST = 32;

    /** A constant that names itself twice would otherwise double the work at each level. */
    private static final int MOST_STEPS = 1_000;

    private final Function<String, @Nullable Tokens> constants;
    private int steps;

    Initialisers(Function<String, @Nullable Tokens> constants) {
        this.constants = constants;
    }

    /** Whether this leaves the value at its type's own default. */
    static boolean isEmpty(Tokens tokens) {
        Tokens bare = tokens;
        for (int i = 0; i < DEEPEST && bare.opens(0) && bare.next(0) == bare.size(); i++) {
            bare = bare.inside(0);
        }
        return EMPTY.matcher(bare.toString()).matches();
    }

    @Nullable
    Json value(Tokens tokens, InferredType form) {
        if (form instanceof InferredType.Holder holder) {
            return holder.kind().equals("map") ? null : elements(tokens, holder.element());
        }
        steps = 0;
        Tokens bare = unwrapped(tokens);
        if (form instanceof InferredType.Choice choice) {
            String last = bare.get(bare.size() - 1).text();
            boolean named = choice.values().contains(last) && (bare.size() == 1 || bare.is(bare.size() - 2, "::"));
            return named ? new JsonString(last) : null;
        }
        if (form instanceof InferredType.Struct struct) {
            return engineStruct(bare, struct);
        }
        return switch (form instanceof InferredType.Plain plain ? plain.name() : "") {
            case "bool" -> bool(bare.toString());
            case "byte", "int8", "int16", "uint16", "int32", "uint32", "int64", "uint64" -> json(number(bare, true, 0));
            case "float", "double" -> json(number(bare, false, 0));
            case "string", "name", "text", "softpath" -> string(bare);
            case "vector" -> axes(direction(bare, tokens), "x", "y", "z");
            case "tag" -> tag(bare);
            case "datetime" -> date(bare);
            case "rotator" -> axes(tokens, "pitch", "yaw", "roll");
            default -> null;
        };
    }

    /** Without brackets, casts and macros such as {@code TEXT}, and with a constant's value for its name. */
    private Tokens unwrapped(Tokens tokens) {
        Tokens bare = tokens;
        for (int i = 0; i < DEEPEST; i++) {
            int open = bare.find(0, "(", "{");
            Tokens constant = constants.apply(bare.toString());
            if (bare.next(open) == bare.size()
                    && WRAPPER.matcher(bare.part(0, open).toString()).matches()) {
                bare = bare.inside(open);
            } else if (constant != null && isName(bare)) {
                bare = constant;
            } else {
                break;
            }
        }
        return bare;
    }

    /** The arguments of a named vector such as {@code FVector::UpVector}, or else the initialiser as it is. */
    private static Tokens direction(Tokens bare, Tokens whole) {
        String arguments =
                switch (bare.is(1, "::") && bare.size() == 3 ? bare.get(2).text() : "") {
                    case "OneVector" -> "(1)";
                    case "ForwardVector", "XAxisVector" -> "(1, 0, 0)";
                    case "RightVector", "YAxisVector" -> "(0, 1, 0)";
                    case "UpVector", "ZAxisVector" -> "(0, 0, 1)";
                    case "BackwardVector" -> "(-1, 0, 0)";
                    case "LeftVector" -> "(0, -1, 0)";
                    case "DownVector" -> "(0, 0, -1)";
                    default -> null;
                };
        return arguments == null ? whole : Lexer.read(arguments, (name, body) -> {});
    }

    /** From {@code RequestGameplayTag}, or from a tag that is defined natively. */
    private @Nullable Json tag(Tokens bare) {
        List<Tokens> arguments = bare.inside(3).split();
        Json name =
                string(bare.is(2, "RequestGameplayTag") && !arguments.isEmpty() ? unwrapped(arguments.get(0)) : bare);
        return name == null ? null : JsonObject.EMPTY.with("tagName", name);
    }

    private static @Nullable Json date(Tokens bare) {
        return switch (bare.toString()) {
            case "FDateTime::MinValue()", "FDateTime(0)", "0" -> new JsonString("0001.01.01-00.00.00");
            case "FDateTime::MaxValue()" -> new JsonString("9999.12.31-23.59.59");
            default -> null;
        };
    }

    /** The engine's structs take their members in order. What a struct of the game does with its arguments isn't known. */
    private @Nullable Json engineStruct(Tokens bare, InferredType.Struct struct) {
        Place place = struct.place();
        List<Tokens> arguments =
                (bare.is(0, "F" + struct.name()) && bare.next(1) == bare.size() ? bare.inside(1) : bare).split();
        boolean opaque = arguments.size() == 3 && struct.name().endsWith("Color");
        if (place == null
                || !place.file().equals(EngineTypes.FILE)
                || (arguments.size() != struct.members().size() && !opaque)) {
            return null;
        }
        JsonObject.Builder members = JsonObject.builder();
        for (int i = 0; i < arguments.size(); i++) {
            Json value = json(number(arguments.get(i), false, 0));
            if (value == null) {
                return null;
            }
            members.add(struct.members().get(i).key(), value);
        }
        return (opaque ? members.add("a", struct.name().equals("Color") ? 255 : 1) : members).build();
    }

    private static boolean isName(Tokens tokens) {
        return tokens.list().stream().allMatch(token -> token.isWord() || token.is("::"));
    }

    private static @Nullable Json bool(String text) {
        return Set.of("true", "1").contains(text)
                ? JsonBool.TRUE
                : Set.of("false", "0").contains(text) ? JsonBool.FALSE : null;
    }

    private static @Nullable Json string(Tokens tokens) {
        List<Tokens> arguments = tokens.inside(1).split();
        if (tokens.get(0).text().startsWith("GET_MEMBER_NAME") && arguments.size() == 2) {
            return new JsonString(arguments.get(1).toString());
        }
        boolean localised = (tokens.is(0, "NSLOCTEXT") || tokens.is(0, "LOCTEXT")) && !arguments.isEmpty();
        List<Token> parts = (localised ? arguments.get(arguments.size() - 1) : tokens).list();
        return !parts.isEmpty() && parts.stream().allMatch(Token::isString)
                ? new JsonString(
                        parts.stream().map(part -> part.text().substring(1)).collect(Collectors.joining()))
                : null;
    }

    private @Nullable Json elements(Tokens tokens, InferredType element) {
        Tokens list = tokens.is(0, "(") ? tokens.inside(0) : tokens;
        List<Json> values = new ArrayList<>();
        for (Tokens part : list.inside(0).split()) {
            Json value = value(part, element);
            if (value == null) {
                return null;
            }
            values.add(value);
        }
        return list.is(0, "{") ? JsonArray.of(values) : null;
    }

    private @Nullable Json axes(Tokens tokens, String... names) {
        int open = tokens.find(0, "(", "{");
        if (open > 1 || tokens.next(open) != tokens.size()) {
            return null;
        }
        List<Tokens> arguments = tokens.inside(open).split();
        if (arguments.size() == 1 && arguments.get(0).get(0).text().matches("F(Vector|Rotator).*")) {
            return ++steps > DEEPEST ? null : axes(arguments.get(0), names);
        }
        JsonObject.Builder axes = JsonObject.builder();
        for (int i = 0; i < names.length; i++) {
            Json value = arguments.size() == 1 || arguments.size() == names.length
                    ? json(number(arguments.get(i % arguments.size()), false, 0))
                    : null;
            if (value == null) {
                return null;
            }
            axes.add(names[i], value);
        }
        return axes.build();
    }

    private static @Nullable Json json(@Nullable BigDecimal number) {
        return number == null ? null : JsonNumber.of(number);
    }

    private @Nullable BigDecimal number(Tokens tokens, boolean whole, int depth) {
        BigDecimal value = depth > DEEPEST || ++steps > MOST_STEPS ? null : arithmetic(unwrapped(tokens), depth);
        return value != null && whole ? value.setScale(0, RoundingMode.DOWN) : value;
    }

    /** Division is left out, since its result depends on types that aren't known here. */
    private @Nullable BigDecimal arithmetic(Tokens tokens, int depth) {
        for (String level : List.of("+-", "*")) {
            int operator = -1;
            for (int i = 0; i < tokens.size(); i = tokens.next(i)) {
                boolean binary = i > 0 && !"+-*".contains(tokens.get(i - 1).text());
                operator = binary && level.contains(tokens.get(i).text()) ? i : operator;
            }
            if (operator > 0) {
                BigDecimal left = number(tokens.part(0, operator), false, depth + 1);
                BigDecimal right = number(tokens.from(operator + 1), false, depth + 1);
                if (left == null || right == null) {
                    return null;
                }
                return tokens.is(operator, "*")
                        ? left.multiply(right)
                        : tokens.is(operator, "+") ? left.add(right) : left.subtract(right);
            }
        }
        if (tokens.is(0, "-") || tokens.is(0, "+")) {
            BigDecimal value = number(tokens.from(1), false, depth + 1);
            return value != null && tokens.is(0, "-") ? value.negate() : value;
        }
        String text = tokens.get(0).text();
        return tokens.size() == 1 && !text.startsWith("'") ? literal(text.replace("'", "")) : null;
    }

    private static @Nullable BigDecimal literal(String text) {
        Matcher hex = HEX.matcher(text);
        if (hex.matches()) {
            return new BigDecimal(new BigInteger(hex.group(1), 16));
        }
        if (text.matches("0[0-7]+")) {
            return new BigDecimal(new BigInteger(text, 8));
        }
        Matcher decimal = DECIMAL.matcher(text);
        Long known = ENGINE_CONSTANTS.get(text);
        return decimal.matches() ? new BigDecimal(decimal.group(1)) : known == null ? null : BigDecimal.valueOf(known);
    }
}
