package dendro.model.check;

import dendro.model.binary.NativeStructs;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.PropertyType;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TreeNames;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.schema.Member;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SaveGameTypes;
import dendro.model.schema.Scalar;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a SaveGame's class would drop or change when it loads the file. Each property is reported once. */
final class ClassFit {
    private static final String FIX = "Add a step to saveGames in dendro.json, and migrate the save.";

    private final SaveClass game;
    private final Map<List<Object>, Problem> problems = new LinkedHashMap<>();
    private final IdentityHashMap<PropertyLayout, Optional<SaveClass.Match>> matches = new IdentityHashMap<>();
    private @Nullable String gap;

    private ClassFit(SaveClass game) {
        this.game = game;
    }

    static ClassFit of(SaveGame save, SaveClass game) {
        ClassFit fit = new ClassFit(game);
        PropertyLayout declared = game.layout();
        if (declared != null) {
            fit.members(save.data(), save.layout(), declared, JsonPath.of(SaveGame.DATA));
        } else if (game.missing()) {
            fit.add(
                    save.layout(),
                    ProblemKind.MISSING_CLASS,
                    JsonPath.of(SaveGame.CLASS),
                    game.why(),
                    "Loading the slot gives nothing. Add a replaceClass step to dendro.json and migrate the save, or add a Core Redirect to the game.");
        }
        if (declared == null) {
            fit.gap = game.why();
        } else if (save.isFromNewerEngine()) {
            fit.gap = "the save is from an engine newer than Unreal 5.7";
        }
        for (SaveGame.Undecoded value : save.undecoded()) {
            fit.add(
                    value.path().generalised(),
                    value.damaged() ? ProblemKind.INVALID_VALUE : ProblemKind.UNDECODED,
                    value.path(),
                    "the " + value.type() + (value.damaged() ? " is damaged: " : " can't be decoded: ")
                            + value.reason(),
                    value.damaged()
                            ? "The game will probably fail to load the save. Remove the value, or restore the save."
                            : "The game probably writes this type in its own way. Dendro keeps its bytes, but can't check or edit them.");
        }
        return fit;
    }

    List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    /** Why some stored property wasn't held against its declaration, as a clause; null if all were. */
    @Nullable
    String gap() {
        return gap;
    }

    private void members(JsonObject value, PropertyLayout stored, PropertyLayout declared, JsonPath path) {
        for (int i = 0; i < value.size(); i++) {
            PropertyLayout member = stored.member(value.key(i));
            if (member == null) {
                continue;
            }
            JsonPath at = path.key(value.key(i));
            SaveClass.Match match = matches.computeIfAbsent(
                            member, unused -> Optional.ofNullable(game.match(declared, member)))
                    .orElse(null);
            if (match != null) {
                member(value.value(i), member, match, at);
            } else if (declared.isWhole()) {
                boolean remade = declared.member(member.key()) != null;
                add(
                        member,
                        ProblemKind.DROPPED_VALUE,
                        at,
                        remade
                                ? "the member " + member.key() + " of " + declared.type() + " has another GUID now"
                                : declared.type() + " has no " + member.key(),
                        "The game skips the value, and it is lost at the next save. " + FIX);
            } else {
                gap = "not all members of " + declared.type() + " could be read from the project";
            }
        }
    }

    private void member(Json value, PropertyLayout stored, SaveClass.Match match, JsonPath at) {
        PropertyLayout declared = match.declared();
        if (match.onlyByGuid()) {
            add(
                    stored,
                    ProblemKind.EDITOR_ONLY_RENAME,
                    at,
                    "the variable is now called " + declared.key() + ", and only its GUID connects the two",
                    "The editor loads the value. A packaged game loses it, unless the Blueprint's property GUIDs are cooked. Add a rename step to saveGames in dendro.json, and migrate the save.");
        }
        if (declared.type().equals(PropertyType.UNKNOWN)) {
            gap = "the type of " + at + " isn't in the project";
        }
        if (game.isSame(stored.type(), declared.type())) {
            value(value, stored, declared, at);
        } else if (stored.isGuessed() && stored.type().hasKindsOf(declared.type())) {
            gap = "the types inside " + at + " are a guess";
        } else if (!isOpen(value, stored.type(), declared.type())) {
            changedType(value, stored, declared.type(), at);
        }
    }

