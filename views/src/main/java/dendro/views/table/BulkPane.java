package dendro.views.table;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.bulk.BulkEdit;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Suggestions;
import dendro.views.kit.Tone;
import dendro.views.session.PushButtons;
import dendro.views.session.ReceiptGroupsView;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The form of a bulk edit above its grouped preview, and then its outcome. */
final class BulkPane extends VBox {

    private static final int SCRIPT_HEIGHT = 110;

    private final BulkModel model;
    private final TableModel table;
    private final RadioButton found = new RadioButton("The saves found");
    private final RadioButton chosen = Controls.named("bulk-selected", new RadioButton());
    private final RadioButton listed = Controls.named("bulk-by-list", new RadioButton("A pasted list of ids"));
    private final TextField path;
    private final ReceiptGroupsView result;
    private final VBox notes = Controls.named("bulk-notes", new VBox());

    BulkPane(Session session, Dialogs dialogs, TableModel table, Runnable back) {
        this.table = table;
        model = new BulkModel(session.source(), session.edits(), session.notices(), table);
        path = Suggestions.on(Controls.named("bulk-path", Controls.grow(new TextField())), table::vocabulary);
        result = new ReceiptGroupsView(session, "bulk");
        Node nothing = Controls.empty(
                Feather.EYE,
                "Preview the edit first",
                "The preview groups the saves by what would happen to them. You can then push the edit, and later revert it, as one push.");
        result.visibleProperty().bind(model.run().isNotNull());
        nothing.visibleProperty().bind(model.run().isNull().and(model.busy().not()));
        StackPane middle = Controls.grow(new StackPane(result, nothing));
        middle.setMinHeight(0);
        getChildren().addAll(targets(back), form(), notes, middle, footer(session, dialogs));
        Stream.of(model.run(), model.failure())
                .forEach(value -> value.addListener((unused, old, now) -> show(session)));
    }

    /** @param rows the saves that are selected in the table */
    void start(List<Key> rows) {
        int count = table.rows().size();
        boolean usable = count > 0 && table.state().get() == TableModel.State.WHOLE;
        found.setText(usable ? "The " + Words.count(count, "save") + " found" : "The saves found (run a filter first)");
        found.setDisable(!usable);
        chosen.setText("The " + Words.count(rows.size(), "selected save"));
        Controls.show(chosen, !rows.isEmpty());
        if (rows.size() > 1) {
            chosen.setSelected(true);
        } else {
            (usable ? found : listed).setSelected(true);
        }
        model.begin(rows);

        path.requestFocus();
    }

    private Node targets(Runnable back) {
        ToggleGroup sides = new ToggleGroup();
        Map.of(found, BulkModel.Targets.FOUND, chosen, BulkModel.Targets.SELECTED, listed, BulkModel.Targets.LISTED)
                .forEach((button, targets) -> {
                    button.setToggleGroup(sides);
                    button.selectedProperty().addListener((unused, was, is) -> {
                        if (is) {
                            model.targets.set(targets);
                        }
                    });
                });
        return Controls.bar(
                Controls.named("bulk-back", new Action("Table", Feather.ARROW_LEFT, back).button(Styles.FLAT)),
                Controls.label("Bulk edit of", "strong"),
                found,
                chosen,
                listed);
    }

