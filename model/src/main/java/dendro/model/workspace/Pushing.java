package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.journal.Recipe;
import dendro.model.live.StageReview;
import dendro.model.plan.ChangesPlan;
import dendro.model.push.Assessment;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Reviews changes and writes them to the source. */
public final class Pushing {
    private final Wiring wiring;

    Pushing(Wiring wiring) {
        this.wiring = wiring;
    }

    /** What a push would do with each staged change, given the saves as they are now. */
    public List<Assessment> review(boolean forced) {
        List<Assessment> assessments = new ArrayList<>();
        wiring.runner()
                .review(
                        new ChangesPlan(
                                Recipe.Kind.EDIT,
                                wiring.source().stage().state().changes()),
                        PushOptions.PREVIEW.withForce(forced),
                        assessments::add,
                        Progress.NONE);
        assessments.sort(Comparator.comparing(assessment -> assessment.receipt().key()));
        return assessments;
    }

    /** As {@link #review}, for a stage of any size. */
    @Internal
    public StageReview newReview() {
        return new StageReview(wiring.source(), wiring.links(), wiring::runner);
    }

    /** Pushes changes without staging them. A change that would write nothing gets no receipt. */
    public List<Receipt> push(List<Change> changes, PushOptions options, Progress progress) {
        return push(Recipe.Kind.EDIT, changes, options.orMessage(Change.describe(changes)), progress);
    }

    /**
     * Pushes the staged changes to some saves, and the changes that belong with them. What is written leaves the
     * stage, what is in play is held for {@link #releaseHeld}, and the rest stays staged.
     */
    public List<Receipt> pushStaged(Collection<Key> keys, PushOptions options, Progress progress) {
        List<Receipt> receipts = new ArrayList<>();
        pushStaged(keys, options, receipts::add, progress);
        receipts.sort(Comparator.comparing(Receipt::key));
        return receipts;
    }

    /** As {@link #pushStaged(Collection, PushOptions, Progress)}, without keeping the receipts in memory. */
    public void pushStaged(Collection<Key> keys, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        wiring.stagePushes().push(keys, options, sink, progress);
    }

    /** Pushes the held changes whose saves have gone quiet. Returns at once if there are none, or the realm is read-only. */
    public List<Receipt> releaseHeld() {
        List<Receipt> receipts = new ArrayList<>();
        wiring.stagePushes().releaseHeld(receipts::add);
        return receipts;
    }

    /** Ends the pushes that were stopped while a team's journal was out of reach. Returns at once if there are none. */
    @Internal
    public void endLostPushes() {
        wiring.stagePushes().endLostPushes();
    }

    /** Takes saves out of the queue of held pushes. Their changes stay staged. */
    public void cancelHeld(Collection<Key> keys) {
        Stage stage = wiring.source().stage();
        stage.withGroups(keys).forEach(change -> stage.hold(change.key(), null));
    }

    /** The receipts are in the order of the changes. */
    List<Receipt> push(Recipe.Kind kind, List<Change> changes, PushOptions options, Progress progress) {
        Map<Key, Receipt> receipts = new HashMap<>();
        wiring.runner()
                .run(
                        new ChangesPlan(kind, changes),
                        options,
                        receipt -> receipts.put(receipt.key(), receipt),
                        progress);
        return changes.stream()
                .map(change -> receipts.get(change.key()))
                .filter(Objects::nonNull)
                .toList();
    }
}
