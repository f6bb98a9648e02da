package dendro.model.plan;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.bulk.BulkOperation;
import dendro.model.check.Checker;
import dendro.model.edit.Edited;
import dendro.model.journal.Recipe;
import dendro.model.push.Planned;
import dendro.model.push.PushPlan;
import dendro.model.push.Receipt;
import dendro.model.query.QueriedSave;
import dendro.model.query.Query;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.scan.OpenSource;
import dendro.model.scan.SaveSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One operation, done to each of some saves as that is when its turn comes. */
public final class BulkPlan implements PushPlan {
    private final OpenSource source;
    private final Checker checker;
    private final BulkOperation operation;
    private final List<Key> keys;
    private final Function<Save, QueriedSave> subjects;

    /** @param keys null for every save that the operation's filter lets through now */
    public BulkPlan(OpenSource source, BulkOperation operation, @Nullable List<Key> keys, Progress progress) {
        SaveSearch search = new SaveSearch(source);
        this.source = source;
        this.operation = operation;
        checker = source.rules().checker();
        subjects = search.subjects(new Query(operation.filter(), List.of()), progress);
        this.keys = keys == null
                ? search.keys(operation.filter(), subjects, progress)
                : keys.stream().distinct().toList();
    }

    @Override
    public boolean runsSteps() {
        return operation.migrates();
    }

    @Override
    public Recipe recipe() {
        return new Recipe(Recipe.Kind.BULK, operation.toJson(), keys);
    }

    @Override
    public Parts parts(Predicate<Key> wanted) {
        return PlanParts.<Key>of(keys.stream().filter(wanted).toList(), key -> key, key -> null, this::plan);
    }

    private List<Planned> plan(List<Key> some) {
        List<Planned> planned = new ArrayList<>();
        for (Save save : new TreeMap<>(source.store().read(some)).values()) {
            addTo(planned, save, checker, () -> operation.applyTo(subjects.apply(save), save, checker));
        }
        return planned;
    }

    /** Adds the edit of a save, or why it can't be made. An edit that changes nothing is left out. */
    static void addTo(List<Planned> planned, Save save, Checker checker, Supplier<Edited> edit) {
        try {
            Edited edited = edit.get();
            if (edited.change().writes()) {
                planned.add(Planned.now(
                        edited.change(),
                        false,
                        requireNonNullElse(edited.notice(), "").replaceFirst("\\.$", "")));
            }
        } catch (Refused e) {
            planned.add(Planned.stopped(
                    Receipt.of(save.key(), Outcome.REFUSED, e.reason(), String.valueOf(e.getMessage()))));
        } catch (DendroException e) {
            planned.add(Planned.stopped(
                    Receipt.failed(save.key(), checker.check(save).problems(), String.valueOf(e.getMessage()))));
        }
    }
}
