package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What the game's build expects of its saves: read from {@code dendro.json}, or inferred from the saves. */
public final class Project {
    /** The fields that Redwood leaves switched off, by {@link FieldSpec#name}. */
    @Internal
    public static final Set<String> OFF_BY_DEFAULT = Set.of("character.progress", "character.abilitySystem", "player");

    private static final List<String> GAS_MEMBERS = List.of("timestampMs", "effects", "abilities", "attributeSets");

    private final Map<String, FieldSpec> fields = new LinkedHashMap<>();
    private final Map<String, FieldSpec> byLowerCase = new HashMap<>();
    private final Map<String, FieldSpec> ofCharacters = new HashMap<>();
    private final World world;
    private final GameSpec game;
    private final boolean inferred;
    private final SaveGameSpecs saveGames;
    private final Map<String, BuiltField> built = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /**
     * @param listsItems whether an item of a type that isn't described is a {@code MissingType}
     * @param placed the ids, in lower case, of items that stand in a level
     */
    record World(
            int version, List<WorldStep> steps, boolean listsItems, Set<String> placed, boolean migratedByDendro) {}

    Project(List<FieldSpec> specs, World world, GameSpec game, SaveGameSpecs saveGames, boolean inferred) {
        this.saveGames = saveGames;
        for (FieldSpec spec : specs) {
            fields.put(spec.name(), spec);
            byLowerCase.put(spec.name().toLowerCase(Locale.ROOT), spec);
        }
        this.world = world;
        this.game = game;
        this.inferred = inferred;
        if (!inferred) {
            for (String field : Kind.CHARACTER.fields()) {
                ofCharacters.put(field, spec(Kind.CHARACTER, specName(Kind.CHARACTER, field, null)));
            }
        }
    }

    /** @param highest the highest version seen of each field, by {@link #specName} */
    @Internal
    public static Project inferred(Map<String, Integer> highest) {
        List<FieldSpec> specs = new ArrayList<>();
        new TreeMap<>(highest)
                .forEach((name, version) -> specs.add(new FieldSpec(name, true, version, Scalar.ANY, List.of())));
        // Saves can't show whether the game loads player data.
        specs.removeIf(spec -> spec.name().equals("player"));
        return new Project(
                specs, new World(0, List.of(), false, Set.of(), false), GameSpec.NONE, SaveGameSpecs.NONE, true);
    }

    /**
     * This inferred project, with the fields that the game's code declares in place of its own.
     *
     * @param everyItemType whether the game has no other types of item
     */
    @Internal
    public Project withDeclared(List<FieldSpec> declared, boolean everyItemType) {
        List<FieldSpec> specs = new ArrayList<>(fields.values());
        specs.removeIf(spec -> (everyItemType && spec.name().matches("items\\..+"))
                || declared.stream().anyMatch(other -> other.name().equalsIgnoreCase(spec.name())));

        specs.addAll(declared);
        return new Project(specs, new World(0, List.of(), everyItemType, Set.of(), false), game, saveGames, true);
    }

    /** This project, with what the game's code says about its fields, by their names. */
    @Internal
    public Project withBuild(Map<String, BuiltField> build) {
        Project known = new Project(fields(), world, game, saveGames, inferred);
        known.built.putAll(build);
        return known;
    }

    /** This project, with the game's SaveGame classes. */
    @Internal
    public Project withSaveClasses(SaveClass.Finder classes) {
        Project known = new Project(fields(), world, game, saveGames.with(classes), inferred);
        known.built.putAll(built);
        return known;
    }

    @Internal
    public SaveGameSpecs saveGames() {
        return saveGames;
    }

    /** Null unless the game's code declares the field. */
    @Internal
    public @Nullable BuiltField built(FieldSpec field) {
        return built.isEmpty() ? null : built.get(field.name());
    }

    /** Whether the project file says that the game never gets a save that Dendro hasn't migrated. */
    @Internal
    public boolean isMigratedByDendro() {
        return world.migratedByDendro;
    }

    /** Whether there is no project file, and so no migration. What the game's code doesn't declare has the highest version seen. */
    public boolean isInferred() {
        return inferred;
    }

