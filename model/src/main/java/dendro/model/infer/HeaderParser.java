package dendro.model.infer;

import dendro.model.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the reflected declarations in one header, and steps over all other C++. */
final class HeaderParser {
    private static final Set<String> QUALIFIERS = Set.of("const", "mutable", "volatile", "class", "struct", "enum");
    private static final Set<String> ACCESS = Set.of("public", "protected", "private", "virtual");

    private final String file;
    private final Headers headers;

    /** @param file what notes call it */
    HeaderParser(String file, Headers headers) {
        this.file = file;
        this.headers = headers;
    }

    void parse(String text) {
        Tokens all = Lexer.read(text, headers::addConstant);
        int at = 0;
        while (at < all.size()) {
            String word = all.get(at).text();
            if (all.is(at + 1, "(") && Set.of("USTRUCT", "UCLASS", "UENUM").contains(word)) {
                at = declaration(all, at);
            } else {
                constant(all, at, "");
                at++;
            }
        }
    }

    /** Returns where to go on. */
    private int declaration(Tokens all, int macro) {
        int start = all.next(macro + 1);
        int open = all.find(start, "{", ";");
        Tokens head = all.part(start, open);
        int colon = head.find(0, ":");
        String name = name(head.part(0, colon));
        String place = place(all.get(macro));
        if (name == null || !all.is(open, "{")) {
            headers.note(place + ": no declaration could be read after this "
                    + all.get(macro).text() + ".");
            return macro + 1;
        }
        if (all.is(macro, "UENUM")) {
            Tokens body = all.inside(open);
            int inner = body.find(0, "{");
            boolean asByte = !head.has("class") && !head.has("struct");
            List<Json> values = new EnumValues(headers, place + ": " + name, asByte)
                    .read(head.is(0, "namespace") ? body.inside(inner) : body);
            if (!values.isEmpty()) {
                headers.add(new InferredType.Choice(name, values, asByte));
            }
            return all.next(open);
        }
        // Such a macro can't stand inside a type, so one that is never closed doesn't swallow the next.
        Tokens inside = all.inside(open);
        Tokens body = inside.part(0, inside.find(0, "USTRUCT", "UCLASS"));
        boolean closed = all.is(open + 1 + body.size(), "}");
        if (!closed) {
            headers.note(place + ": " + name + " has no closing brace, so some of its members may be missing.");
        }
        List<String> bases = head.from(colon + 1).without(ACCESS).split().stream()
                .map(base -> base.get(base.find(0, "<") - 1).text())
                .toList();
        headers.add(type(name, place, bases, body, closed), all.is(macro, "USTRUCT"));
        return open + 1 + body.size();
    }

    /** The last word, since API and deprecation macros come before the name. */
    private static @Nullable String name(Tokens head) {
        String name = null;
        for (int i = 1; i < head.size(); i = head.next(i)) {
            if (head.get(i).isWord() && !head.is(i, "final") && !head.is(i + 1, "(")) {
                name = head.get(i).text();
            }
        }
        return name;
    }

    private CppType type(String name, String place, List<String> bases, Tokens body, boolean closed) {
        List<CppType.Variable> variables = new ArrayList<>();
        Map<String, Tokens> assigned = new HashMap<>();
        boolean whole = closed;
        int at = 0;
        while (at < body.size()) {
            if (body.is(at, "UPROPERTY") && body.is(at + 1, "(")) {
                int start = body.next(at + 1);
                int end = body.find(start, ";", "UPROPERTY");
                List<CppType.Variable> declared = variables(body.inside(at + 1), body.part(start, end));
                if (declared.isEmpty()) {
                    headers.note(place(body.get(at)) + ": no member of " + name
                            + " could be read after this UPROPERTY, so it was left out.");
                    whole = false;
                }
                variables.addAll(declared);
                at = end;
            } else {
                if (body.is(at, name) && !body.is(at - 1, "~") && body.is(at + 1, "(")) {
                    constructor(body.from(at + 1), assigned);
                }
                constant(body, at, name + "::");
                at = body.next(at);
            }
        }
        return new CppType(name, place, bases, variables, assigned, whole);
    }

    private List<CppType.Variable> variables(Tokens specifiers, Tokens declaration) {
        Tokens bare = declaration.without(QUALIFIERS);
        while (bare.is(0, "[") || (bare.get(0).isWord() && bare.is(1, "(") && bare.next(1) + 1 < bare.size())) {
            bare = bare.from(bare.next(bare.is(0, "[") ? 0 : 1));
        }
        List<CppType.Variable> variables = new ArrayList<>();
        Tokens type = Tokens.NONE;
        for (Tokens part : bare.split()) {
            int end = part.find(0, "=", "{", ":", "[");
            Token name = part.get(end - 1);
            type = end > 1 ? part.part(0, end - 1) : type;
            if (!name.isWord() || type.isEmpty()) {
                return List.of();
            }
            int value = part.find(end, "=", "{");
            variables.add(new CppType.Variable(
                    name.text(),
                    place(name),
                    specifiers,
                    part.is(end, ":") ? new Tokens(List.of(new Token("bool", name.line()))) : type,
                    part.is(end, "["),
                    part.from(part.is(value, "=") ? value + 1 : value)));
        }
        return variables;
    }

    /** @param rest starts at the parameters */
    private static void constructor(Tokens rest, Map<String, Tokens> assigned) {
        if (!rest.inside(0).without(Set.of("void")).isEmpty()) {
            return;
        }
        int at = rest.find(rest.next(0), ":", "{", ";");
        while ((rest.is(at, ":") || rest.is(at, ",")) && rest.opens(at + 2)) {
            assigned.put(rest.get(at + 1).text(), rest.part(at + 2, rest.next(at + 2)));
            at = rest.next(at + 2);
        }
        Tokens body = rest.is(at, "{") ? rest.inside(at) : Tokens.NONE;
        int start = 0;
        while (start < body.size()) {
            int end = body.find(start, ";");
            Tokens statement = body.part(body.is(start, "this") ? start + 3 : start, end);
            if (statement.is(1, "=")) {
                assigned.put(statement.get(0).text(), statement.from(2));
            }
            start = end + 1;
        }
    }

    /** As in {@code constexpr int32 Current = 3;}, which initialisers often name. */
    private void constant(Tokens tokens, int at, String scope) {
        if ((!tokens.is(at, "constexpr") && !tokens.is(at, "const"))
                || tokens.is(at - 1, "(")
                || tokens.is(at - 1, ",")) {
            return;
        }
        int end = at + 1;
        while (tokens.get(end).isWord()) {
            end++;
        }
        if (end > at + 2 && (tokens.is(end, "=") || tokens.is(end, "{"))) {
            Tokens value = tokens.part(tokens.is(end, "=") ? end + 1 : end, tokens.find(end, ";"));
            headers.addConstant(scope + tokens.get(end - 1).text(), value);
        }
    }

    private String place(Token token) {
        return file + ":" + token.line();
    }
}
