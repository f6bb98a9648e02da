package dendro.model.infer;

import dendro.model.asset.Asset;
import dendro.model.json.Json;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The game's C++ classes and Blueprints, in one form, with their parents. */
final class GameClasses {
    private static final Pattern CLASS_SETTING = Pattern.compile("DefaultPawnClass|PlayerStateClass|GameStateClass");

    /** The classes of Unreal and Redwood that are known to hold no field of a save. */
    private static final Pattern KNOWN_ROOT = Pattern.compile(
            "(Modular|Paper)?(Actor|Info|Pawn|Character|PlayerState|GameState(Base)?)|DefaultPawn|WheeledVehiclePawn|(Static|Skeletal)MeshActor|Redwood\\w+");

    private final Headers headers;
    private final Assets assets;
    private final GameConfig config;
    private final Map<String, GameClass> byName = new LinkedHashMap<>();
    private final Map<Place, GameClass> byAsset = new LinkedHashMap<>();

    /**
     * A class after its ancestors.
     *
     * @param root the first ancestor that isn't the game's, without its prefix
     */
    record Lineage(String root, List<GameClass> classes) {
        /** Whether no variable or function can have been missed. */
        boolean isWhole() {
            return KNOWN_ROOT.matcher(root).matches() && classes.stream().allMatch(GameClass::whole);
        }

        Map<String, GameClass.Setting> defaults() {
            Map<String, GameClass.Setting> defaults = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            classes.forEach(each -> defaults.putAll(each.defaults()));
            return defaults;
        }

        GameClass.@Nullable Field variable(String name) {
            return classes.stream()
                    .flatMap(each -> each.variables().stream())
                    .filter(variable -> variable.name().equalsIgnoreCase(name))
                    .findFirst()
                    .orElse(null);
        }

        /** Each as the last class to declare it has it. */
        List<GameClass.Method> functions() {
            Map<String, GameClass.Method> functions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
            classes.forEach(each -> each.functions().forEach(function -> functions.put(function.name(), function)));
            return List.copyOf(functions.values());
        }

        String name() {
            return classes.isEmpty() ? root : classes.get(classes.size() - 1).name();
        }
    }

    GameClasses(Headers headers, HeaderForms cpp, Assets assets, BlueprintForms blueprints, GameConfig config) {
        this.headers = headers;
        this.assets = assets;
        this.config = config;
        // Redwood's own classes are known, whether or not the plugin lies in the project.
        headers.classes().stream()
                .filter(type -> !type.name().matches("URedwood(Character|Sync)Component"))
                .forEach(type -> byName.putIfAbsent(type.name(), of(type, cpp)));
        for (Assets.Found found : assets.all()) {
            if (found.asset() instanceof Asset.Blueprint blueprint) {
                byAsset.put(found.place(), of(blueprint, found.place(), blueprints));
            }
        }
    }

    List<GameClass> all() {
        return Stream.concat(byName.values().stream(), byAsset.values().stream())
                .toList();
    }

