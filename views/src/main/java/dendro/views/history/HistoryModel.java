package dendro.views.history;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.home.FormerPaths;
import dendro.model.journal.PushFilter;
import dendro.model.push.PushOptions;
import dendro.model.query.Export;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.workspace.AuditLog;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.Screen;
import dendro.views.session.SourceState;
import dendro.views.task.NextStep;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.jspecify.annotations.Nullable;

/** The pushes to the source, and what can be done about one. */
final class HistoryModel {
    private static final int PAGE = 200;

    private final SourceState source;
    private final Edits edits;
    private final Navigation navigation;
    private final Notices notices;
    private final Tasks.Lane listing;
    private final Tasks.Lane marking;
    private final ReadOnlyObjectWrapper<@Nullable List<Row>> rows = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyStringWrapper summary = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper error = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper hasOlder = new ReadOnlyBooleanWrapper();
    private Search search = new Search("", "", "", "", "", false);

    /** The filter's fields, as they are typed. */
    record Search(String user, String save, String text, String since, String until, boolean onlyForced) {
        PushFilter filter() {
            return PushFilter.typed(user, save, text, since, until, onlyForced, ZoneId.systemDefault());
        }
    }

    /** @param reverted how many of its saves are reverted */
    record Row(AuditLog.Entry entry, int reverted) {
        PushRecord push() {
            return entry.push();
        }

        boolean canBeReverted() {
            return push().saves() > reverted;
        }

        String state() {
            PushRecord push = push();
            if (!push.finished()) {
                return "unfinished";
            }
            if (reverted == 0) {
                return entry.size();
            }
            String part = canBeReverted() ? Words.number(reverted) + " of " + Words.number(push.saves()) + " " : "";
            return part + "reverted" + (entry.held() == 0 ? "" : ", " + Words.number(entry.held()) + " held");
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

    /** How many pushes are listed, and of how many. Empty if the source has none. */
    ReadOnlyStringProperty summary() {
        return summary.getReadOnlyProperty();
    }

    /** Why nothing could be listed; otherwise empty. */
    ReadOnlyStringProperty error() {
        return error.getReadOnlyProperty();
    }

    /** The key that the filter asks for, or nothing. */
    String searchedSave() {
        return search.save.strip();
    }

    /** Whether pushes that match are not listed yet. */
    ReadOnlyBooleanProperty hasOlder() {
        return hasOlder.getReadOnlyProperty();
    }

    void search(Search typed) {
        search = typed;
        load(List.of(), PAGE);
    }

    /** Reads as many pushes as are listed again. */
    void reload() {
        load(List.of(), Math.max(PAGE, listed().size()));
    }

    /** Adds the next page to the list. */
    void listOlder() {
        if (hasOlder.get()) {
            load(listed(), PAGE);
        }
    }

    /** Writes out every push that matches, listed or not. */
    void export(Path file, Export form) {
        Search asked = search;
        source.tasks()
                .job(
                        "Exporting",
                        false,
                        progress -> {
                            source.workspace()
                                    .history()
                                    .log()
                                    .search(asked.filter())
                                    .export(file, form);
                            return file;
                        },
                        written -> notices.show(Tone.GOOD, "The matching pushes are exported to " + written + "."));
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

    private List<Row> listed() {
        return requireNonNullElse(rows.get(), List.of());
    }

    /** Lists some rows and a page after them. Counting what is reverted reads lists of saves, so the rows don't wait for that. */
    private void load(List<Row> kept, int size) {
        Map<String, Integer> known =
                listed().stream().collect(Collectors.toMap(row -> row.push().id(), Row::reverted));
        Search asked = search;
        AuditLog log = source.workspace().history().log();
        hasOlder.set(false);
        marking.cancel();
        listing.run(
                () -> {
                    AuditLog.Search found = log.search(asked.filter());
                    return new Page(
                            found.page(kept.isEmpty() ? null : kept.get(kept.size() - 1).entry, size), found.count());
                },
                page -> {
                    error.set("");
                    summary.set(page.count.total() == 0 ? "" : page.count.summary());
                    rows.set(rowsOf(kept, page, known));
                    hasOlder.set(page.entries.size() == size && listed().size() < page.count.matching());
                    marking.run(
                            () -> rowsOf(
                                    kept,
                                    page,
                                    log.revertedSaves(page.entries.stream()
                                            .map(entry -> entry.push().id())
                                            .toList())),
                            rows::set);
                },
                why -> {
                    error.set(why);
                    summary.set("No pushes are listed");
                    rows.set(List.of());
                });
    }

    private record Page(List<AuditLog.Entry> entries, AuditLog.Count count) {}

    private static List<Row> rowsOf(List<Row> kept, Page page, Map<String, Integer> reverted) {
        return Stream.concat(
                        kept.stream(),
                        page.entries.stream()
                                .map(entry -> new Row(
                                        entry,
                                        reverted.getOrDefault(entry.push().id(), 0))))
                .toList();
    }
}
