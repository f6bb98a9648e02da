package dendro.model.plan;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.bulk.ActionOperation;
import dendro.model.bulk.BulkEdit;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonObject;
import dendro.model.push.OnceLabel;
import dendro.model.push.Planned;
import dendro.model.push.PushPlan;
import dendro.model.push.PushTarget;
import dendro.model.push.Receipt;
import dendro.model.query.QueriedSave;
import dendro.model.query.Query;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.scan.SaveSearch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** An action, done to each of its saves as that is when its turn comes. */
public final class ActionPlan implements PushPlan {
    private final PushTarget target;
    private final ActionJob job;
    private final boolean forced;
    private final Function<Save, QueriedSave> subjects;
    private final Map<JsonObject, BulkEdit> scripts = new ConcurrentHashMap<>();
    private final Map<Key, Integer> places = new HashMap<>();
    private final OnceLabel label;

    /** @param pushId the push that it is the plan of */
    public ActionPlan(PushTarget target, String pushId, ActionJob job, boolean forced, Progress progress) {
        this.target = target;
        this.job = job;
        this.forced = forced;
        subjects = new SaveSearch(target.source()).subjects(new Query(job.filter(), List.of()), progress);
        IntStream.range(0, job.keys().size()).forEach(i -> places.put(job.keys().get(i), i));
        if (places.size() < job.keys().size()) {
            throw new DendroException("The action names a save twice");
        }
        if (!job.once().isEmpty()) {
            // It is found out how far a killed run with this label got.
            target.recovery().broken();
        }
        label = OnceLabel.read(target.journal(), target.store(), job.once(), pushId);
    }

    @Override
    public boolean runsSteps() {
        return job.migrates();
    }

    @Override
    public Recipe recipe() {
        return job.recipe();
    }

    @Override
    public Parts parts(Predicate<Key> wanted) {
        return PlanParts.<Key>of(job.keys().stream().filter(wanted).toList(), key -> key, key -> null, this::plan);
    }

    /** A save that has the label is skipped unread, since the action may no longer be possible on it. */
    private List<Planned> plan(List<Key> some) {
        Map<Key, Save> saves = target.store()
                .read(some.stream().filter(key -> label.obstacle(key) == null).toList());
        List<Planned> planned = new ArrayList<>();
        for (Key key : some) {
            Receipt obstacle = label.obstacle(key);
            Save save = saves.get(key);
            if (obstacle != null || save == null) {
                planned.add(Planned.stopped(
                        obstacle != null ? obstacle : Receipt.failed(key, List.of(), "The save no longer exists")));
                continue;
            }
            ActionOperation operation = job.operation(requireNonNull(places.get(key)), forced);
            BulkPlan.addTo(
                    planned,
                    save,
                    target.checker(),
                    () -> operation.applyTo(subjects.apply(save), save, target.checker(), scripts));
        }
        return planned;
    }
}
