package dendro.model.check;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole source's migration, summed up. It keeps keys and counts, not data; ask for a save's plan to see its diff. */
public final class DryRun {
    private final Map<MigrationPlan.Group, List<Key>> groups = new EnumMap<>(MigrationPlan.Group.class);
    private final Map<String, List<Key>> changes = new LinkedHashMap<>();
    private final Map<String, List<Key>> drops = new LinkedHashMap<>();
    private final Map<String, List<Key>> irreversible = new LinkedHashMap<>();
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private final Map<String, List<Key>> undeployed = new LinkedHashMap<>();
    private final Map<String, String> titles = new HashMap<>();

    /**
     * Saves that share a problem.
     *
     * @param example the problem as {@code newest} has it
     * @param newest one of them whose field is at the latest version, if any is
     */
    public record Finding(String title, Problem example, Key newest, List<Key> keys) {}

    public void add(MigrationPlan plan) {
        Key key = plan.save().key();
        groups.computeIfAbsent(plan.group(), group -> new ArrayList<>()).add(key);
        if (plan.group().migrates()) {
            for (MigrationPlan.Stage stage : plan.stages()) {
                if (stage.changed()) {
                    note(stage.removal() ? drops : changes, stage.effect(), key);
                }
                if (stage.changed() && !stage.reversible()) {
                    note(irreversible, stage.label(), key);
                }
            }
        }
        for (Problem problem : plan.problems()) {
            String typeId = plan.report().typeId();
            String owner = key.kind() == Kind.CHARACTER ? "" : (typeId != null ? typeId : key.kind()) + " ";
            String where = owner + problem.path().generalised();

            String title = problem.kind()
                    + (problem.kind() == ProblemKind.MISSING_TYPE
                            ? " " + typeId
                            : problem.kind() == ProblemKind.UNKNOWN_ITEM
                                    ? ": " + problem.cause()
                                    : where.isBlank() ? "" : " at " + where.strip());
            if (problem.kind() == ProblemKind.DROPPED_VALUE) {
                String drop = where + " is not in the struct, so it is dropped by the game";
                note(drops, drop, key);
                titles.put(drop, title);
            }

            Finding known =
                    findings.computeIfAbsent(title, unused -> new Finding(title, problem, key, new ArrayList<>()));
            once(known.keys, key);
            FieldReport field = problem.path().isRoot()
                    ? null
                    : plan.report().field(problem.path().head(1).lastName());
            if (field != null && field.verdict() == Verdict.CURRENT) {
                findings.put(title, new Finding(title, problem, key, known.keys));
            }
        }
    }

    /** @param version as in "metadata v3" */
    @Internal
    public void awaitDeployment(String version, Key key) {
        note(undeployed, version, key);
    }

    /**
     * Each version that the deployed build doesn't have yet, as in "metadata v3", with the saves that would get it.
     * They can't be written until that build is deployed.
     */
    public Map<String, List<Key>> awaitingDeployment() {
        return Collections.unmodifiableMap(undeployed);
    }

    public List<Key> keys(MigrationPlan.Group group) {
        return Collections.unmodifiableList(groups.getOrDefault(group, List.of()));
    }

    /** The saves that a migration would write. */
    public List<Key> migrating() {
        Set<Key> waiting = undeployed.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        return Stream.concat(keys(MigrationPlan.Group.CLEAN).stream(), keys(MigrationPlan.Group.WARNINGS).stream())
                .filter(key -> !waiting.contains(key))
                .sorted()
                .toList();
    }

    /** Each change, as in "metadata: coins renamed to gold", with the saves that get it. */
    public Map<String, List<Key>> changes() {
        return Collections.unmodifiableMap(changes);
    }

    /** Each value that a step removes or the game ignores, with the saves that lose it. */
    public Map<String, List<Key>> drops() {
        return Collections.unmodifiableMap(drops);
    }

    /** Each step that can't be run backward, as in "metadata, step 2 (script, to v2)", with the saves that it changes. */
    public Map<String, List<Key>> irreversible() {
        return Collections.unmodifiableMap(irreversible);
    }

    /** Whether the migration can be rolled back after people have played, in a sentence or two. */
    public String rollback() {
        if (irreversible.isEmpty()) {
            return "This migration can be rolled back after play, and players keep their progress.";
        }
        String steps = String.join("; ", irreversible.keySet());
        return "A rollback after play has conflicts where players change a value that one of these steps wrote: "
                + steps + "."
                + (steps.contains("(script") ? " To avoid them, give the script a function revert(data)." : "")
                + (steps.contains("(replace") ? " Set \"onRollback\" in the replace step." : "");
    }

    /** The problem behind one of the {@link #drops}; null if a step drops the value on purpose. */
    public @Nullable Finding findingOf(String drop) {
        return findings.get(titles.get(drop));
    }

    /** Errors first. */
    public List<Finding> findings() {
        return findings.values().stream()
                .sorted(Comparator.comparing(finding -> !finding.example.isError()))
                .toList();
    }

    /** As in "12 unchanged, 15 migrate cleanly, 1 with warnings, 2 fail, 0 left alone". */
    @Override
    public String toString() {
        Object[] counts = Arrays.stream(MigrationPlan.Group.values())
                .map(group -> Words.number(keys(group).size()))
                .toArray();
        return "%s unchanged, %s migrate cleanly, %s with warnings, %s fail, %s left alone".formatted(counts);
    }

    private static void note(Map<String, List<Key>> into, String what, Key key) {
        once(into.computeIfAbsent(what, unused -> new ArrayList<>()), key);
    }

    @SuppressWarnings("ReferenceEquality")
    private static void once(List<Key> keys, Key key) {
        // A save is added whole, so if its key is here, it is the last one and the very same.
        if (keys.isEmpty() || keys.get(keys.size() - 1) != key) {
            keys.add(key);
        }
    }
}
