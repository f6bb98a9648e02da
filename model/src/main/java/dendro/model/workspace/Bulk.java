package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.bulk.BulkEdit;
import dendro.model.bulk.BulkOperation;
import dendro.model.change.Stage;
import dendro.model.plan.BulkPlan;
import dendro.model.plan.SaveList;
import dendro.model.push.PushOptions;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One edit to many saves, as one push. */
public final class Bulk {
    private final Wiring wiring;

    Bulk(Wiring wiring) {
        this.wiring = wiring;
    }

    /** @param unknown what named no save */
    public record Named(List<Key> keys, List<String> unknown) {}

    /** The saves that a pasted list names: keys or characters' ids, a line each or between commas. Each counts once. */
    public Named named(String list) {
        SaveList saves = SaveList.read(wiring.source().store(), list);
        return new Named(saves.keys(), saves.unknown());
    }

    /** Edits every save that a filter lets through. One that it no longer lets through when its turn comes is left alone. */
    public void run(Filter filter, BulkEdit edit, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        push(null, filter, edit, options, sink, progress);
    }

    /** Edits those of some saves that a filter lets through. A save that stays as it is gets no receipt. */
    public void run(
            List<Key> keys,
            Filter filter,
            BulkEdit edit,
            PushOptions options,
            Consumer<Receipt> sink,
            Progress progress) {
        push(keys, filter, edit, options, sink, progress);
    }

    /** See {@link StagePushes#hold}. */
    @Internal
    public List<Receipt> hold(List<Key> keys, Filter filter, BulkEdit edit, PushOptions options) {
        return wiring.stagePushes()
                .hold(
                        Set.copyOf(keys),
                        () -> new BulkPlan(
                                wiring.source(),
                                new BulkOperation(edit, filter, true, options.forced()),
                                keys,
                                Progress.NONE),
                        edit.label(),
                        new Stage.Hold(options.orMessage(edit.label()).message(), options.forced()));
    }

    private void push(
            @Nullable List<Key> keys,
            Filter filter,
            BulkEdit edit,
            PushOptions options,
            Consumer<Receipt> sink,
            Progress progress) {
        PushRunner runner = wiring.runner();
        if (keys == null) {
            // Finding the saves reads the whole source, which a push that will be refused can do without.
            runner.require(options);
        }
        BulkOperation operation = new BulkOperation(edit, filter, true, options.forced());
        runner.run(
                new BulkPlan(wiring.source(), operation, keys, progress),
                options.orMessage(edit.label()),
                sink,
                progress);
    }
}
