package dendro.views.history;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.journal.PushHeader;
import dendro.model.push.TeamRules;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The History screen: the pushes, newest first, under a filter. */
final class HistoryView extends StackPane {
    private static final int NARROWEST_LIST = 260;

    private final ListView<HistoryModel.Row> pushes = Lists.of("pushes", "Pushes", HistoryView::render);

    HistoryView(Session session, HistoryModel model, Dialogs dialogs, ObservableValue<Boolean> shown) {
        Tasks.Lane opening = session.tasks().lane();
        PushedSaves saves = new PushedSaves(session, model);
        ReadOnlyObjectProperty<HistoryModel.Row> selected =
                pushes.getSelectionModel().selectedItemProperty();
        Action revert = new Action(
                        "Revert push",
                        Feather.CORNER_UP_LEFT,
                        () -> model.revert(selected.get().push(), List.of()))
                .when(
                        () -> selected.get() != null
                                && selected.get().canBeReverted()
                                && !session.source().locked().get(),
                        selected,
                        session.source().locked());
        Label count = Controls.named("push-count", Controls.label("", "strong"));
        count.textProperty().bind(model.summary());
        pushes.setPlaceholder(Controls.label("No push matches", "muted"));
        Button older = Controls.named(
                "older-pushes",
                new Action("Show older pushes", Feather.CHEVRONS_DOWN, model::listOlder).button(Styles.FLAT));
        older.setMaxWidth(Double.MAX_VALUE);
        Controls.follow(model.hasOlder(), more -> Controls.show(older, more));
        VBox list = new VBox(
                Controls.bar(count, Controls.spacer(), Controls.named("revert-push", revert.button())),
                Controls.grow(pushes),
                older);
        Node content = new VBox(
                new HistoryFilterBar(model, dialogs), Controls.grow(Controls.split(List.of(list, saves), 0.26)));
        Node nothing = Controls.empty(
                Feather.CLOCK,
                "Nothing has been pushed yet",
                "Each push is recorded here, with its saves before and after, so that you can revert it.");
        list.setMinWidth(NARROWEST_LIST);
        content.setVisible(false);
        nothing.setVisible(false);
        getChildren().addAll(content, nothing);

        Runnable open = () -> {
            HistoryModel.Row row = selected.get();
            if (row != null) {
                opening.run(
                        () -> session.workspace().history().saves(row.push().id()),
                        found -> saves.show(found, model.searchedSave()));
            } else if (pushes.getItems().isEmpty()) {
                opening.cancel();
                saves.show(List.of());
            }
        };
        selected.addListener((unused, old, push) -> open.run());
        model.rows().addListener((unused, old, now) -> {
            List<HistoryModel.Row> rows = requireNonNull(now);
            content.setVisible(!model.summary().get().isEmpty());
            nothing.setVisible(!content.isVisible());
            int before = pushes.getItems().size();
            boolean sameStart = before > 0
                    && !rows.isEmpty()
                    && rows.get(0)
                            .push()
                            .id()
                            .equals(pushes.getItems().get(0).push().id());
            Lists.update(pushes, rows, row -> row.push().id());
            if (sameStart && rows.size() > before) {
                pushes.scrollTo(before - 1);
            } else if (!sameStart
                    && rows.size() > before
                    && rows.get(0).push().user().equals(ownName(session))) {
                pushes.getSelectionModel().selectFirst();
            }
            open.run();
        });
        Controls.whileShown(shown, model::reload, session.source().journalRevision());
    }

    /** A colleague's new push must not move the selection, since Revert acts on that. */
    private static String ownName(Session session) {
        TeamRules team = session.source().teamRules().get();
        return team == null ? PushHeader.currentUser() : team.login();
    }

    private static Node render(HistoryModel.Row row) {
        PushRecord push = row.push();
        return Lists.twoLines(
                PushedSaves.title(push),
                (row.entry().header().forced() ? "Forced · " : "")
                        + row.entry().header().people() + " · " + Words.time(push.time()),
                Controls.badge(row.state(), push.finished() ? Tone.QUIET : Tone.WARNING));
    }
}
