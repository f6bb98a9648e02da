package dendro.model.infer;

import dendro.model.asset.Asset;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.PropertyType;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.schema.SaveClass;
import dendro.model.schema.SaveGameTypes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the classes of SaveGames in the game's C++ and Blueprints. Each is read when it is first asked for. */
final class SaveGameClasses implements SaveClass.Finder {
    private static final Pattern ENGINE_ROOT = Pattern.compile("(LocalPlayer)?SaveGame|Object");
    private static final int MOST_PARENTS = 64;
    private static final int MOST_KEPT = 1_000;

    private final GameFiles files;
    private final Assets assets;
    private final Headers headers;
    private final GameConfig config;
    private final DeclaredProperties properties;
    private final Map<String, SaveClass> known = new HashMap<>();

    SaveGameClasses(GameFiles files, Assets assets, Headers headers, GameConfig config) {
        this.files = files;
        this.assets = assets;
        this.headers = headers;
        this.config = config;
        properties = new DeclaredProperties(assets, headers, config);
    }

    @Override
    public synchronized SaveClass find(String path) {
        if (known.size() > MOST_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(path, unused -> read(config.currentPath(path)));
    }

    private SaveClass read(String path) {
        Deque<Asset.Blueprint> blueprints = new ArrayDeque<>();
        String parent = path;
        for (Asset.Blueprint at = blueprint(parent);
                at != null && blueprints.size() < MOST_PARENTS;
                at = blueprint(parent)) {
            blueprints.push(at);
            parent = config.currentPath(at.parent());
        }
        Deque<CppType> natives = new ArrayDeque<>();
        for (CppType at = cpp(parent); at != null && natives.size() < MOST_PARENTS; at = cpp(parent)) {
            natives.push(at);
            parent = at.bases().isEmpty() ? "" : at.bases().get(0);
        }
        if (blueprints.isEmpty() && natives.isEmpty()) {
            return absent(path);
        }
        PropertyLayout.Parts parts = new PropertyLayout.Parts();
        String root = GameClasses.bare(parent);
        if (root.equals("LocalPlayerSaveGame")) {
            parts.add(DeclaredProperties.plain("SavedDataVersion", PropertyType.of("IntProperty")));
        }
        properties.addVariables(List.copyOf(natives), parts);
        blueprints.forEach(
                blueprint -> blueprint.variables().forEach(variable -> parts.add(properties.of(variable, null))));
        if (ENGINE_ROOT.matcher(root).matches() && natives.stream().allMatch(CppType::whole)) {
            parts.markWhole();
        }
        PropertyType type = PropertyType.of("StructProperty", SaveClass.shortName(path));
        Json defaults = JsonObject.EMPTY;
        for (Asset.Blueprint blueprint : blueprints) {
            defaults = SaveGameTypes.overlaid(defaults, blueprint.savedDefaults(), PropertyLayout.unnamed(type, parts));
        }
        List<String> lineage = Stream.concat(
                        natives.stream().map(each -> GameClasses.bare(each.name())),
                        blueprints.stream().flatMap(each -> Stream.of(each.name(), each.name() + "_C")))
                .toList();
        return new SaveClass(
                new PropertyLayout("", type, "", parts, new PropertyLayout.Declaration(defaults, null, null, "")),
                false,
                "",
                lineage,
                config);
    }

    private Asset.@Nullable Blueprint blueprint(String path) {
        // The oldest files have only the class's name.
        Assets.Found found = !path.startsWith("/")
                ? assets.find(SaveClass.shortName(path))
                : path.startsWith("/Game/") ? assets.at(path) : path.startsWith("/Script/") ? null : assets.find(path);
        return found != null && found.asset() instanceof Asset.Blueprint blueprint ? blueprint : null;
    }

    /** @param reference a C++ name, or a class's path */
    private @Nullable CppType cpp(String reference) {
        String module = reference.startsWith("/Script/")
                ? "/" + GameConfig.lastName(reference.replaceFirst("\\..*", "")) + "/"
                : "/";
        return named(reference)
                .filter(type ->
                        ("/" + type.place().file()).toLowerCase(Locale.ROOT).contains(module.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(null);
    }

    /** In any module. */
    private Stream<CppType> named(String reference) {
        String name = reference.startsWith("/Script/") ? GameConfig.lastName(reference) : reference;
        return headers.classes().stream()
                .filter(type -> type.name().equals(name) || type.name().equals("U" + name));
    }

    /** A class is missing only if it would have to be among the files that were read. */
    private SaveClass absent(String path) {
        String owner = path.replaceFirst("\\..*", "");
        if (!files.failures().isEmpty()) {
            return SaveClass.unknown("some of the project's folders couldn't be read");
        }
        CppType moved = named(path).findFirst().orElse(null);
        if (moved != null) {
            return SaveClass.missing(moved.name() + " is in " + moved.place().file() + ", and not in the module "
                    + GameConfig.lastName(owner));
        }
        if (owner.startsWith("/Script/")) {
            return files.code().stream()
                            .anyMatch(file ->
                                    DeclaredProperties.module(file.name()).equalsIgnoreCase(owner))
                    ? SaveClass.missing(
                            "the module " + GameConfig.lastName(owner) + " has no class U" + GameConfig.lastName(path))
                    : SaveClass.unknown("the project has no source of the module " + GameConfig.lastName(owner));
        }
        if (files.assets().stream().anyMatch(file -> file.packageName().equalsIgnoreCase(owner))) {
            return SaveClass.unknown("the asset " + owner + " couldn't be read as a Blueprint");
        }
        return owner.startsWith("/Game/")
                        && files.assets().stream()
                                .anyMatch(file -> file.packageName().startsWith("/Game/"))
                ? SaveClass.missing("the project has no asset " + owner)
                : SaveClass.unknown("Dendro found no Blueprint for " + owner + " among the assets that it could read");
    }
}
