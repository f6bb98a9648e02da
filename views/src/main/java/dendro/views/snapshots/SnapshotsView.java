package dendro.views.snapshots;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.save.Key;
import dendro.model.workspace.Snapshots;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Snapshots screen. */
public final class SnapshotsView extends VBox {
    private final Session session;
    private final Dialogs dialogs;
    private final ListView<Snapshots.Snapshot> list = Lists.of("snapshots", "Snapshots", this::render);

    public SnapshotsView(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.session = session;
        this.dialogs = dialogs;
        Tasks.Lane lane = session.tasks().lane();
        Action take = new Action("Snapshot the whole source…", Feather.CAMERA, () -> take(List.of()));
        list.setPlaceholder(
                Controls.empty(
                        Feather.CAMERA,
                        "No snapshots yet",
                        "Name the state of this source before a test, and reset to it afterwards. For only some saves, select them in the list of saves and use its context menu."));
        getChildren()
                .addAll(
                        Controls.bar(
                                Controls.label("Snapshots", "strong"),
                                Controls.label(
                                        "A reset is staged for review, and can be reverted like any push.",
                                        "muted",
                                        "fine"),
                                Controls.spacer(),
                                Controls.named("take-snapshot", take.button(Styles.ACCENT))),
                        Controls.grow(list));
        Controls.whileShown(
                shown,
                () -> lane.run(
                        () -> session.workspace().snapshots().list(),
                        found -> Lists.update(list, found, Snapshots.Snapshot::name)),
                session.journalRevision());
    }

    /** @param keys none for the whole source */
    public void take(List<Key> keys) {
        Form form = new Form(
                dialogs,
                "It holds " + (keys.isEmpty() ? "every save" : Words.count(keys.size(), "save"))
                        + " as stored, without staged changes.");
        TextField name = form.text("Name", "");
        form.show("Take a snapshot", "Take", () -> {
            String chosen = name.getText().strip();
            session.change(
                    workspace -> workspace.snapshots().requireFree(chosen),
                    free -> {
                        form.close();
                        session.tasks()
                                .job(
                                        "Taking a snapshot",
                                        true,
                                        progress ->
                                                session.workspace().snapshots().take(chosen, keys, false, progress),
                                        snapshot -> {
                                            session.notices()
                                                    .show(
                                                            Tone.GOOD,
                                                            "The snapshot " + snapshot.name() + " holds "
                                                                    + Words.count(snapshot.saves(), "save") + ".");
                                            session.journalChanged();
                                        });
                    },
                    form::fail);
        });
    }

    private void reset(Snapshots.Snapshot snapshot) {
        session.tasks()
                .job(
                        "Comparing with " + snapshot.name(),
                        true,
                        progress -> session.workspace().snapshots().plan(snapshot.name(), progress),
                        plan -> {
                            if (plan.steps().isEmpty()) {
                                session.notices()
                                        .show(Tone.GOOD, "The saves already are as in " + snapshot.name() + ".");
                            } else {
                                new ResetPreview(plan)
                                        .show(
                                                dialogs,
                                                snapshot.name(),
                                                chosen -> session.change(
                                                        workspace -> workspace
                                                                .snapshots()
                                                                .stage(snapshot.name(), chosen),
                                                        count ->
                                                                session.screen().set(Screen.REVIEW)));
                            }
                        });
    }

    private void delete(Snapshots.Snapshot snapshot) {
        dialogs.ask(
                "Delete the snapshot " + snapshot.name() + "?",
                "This can't be undone. No save is changed.",
                new Action(
                        "Delete",
                        null,
                        () -> session.change(
                                workspace -> {
                                    workspace.snapshots().delete(snapshot.name());
                                    return snapshot;
                                },
                                unused -> session.journalChanged())));
    }

    private Node render(Snapshots.Snapshot snapshot) {
        String detail = Words.time(snapshot.time()) + " · " + Words.count(snapshot.saves(), "save")
                + (snapshot.whole()
                        ? " · the whole source: a reset also "
                                + (session.realm() == null ? "deletes saves" : "destroys items") + " that came since"
                        : "");
        return Controls.row(
                Controls.grow(Lists.twoLines(snapshot.name(), detail)),
                new Action("Reset to this", Feather.ROTATE_CCW, () -> reset(snapshot)).button(),
                new Action("Delete snapshot", Feather.TRASH_2, () -> delete(snapshot)).iconButton());
    }
}
