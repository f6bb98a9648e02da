package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.push.Assessment;
import dendro.model.push.Push;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Store;
import dendro.model.save.Unreachable;
import dendro.model.store.realm.RealmStore;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;

/** Reviews changes and writes them to the source. */
public final class Pushing {
    private final Core core;

    Pushing(Core core) {
        this.core = core;
    }

    /** What a push would do with each staged change, given the saves as they are now. */
    public List<Assessment> review(boolean forced) {
        return parts().assessor().assess(core.stage().state().changes(), forced);
    }

    /** Pushes changes without staging them. A change that would write nothing gets no receipt. */
    public List<Receipt> push(List<Change> changes, PushOptions options, Progress progress) {
        return send(start(changes, options), changes, options, progress);
    }

    private Push start(List<Change> changes, PushOptions options) {
        return start(options.orMessage(Change.describe(changes)), false);
    }

    private List<Receipt> send(Push push, List<Change> changes, PushOptions options, Progress progress) {
        List<Receipt> receipts;
        try (push) {
            try {
                receipts = push.send(changes, progress);
            } catch (CancellationException e) {
                push.complete();
                throw e;
            }
            push.complete();
        }
        prune(options);
        return receipts;
    }

    /**
     * Pushes the staged changes to some saves, and the changes that belong with them. What is written leaves the
     * stage, what is in play is held for {@link #releaseHeld}, and the rest stays staged.
     */
    public List<Receipt> pushStaged(Collection<Key> keys, PushOptions options, Progress progress) {
        List<Change> changes = core.stage().withGroups(keys);
        if (!options.applies()) {
            return push(changes, options, progress);
        }
        String locked = core.stage().lock();
        if (locked != null) {
            throw new DendroException(locked);
        }
        Push push = start(changes, options);
        Set<Key> done = changes.stream().map(Change::key).collect(Collectors.toCollection(HashSet::new));
        core.stage().sending(push.id(), done);
        try {
            core.flushStage().run();
            List<Receipt> receipts = send(push, changes, options, progress);
            for (Receipt receipt : receipts) {
                // The journal has an unknown write from here on. Left staged, it could be sent twice.
                if (receipt.outcome() != Outcome.WRITTEN && receipt.outcome() != Outcome.UNKNOWN) {
                    done.remove(receipt.key());
                    core.stage()
                            .hold(
                                    receipt.key(),
                                    receipt.outcome() == Outcome.HELD
                                            ? new Stage.Hold(options.message(), options.forced())
                                            : null);
                }
            }
            core.stage().settle(done);
            return receipts;
        } catch (RuntimeException | OutOfMemoryError e) {
            core.stage().settle(new Interrupted(core).savesOf(push.id()));
            throw e;
        } finally {
            core.stage().sending(push.id(), List.of());
        }
    }

    /** Pushes the held changes whose saves have gone quiet. Returns at once if there are none, or the realm is read-only. */
    public List<Receipt> releaseHeld() {
        Map<Key, Stage.Hold> held = core.stage().state().held();
        if (held.isEmpty() || core.stage().lock() != null) {
            return List.of();
        }
        Set<Key> bundles = held.keySet().stream().map(Store::bundleOf).collect(Collectors.toSet());
        Set<Key> busy = new HashSet<>();
        try {
            busy.addAll(core.inPlay().recent(bundles).keySet());
            busy.addAll(core.inPlay().told(bundles, false).keySet());
        } catch (Unreachable shownByItsLink) {
            return List.of();
        }
        // The name was typed when these were first pushed.
        String confirmation =
                core.store() instanceof RealmStore realm ? realm.connection().name() : "";
        Set<Key> waiting = core
                .stage()
                .withGroups(held.keySet().stream()
                        .filter(key -> busy.contains(Store.bundleOf(key)))
                        .toList())
                .stream()
                .map(Change::key)
                .collect(Collectors.toSet());
        List<Receipt> receipts = new ArrayList<>();
        held.keySet().stream()
                .filter(key -> !waiting.contains(key))
                .collect(Collectors.groupingBy(key -> requireNonNull(held.get(key))))
                .forEach((hold, keys) -> receipts.addAll(pushStaged(
                        keys,
                        PushOptions.APPLY
                                .withMessage(hold.message())
                                .withConfirmation(confirmation)
                                .withForce(hold.force()),
                        Progress.NONE)));
        return receipts;
    }

    /** Takes saves out of the queue of held pushes. Their changes stay staged. */
    public void cancelHeld(Collection<Key> keys) {
        core.stage().withGroups(keys).forEach(change -> core.stage().hold(change.key(), null));
    }

    Push start(PushOptions options, boolean migration) {
        return new Push(
                parts(),
                options,
                core.journal()
                        .create(
                                options.message(),
                                options.forced(),
                                migration ? core.rules().digest() : ""),
                null);
    }

    void prune(PushOptions options) {
        try {
            if (options.applies()) {
                core.journal().prune(core.settings().retention());
            }
        } catch (DendroException e) {
            core.warnings().accept("Old pushes could not be removed from the journal. " + e.getMessage());
        }
    }

    private Push.Parts parts() {
        return core.parts(new Interrupted(core)::savesOfUnfinished);
    }
}