    /** The fields that are described. */
    @Internal
    public List<FieldSpec> fields() {
        return List.copyOf(fields.values());
    }

    public int gameDataVersion() {
        return world.version;
    }

    /** The world migrations that {@code gameDataVersion} has reached, in their order. */
    @Internal
    public List<WorldStep> worldSteps() {
        return world.steps;
    }

    @Internal
    public GameSpec game() {
        return game;
    }

    /** The {@link FieldSpec#name} of a save's field. */
    @Internal
    public static String specName(Kind kind, String field, @Nullable String typeId) {
        return switch (kind) {
            case CHARACTER -> "character." + field;
            case WORLD, ZONE, PLAYER, GLOBAL -> kind.toString();
            case SAVEGAME, BLOB -> ProjectFile.SAVE_GAMES + "." + typeId;
            case ITEM -> "items." + (typeId == null ? "" : typeId);
        };
    }

    /** The members of a save that can have a version: its kind's fields, or a SaveGame's {@code data}. */
    @Internal
    public static List<String> fieldsOf(Save save) {
        return SaveGame.of(save.document()) != null
                ? List.of(SaveGame.DATA)
                : save.key().kind().fields();
    }

    /** What the build expects of a field of a save. An item of a replaced type is held to its new type. */
    @Internal
    public FieldSpec spec(Save save, String field) {
        Kind kind = save.key().kind();
        if (kind.isBytes()) {
            SaveGame saveGame = SaveGame.of(save.document());
            return saveGame != null
                    ? saveGames.spec(saveGame)
                    : new FieldSpec(kind.toString(), false, 0, Scalar.ANY, List.of());
        }
        FieldSpec usual = kind == Kind.CHARACTER ? ofCharacters.get(field) : null;
        if (usual != null) {
            return usual;
        }
        String name = specName(kind, field, kind == Kind.ITEM ? currentType(save.typeId()) : null);
        JsonObject root = save.root();
        if (kind == Kind.GLOBAL
                || (kind == Kind.PLAYER && described(name) == null)
                || (inferred
                        && field.equals("abilitySystem")
                        && root != null
                        && isGameplayAbilityData(root.loaded(field)))) {
            return new FieldSpec(name, false, 0, Scalar.ANY, List.of());
        }
        return spec(kind, name);
    }

    private FieldSpec spec(Kind kind, String name) {
        FieldSpec described = described(name);
        if (described != null) {
            return described;
        }
        return kind == Kind.CHARACTER && !inferred
                ? new FieldSpec(name, !OFF_BY_DEFAULT.contains(name), 0, Scalar.ANY, List.of())
                : FieldSpec.undescribed(name);
    }

    @Internal
    public @Nullable FieldSpec described(String name) {
        FieldSpec exact = fields.get(name);
        return exact != null ? exact : byLowerCase.get(name.toLowerCase(Locale.ROOT));
    }

    /** The Gameplay Ability System's data rightly has no {@code schemaVersion}. */
    @Internal
    public static boolean isGameplayAbilityData(@Nullable Json field) {
        return field instanceof JsonObject object
                && object.get(SchemaVersion.KEY) == null
                && GAS_MEMBERS.stream().anyMatch(key -> object.get(key) != null);
    }

    /** The type after every {@code replaceType}; null if there is none, or a {@code removeType} deletes it. */
    @Internal
    public @Nullable String currentType(@Nullable String typeId) {
        String type = typeId;
        for (WorldStep step : world.steps) {
            if (step.action().subject().equals("type") && step.old().equalsIgnoreCase(type)) {
                type = step.action() == WorldStep.Action.REMOVE_TYPE ? null : step.replacement();
            }
        }
        return type;
    }

    /** Whether the game can spawn an item of this type. */
    @Internal
    public boolean knowsType(@Nullable String typeId) {
        // Only a project file can list the items that stand in a level, which have no type.
        return !world.listsItems
                || (inferred && (typeId == null || typeId.isEmpty()))
                || described(specName(Kind.ITEM, "data", typeId)) != null;
    }

    /** Whether an item with this id stands in a level, so that it loads whatever its type. */
    @Internal
    public boolean isPlaced(String id) {
        return world.placed.contains(id.toLowerCase(Locale.ROOT));
    }
}
