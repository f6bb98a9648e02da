package dendro.model.infer;

import dendro.model.asset.AssetReader;
import dendro.model.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the reflected declarations, the constructors and the constants in one file, and steps over all other C++. */
final class HeaderParser {
    private static final Set<String> QUALIFIERS = Set.of("const", "mutable", "volatile", "class", "struct", "enum");
    private static final Set<String> ACCESS = Set.of("public", "protected", "private", "virtual");

    private static final Set<String> DECORATION =
            Set.of("const", "class", "struct", "virtual", "static", "inline", "&", "*");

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
            } else if (word.startsWith("UE_DEFINE_GAMEPLAY_TAG")
                    && all.inside(at + 1).split().size() > 1) {
                headers.addConstant(
                        all.get(at + 2).text(), all.inside(at + 1).split().get(1));
                at = all.next(at + 1);
            } else if (all.is(at + 1, "::")
                    && all.is(at + 3, "(")
                    && all.get(at).isWord()) {
                at = definition(all, at);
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
        Place place = place(all.get(macro));
        if (name == null || !all.is(open, "{")) {
            headers.note(place + ": no declaration could be read after this "
                    + all.get(macro).text() + ".");
            return macro + 1;
        }
        if (all.is(macro, "UENUM")) {
            Tokens body = all.inside(open);
            int inner = body.find(0, "{");
            boolean asByte = !head.has("class") && !head.has("struct");
            EnumValues reader = new EnumValues(headers, place + ": " + name, asByte);
            List<Json> values = reader.read(head.is(0, "namespace") ? body.inside(inner) : body);
            if (!values.isEmpty()) {
                headers.add(new InferredType.Choice(
                        name, values, asByte, place, !asByte || head.is(0, "namespace"), reader.displayNames()));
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
        headers.add(
                type(name, place, bases, body, all.inside(macro + 1).has("Abstract"), closed),
                all.is(macro, "USTRUCT"));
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

    private CppType type(
            String name, Place place, List<String> bases, Tokens body, boolean isAbstract, boolean closed) {
        List<CppType.Variable> variables = new ArrayList<>();
        List<GameClass.Method> functions = new ArrayList<>();
        boolean whole = closed;
        int declaration = 0;
        int at = 0;
        while (at < body.size()) {
            if (body.is(at, "UPROPERTY") && body.is(at + 1, "(")) {
                int start = body.next(at + 1) + (body.is(body.next(at + 1), ";") ? 1 : 0);
                int end = body.find(start, ";", "UPROPERTY");
                List<CppType.Variable> declared = variables(
                        body.inside(at + 1), body.part(start, end), body.get(at).doc());
                if (declared.isEmpty()) {
                    headers.note(place(body.get(at)) + ": no member of " + name
                            + " could be read after this UPROPERTY, so it was left out.");
                    whole = false;
                }
                variables.addAll(declared);
                at = end;
            } else {
                if (body.is(at, name) && !body.is(at - 1, "~") && body.is(at + 1, "(")) {
                    headers.setup(name).readConstructor(body.from(at + 1), file);
                } else if (body.is(at + 1, "(")
                        && AssetReader.HOOK.matcher(body.get(at).text()).matches()) {
                    functions.add(method(body.part(declaration, at), body.get(at), body.inside(at + 1)));
                }
                boolean endsMacro = body.is(declaration, "UFUNCTION") && body.next(declaration + 1) == at;
                if (body.is(at, "UFUNCTION")) {
                    declaration = at;
                } else if ((body.is(at, ";") && !endsMacro) || body.is(at, "{")) {
                    declaration = body.next(at);
                }
                constant(body, at, name + "::");
                at = body.next(at);
            }
        }
        return new CppType(name, place, bases, variables, functions, isAbstract, whole);
    }

    private List<CppType.Variable> variables(Tokens specifiers, Tokens declaration, String doc) {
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
                    part.from(part.is(value, "=") ? value + 1 : value),
                    doc));
        }
        return variables;
    }

    /** @param head what stands before the function's name, from the start of its declaration */
    private GameClass.Method method(Tokens head, Token name, Tokens parameters) {
        int macro = head.find(0, "UFUNCTION");
        boolean reflected = macro < head.size();
        Tokens returns = (reflected ? head.from(head.next(macro + 1)) : head).without(DECORATION);
        String fault = reflected ? null : Signatures.NOT_REFLECTED;
        if (reflected && head.inside(macro + 1).has("BlueprintImplementableEvent")) {
            fault = "no Blueprint implements it";
        }
        List<String> inputs = parameters.without(Set.of("void")).split().stream()
                .map(HeaderParser::parameterType)
                .toList();
        return new GameClass.Method(
                name.text(),
                place(name),
                inputs,
                returns.has("void")
                        ? ""
                        : GameClasses.bare(returns.get(returns.size() - 1).text()),
                fault);
    }

    private static String parameterType(Tokens parameter) {
        Tokens bare = (parameter.is(0, "UPARAM") ? parameter.from(parameter.next(1)) : parameter).without(DECORATION);
        return GameClasses.bare(bare.get(bare.is(0, "TObjectPtr") ? 2 : 0).text());
    }

    /** A function that is defined outside its type, as in {@code FRover::FRover() : Level(1) {}}. Returns where to go on. */
    private int definition(Tokens all, int at) {
        String owner = all.get(at).text();
        int open = all.find(at + 3, "{", ";");
        if (all.is(at + 2, owner)) {
            headers.setup(owner).readConstructor(all.from(at + 3), file);
        } else if (all.is(open, "{")
                && owner.matches("A\\p{Lu}.*")
                && headers.setup(owner).readComponents(all.inside(open), file)) {
            headers.note(
                    place(all.get(at)) + ": " + owner + "::" + all.get(at + 2).text()
                            + " sets properties of a Redwood component. Dendro assumes that it runs before a save is loaded.");
        }
        return all.next(open);
    }

    /** As in {@code constexpr int32 Current = 3;}, which initialisers often name. */
    private void constant(Tokens tokens, int at, String scope) {
        if ((!tokens.is(at, "constexpr") && !tokens.is(at, "const"))
                || tokens.is(at - 1, "(")
                || tokens.is(at - 1, ",")) {
            return;
        }
        int end = at + 1;
        while (tokens.get(end).isWord() || tokens.is(end, "::")) {
            end++;
        }
        if (end > at + 2 && (tokens.is(end, "=") || tokens.is(end, "{"))) {
            Tokens value = tokens.part(tokens.is(end, "=") ? end + 1 : end, tokens.find(end, ";"));
            headers.addConstant(
                    (tokens.is(end - 2, "::") ? tokens.get(end - 3).text() + "::" : scope)
                            + tokens.get(end - 1).text(),
                    value);
        }
    }

    private Place place(Token token) {
        return new Place(file, token.line());
    }
}
