package dendro.model.infer;

import dendro.model.asset.Asset;
import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.save.Kind;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fields that the game's classes declare through Redwood's components. */
final class FieldFinder {
    private static final List<String> OF_CHARACTERS = Stream.concat(
                    Kind.CHARACTER.fields().stream().map(name -> "character." + name), Stream.of("player"))
            .toList();

    private final GameClasses classes;
    private final Function<InferredType.Struct, String> naming;
    private final Consumer<String> notes;
    private final List<GameField> fields = new ArrayList<>();

    /** @param naming gives a struct its name among the game's types */
    FieldFinder(GameClasses classes, Function<InferredType.Struct, String> naming, Consumer<String> notes) {
        this.classes = classes;
        this.naming = naming;
        this.notes = notes;
    }

    /** Those of the default game mode's classes come first. */
    List<GameField> find(Assets assets, GameConfig config) {
        Set<GameClass> tied = new HashSet<>();
        for (Assets.Found found : assets.all()) {
            if (found.asset() instanceof Asset.SyncItem item) {
                tie(item, found.place(), tied);
            }
        }
        for (GameClass actor : spawned(config)) {
            List<RedwoodComponent> components = RedwoodComponent.on(classes.lineage(actor), classes);
            for (RedwoodComponent component : components) {
                if (component.isForCharacters()) {
                    OF_CHARACTERS.forEach(name -> fields.add(field(name, component)));
                } else {
                    addSynced(component, components.size() == 1, tied.contains(actor));
                }
            }
        }
        if (fields.stream().noneMatch(field -> OF_CHARACTERS.contains(field.name()))) {
            guessCharacter(config);
        }
        return List.copyOf(fields);
    }

