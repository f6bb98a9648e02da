package dendro.views.compare;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.compare.Comparison;
import dendro.model.edit.ChangeReport;
import dendro.model.json.Difference;
import dendro.model.workspace.Side;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.OtherSources;
import dendro.views.session.Screen;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.ResultBatches;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The saves that differ between two sides, and which of their differences the user has chosen. */
final class CompareModel {
    private final SourceState source;
    private final Edits edits;
    private final Navigation navigation;
    private final Notices notices;
    private final OtherSources others;
    private final ObservableList<Comparison> found = FXCollections.observableArrayList();
    private final IdentityHashMap<Comparison, Set<Difference>> chosen = new IdentityHashMap<>();
    private final IntegerProperty chosenCount = new SimpleIntegerProperty();
    private final StringProperty summary = new SimpleStringProperty("");
    private final StringProperty failure = new SimpleStringProperty("");
    private final ObjectProperty<@Nullable Side> takeFrom = new SimpleObjectProperty<>();
    private @Nullable List<Side> sides;
    private @Nullable Runnable again;
    private int journalSeen;
    private @Nullable Job job;
    private int round;
    private List<Workspace> opened = new ArrayList<>();

    CompareModel(SourceState source, Edits edits, Navigation navigation, Notices notices, OtherSources others) {
        this.source = source;
        this.edits = edits;
        this.navigation = navigation;
        this.notices = notices;
        this.others = others;
    }

    ObservableList<Comparison> found() {
        return found;
    }

    ReadOnlyIntegerProperty chosenCount() {
        return chosenCount;
    }

    /** Empty until something has been compared. */
    ReadOnlyStringProperty summary() {
        return summary;
    }

    StringProperty failure() {
        return failure;
    }

    /** The right side, if the left is this source and so can be changed. */
    ReadOnlyObjectProperty<@Nullable Side> takeFrom() {
        return takeFrom;
    }

    void compare(SideForm.Choice left, SideForm.Choice right, boolean everything) {
        again = () -> compare(left, right, everything);
        journalSeen = source.journalRevision().get();
        sides = null;
        stopAndRelease();
        List<Workspace> inUse = opened;
        int own = ++round;
        found.clear();
        clearChoices();
        takeFrom.set(null);
        failure.set("");
        summary.set("");
        open(
                left,
                inUse,
                first -> open(
                        right,
                        inUse,
                        second -> source.tasks()
                                .lane()
                                .run(
                                        () -> List.of(left.of(first, right.key()), right.of(second, left.key())),
                                        both -> {
                                            if (own == round) {
                                                sides = both;
                                                start(both.get(0), both.get(1), left.isHere(), everything);
                                            }
                                        },
                                        failure::set)));
    }

    /** Compares again if something was pushed since. */
    void renew() {
        if (again != null && journalSeen != source.journalRevision().get()) {
            again.run();
        }
    }

    /** Gives, in the background, a comparison's differences in the game's terms. */
    Supplier<ChangeReport> describe(Comparison comparison) {
        List<Side> both = requireNonNull(sides);
        return () -> source.workspace().comparing().describe(comparison, both.get(0), both.get(1));
    }

    List<Difference> chosen(Comparison comparison) {
        return comparison.differences().stream()
                .filter(chosen.getOrDefault(comparison, Set.of())::contains)
                .toList();
    }

    boolean isChosen(Comparison comparison, Difference difference) {
        return chosen.getOrDefault(comparison, Set.of()).contains(difference);
    }

    void choose(Comparison comparison, List<Difference> differences, boolean on) {
        Set<Difference> known = chosen.computeIfAbsent(comparison, unused -> new HashSet<>());
        int before = known.size();
        differences.forEach(on ? known::add : known::remove);
        chosenCount.set(chosenCount.get() + known.size() - before);
    }

    void stage() {
        Map<Comparison, List<Difference>> taken = new LinkedHashMap<>();
        found.stream()
                .filter(each -> !chosen.getOrDefault(each, Set.of()).isEmpty())
                .forEach(each -> taken.put(each, chosen(each)));
        Side right = requireNonNull(takeFrom.get());
        edits.change(
                workspace -> {
                    workspace.comparing().stage(taken, right);
                    return taken;
                },
                unused -> {
                    clearChoices();
                    navigation.go(Screen.REVIEW);
                });
    }

    void export(Comparison comparison, Path file) {
        List<Difference> differences = chosen(comparison);
        source.tasks()
                .inOrder(
                        () -> {
                            comparison.writePatch(differences, file);
                            return file;
                        },
                        written -> notices.show(Tone.GOOD, "The patch is in " + written + "."));
    }

    private void clearChoices() {
        chosen.clear();
        chosenCount.set(0);
    }

    /** The last comparison's sources are closed only once it has stopped reading them. */
    private void stopAndRelease() {
        List<Workspace> unused = opened;
        opened = new ArrayList<>();
        if (job != null && job.running().get()) {
            job.cancel();
            job.running().addListener((property, was, running) -> others.release(unused));
        } else {
            others.release(unused);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void open(SideForm.Choice choice, List<Workspace> inUse, Consumer<Workspace> then) {
        if (choice.source().isEmpty()) {
            then.accept(source.workspace());
            return;
        }
        others.use(
                choice.source(),
                others::open,
                workspace -> {
                    if (inUse == opened) {
                        inUse.add(workspace);
                        then.accept(workspace);
                    } else {
                        others.release(List.of(workspace));
                    }
                },
                failure::set);
    }

    private void start(Side left, Side right, boolean stageable, boolean everything) {
        int own = round;
        AtomicInteger pairs = new AtomicInteger(-1);
        ResultBatches<Comparison> arrivals =
                new ResultBatches<>(source.tasks(), some -> found.addAll(own == round ? some : List.of()));
        Job started = source.tasks()
                .job(
                        "Comparing",
                        false,
                        progress -> {
                            pairs.set(source.workspace()
                                    .comparing()
                                    .compare(left, right, everything, arrivals, progress));
                            return pairs;
                        },
                        unused -> {});
        job = started;
        summary.set("Comparing…");
        takeFrom.set(stageable ? right : null);
        arrivals.follow(started, () -> {
            if (own == round) {
                summary.set(
                        pairs.get() < 0
                                ? "Stopped. Differences so far in " + Words.count(found.size(), "save")
                                : found.isEmpty()
                                        ? "No differences in " + Words.count(pairs.get(), "save")
                                        : Words.count(found.size(), "save")
                                                + (found.size() == 1 ? " differs" : " differ"));
            }
        });
    }
}