    /** @param reference a C++ name, or an object's path */
    @Nullable
    GameClass find(String reference) {
        if (reference.startsWith("/Script/")) {
            return config.namesOf(reference)
                    .flatMap(name -> Stream.of("A" + name, "U" + name))
                    .map(byName::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        Assets.Found found = reference.startsWith("/") ? assets.find(reference) : null;
        return found != null ? byAsset.get(found.place()) : byName.get(reference);
    }

    Lineage lineage(String reference) {
        GameClass known = find(reference);
        return known != null ? lineage(known) : new Lineage(bare(reference), List.of());
    }

    Lineage lineage(GameClass last) {
        Deque<GameClass> classes = new ArrayDeque<>();
        for (GameClass at = last; at != null && !classes.contains(at); at = find(at.parent())) {
            classes.push(at);
        }
        return new Lineage(bare(classes.getFirst().parent()), List.copyOf(classes));
    }

    /** A type's name without its path or prefix. */
    static String bare(String reference) {
        return reference.startsWith("/")
                ? GameConfig.lastName(reference)
                : reference.replaceFirst("^[AUF](?=\\p{Lu})", "");
    }

    private GameClass of(CppType type, HeaderForms cpp) {
        ConstructorEffects setup = headers.setup(type.name());
        Map<String, GameClass.Setting> defaults = new HashMap<>();
        setup.own().values().stream()
                .filter(given -> ConstructorEffects.REDWOOD_SETTING
                                .matcher(given.member())
                                .matches()
                        || CLASS_SETTING.matcher(given.member()).matches())
                .forEach(given -> defaults.put(given.member(), setting(given, type)));
        List<GameClass.Part> parts = new ArrayList<>();
        for (ConstructorEffects.Subobject made : setup.subobjects()) {
            String name =
                    evaluate(made.name(), "string", type) instanceof JsonString text ? text.value() : made.variable();
            parts.add(new GameClass.Part(
                    Set.copyOf(List.of(name, made.variable().isEmpty() ? name : made.variable())),
                    made.type(),
                    made.place(),
                    Map.of()));
        }
        setup.ofSubobjects()
                .forEach(given -> parts.add(new GameClass.Part(
                        Set.of(given.target()), null, given.place(), Map.of(given.member(), setting(given, type)))));
        return new GameClass(
                type.name(),
                type.place(),
                type.bases().isEmpty() ? "" : type.bases().get(0),
                type.isAbstract(),
                type.whole(),
                type.variables().stream()
                        .map(variable -> new GameClass.Field(
                                variable.name(), variable.place(), () -> cpp.typeOf(type, variable)))
                        .toList(),
                type.functions(),
                defaults,
                parts);
    }

    private GameClass.Setting setting(ConstructorEffects.Assignment given, CppType owner) {
        String member = given.member();
        if (CLASS_SETTING.matcher(member).matches()) {
            return new GameClass.Setting(new JsonString(given.value().get(0).text()), given.place());
        }
        String type = member.startsWith("Latest") ? "int32" : "string";
        return new GameClass.Setting(
                evaluate(given.value(), member.startsWith("b") ? "bool" : type, owner), given.place());
    }

    private @Nullable Json evaluate(Tokens value, String type, CppType owner) {
        return new Initialisers(name -> headers.constant(name, owner.name()))
                .value(value, new InferredType.Plain(type));
    }

    private static GameClass of(Asset.Blueprint blueprint, Place place, BlueprintForms forms) {
        return new GameClass(
                blueprint.name(),
                place,
                blueprint.parent(),
                blueprint.isAbstract(),
                true,
                blueprint.variables().stream()
                        .map(variable -> new GameClass.Field(variable.stored(), place, () -> forms.of(variable, place)))
                        .toList(),
                blueprint.functions().stream()
                        .map(function -> method(function, place))
                        .toList(),
                settings(blueprint.defaults(), place),
                blueprint.components().stream()
                        .map(component -> new GameClass.Part(
                                Set.of(component.name()),
                                component.type(),
                                place,
                                settings(component.overrides(), place)))
                        .toList());
    }

    private static GameClass.Method method(Asset.Hook function, Place place) {
        List<Asset.Parameter> outputs = function.outputs();
        boolean usual = outputs.isEmpty()
                || (outputs.size() == 1 && outputs.get(0).name().equals("ReturnValue"));
        return new GameClass.Method(
                function.name(),
                place,
                function.inputs().stream()
                        .map(input -> GameConfig.lastName(input.type()))
                        .toList(),
                outputs.isEmpty() ? "" : GameConfig.lastName(outputs.get(0).type()),
                usual ? null : "it doesn't have one output called ReturnValue");
    }

    private static Map<String, GameClass.Setting> settings(JsonObject values, Place place) {
        Map<String, GameClass.Setting> settings = new HashMap<>();
        values.toMap()
                .forEach((name, value) ->
                        settings.put(name, new GameClass.Setting(value == JsonNull.NULL ? null : value, place)));
        return settings;
    }
}
