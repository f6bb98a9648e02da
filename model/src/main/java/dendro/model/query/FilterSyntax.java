package dendro.model.query;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.json.JsonSyntaxException;
import dendro.model.save.Prefilter.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a filter. {@code not} binds tighter than {@code and}, and that tighter than {@code or}. */
final class FilterSyntax {
    static final String WORD = "(?:[^\\s()\\[\\]=!<>~\"'&|]++|\\[(?:[^\\]\"]++|\"(?:[^\"\\\\]++|\\\\.)*+\")*+]?)++";

    private static final Pattern BARE = Pattern.compile(WORD);
    private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|'[^']*+'|[“”][^“”]*+[“”]");
    private static final Set<String> KEYWORDS = Set.of("and", "or", "not");
    private static final int DEEPEST = 100;

    private final String text;
    private int at;
    private int depth;

    private FilterSyntax(String text) {
        this.text = text;
    }

    static Condition parse(String text) {
        if (text.isBlank()) {
            return new Condition.Joined(true, List.of());
        }
        FilterSyntax syntax = new FilterSyntax(text.replace('\u00a0', ' '));
        Condition condition = syntax.joined(false);
        if (syntax.more()) {
            char next = text.charAt(syntax.at);
            throw new FilterMistake(
                    syntax.at,
                    next == ')'
                            ? "this bracket has no opening bracket"
                            : next == '&' || next == '|'
                                    ? "use the word \"and\" or \"or\""
                                    : "expected \"and\", \"or\", or one of = != < <= > >= ~");
        }
        return condition;
    }

    private Condition joined(boolean all) {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(all ? single() : joined(true));
        } while (keyword(all ? "and" : "or"));
        return parts.size() == 1 ? parts.get(0) : new Condition.Joined(all, parts);
    }

    private Condition single() {
        if (++depth > DEEPEST) {
            throw new FilterMistake(at, "the filter is nested more than " + DEEPEST + " levels deep");
        }
        Condition condition =
                keyword("not") ? new Condition.Not(single()) : sign("(") ? bracketed(at - 1) : comparison();
        depth--;
        return condition;
    }

    private Condition bracketed(int opening) {
        Condition inner = joined(false);
        if (!sign(")")) {
            throw more()
                    ? new FilterMistake(at, "expected \"and\", \"or\" or \")\"")
                    : new FilterMistake(opening, "this bracket is never closed");
        }
        return inner;
    }

    private Condition comparison() {
        more();
        int start = at;
        String path = take(BARE);
        if (path == null || KEYWORDS.contains(path.toLowerCase(Locale.ROOT))) {
            throw new FilterMistake(start, "expected a path, \"kind\", \"verdict\" or \"problem\"");
        }
        Term term = reading(start, () -> Term.parse(path));
        Relation relation = sign("==") ? Relation.EQUAL : sign("<>") ? Relation.UNEQUAL : relation();
        if (relation == null) {
            return new Condition.Present(term);
        }
        more();
        int valueStart = at;
        Json literal = literal();
        if (term.choices().isEmpty() || relation == Relation.CONTAINS) {
            return new Condition.Comparison(term, relation, literal);
        }
        String typed = literal instanceof JsonString string ? string.value() : literal.toString();
        String choice = term.choices().stream()
                .filter(each -> each.equalsIgnoreCase(typed.replaceAll("[-_]", " ")))
                .findFirst()
                .orElseThrow(() -> new FilterMistake(
                        valueStart, typed + " is no " + term.word() + "; " + Spelling.hint(typed, term.choices())));
        if (relation != Relation.EQUAL && relation != Relation.UNEQUAL) {
            throw new FilterMistake(start, "a " + term.word() + " can only be compared with = or !=");
        }
        Condition is = new Condition.Comparison(term, Relation.EQUAL, new JsonString(choice));
        return relation == Relation.EQUAL ? is : new Condition.Not(is);
    }

    private @Nullable Relation relation() {
        for (Relation relation : Relation.values()) {
            if (sign(relation.toString())) {
                return relation;
            }
        }
        return null;
    }

    /** A bare word that is no number, truth value or null is a string. */
    private Json literal() {
        int start = at;
        String quoted = take(QUOTED);
        if (quoted != null) {
            return quoted.startsWith("\"")
                    ? reading(start, () -> Json.parse(quoted))
                    : new JsonString(quoted.substring(1, quoted.length() - 1));
        }
        String word = take(BARE);
        if (word == null || KEYWORDS.contains(word.toLowerCase(Locale.ROOT))) {
            throw new FilterMistake(
                    start,
                    start < text.length() && "\"'".indexOf(text.charAt(start)) >= 0
                            ? "this quote is never closed"
                            : "expected a value");
        } else if (word.matches("-?\\d*,[\\d,.]+|-?\\.\\d+|-?\\d+\\.|\\+[\\d.]+|-?[\\d.]+[eE][-+]?\\d{4,}")) {
            throw new FilterMistake(start, "write a number like 1500 or 0.5, or put text in quotes");
        }
        return word.matches("(?i)true|false|null")
                ? Json.parse(word.toLowerCase(Locale.ROOT))
                : requireNonNullElse(JsonNumber.tryParse(word), new JsonString(word));
    }

    private static <T> T reading(int start, Supplier<T> parse) {
        try {
            return parse.get();
        } catch (DendroException e) {
            throw (FilterMistake) new FilterMistake(
                            start,
                            e instanceof JsonSyntaxException json ? json.reason() : String.valueOf(e.getMessage()))
                    .initCause(e);
        }
    }

    private boolean keyword(String word) {
        more();
        int start = at;
        boolean found = word.equalsIgnoreCase(take(BARE));
        at = found ? at : start;
        return found;
    }

    private boolean sign(String sign) {
        boolean found = more() && text.startsWith(sign, at);
        at += found ? sign.length() : 0;
        return found;
    }

    private @Nullable String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return null;
        }
        at = matcher.end();
        return matcher.group();
    }

    /** Skips white space. */
    private boolean more() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length();
    }
}
