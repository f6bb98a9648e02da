package dendro.model.plan;

import dendro.model.bulk.BulkOperation;
import dendro.model.change.Intent;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonObject;
import dendro.model.push.BrokenPush;
import dendro.model.push.PushPlan;
import dendro.model.push.PushTarget;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.stored.StoredJson;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes the plan of a push that broke off again, from its record. */
public final class ResumedPlans {
    /** Half of a batch in format 1. Nobody names so many saves one by one. */
    private static final int MANY_SAVES = 128;

    private ResumedPlans() {}

    /** @param forced whether to go on with a migration whose steps have changed */
    public static PushPlan of(PushTarget target, BrokenPush push, boolean forced, Progress progress) {
        Recipe recipe = push.recipe();
        if (recipe == null) {
            return withoutRecipe(target, push);
        }
        return switch (recipe.kind()) {
            case EDIT, COPY, RESET ->
                new ChangesPlan(
                        recipe.kind(),
                        target.journal().plannedChanges(push.header().id()));
            case BULK -> {
                ActionJob job = ActionJob.read(recipe);
                yield job != null
                        ? new ActionPlan(
                                target, push.header().id(), job, push.header().forced(), progress)
                        : new BulkPlan(target.source(), operation(push, recipe), recipe.keys(), progress);
            }
            case REVERT -> new RevertPlan(target, StoredJson.text(recipe.details(), "push"), recipe.keys());
            case MIGRATION -> migration(target, push, recipe, forced);
        };
    }

    private static BulkOperation operation(BrokenPush push, Recipe recipe) {
        // Format 1 has the force in the header only.
        return BulkOperation.read(
                recipe.details().with("forced", JsonBool.of(push.header().forced())));
    }

    private static PushPlan migration(PushTarget target, BrokenPush push, Recipe recipe, boolean forced) {
        if (!target.source().rules().digest().equals(recipe.details().string("steps")) && !forced) {
            throw new Refused(
                    Reason.STEPS_CHANGED,
                    "dendro.json or one of its scripts has changed since push "
                            + push.header().id()
                            + " began, so the rest of the saves would be migrated differently. Revert the push and migrate again");
        }
        return recipe.details().get(DowngradePlan.OLDER) instanceof JsonObject older
                ? new DowngradePlan(target.source(), older)
                : new MigrateAllPlan(target.source(), target.policy().production());
    }

    /** Format 1 recorded no plan for edits and reverts. All that is known of them is their batches. */
    private static PushPlan withoutRecipe(PushTarget target, BrokenPush push) {
        Set<String> references = push.entries().all().stream()
                .map(JournalEntry::reverts)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Set<String> reverted = references.stream().map(Intent::pushOf).collect(Collectors.toSet());
        for (String id : reverted) {
            List<JournalEntry> written = target.journal().find(id) == null
                    ? List.of()
                    : target.journal().entries(id).in(JournalEntry.State.WRITTEN);
            long covered = written.stream()
                    .filter(entry -> references.contains(Intent.reference(id, entry.key())))
                    .count();
            if (reverted.size() == 1 && covered >= MANY_SAVES && goesBatchByBatch(push, written, id)) {
                return new RevertPlan(target, id, List.of());
            }
            if (covered < written.size()) {
                target.source()
                        .warnings()
                        .accept(
                                "An older version of Dendro began this revert, and didn't record which saves it was for. If the revert was for all of push "
                                        + id
                                        + ", revert that push again: changes that are already reverted are skipped.");
            }
        }
        return new ChangesPlan(
                Recipe.Kind.EDIT, target.journal().changes(push.entries().open()));
    }

    /**
     * Whether a revert follows the batches of a push that had several, as the command line's revert of a whole push did.
     * The window put all that was staged into one batch.
     */
    private static boolean goesBatchByBatch(BrokenPush revert, List<JournalEntry> written, String id) {
        Map<String, Integer> batchOf = new HashMap<>();
        written.forEach(entry -> batchOf.put(Intent.reference(id, entry.key()), entry.batch()));
        Map<Integer, Set<Integer>> followed = new HashMap<>();
        revert.entries()
                .all()
                .forEach(entry -> followed.computeIfAbsent(entry.batch(), batch -> new HashSet<>())
                        .add(batchOf.getOrDefault(entry.reverts(), 0)));
        return Set.copyOf(batchOf.values()).size() > 1
                && followed.values().stream().allMatch(batches -> batches.size() == 1);
    }
}
