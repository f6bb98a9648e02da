package dendro.model.plan;

import dendro.model.push.Planned;
import dendro.model.push.PushPlan;
import dendro.model.save.Key;
import dendro.model.save.Store;
import dendro.model.scan.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Splits a plan's saves into parts, without parting a group or the saves of one map's file. */
final class PlanParts {
    private PlanParts() {}

    /**
     * @param group gives null for an item that is in no group
     * @param plan works out a part's changes
     */
    static <T> PushPlan.Parts of(
            List<T> items,
            Function<T, Key> key,
            Function<T, @Nullable String> group,
            Function<List<T>, List<Planned>> plan) {
        List<List<T>> parts = new ArrayList<>();
        for (List<T> unit : units(items, key, group)) {
            if (parts.isEmpty() || parts.get(parts.size() - 1).size() >= PushPlan.PART_SIZE) {
                parts.add(new ArrayList<>());
            }
            parts.get(parts.size() - 1).addAll(unit);
        }
        return new PushPlan.Parts(
                parts.stream()
                        .map(part -> PushPlan.Part.of(part.size(), () -> plan.apply(part)))
                        .iterator(),
                items.size(),
                PushPlan.PART_SIZE);
    }

    /** What must be written together, in the order of each unit's first item. */
    @SuppressWarnings("ReferenceEquality")
    private static <T> List<List<T>> units(List<T> items, Function<T, Key> key, Function<T, @Nullable String> group) {
        List<List<T>> units = new ArrayList<>();
        Map<Object, List<T>> unitOf = new HashMap<>();
        for (T item : items) {
            List<T> unit = unitOf.computeIfAbsent(Store.bundleOf(key.apply(item)), bundle -> new ArrayList<>(1));
            if (unit.isEmpty()) {
                units.add(unit);
            }
            unit.add(item);
            String name = group.apply(item);
            List<T> other = name == null ? unit : unitOf.computeIfAbsent(name, unused -> unit);
            if (other != unit) {
                for (T moved : unit) {
                    unitOf.put(Store.bundleOf(key.apply(moved)), other);
                    if (group.apply(moved) != null) {
                        unitOf.put(group.apply(moved), other);
                    }
                }
                other.addAll(unit);
                unit.clear();
            }
        }
        units.removeIf(List::isEmpty);
        return units;
    }

    /** The parts of a plan that goes through a whole source. */
    static PushPlan.Parts ofBundles(Store.Walk walk, Function<List<Store.Bundle>, PushPlan.Part> part) {
        Iterator<List<Store.Bundle>> chunks = Scan.chunks(walk.bundles(), Scan.BUNDLES_PER_TASK);
        Iterator<PushPlan.Part> parts = new Iterator<>() {
            @Override
            public boolean hasNext() {
                return chunks.hasNext();
            }

            @Override
            public PushPlan.Part next() {
                return part.apply(chunks.next());
            }
        };
        return new PushPlan.Parts(parts, walk.expected(), Scan.BUNDLES_PER_TASK);
    }
}
