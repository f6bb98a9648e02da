package dendro.views.history;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.home.FormerPaths;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.Screen;
import dendro.views.session.SourceState;
import dendro.views.task.NextStep;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The pushes to the source, and what can be done about one. */
final class HistoryModel {
    private final SourceState source;
    private final Edits edits;
    private final Navigation navigation;
    private final Notices notices;
    private final Tasks.Lane listing;
    private final Tasks.Lane marking;
    private final ReadOnlyObjectWrapper<@Nullable List<Row>> rows = new ReadOnlyObjectWrapper<>();

    /** @param reverted how many of its saves are reverted */
    record Row(PushRecord push, boolean forced, long reverted) {
        boolean canBeReverted() {
            return push.saves() > reverted;
        }

        String state() {
            if (!push.finished()) {
                return "unfinished";
            }
            if (reverted == 0) {
                return Words.count(push.saves(), "save");
            }
            return canBeReverted()
                    ? Words.number(reverted) + " of " + Words.number(push.saves()) + " reverted"
                    : "reverted";
        }
    }

    /** What needs a decision: pushes that were interrupted, and histories that the source may have left under another path. */
    record Waiting(List<PushRecord> unfinished, List<FormerPaths.Former> former) {}

    HistoryModel(SourceState source, Edits edits, Navigation navigation, Notices notices) {
        this.source = source;
        this.edits = edits;
        this.navigation = navigation;
        this.notices = notices;
        listing = source.tasks().lane();
        marking = source.tasks().lane();
    }

    /** Newest first; null until they have been read. */
    ReadOnlyObjectProperty<@Nullable List<Row>> rows() {
        return rows.getReadOnlyProperty();
    }

    /** Counting what is reverted reads every push's list of saves, so the rows don't wait for that. */
    void reload() {
        Map<String, Long> known = requireNonNullElse(rows.get(), List.<Row>of()).stream()
                .collect(Collectors.toMap(row -> row.push.id(), Row::reverted));
        listing.run(() -> read(known), found -> {
            rows.set(found);
            marking.run(() -> read(source.workspace().history().revertedSaves()), rows::set);
        });
        marking.cancel();
    }

    void findWaiting(Consumer<Waiting> found) {
        source.tasks()
                .inOrder(
                        () -> new Waiting(
                                source.workspace().interrupted().recover(),
                                source.workspace().history().formerPaths().list()),
                        found);
    }

    /** @param keys none for the whole push */
    void revert(PushRecord push, List<Key> keys) {
        edits.job(
                "Staging the revert",
                progress -> source.workspace().history().stageRevert(push.id(), keys, progress),
                count -> {
                    if (count == 0) {
                        notices.show(Tone.INFO, "There is nothing left to revert.");
                    } else {
                        navigation.go(Screen.REVIEW);
                    }
                });
    }

    /** @param inConflict is told how many saves need a decision, if any do */
    void resume(PushRecord push, PushOptions options, IntConsumer inConflict) {
        edits.job(
                "Resuming the push",
                progress ->
                        edits.push(sink -> source.workspace().interrupted().resume(push.id(), options, sink, progress)),
                counts -> {
                    notices.show(counts.allSucceeded() ? Tone.GOOD : Tone.WARNING, NextStep.summary(counts));
                    if (counts.of(Outcome.CONFLICT) > 0) {
                        inConflict.accept(counts.of(Outcome.CONFLICT));
                    }
                });
    }

    void abandon(PushRecord push) {
        edits.run(workspace -> workspace.interrupted().abandon(push.id()));
    }

    void adopt(FormerPaths.Former former) {
        edits.run(workspace -> workspace.history().formerPaths().adopt(former.path()));
    }

    void dismiss(FormerPaths.Former former) {
        edits.run(workspace -> workspace.history().formerPaths().dismiss(former.path()));
    }

    private List<Row> read(Map<String, Long> reverted) {
        Set<String> forced = source.workspace().history().forced();
        return source.workspace().history().pushes().stream()
                .map(push -> new Row(push, forced.contains(push.id()), reverted.getOrDefault(push.id(), 0L)))
                .toList();
    }
}