    private void changedType(Json value, PropertyLayout stored, PropertyType declared, JsonPath at) {
        boolean integers = stored.type().isInteger() && declared.isInteger();
        boolean reals =
                Stream.of(stored.type(), declared).allMatch(type -> type.name().matches("(Float|Double)Property"));
        boolean lossless = reals
                ? declared.is("DoubleProperty")
                : integers && value instanceof JsonNumber number && SaveGameTypes.holds(declared, number);
        if (!lossless) {
            add(
                    stored,
                    ProblemKind.CHANGED_TYPE,
                    at,
                    "the save has " + stored.type() + ", but the game declares " + declared,
                    (integers || reals
                                    ? "The game converts the value, which can change it. "
                                    : "Unless Unreal can convert between these types, the game skips the value and uses its default. ")
                            + (declared.subject().isEmpty()
                                            || stored.type().subject().isEmpty()
                                    ? FIX
                                    : "If the type was only renamed, add a Core Redirect for it to the game."));
        }
    }

    private void value(Json value, PropertyLayout stored, PropertyLayout declared, JsonPath at) {
        PropertyLayout storedElement = stored.element();
        PropertyLayout declaredElement = declared.element();
        PropertyLayout.Declaration declaration = declared.declaration();
        if (TreeNames.isUndecoded(value)) {
            gap = at + " can't be decoded";
        } else if (storedElement != null && declaredElement != null) {
            PropertyLayout key = declared.mapKey();
            for (int i = 0; i < JsonPath.childCount(value); i++) {
                if (key != null && value instanceof JsonObject map) {
                    enumValue(map.key(i), key, at.key(map.key(i)), true);
                }
                if (!(JsonPath.child(value, i) instanceof JsonNumber)) {
                    value(
                            JsonPath.child(value, i),
                            storedElement,
                            declaredElement,
                            value instanceof JsonObject map ? at.key(map.key(i)) : at.index(i));
                }
            }
        } else if (value instanceof JsonObject struct && NativeStructs.isTagged(declared.type())) {
            members(struct, stored, declared, at);
        } else if (value instanceof JsonString name) {
            enumValue(name.value(), declared, at, false);
        } else if (value instanceof JsonNumber number && declaration != null) {
            Member limits = new Member("", Scalar.ANY, null, declaration.min(), declaration.max(), "");
            if (!limits.allows(number.decimal())) {
                add(
                        List.of(stored, number),
                        ProblemKind.OUT_OF_RANGE,
                        at,
                        number.brief() + " is outside the header's limits (" + limits.limits() + ")",
                        "The game loads the value as it is. Set a value within the limits.");
            }
        }
    }

    private void enumValue(String stored, PropertyLayout declared, JsonPath at, boolean isKey) {
        String name = stored.substring(stored.lastIndexOf(':') + 1);
        if (!declared.enumerators().isEmpty()
                && Stream.concat(
                                Stream.of(name),
                                game.redirects().ofValue(declared.type().subject(), name))
                        .noneMatch(each -> declared.enumerators().stream()
                                .anyMatch(known ->
                                        known.stored().replaceFirst(".*::", "").equalsIgnoreCase(each)))) {
            add(
                    List.of(declared, name),
                    ProblemKind.COERCED_VALUE,
                    at,
                    new JsonString(name).brief() + " is not a value of " + declared.type(),
                    "The game loads another value in its place. In dendro.json, add a "
                            + (isKey ? "rename step for the key " : "replace step for the value ")
                            + new JsonString(stored) + " to saveGames, and migrate the save.");
        }
    }

    /** An old tag of an empty container doesn't say whether its bytes are enums. */
    private static boolean isOpen(Json value, PropertyType stored, PropertyType declared) {
        boolean empty = value.equals(new JsonString("")) || (value.isContainer() && JsonPath.childCount(value) == 0);
        return empty && stored.hasKindsOf(declared);
    }

    private void add(Object subject, ProblemKind kind, JsonPath at, String cause, String advice) {
        problems.putIfAbsent(List.of(subject, kind), new Problem(kind, at, cause, advice));
    }
}
