package dendro.views.session;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.edit.ChangeReport;
import dendro.model.edit.DifferenceLines;
import dendro.model.plan.ReceiptGroups;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.task.NextStep;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What a bulk edit or an action does: its saves grouped by what happens to them, and the selected save's changes. */
public final class ReceiptGroupsView extends StackPane {
    private final ListView<ReceiptGroups.Group> groups;

    /** @param id starts the ids of its parts */
    public ReceiptGroupsView(Session session, String id) {
        groups = Lists.of(id + "-groups", "What happens", ReceiptGroupsView::group);
        ListView<Receipt> saves = Controls.styled(
                Lists.of(
                        id + "-saves",
                        "Its saves",
                        receipt -> Controls.oneLine(receipt.key().toString())),
                "dense-list");
        ChangeView changes = Controls.named(id + "-changes", new ChangeView(session.tasks(), "Before", "After"));
        VBox remark = new VBox();
        ReadOnlyObjectProperty<Receipt> chosen = saves.getSelectionModel().selectedItemProperty();
        chosen.addListener((unused, old, receipt) -> {
            remark.getChildren().clear();
            if (receipt == null) {
                changes.clear("");
                return;
            }
            changes.show(() -> describe(session.workspace(), receipt), "Nothing changes in this save.");
            if (!receipt.message().isEmpty()) {
                remark.getChildren().add(Controls.banner(Tone.WARNING, receipt.message() + "."));
            }
        });
        Action.attach(
                saves,
                List.of(List.of(new Action(
                                "Open",
                                Feather.EXTERNAL_LINK,
                                () -> session.navigation().show(chosen.get().key()))
                        .on("Enter")
                        .when(() -> chosen.get() != null, chosen))));
        ReadOnlyObjectProperty<ReceiptGroups.Group> selected =
                groups.getSelectionModel().selectedItemProperty();
        selected.addListener((unused, old, group) -> {
            saves.getItems().setAll(group == null ? List.of() : group.examples());
            saves.getSelectionModel().selectFirst();
        });
        Label shown = Controls.label("", "muted");
        shown.textProperty()
                .bind(selected.map(
                        group -> (group.examples().size() < group.keys().size()
                                        ? Words.number(group.examples().size()) + " of "
                                        : "")
                                + Words.count(group.keys().size(), "save")));
        Action copy = new Action(
                        "Copy keys",
                        Feather.COPY,
                        () -> Controls.copy(selected.get().keys().stream()
                                .map(Key::toString)
                                .collect(Collectors.joining("\n"))))
                .when(() -> selected.get() != null, selected);
        getChildren()
                .add(Controls.split(
                        List.of(
                                groups,
                                new VBox(
                                        Controls.bar(shown, Controls.spacer(), copy.button(Styles.FLAT)),
                                        Controls.grow(saves)),
                                new VBox(remark, Controls.grow(changes))),
                        0.33,
                        0.6));
    }

    public void show(List<ReceiptGroups.Group> found) {
        groups.getItems().setAll(found);
        groups.getSelectionModel().selectFirst();
    }

    /** What to say after a push that has held some changes; empty if it hasn't. */
    public static String whereHeld(Session session, ReceiptGroups receipts) {
        Team team = session.workspace().team();
        return receipts.counts().of(Outcome.HELD) == 0
                ? ""
                : " The held changes wait " + (team != null && team.holdsChanges() ? "on the Team screen" : "in Review")
                        + ". Each is pushed once its save is no longer in play.";
    }

    private static ChangeReport describe(Workspace workspace, Receipt receipt) {
        return new ChangeReport(
                new DifferenceLines(workspace.read(receipt.key()), workspace.checker()).ofReceipt(receipt.changes()),
                null);
    }

    private static Node group(ReceiptGroups.Group group) {
        return Controls.styled(
                new VBox(
                        Controls.row(
                                Controls.label(Words.count(group.keys().size(), "save"), "strong"),
                                Controls.spacer(),
                                Controls.badge(group.outcome().toString(), Tone.of(group.outcome()))),
                        Controls.wrapped(NextStep.after(group.title(), group.reason()), "fine")),
                "two-lines");
    }
}
