package dendro.model.migration;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.schema.WorldStep;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the renames among the world migrations need to know about the other saves: whether a new name is taken. */
public final class WorldIndex {
    private static final Pattern EDITOR_PREFIX = Pattern.compile("^UEDPIE_\\d+_");

    private final Map<Scope, String> obstacles = new HashMap<>();

    private record Scope(String release, WorldStep step) {}

    /** Whether a project has steps that need the maps to be read first. */
    public static boolean isNeeded(Project project) {
        return project.worldSteps().stream().anyMatch(step -> step.action().renamesSave());
    }

    /**
     * @param saves every save of every map
     * @param migrates whether an item could be written at all; refs to one that can't must keep its old id
     */
    public WorldIndex(Project project, List<Save> saves, Predicate<Save> migrates) {
        saves.stream()
                .collect(Collectors.groupingBy(save -> save.key().release()))
                .forEach((release, own) -> {
                    Map<Key, String> ids = new HashMap<>();
                    Map<Key, String> maps = new HashMap<>();
                    own.forEach(save -> {
                        Key key = save.key();
                        if (key.kind() == Kind.ITEM) {
                            ids.put(key, key.id());
                        }
                        if (!key.zone().isEmpty()
                                || (key.kind() == Kind.WORLD && !save.origin().onRealm())) {
                            maps.put(key, key.zone().isEmpty() ? key.place() : key.zone());
                        }
                    });
                    Map<Key, Save> byKey = own.stream().collect(Collectors.toMap(Save::key, save -> save));
                    for (WorldStep step : project.worldSteps()) {
                        Predicate<Key> stuck = key -> !migrates.test(requireNonNull(byKey.get(key)));
                        String obstacle = switch (step.action()) {
                            case RENAME_ID -> renameIds(step, ids, stuck);
                            case RENAME_MAP -> renameMaps(step, maps, stuck);
                            default -> null;
                        };
                        if (obstacle != null) {
                            obstacles.put(new Scope(release, step), obstacle);
                        }
                    }
                });
    }

    /** Why a step can't run in a release, or null. */
    @Nullable
    String obstacle(String release, WorldStep step) {
        return obstacles.get(new Scope(release, step));
    }

    /** A map's name after a step. The editor's prefix stays, so one step serves the editor's and the game's file. */
    static String renamed(String map, WorldStep step) {
        if (map.equalsIgnoreCase(step.old())) {
            return step.replacement();
        }
        String bare = bare(map);
        return bare.equalsIgnoreCase(step.old())
                ? map.substring(0, map.length() - bare.length()) + step.replacement()
                : map;
    }

    private static String bare(String map) {
        return EDITOR_PREFIX.matcher(map).replaceFirst("");
    }

    private static @Nullable String renameIds(WorldStep step, Map<Key, String> ids, Predicate<Key> stuck) {
        List<Key> old = holders(ids, step.old());
        for (Key item : old) {
            for (Key taken : holders(ids, step.replacement())) {
                // The editor's copy of a map may have been migrated already, by a run that was interrupted.
                if (taken.place().equals(item.place()) || !bare(taken.place()).equals(bare(item.place()))) {
                    return "items with both ids exist: " + item + " and " + taken;
                }
            }
            if (stuck.test(item)) {
                return item + " can't be migrated, so it keeps its id";
            }
        }
        old.forEach(item -> ids.put(item, step.replacement()));
        return null;
    }

    private static @Nullable String renameMaps(WorldStep step, Map<Key, String> maps, Predicate<Key> stuck) {
        for (Map.Entry<Key, String> map : maps.entrySet()) {
            String name = renamed(map.getValue(), step);
            // A zone has a row for each save, so a run that was interrupted leaves some under each name.
            boolean taken = !name.equals(map.getValue())
                    && (map.getKey().zone().isEmpty()
                            ? !holders(maps, name).isEmpty()
                            : maps.containsKey(
                                    map.getKey().withPlace(map.getKey().proxy() + "/" + name)));
            if (taken) {
                return "both maps exist: " + map.getValue() + " and " + name;
            }
            if (!name.equals(map.getValue()) && stuck.test(map.getKey())) {
                return map.getKey() + " can't be migrated, so the map keeps its name";
            }
        }
        maps.replaceAll((key, name) -> renamed(name, step));
        return null;
    }

    private static List<Key> holders(Map<Key, String> names, String name) {
        return names.entrySet().stream()
                .filter(entry -> entry.getValue().equalsIgnoreCase(name))
                .map(Map.Entry::getKey)
                .toList();
    }
}
