package dendro.model.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.save.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What each save should hold: its starting values, what the game gave it, and each push that reached it, once. */
final class Ledger {
    private final Map<Key, Holding> saves = new TreeMap<>();
    private final List<Push> pushes = new ArrayList<>();

    record Holding(long gold, long potions) {
        Holding plus(Holding other, int times) {
            return new Holding(gold + times * other.gold, potions + times * other.potions);
        }
    }

    /** @param reverts null unless it is a revert */
    record Push(String id, Holding effect, Set<Key> targets, Set<Key> reached, Push reverts) {
        @Override
        public String toString() {
            return id;
        }
    }

    Ledger(Collection<Key> keys, Holding start) {
        keys.forEach(key -> saves.put(key, start));
    }

    Map<Key, Holding> saves() {
        return saves;
    }

    List<Push> pushes() {
        return pushes;
    }

    void play(Key key, Holding gain) {
        saves.compute(key, (unused, holding) -> holding.plus(gain, 1));
    }

    Push begin(String id, Holding effect, Collection<Key> targets, Push reverts) {
        Push push = new Push(id, effect, Set.copyOf(targets), new HashSet<>(), reverts);
        pushes.add(push);
        return push;
    }

    void wrote(Push push, Collection<Key> keys) {
        for (Key key : keys) {
            assertThat(push.targets).as("%s writes only its own saves", push).contains(key);
            if (push.reverts != null) {
                assertThat(stands(push.reverts, key))
                        .as("%s reverts %s of %s only while that stands", push, key, push.reverts)
                        .isTrue();
            }
            assertThat(push.reached.add(key)).as("%s writes %s once", push, key).isTrue();
            play(key, push.effect);
        }
    }

    /** Whether a push wrote a save, and no revert that still stands has taken that back. */
    boolean stands(Push push, Key key) {
        return push.reached.contains(key)
                && pushes.stream()
                        .noneMatch(other ->
                                other.reverts != null && other.reverts.id.equals(push.id) && stands(other, key));
    }
}
