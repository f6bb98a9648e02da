package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.binary.SaveGame;
import dendro.model.binary.TypeHints;
import dendro.model.json.Document;
import dendro.model.json.Json;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the project file and the game's code say about SaveGames. Safe for several threads. */
@Internal
public final class SaveGameSpecs {
    static final SaveGameSpecs NONE = new SaveGameSpecs(List.of(), List.of(), SaveClass.Finder.NONE);

    private final List<FieldSpec> stated;
    private final List<WorldStep> pathSteps;
    private final SaveClass.Finder classes;
    private final Map<SaveGame, Type> types = Collections.synchronizedMap(new WeakHashMap<>());

    SaveGameSpecs(List<FieldSpec> stated, List<WorldStep> worldSteps, SaveClass.Finder classes) {
        this.stated = stated;
        this.pathSteps =
                worldSteps.stream().filter(step -> step.action().replacesPath()).toList();
        this.classes = classes;
    }

    SaveGameSpecs with(SaveClass.Finder others) {
        return new SaveGameSpecs(stated, pathSteps, others);
    }

    /** The entries of {@code saveGames}. */
    public List<FieldSpec> stated() {
        return stated;
    }

    /** The {@code replaceClass} and {@code replaceAsset} steps, in their order. */
    public List<WorldStep> pathSteps() {
        return pathSteps;
    }

    public SaveClass.Finder classes() {
        return classes;
    }

    /** The class that a save has once it is migrated. */
    public SaveClass currentClass(SaveGame save) {
        return classes.find(currentPath(save));
    }

    /** Its version and steps, without its types. A save of a replaced class is held to the new class's entry. */
    public FieldSpec rules(SaveGame save) {
        String path = currentPath(save);
        return stated.stream()
                .filter(spec -> names(spec, path))
                .findFirst()
                .orElse(new FieldSpec(
                        ProjectFile.SAVE_GAMES + "." + SaveClass.shortName(path),
                        true,
                        0,
                        Scalar.ANY,
                        List.of(),
                        null,
                        ""));
    }

    /** As {@link #rules}, with the types of this save's tree. */
    public FieldSpec spec(SaveGame save) {
        FieldSpec rules = rules(save);
        Type type = types.get(save);
        if (type == null) {
            type = SaveGameTypes.of(save, currentClass(save));
            types.put(save, type);
        }
        return new FieldSpec(rules.name(), true, rules.latest(), type, rules.steps(), null, rules.versionKey());
    }

    /** As {@link Document#withRoot(Json)}, and a SaveGame takes the types of new properties from its class. */
    public Document withRoot(Document document, Json root) {
        SaveGame save = SaveGame.of(document);
        return save == null
                ? document.withRoot(root)
                : save.withRoot(root, TypeHints.NONE.or(currentClass(save).layout()));
    }

    private String currentPath(SaveGame save) {
        String path = save.classPath();
        for (WorldStep step : pathSteps) {
            path = step.replaced(path);
        }
        return path;
    }

    /** Whether a {@link FieldSpec#name} is that of the entry for a class, of which only the short name is known. */
    public static boolean isAbout(String specName, String className) {
        String start = ProjectFile.SAVE_GAMES + ".";
        return specName.startsWith(start) && SaveClass.shortName(specName).matches("(?i)U?" + Pattern.quote(className));
    }

    /** The class as an entry of {@code saveGames} names it. */
    public static String classOf(FieldSpec spec) {
        return spec.name().substring(ProjectFile.SAVE_GAMES.length() + 1);
    }

    /** An entry names its class by its whole path, or by its name as the editor or C++ has it. */
    static boolean names(FieldSpec spec, String path) {
        String given = classOf(spec);
        String name = SaveClass.shortName(path);
        return given.equalsIgnoreCase(path)
                || Stream.of(name, name + "_C", "U" + name).anyMatch(given::equalsIgnoreCase);
    }
}
