package dendro.model.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What the constructor of one C++ type does, wherever it is defined. Branches aren't followed: every statement counts. */
final class ConstructorEffects {
    /** The properties of Redwood's components that decide how a field loads. */
    static final Pattern REDWOOD_SETTING = Pattern.compile(
            "bUse(PlayerData|CharacterCreatorData|Metadata|(Equipped|Nonequipped)Inventory|Progress|Data|AbilitySystem)|\\w+VariableName|Latest\\w+SchemaVersion|bStoreDataInActor|bPersistChanges|RedwoodId");

    private final Map<String, Assignment> own = new HashMap<>();
    private final List<Subobject> subobjects = new ArrayList<>();
    private final List<Assignment> ofSubobjects = new ArrayList<>();

    /** @param target the pointer that it goes through; empty for a member of the type itself */
    record Assignment(String target, String member, Tokens value, Place place) {}

    /** A {@code CreateDefaultSubobject}. */
    record Subobject(String variable, Tokens name, String type, Place place) {}

    Map<String, Assignment> own() {
        return own;
    }

    List<Subobject> subobjects() {
        return subobjects;
    }

    List<Assignment> ofSubobjects() {
        return ofSubobjects;
    }

    /** @param rest starts at the parameters. Only the constructor that Unreal itself calls counts. */
    void readConstructor(Tokens rest, String file) {
        Tokens parameters = rest.inside(0).without(Set.of("void"));
        if (!parameters.isEmpty() && !parameters.has("FObjectInitializer")) {
            return;
        }
        int at = rest.find(rest.next(0), ":", "{", ";");
        while ((rest.is(at, ":") || rest.is(at, ",")) && rest.opens(at + 2)) {
            assign("", rest.get(at + 1), rest.part(at + 2, rest.next(at + 2)), file);
            at = rest.next(at + 2);
        }
        Tokens body = rest.is(at, "{") ? rest.inside(at) : Tokens.NONE;
        for (int start = 0; start < body.size(); start = body.find(start, ";") + 1) {
            Tokens statement = body.part(body.is(start, "this") ? start + 3 : start, body.find(start, ";"));
            if (statement.is(1, "=")) {
                assign("", statement.get(0), statement.from(2), file);
            } else if (statement.is(1, ".") && statement.get(0).isWord()) {
                // As in Vitals.Health = 5 or Tags.Add(X), which Dendro reports as a default that it can't evaluate.
                assign("", statement.get(0), statement, file);
            }
        }
        readComponents(body, file);
    }

    /** Returns whether a function's body sets a property of a Redwood component. */
    boolean readComponents(Tokens body, String file) {
        int before = ofSubobjects.size();
        for (int i = 0; i < body.size(); i++) {
            Token token = body.get(i);
            if (token.text().matches("Create(Optional)?DefaultSubobject") && body.is(i + 1, "<")) {
                int sign = body.is(i - 1, ".") ? i - 3 : i - 1;
                int open = body.find(i, "(");
                List<Tokens> arguments = body.inside(open).split();
                subobjects.add(new Subobject(
                        body.is(sign, "=") ? body.get(sign - 1).text() : "",
                        arguments.stream()
                                .filter(argument -> !argument.is(0, "this"))
                                .findFirst()
                                .orElse(Tokens.NONE),
                        body.get(open - 2).text(),
                        new Place(file, token.line())));
            } else if (body.is(i - 2, "-")
                    && body.is(i - 1, ">")
                    && body.is(i + 1, "=")
                    && !body.is(i + 2, "=")
                    && !body.is(i - 3, "this")
                    && REDWOOD_SETTING.matcher(token.text()).matches()) {
                assign(body.get(i - 3).text(), token, body.part(i + 2, body.find(i, ";")), file);
            }
        }
        return ofSubobjects.size() > before;
    }

    private void assign(String target, Token member, Tokens value, String file) {
        // A copy, so that the rest of the file's tokens can go.
        Assignment assignment = new Assignment(
                target, member.text(), new Tokens(List.copyOf(value.list())), new Place(file, member.line()));
        if (target.isEmpty()) {
            own.put(member.text(), assignment);
        } else {
            ofSubobjects.add(assignment);
        }
    }
}