    /** The classes that the game mode names, and those that have no subclass. A base class may leave things to its subclasses. */
    private Set<GameClass> spawned(GameConfig config) {
        Set<GameClass> spawned = new LinkedHashSet<>();
        Map<String, GameClass.Setting> mode = classes.lineage(config.gameMode()).defaults();
        for (String property : List.of("DefaultPawnClass", "PlayerStateClass", "GameStateClass")) {
            GameClass.Setting setting = mode.get(property);
            GameClass named =
                    setting != null && setting.value() instanceof JsonString path ? classes.find(path.value()) : null;
            if (named != null) {
                spawned.add(named);
            }
        }
        Set<GameClass> parents = classes.all().stream()
                .map(each -> classes.find(each.parent()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        classes.all().stream()
                .filter(each -> !each.isAbstract() && !parents.contains(each))
                .forEach(spawned::add);
        return spawned;
    }

    private void tie(Asset.SyncItem item, Place place, Set<GameClass> tied) {
        GameClasses.Lineage actor = classes.lineage(item.actorClass());
        tied.addAll(actor.classes());
        RedwoodComponent sync = RedwoodComponent.on(actor, classes).stream()
                .filter(component -> !component.isForCharacters())
                .findFirst()
                .orElse(null);
        String name = "items." + item.typeId();
        if (sync == null) {
            notes.accept(place + ": no RedwoodSyncComponent was found on " + actor.name() + ", so the data of " + name
                    + " isn't known.");
        }
        fields.add(
                sync != null
                        ? field(name, sync)
                        : new GameField(name, actor.name(), place, true, null, place, "Data", null, null, null, null));
    }

    private void addSynced(RedwoodComponent sync, boolean alone, boolean tied) {
        String id = sync.value("RedwoodId", new JsonString("")) instanceof JsonString text ? text.value() : "";
        if (id.equalsIgnoreCase("proxy")
                || (id.isEmpty() && alone && sync.actor().root().contains("GameState"))) {
            fields.add(field("world", sync));
        } else if (id.equalsIgnoreCase("zone")) {
            fields.add(field("zone", sync));
        } else if (!tied && sync.value("bPersistChanges", JsonBool.FALSE) != JsonBool.FALSE) {
            fields.add(field(GameField.UNTIED_ITEM, sync));
        }
    }

    private GameField field(String name, RedwoodComponent component) {
        String stem = GameField.stemOf(name);
        Json used = read(component, "bUse" + stem, JsonBool.of(!Project.OFF_BY_DEFAULT.contains(name)));
        Json variable = read(component, stem + "VariableName", new JsonString(stem));
        Json inActor = read(component, "bStoreDataInActor", JsonBool.TRUE);
        String latest = "Latest" + stem + "SchemaVersion";
        Integer version = read(component, latest, JsonNumber.of(0)) instanceof JsonNumber number
                ? (Integer) number.decimal().intValue()
                : null;
        GameField bare = new GameField(
                name,
                component.actor().name(),
                component.placeOf("bUse" + stem),
                used != JsonBool.FALSE,
                version,
                component.placeOf(latest),
                variable instanceof JsonString text ? text.value() : stem,
                null,
                null,
                null,
                null);
        if (!bare.enabled() || variable == null || inActor == null) {
            return bare;
        }
        if (inActor == JsonBool.TRUE
                && component.isForCharacters()
                && component.actor().root().contains("PlayerState")) {
            return completed(
                    bare,
                    bare.place(),
                    null,
                    bare.actor() + " is a player state, where bStoreDataInActor = true crashes the server",
                    null);
        }
        return withVariable(bare, inActor == JsonBool.TRUE ? component.actor() : component.type(), used != null);
    }

    /** @param surelyUsed false if the field may be disabled, so that a missing variable proves nothing */
    private GameField withVariable(GameField bare, GameClasses.Lineage owner, boolean surelyUsed) {
        GameClass.Field variable = owner.variable(bare.variable());
        if (!owner.isWhole()) {
            notes.accept(owner.name() + " was read only in part, or inherits from " + owner.root()
                    + ", which Dendro didn't read. Missing variables and functions aren't reported for it.");
        }
        if (variable == null) {
            return completed(
                    bare,
                    bare.place(),
                    null,
                    owner.isWhole() && surelyUsed
                            ? owner.name() + " has no UPROPERTY or Blueprint variable called " + bare.variable()
                            : null,
                    null);
        }
        InferredType type = variable.type().get();
        String called = owner.name() + "." + variable.name();
        if (!(type instanceof InferredType.Struct struct)) {
            return completed(
                    bare,
                    variable.place(),
                    null,
                    type.equals(InferredType.Plain.ANY) ? null : called + " is not a struct with a SchemaVersion",
                    null);
        }
        boolean unversioned = struct.member(SchemaVersion.KEY) == null && !struct.isPartial();
        return completed(
                bare,
                variable.place(),
                struct,
                unversioned ? struct.name() + ", the struct of " + called + ", has no SchemaVersion" : null,
                owner.isWhole() ? Signatures.of(bare.variable(), struct.name(), owner.functions()) : null);
    }

    /** The component may be added where Dendro can't see it. The variables then still show the structs. */
    private void guessCharacter(GameConfig config) {
        for (GameClass actor : spawned(config)) {
            GameClasses.Lineage lineage = classes.lineage(actor);
            for (String name :
                    lineage.root().matches(".*(Character|Pawn|PlayerState).*") ? OF_CHARACTERS : List.<String>of()) {
                GameClass.Field variable = lineage.variable(GameField.stemOf(name));
                if (variable != null
                        && variable.type().get() instanceof InferredType.Struct struct
                        && struct.member(SchemaVersion.KEY) != null) {
                    notes.accept("No RedwoodCharacterComponent was found on " + actor.name()
                            + ", so each field's version is taken from its struct's SchemaVersion.");
                    fields.add(withVariable(
                            new GameField(
                                    name,
                                    actor.name(),
                                    variable.place(),
                                    true,
                                    null,
                                    variable.place(),
                                    variable.name(),
                                    null,
                                    null,
                                    null,
                                    null),
                            lineage,
                            false));
                }
            }
        }
    }

    private GameField completed(
            GameField bare,
            Place place,
            InferredType.@Nullable Struct struct,
            @Nullable String noVariable,
            @Nullable List<GameField.Hook> functions) {
        return new GameField(
                bare.name(),
                bare.actor(),
                place,
                true,
                bare.latest(),
                bare.latestPlace(),
                bare.variable(),
                struct == null ? null : naming.apply(struct),
                struct == null ? null : struct.defaultVersion(),
                noVariable,
                functions);
    }

    private @Nullable Json read(RedwoodComponent component, String property, Json usual) {
        Json value = component.value(property, usual);
        if (value == null) {
            notes.accept(component.placeOf(property) + ": Dendro can't evaluate " + property
                    + ", so what depends on it isn't checked.");
        }
        return value;
    }
}
