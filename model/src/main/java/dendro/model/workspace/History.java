package dendro.model.workspace;

import dendro.model.Internal;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.edit.ChangeReport;
import dendro.model.home.FormerPaths;
import dendro.model.journal.Journal;
import dendro.model.journal.PushFilter;
import dendro.model.journal.PushHeader;
import dendro.model.live.SavePast;
import dendro.model.live.TimelineEntry;
import dendro.model.plan.RevertPlan;
import dendro.model.plan.SaveHistory;
import dendro.model.push.PushOptions;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.push.WholeReverts;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The pushes to a source: what they did, and taking one back. */
public final class History {
    private final Wiring wiring;

    History(Wiring wiring) {
        this.wiring = wiring;
    }

    /** Newest first. */
    public List<PushRecord> pushes() {
        Journal journal = wiring.journal();
        return journal.pushes().stream()
                .map(push -> PushRecord.of(journal, push))
                .toList();
    }

    /**
     * @param id a push's id, or enough of its start or end
     * @throws DendroException if no push has it
     */
    public PushRecord push(String id) {
        return PushRecord.of(wiring.journal(), wiring.journal().push(id));
    }

    @Internal
    public AuditLog log() {
        return new AuditLog(wiring.journal(), wiring.source().store());
    }

    /** The ids of the pushes that were made with force. */
    public Set<String> forced() {
        return wiring.journal().pushes().stream()
                .filter(PushHeader::forced)
                .map(PushHeader::id)
                .collect(Collectors.toSet());
    }

    /** The pushes that have reverted some or all of a push. */
    @Internal
    public Set<String> revertedBy(String id) {
        return new TreeSet<>(
                wiring.journal().reverts(wiring.journal().push(id).id()).done().values());
    }

    public List<PushedSave> saves(String id) {
        PushRecord push = push(id);
        return history().saves(push.id()).stream()
                .map(pushed -> PushedSave.of(push, pushed))
                .toList();
    }

    /** The pushes to one save, newest first. */
    public List<PushedSave> timeline(Key key) {
        return history().timeline(key).stream().map(this::pushedSave).toList();
    }

    /** Hands each write to one save to {@code sink}, newest first. It is quicker than {@link #detail} for each. */
    @Internal
    public void writes(Key key, BiConsumer<PushedSave, PushedSave.Detail> sink) {
        history()
                .written(key)
                .forEach(write -> sink.accept(
                        pushedSave(write.pushed()), new PushedSave.Detail(write.change(), write.wentBack())));
    }

    /** The pushes to one save, and what changed between its other known states, newest first. */
    @Internal
    public List<TimelineEntry> past(Key key) {
        return SavePast.of(wiring.source(), history(), wiring.snapshots(), wiring.gameWrites(), key);
    }

    /** The push of a moment; null if it is none. */
    @Internal
    public @Nullable PushedSave pushOf(TimelineEntry moment) {
        SaveHistory.Detail push = moment.push();
        return push == null ? null : pushedSave(push.pushed());
    }

    /** The latest pushes to any of some saves, newest first. */
    @Internal
    public List<PushHeader> pushesTo(List<Key> keys, int most) {
        return keys.isEmpty() ? List.of() : wiring.journal().search(PushFilter.ALL, keys, null, most);
    }

    public PushedSave.Detail detail(PushedSave save) {
        SaveHistory.Detail detail = history().detail(save.push().id(), save.key());
        return new PushedSave.Detail(detail.change(), detail.wentBack());
    }

    /** The change of a {@link #detail}, in the game's terms. */
    @Internal
    public ChangeReport describe(PushedSave save, Change change) {
        Journal journal = wiring.journal();
        return ChangeReport.of(
                change,
                () -> journal.entries(save.push().id()).all().stream()
                        .map(entry -> journal.changes(List.of(entry)).get(0))
                        .filter(other -> Objects.equals(
                                other.intent().group(), change.intent().group())),
                wiring.source().rules().checker());
    }

    /** Takes a push back as a new push, a batch at a time. A save that was played since keeps the player's progress.
     *
     * @param keys the saves to take back, with those that belong together with them; none for all
     */
    public void revert(
            String id, Collection<Key> keys, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushRunner runner = wiring.runner();
        RevertPlan plan = new RevertPlan(runner.target(), id, keys);
        dropHeld(runner, plan.pushId(), keys, options);
        runner.run(plan, options.orMessage("Revert " + plan.pushId()), sink, progress);
        if (plan.unreadable() != null) {
            throw new Refused(Reason.DAMAGED_RECORD, plan.unreadable());
        }
    }

    /** Stages what {@link #revert} would push, for the ordinary review. Returns how many saves that concerns. */
    public int stageRevert(String id, Collection<Key> keys) {
        return stageRevert(id, keys, Progress.NONE);
    }

    /** As {@link #stageRevert(String, Collection)}, for a large push. */
    public int stageRevert(String id, Collection<Key> keys, Progress progress) {
        return wiring.stagePushes().stageRevert(id, keys, progress);
    }

    /** The histories that this source seems to have left under other paths, when it was moved or renamed. */
    @Internal
    public FormerPaths formerPaths() {
        return wiring.formerPaths();
    }

    /** What a team still holds of a push would otherwise land after the rest was taken back. */
    private void dropHeld(PushRunner runner, String id, Collection<Key> keys, PushOptions options) {
        Predicate<Key> chosen = key -> keys.isEmpty() || keys.contains(key);
        long held = WholeReverts.held(wiring.journal(), id, chosen);
        if (held > 0 && options.applies()) {
            runner.require(options);
            WholeReverts.dropHeld(runner.target(), id, chosen);
        } else if (held > 0) {
            wiring.source()
                    .warnings()
                    .accept(
                            "Push " + id + " is still held for " + Words.count(held, "save")
                                    + ". Reverting drops the held changes. A proposal does so only if it reverts the whole push, and has a save to write. Otherwise an admin must drop them.");
        }
    }

    private SaveHistory history() {
        return new SaveHistory(wiring.source().store(), wiring.journal());
    }

    private PushedSave pushedSave(SaveHistory.Pushed pushed) {
        return PushedSave.of(PushRecord.of(wiring.journal(), pushed.push()), pushed);
    }
}
