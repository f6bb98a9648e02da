package dendro.model.game;

import dendro.model.Words;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.schema.Project;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What only the saves together can tell: which ids are in two places, and which references lead nowhere. */
public final class CrossIndex {
    private static final int IN_MEMORY = 4_000_000;

    private final List<Key> keys = new ArrayList<>();
    private final Map<Long, Holders> repeated = new HashMap<>();
    private final Set<String> items = new HashSet<>();
    private final Map<Key, Key> namesakes = new HashMap<>();

    /** The releases whose items were all seen. In any other, a reference may well lead to one that wasn't. */
    private final Set<String> complete = new HashSet<>();

    private final Project project;
    private final BitSet suspects = new BitSet();

    /** The first two saves that hold an instance, and how many places do. */
    private record Holders(int first, int second, int places) {}

    private CrossIndex(Project project) {
        this.project = project;
    }

    /** Takes the saves one by one, numbering them from 0. */
    public static final class Builder implements AutoCloseable {
        private final CrossIndex index;
        private final Predicate<String> hasEveryItem;
        private final HashHolders ledger = new HashHolders(IN_MEMORY);
        private final Map<String, IntStream.Builder> referrers = new HashMap<>();
        private final Map<Key, Integer> inZone = new HashMap<>();
        private final Set<String> lacking = new HashSet<>();

        /** @param hasEveryItem whether the saves to come include all of a release's items */
        public Builder(Project project, Predicate<String> hasEveryItem) {
            this.hasEveryItem = hasEveryItem;
            index = new CrossIndex(project);
        }

        /** @param id the save's id, which differs from its key's while a new one is staged */
        public void add(Key key, String id, SaveSummary summary) {
            int number = index.keys.size();
            index.keys.add(key);
            for (long instance : summary.instances()) {
                ledger.add(instance, number);
            }
            for (Contents.Ref ref : summary.refs()) {
                referrers
                        .computeIfAbsent(name(key, ref.id()), unused -> IntStream.builder())
                        .add(number);
            }
            if (key.kind() == Kind.ITEM || key.kind() == Kind.ZONE) {
                index.complete.add(key.release());
            }
            if (key.kind() == Kind.ITEM && !summary.isDestroyed()) {
                index.items.add(name(key, id));
                Integer first = inZone.putIfAbsent(key.withId(id.toLowerCase(Locale.ROOT)), number);
                if (first != null) {
                    index.namesakes.put(key, index.keys.get(first));
                    index.namesakes.put(index.keys.get(first), key);
                    index.suspects.set(first);
                    index.suspects.set(number);
                }
            }
        }

        /** Says that some of a release's items can't be seen, so that no reference in it counts as dangling. */
        public void lacksItems(String release) {
            lacking.add(release);
        }

        public CrossIndex build() {
            index.complete.removeIf(release -> lacking.contains(release) || !hasEveryItem.test(release));
            ledger.repeats((hash, first, again) -> {
                index.repeated.merge(
                        hash,
                        new Holders(first, again, 2),
                        (known, unused) ->
                                new Holders(first, known.second == first ? again : known.second, known.places + 1));
                index.suspects.set(first);
                index.suspects.set(again);
            });
            referrers.forEach((name, numbers) -> {
                int slash = name.indexOf('/');
                if (index.dangles(name.substring(0, slash), name.substring(slash + 1))) {
                    numbers.build().forEach(index.suspects::set);
                }
            });
            return index;
        }

        @Override
        public void close() {
            ledger.close();
        }
    }

    /** False if the save with this number has none of these problems. */
    public boolean suspects(int number) {
        return suspects.get(number);
    }

    /** Each problem at its own path. */
    public List<Problem> problems(Key key, Contents contents) {
        List<Problem> problems = ofIds(key, contents.refs());
        for (Container container : contents.containers()) {
            for (Stack stack : container.stacks()) {
                Holders holders = repeated.get(SaveSummary.hash(key.release(), stack.instance()));
                if (holders != null) {
                    problems.add(duplicate(
                            key,
                            container.instancePathOf(stack),
                            "the instance " + stack.instance() + " (" + stack.item() + ")",
                            holders));
                }
            }
        }
        return problems;
    }

    /** The same problems of a save that isn't at hand, so without the place and the id of an instance. */
    public List<Problem> problems(Key key, SaveSummary summary) {
        List<Problem> problems = ofIds(key, summary.refs());
        Arrays.stream(summary.instances())
                .mapToObj(repeated::get)
                .filter(Objects::nonNull)
                .forEach(holders -> problems.add(duplicate(key, JsonPath.ROOT, "an instance", holders)));
        return problems;
    }

    private boolean dangles(String release, String id) {
        return complete.contains(release)
                && !items.contains(release + "/" + id.toLowerCase(Locale.ROOT))
                && !project.isPlaced(id);
    }

    private List<Problem> ofIds(Key key, List<Contents.Ref> refs) {
        List<Problem> problems = new ArrayList<>();
        Key namesake = namesakes.get(key);
        if (namesake != null) {
            problems.add(new Problem(
                    ProblemKind.DUPLICATE_ID,
                    JsonPath.of("id"),
                    namesake + " has the same id, ignoring letter case",
                    "The game can't tell the two apart. Give one of them another id."));
        }
        for (Contents.Ref ref : refs) {
            if (!ref.id().isEmpty() && dangles(key.release(), ref.id())) {
                problems.add(
                        new Problem(
                                ProblemKind.DANGLING_REF,
                                ref.path(),
                                "no saved item has the id " + new JsonString(ref.id()),
                                "The game won't find the item. Choose another item or clear the reference. If the item is placed in a level, add its id to \"placed\"."));
            }
        }
        return problems;
    }

    private Problem duplicate(Key key, JsonPath path, String what, Holders holders) {
        Key other = keys.get(keys.get(holders.first).equals(key) ? holders.second : holders.first);
        return new Problem(
                ProblemKind.DUPLICATE_INSTANCE,
                path,
                what
                        + (other.equals(key) ? " is in this save twice" : " is also in " + other)
                        + (holders.places > 2 ? ", and in " + Words.count(holders.places - 2, "more place") : ""),
                "The game loads every copy, so the item is duplicated. If both copies should exist, give one a new id. Otherwise remove one copy.");
    }

    private static String name(Key from, String id) {
        return from.release() + "/" + id.toLowerCase(Locale.ROOT);
    }
}
