package dendro.views.snapshots;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.workspace.Snapshots;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Lists;
import dendro.views.session.Session;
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
    private final SnapshotsModel model;
    private final ListView<Snapshots.Snapshot> list = Lists.of("snapshots", "Snapshots", this::render);

    public SnapshotsView(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.session = session;
        this.dialogs = dialogs;
        model = new SnapshotsModel(session.source(), session.edits(), session.navigation(), session.notices());
        model.snapshots().addListener((unused, old, now) -> Lists.update(list, now, Snapshots.Snapshot::name));
        Action take = new Action("Snapshot the whole source…", Feather.CAMERA, () -> take(List.of()))
                .when(
                        () -> session.source().hasRole(Role.ADMIN),
                        session.source().teamRules());
        list.setPlaceholder(
                Controls.empty(
                        Feather.CAMERA,
                        "No snapshots yet",
                        "Take a snapshot before a test, and reset to it afterwards. For a snapshot of only some saves, select them on the Saves screen, right-click, and choose Snapshot."));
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
        Controls.whileShown(shown, model::reload, session.source().journalRevision());
    }

    /** @param keys none for the whole source */
    public void take(List<Key> keys) {
        Form form = new Form(
                dialogs,
                "The snapshot will hold " + (keys.isEmpty() ? "every save" : Words.count(keys.size(), "save"))
                        + " as stored, without staged changes.");
        TextField name = form.text("Name", "");
        form.show("Take a snapshot", "Take", () -> model.take(name.getText().strip(), keys, form::close, form::fail));
    }

    private void reset(String name) {
        model.plan(name, plan -> new ResetPreview(plan).show(dialogs, name, chosen -> model.stage(name, chosen)));
    }

    private void delete(String name) {
        dialogs.ask(
                "Delete the snapshot " + name + "?",
                "This can't be undone. No save is changed.",
                new Action("Delete", null, () -> model.delete(name)));
    }

    private Node render(Snapshots.Snapshot snapshot) {
        String detail = Words.time(snapshot.time()) + " · " + Words.count(snapshot.saves(), "save")
                + (snapshot.whole()
                        ? " · the whole source: a reset also "
                                + (session.realm() == null ? "deletes saves" : "destroys items")
                                + " that were created later"
                        : "");
        return Controls.row(
                Controls.grow(Lists.twoLines(snapshot.name(), detail)),
                new Action("Reset to this", Feather.ROTATE_CCW, () -> reset(snapshot.name()))
                        .when(() -> session.source().hasRole(Role.PROPOSER))
                        .button(),
                new Action("Delete snapshot", Feather.TRASH_2, () -> delete(snapshot.name()))
                        .when(() -> session.source().hasRole(Role.ADMIN))
                        .iconButton());
    }
}
