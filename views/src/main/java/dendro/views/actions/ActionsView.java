package dendro.views.actions;

import dendro.model.Words;
import dendro.model.push.OutcomeCounts;
import dendro.model.save.Key;
import dendro.model.schema.ActionSpec;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.ExportMenu;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.PushButtons;
import dendro.views.session.ReceiptGroupsView;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Actions screen: the project's actions, beside the form of the selected one and its preview. */
final class ActionsView extends StackPane {
    private static final int NARROWEST_LIST = 200;

    private final Session session;
    private final ActionsModel model;
    private final ActionForm form;
    private final ListView<ActionSpec> list =
            Lists.of("actions", "Actions", action -> Lists.twoLines(action.label(), action.name()));
    private final VBox notes = Controls.named("action-notes", new VBox());
    private final ReceiptGroupsView result;
    private final ExportMenu saveResult;

    ActionsView(Session session, Dialogs dialogs) {
        this.session = session;
        model = new ActionsModel(session.source(), session.edits(), session.notices());
        form = new ActionForm(model, dialogs);
        result = new ReceiptGroupsView(session, "action");
        saveResult = Controls.named("action-result", new ExportMenu(dialogs, "result", model::saveResult));
        saveResult.setText("Save the result");
        ListView<String> problems =
                Lists.of("action-problems", "Rows that can't be used", problem -> Controls.wrapped(problem + "."));
        model.problems().addListener((unused, old, now) -> problems.getItems().setAll(now));
        Node hint = Controls.empty(
                Feather.EYE,
                "Preview the action first",
                "Right-click some characters and choose “Run an action”, or open a spreadsheet with a row for each. The preview shows every change and the totals.");
        result.visibleProperty().bind(model.run().isNotNull());
        problems.visibleProperty().bind(model.problems().map(found -> found.size() > 1));
        hint.visibleProperty()
                .bind(model.run()
                        .isNull()
                        .and(model.busy().not())
                        .and(problems.visibleProperty().not()));
        StackPane middle = Controls.grow(new StackPane(result, problems, hint));
        middle.setMinHeight(0);
        list.setMinWidth(NARROWEST_LIST);
        Node content = Controls.split(List.of(list, new VBox(form, notes, middle, footer(dialogs))), 0.19);
        Node nothing = Controls.empty(
                Feather.ZAP,
                "No actions yet",
                "An action is a named recipe, such as a compensation or a QA set-up. Edit a character, right-click it in the list, and choose “Save these edits as an action”. Or write one in dendro.json.");
        getChildren().addAll(content, nothing);
        list.getSelectionModel().selectedItemProperty().addListener((unused, old, now) -> {
            if (now != null && !now.equals(model.action.get())) {
                model.action.set(now);
            }
        });
        Controls.follow(session.source().projectFile(), file -> {
            List<ActionSpec> actions = file == null || !file.isUsable()
                    ? List.of()
                    : file.project().game().actions();
            content.setVisible(!actions.isEmpty());
            nothing.setVisible(actions.isEmpty());
            Lists.update(list, actions, ActionSpec::name);
        });
        Stream.<ObservableValue<?>>of(model.run(), model.problems())
                .forEach(value -> value.addListener((unused, old, now) -> showNotes()));
    }

    /** @param name empty for the action that is selected */
    void start(String name, List<Key> keys) {
        list.getItems().stream().filter(action -> action.name().equals(name)).forEach(list.getSelectionModel()::select);
        model.saves.set(List.copyOf(keys));
        model.fromSheet.set(keys.isEmpty());
        model.message.set("");
        model.forced.set(false);
        if (model.isComplete() && !name.isEmpty()) {
            model.preview();
        } else {
            form.focusFirstParameter();
        }
    }

    private Node footer(Dialogs dialogs) {
        TextField message = Controls.named("action-message", Controls.grow(new TextField()));
        message.setPromptText("Why? This goes into the history");
        message.setAccessibleText("Message");
        message.textProperty().bindBidirectional(model.message);
        saveResult.disableProperty().bind(model.run().isNull());
        IntSupplier ready = () -> {
            ActionsModel.Run run = model.run().get();
            return run == null || model.busy().get() ? 0 : run.ready();
        };
        return Controls.styled(
                Controls.row(
                        message,
                        PushButtons.keepTimes(session, "action-keep-times", model.keepsTimes),
                        saveResult,
                        PushButtons.of(
                                session,
                                dialogs,
                                "action-push",
                                this,
                                new PushButtons.Changes(ready, model::options, model::push),
                                () -> "",
                                model.run(),
                                model.busy(),
                                model.forced)),
                "footer");
    }

    private void showNotes() {
        List<String> problems = model.problems().get();
        ActionsModel.Run run = model.run().get();
        notes.getChildren().clear();
        result.show(run == null ? List.of() : run.receipts().groups());
        if (!problems.isEmpty()) {
            notes.getChildren()
                    .add(Controls.banner(
                            Tone.DANGER,
                            problems.size() == 1
                                    ? problems.get(0) + "."
                                    : Words.count(problems.size(), "row")
                                            + " can't be used. Fix them in the spreadsheet, and open it again."));
        }
        if (run == null) {
            return;
        }
        OutcomeCounts counts = run.receipts().counts();
        boolean allWell = counts.total() > 0
                && counts.allSucceeded()
                && run.receipts().warnings(run.pushed()).isEmpty();
        notes.getChildren()
                .add(Controls.banner(
                        allWell ? Tone.GOOD : Tone.WARNING,
                        run.summary() + ReceiptGroupsView.whereHeld(session, run.receipts())));
        run.receipts()
                .warnings(run.pushed())
                .forEach(warning -> notes.getChildren().add(Controls.banner(Tone.WARNING, warning)));
    }
}
