package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Recipe;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.scan.Scan;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One kind of work, as changes for {@link PushRunner} to write. A plan only reads. It must be possible to make it again
 * from its {@link #recipe}, which is how a push is resumed.
 */
@Internal
public interface PushPlan {
    /** Saves that a part of a plan should have at most, so that memory follows the batch and not the source. */
    int PART_SIZE = 64;

    /** It is journaled before anything is written. */
    Recipe recipe();

    /** The changes to journal with the recipe, for a plan that can't work them out again. */
    default List<Change> changes() {
        return List.of();
    }

    /** Whether the project's migration steps decide what it writes. */
    default boolean runsSteps() {
        return recipe().kind() == Recipe.Kind.MIGRATION
                || changes().stream().anyMatch(change -> change.intent().runsSteps());
    }

    /** The proposal that it carries out; null if there is none. */
    default @Nullable Proposal proposal() {
        return null;
    }

    /** Whether it does all that an unfinished migration had left to do. */
    default boolean coversEarlierMigrations() {
        return false;
    }

    /** @param wanted false for a save that a resumed push has dealt with. The runner leaves it out in any case */
    Parts parts(Predicate<Key> wanted);

    /**
     * @param all in the order in which they are written
     * @param expected about how many {@link Part#size} will add up to
     * @param usualSize about how many saves one part has
     */
    record Parts(Iterator<Part> all, int expected, int usualSize) {
        /** Works out the parts on all cores without pushing them, as for the stage. */
        public void forEach(Consumer<Planned> sink, Progress progress) {
            AtomicInteger done = new AtomicInteger();
            Scan.<Part, Map.Entry<Part, List<Planned>>>parts(
                    all,
                    Scan.usualLead(),
                    part -> Map.entry(part, part.plan()),
                    planned -> {
                        planned.getValue().forEach(sink);
                        progress.update(done.addAndGet(planned.getKey().size()), expected);
                    },
                    progress);
        }
    }

    /** Some saves of a plan. A group, and the saves of one map's file, must be in one part. */
    interface Part {
        /** How much it counts toward the progress. */
        int size();

        /** Called once, on any thread, while earlier parts are being written. */
        List<Planned> plan();

        /** Called on the runner's thread, in the order of the parts. */
        default void planned() {}

        static Part of(int size, Supplier<List<Planned>> plan) {
            return new Part() {
                @Override
                public int size() {
                    return size;
                }

                @Override
                public List<Planned> plan() {
                    return plan.get();
                }
            };
        }
    }
}