    private Node form() {
        TextArea list = Controls.named("bulk-list", new TextArea());
        list.setPromptText("Keys or character ids, one per line or separated by commas");
        list.setAccessibleText("Ids");
        list.setPrefRowCount(3);
        list.textProperty().bindBidirectional(model.list);
        Controls.tabLeaves(list);
        Controls.follow(model.targets, targets -> Controls.show(list, targets == BulkModel.Targets.LISTED));
        ChoiceBox<BulkEdit.Verb> verb = Controls.rigid(Controls.named(
                "bulk-verb", new ChoiceBox<>(FXCollections.observableArrayList(BulkEdit.Verb.values()))));
        verb.setConverter(Controls.wording(BulkEdit.Verb::phrase));
        verb.setAccessibleText("What to do");
        verb.valueProperty().bindBidirectional(model.verb);
        path.setAccessibleText("Path");
        path.textProperty().bindBidirectional(model.path);
        TextField argument = Controls.named("bulk-argument", Controls.styled(Controls.grow(new TextField()), "mono"));
        argument.accessibleTextProperty().bind(argument.promptTextProperty());
        argument.textProperty().bindBidirectional(model.argument);
        Stream.of(path, argument).forEach(field -> field.setOnAction(event -> model.preview()));
        CodeEditor script = new CodeEditor("bulk-script", "Script", () -> {});
        script.load(model.script.get());
        script.area().textProperty().addListener((unused, old, text) -> model.script.set(text));
        script.setMinHeight(SCRIPT_HEIGHT);
        Controls.follow(model.verb, wanted -> {
            path.setPromptText(
                    wanted == BulkEdit.Verb.SCRIPT ? "a field, such as metadata" : "a path, such as metadata.gold");
            argument.setPromptText(
                    switch (wanted) {
                        case ADD -> "the amount";
                        case APPEND -> "the element as JSON; \"$guid\" and \"$slot\" are filled in";
                        case REMOVE -> "which elements, as in itemId = \"rope\"; blank removes all";
                        case SET, SCRIPT -> "the value as JSON, such as 500 or \"Mage\"";
                    });
            Controls.show(argument, wanted != BulkEdit.Verb.SCRIPT);
            Controls.show(script, wanted == BulkEdit.Verb.SCRIPT);
        });
        CheckBox migrates = Controls.named("bulk-migrate", new CheckBox("Also migrate the field, if it is outdated"));
        migrates.selectedProperty().bindBidirectional(model.migrates);
        CheckBox forced = new CheckBox("Force: write it even if a save won't load, or a value is out of range");
        forced.selectedProperty().bindBidirectional(model.forced);
        Action preview = new Action("Preview", Feather.EYE, model::preview)
                .when(() -> !model.busy().get(), model.busy());
        VBox form = Controls.styled(
                Controls.column(
                        list,
                        Controls.row(verb, path, argument),
                        script,
                        Controls.row(
                                migrates, forced, Controls.spacer(), Controls.named("bulk-preview", preview.button()))),
                "bulk-form");
        form.setMinHeight(Region.USE_PREF_SIZE);
        return form;
    }

    private Node footer(Session session, Dialogs dialogs) {
        TextField message = Controls.named("bulk-message", Controls.grow(new TextField()));
        message.setPromptText("Why? This goes into the history");
        message.setAccessibleText("Message");
        message.textProperty().bindBidirectional(model.message);
        Supplier<Integer> ready = () -> Stream.ofNullable(model.run().get())
                .mapToInt(run -> run.ready().size())
                .sum();
        Node push = PushButtons.of(
                session,
                dialogs,
                "bulk-push",
                this,
                new PushButtons.Changes(() -> model.busy().get() ? 0 : ready.get(), model::options, model::push),
                () -> "",
                model.run(),
                model.busy(),
                model.forced);
        return Controls.styled(Controls.row(message, push), "footer");
    }

    private void show(Session session) {
        BulkModel.Run run = model.run().get();
        notes.getChildren()
                .setAll(
                        model.failure().get().isEmpty()
                                ? List.of()
                                : List.of(Controls.banner(
                                        Tone.DANGER, model.failure().get())));
        result.show(run == null ? List.of() : run.receipts().groups());
        if (run == null) {
            return;
        }

        Node[] history = run.pushed()
                ? new Node[] {
                    new Action(
                                    "Show in History",
                                    null,
                                    () -> session.navigation().go(Screen.HISTORY))
                            .button(Styles.SMALL)
                }
                : new Node[0];
        String held = ReceiptGroupsView.whereHeld(session, run.receipts());
        notes.getChildren()
                .add(Controls.banner(run.isAllWell() ? Tone.GOOD : Tone.WARNING, run.summary() + "." + held, history));
        run.warnings().forEach(warning -> notes.getChildren().add(Controls.banner(Tone.WARNING, warning)));
    }
}
