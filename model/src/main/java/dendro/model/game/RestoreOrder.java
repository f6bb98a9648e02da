package dendro.model.game;

import static java.util.Objects.requireNonNull;

import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.schema.GameSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The order in which a zone's items are restored: parents before what is attached to them, then by priority, then by id. */
public final class RestoreOrder {
    private final Map<Key, Rank> ranks = new HashMap<>();
    private final Map<Key, Key> parents = new HashMap<>();
    private final Map<Key, Integer> depths = new HashMap<>();
    private final List<List<Key>> cycles = new ArrayList<>();

    /**
     * @param depth how many parents are above it. An item in a cycle counts as having none
     * @param parent empty if it has none in its zone
     */
    public record Rank(int depth, double priority, String id, String parent) {
        public static final Comparator<Rank> ORDER = Comparator.comparingInt(Rank::depth)
                .thenComparingDouble(Rank::priority)
                .thenComparing(Rank::id);
    }

    /** An item's type and its data after migration. */
    public record Item(
            Key key, @Nullable String typeId, @Nullable Json data) {}

    public RestoreOrder(List<Item> items, GameSpec game) {
        Map<Key, Key> byId = new HashMap<>();
        items.forEach(item -> byId.putIfAbsent(folded(item.key, item.key.id()), item.key));
        for (Item item : items) {
            JsonPath member = game.attachment(item.typeId).parent();
            Key parent = member == null ? null : byId.get(folded(item.key, Values.text(member.get(item.data))));
            if (parent != null) {
                parents.put(item.key, parent);
            }
        }
        for (Item item : items) {
            JsonPath priority = game.attachment(item.typeId).priority();
            Key parent = parents.get(item.key);
            ranks.put(
                    item.key,
                    new Rank(
                            depth(item.key),
                            priority == null ? 0 : Values.number(priority.get(item.data)),
                            item.key.id(),
                            parent == null ? "" : parent.id()));
        }
    }

    /** Null for a save that isn't one of the items. */
    public @Nullable Rank rank(Key key) {
        return ranks.get(key);
    }

    /** The items of each cycle of parents, each followed by its parent. */
    public List<List<Key>> cycles() {
        return List.copyOf(cycles);
    }

    /** Without recursion, since a chain may be as long as the zone has items. */
    private int depth(Key item) {
        List<Key> chain = new ArrayList<>();
        Set<Key> entered = new HashSet<>();
        Key at = item;
        while (at != null && !depths.containsKey(at) && entered.add(at)) {
            chain.add(at);
            at = parents.get(at);
        }
        if (at != null && !depths.containsKey(at)) {
            List<Key> cycle = chain.subList(chain.indexOf(at), chain.size());
            cycles.add(List.copyOf(cycle));
            cycle.forEach(member -> depths.put(member, 0));
            cycle.clear();
        }
        int depth = at == null ? -1 : requireNonNull(depths.get(at));
        for (int i = chain.size() - 1; i >= 0; i--) {
            depths.put(chain.get(i), ++depth);
        }
        return requireNonNull(depths.get(item));
    }

    private static Key folded(Key zone, String id) {
        return zone.withId(id.toLowerCase(Locale.ROOT));
    }
}
