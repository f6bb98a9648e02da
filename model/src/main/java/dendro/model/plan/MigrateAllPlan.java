package dendro.model.plan;

import dendro.model.change.Change;
import dendro.model.check.DryRun;
import dendro.model.check.MigrationPlan;
import dendro.model.check.MigrationPlanner;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonObject;
import dendro.model.push.Planned;
import dendro.model.push.ProductionRules;
import dendro.model.push.PushPlan;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.save.Store;
import dendro.model.scan.OpenSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Migrates the whole source. Saves that fail or are left alone get a receipt too, and stop no other. */
public final class MigrateAllPlan implements PushPlan {
    private final OpenSource source;
    private final ProductionRules production;
    private final String steps;
    private DryRun summary = new DryRun();

    public MigrateAllPlan(OpenSource source, ProductionRules production) {
        this.source = source;
        this.production = production;
        steps = source.rules().digest();
    }

    /** A change that migrates on top of another. */
    static Change change(Change base, MigrationPlan plan) {
        // An amount that was added before the steps ran may be in another unit after them.
        Change migrated = base.withAfter(plan.after());
        return migrated.with(
                migrated.intent().withMigration(true).withCounted(Set.of()).withNewPlace(plan.newPlace()));
    }

    static void addTo(DryRun summary, MigrationPlan plan, ProductionRules production) {
        summary.add(plan);
        String ahead = production.deployed() != null && plan.group().migrates()
                ? production.aheadOfDeployed(change(Change.of(plan.save()), plan))
                : null;
        if (ahead != null) {
            summary.awaitDeployment(ahead, plan.save().key());
        }
    }

    /** What the steps did to the saves so far, whatever became of the writes. */
    public DryRun summary() {
        return summary;
    }

    @Override
    public Recipe recipe() {
        return new Recipe(
                Recipe.Kind.MIGRATION, JsonObject.builder().add("steps", steps).build(), List.of());
    }

    @Override
    public boolean coversEarlierMigrations() {
        return true;
    }

    @Override
    public Parts parts(Predicate<Key> wanted) {
        summary = new DryRun();
        MigrationPlanner planner = source.rules().planner(source.rules().checker());
        return PlanParts.ofBundles(source.store().walk(ScanHint.VERDICTS), bundles -> new Bundles(planner, bundles));
    }

    private static Planned planned(MigrationPlan plan) {
        Key key = plan.save().key();
        return switch (plan.group()) {
            case FAILS ->
                Planned.stopped(
                        Receipt.failed(key, plan.problems(), "The save can't be migrated, so it is not changed"));
            case LEFT_ALONE ->
                Planned.stopped(new Receipt(
                        key,
                        Outcome.REFUSED,
                        List.of(),
                        plan.problems(),
                        "The save is skipped, because its migration steps may have run already",
                        Reason.STALE_VERSION));
            case CLEAN, WARNINGS, UNCHANGED -> Planned.now(change(Change.of(plan.save()), plan), plan.faultless(), "");
        };
    }

    private final class Bundles implements Part {
        private final MigrationPlanner planner;
        private final List<Store.Bundle> bundles;
        private final List<MigrationPlan> plans = new ArrayList<>();

        Bundles(MigrationPlanner planner, List<Store.Bundle> bundles) {
            this.planner = planner;
            this.bundles = bundles;
        }

        @Override
        public int size() {
            return bundles.size();
        }

        @Override
        public List<Planned> plan() {
            List<Planned> planned = new ArrayList<>();
            for (Store.Bundle bundle : bundles) {
                for (Save save : bundle.read()) {
                    MigrationPlan plan = planner.plan(save);
                    plans.add(plan);
                    if (plan.group() != MigrationPlan.Group.UNCHANGED) {
                        planned.add(MigrateAllPlan.planned(plan));
                    }
                }
            }
            return planned;
        }

        @Override
        public void planned() {
            plans.forEach(plan -> addTo(summary, plan, production));
        }
    }
}
