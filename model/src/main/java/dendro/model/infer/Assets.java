package dendro.model.infer;

import dendro.model.DendroException;
import dendro.model.asset.Asset;
import dendro.model.asset.AssetReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a project's assets declare, found by the paths with which they refer to each other. */
final class Assets {
    private static final int MOST_REDIRECTS = 8;

    private final List<Found> all = new ArrayList<>();
    private final Map<String, Found> byPackage = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, List<Found>> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final List<String> unread = new ArrayList<>();

    record Found(Asset asset, Place place) {}

    /** Both are null for an asset that declares nothing. */
    record Outcome(
            GameFiles.Entry file,
            @Nullable Asset asset,
            @Nullable String failure) {
        static Outcome of(GameFiles.Entry file) {
            try {
                return new Outcome(file, AssetReader.read(file.path()), null);
            } catch (DendroException e) {
                return new Outcome(file, null, file.name() + " was not read: " + e.getMessage() + ".");
            }
        }
    }

    Assets(List<Outcome> outcomes) {
        for (Outcome outcome : outcomes) {
            if (outcome.failure != null) {
                unread.add(outcome.failure);
            } else if (outcome.asset != null) {
                Found found = new Found(outcome.asset, new Place(outcome.file.name(), 0));
                all.add(found);
                byPackage.put(outcome.file.packageName(), found);
                byName.computeIfAbsent(GameConfig.lastName(outcome.file.packageName()), name -> new ArrayList<>())
                        .add(found);
            }
        }
    }

    List<Found> all() {
        return all;
    }

    /** A sentence for each asset that couldn't be read. */
    List<String> unread() {
        return unread;
    }

    /** A plugin's folder need not have the plugin's name, so an asset is also found by its name, if no other has that. */
    @Nullable
    Found find(String path) {
        return find(path, true);
    }

    /** Only at that very path, or where a redirector there leads. */
    @Nullable
    Found at(String path) {
        return find(path, false);
    }

    private @Nullable Found find(String path, boolean orByName) {
        String wanted = path;
        for (int i = 0; i < MOST_REDIRECTS; i++) {
            String owner = wanted.replaceFirst("\\..*", "");
            List<Found> namesakes = byName.getOrDefault(GameConfig.lastName(owner), List.of());
            Found found = byPackage.getOrDefault(owner, orByName && namesakes.size() == 1 ? namesakes.get(0) : null);
            if (found == null || !(found.asset instanceof Asset.Redirector redirector)) {
                return found;
            }
            wanted = redirector.destination();
        }
        return null;
    }
}
