package dendro.views.snapshots;

import dendro.model.Words;
import dendro.model.save.Key;
import dendro.model.workspace.ResetPlan;
import dendro.model.workspace.Snapshots;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.Screen;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The source's snapshots: taking one, resetting to one, and deleting one. */
final class SnapshotsModel {
    private final SourceState source;
    private final Edits edits;
    private final Navigation navigation;
    private final Notices notices;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<List<Snapshots.Snapshot>> snapshots = new ReadOnlyObjectWrapper<>(List.of());

    SnapshotsModel(SourceState source, Edits edits, Navigation navigation, Notices notices) {
        this.source = source;
        this.edits = edits;
        this.navigation = navigation;
        this.notices = notices;
        lane = source.tasks().lane();
    }

    ReadOnlyObjectProperty<List<Snapshots.Snapshot>> snapshots() {
        return snapshots.getReadOnlyProperty();
    }

    void reload() {
        lane.run(() -> source.workspace().snapshots().list(), snapshots::set);
    }

    /**
     * @param keys none for the whole source
     * @param started is run once the name is known to be free
     */
    void take(String name, List<Key> keys, Runnable started, Consumer<String> refused) {
        edits.change(
                workspace -> workspace.snapshots().requireFree(name),
                free -> {
                    started.run();
                    edits.job(
                            "Taking a snapshot",
                            progress -> source.workspace().snapshots().take(name, keys, false, progress),
                            taken -> notices.show(
                                    Tone.GOOD,
                                    "The snapshot " + taken.name() + " holds " + Words.count(taken.saves(), "save")
                                            + "."));
                },
                refused);
    }

    /** @param differs gets the plan, unless there is nothing to reset */
    void plan(String name, Consumer<ResetPlan> differs) {
        edits.job(
                "Comparing with " + name,
                progress -> source.workspace().snapshots().plan(name, progress),
                plan -> {
                    if (plan.steps().isEmpty()) {
                        notices.show(Tone.GOOD, "The saves are already the same as in " + name + ".");
                    } else {
                        differs.accept(plan);
                    }
                });
    }

    void stage(String name, ResetPlan plan) {
        edits.change(workspace -> workspace.snapshots().stage(name, plan), count -> navigation.go(Screen.REVIEW));
    }

    void delete(String name) {
        edits.run(workspace -> workspace.snapshots().delete(name));
    }
}
