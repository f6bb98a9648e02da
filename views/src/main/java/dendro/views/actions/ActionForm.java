package dendro.views.actions;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.schema.ActionSpec;
import dendro.model.schema.Scalar;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tips;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.Clipboard;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Which saves an action is for, its parameters, and its options. */
final class ActionForm extends VBox {
    private final ActionsModel model;
    private final FlowPane parameters = Controls.styled(new FlowPane(), "action-buttons");
    private final Action preview;

    ActionForm(ActionsModel model, Dialogs dialogs) {
        this.model = model;
        getStyleClass().addAll("column", "bulk-form");
        setMinHeight(Region.USE_PREF_SIZE);
        preview = new Action("Preview", Feather.EYE, model::preview)
                .when(
                        () -> !model.busy().get() && model.isComplete(),
                        model.busy(),
                        model.action,
                        model.saves,
                        model.fromSheet,
                        model.sheet(),
                        model.values,
                        model.columns);
        TextField once = Controls.named("action-once", Controls.grow(new TextField()));
        once.setPromptText("A label, such as outage-2026-01");
        once.setAccessibleText("Only once, with this label");
        once.setTooltip(Tips.of(
                "A save that already got this label is skipped, whoever ran the action. A revert frees the label"));
        once.textProperty().bindBidirectional(model.once);
        CheckBox migrates =
                Controls.rigid(Controls.named("action-migrate", new CheckBox("Also migrate outdated fields")));
        migrates.selectedProperty().bindBidirectional(model.migrates);
        CheckBox forced = Controls.rigid(Controls.named("action-force", new CheckBox("Force")));
        forced.setTooltip(Tips.of("Also writes values that are out of range, or that stop a save from loading"));
        forced.selectedProperty().bindBidirectional(model.forced);
        getChildren()
                .addAll(
                        targets(dialogs),
                        parameters,
                        Controls.row(
                                Controls.rigid(Controls.label("Only once")),
                                once,
                                migrates,
                                forced,
                                Controls.rigid(Controls.named("action-preview", preview.button()))));
        Stream.<ObservableValue<?>>of(model.action, model.fromSheet, model.sheet())
                .forEach(value -> value.addListener((unused, old, now) -> showParameters()));
        showParameters();
    }

    void focusFirstParameter() {
        applyCss();
        Node first = parameters.lookup(".text-field");
        if (first != null) {
            first.requestFocus();
        }
    }

    private Node targets(Dialogs dialogs) {
        ToggleGroup sides = new ToggleGroup();
        RadioButton chosen = Controls.rigid(Controls.named("action-chosen", new RadioButton()));
        RadioButton sheet = Controls.rigid(Controls.named("action-by-sheet", new RadioButton("A spreadsheet")));
        Stream.of(chosen, sheet).forEach(button -> {
            button.setToggleGroup(sides);
            button.setMnemonicParsing(false);
            button.setOnAction(event -> model.fromSheet.set(sheet.isSelected()));
        });
        Controls.follow(model.fromSheet, fromSheet -> (fromSheet ? sheet : chosen).setSelected(true));
        Controls.follow(model.saves, keys -> {
            chosen.setText(
                    keys.size() == 1 ? keys.get(0).toString() : "The " + Words.count(keys.size(), "selected save"));
            Controls.show(chosen, !keys.isEmpty());
        });
        Label loaded = Controls.named("action-sheet", Controls.oneLine("", "muted"));
        loaded.textProperty()
                .bind(model.sheet()
                        .map(table -> Words.count(table.table().rows().size(), "row") + " from " + table.origin()));
        Action open = new Action("Open a CSV file…", Feather.FILE_TEXT, () -> {
            Form form = new Form(
                    dialogs, "Each row names a character or a player. The other columns fill the action's parameters.");
            TextField file = Controls.named("sheet-file", form.file("File", ""));
            form.show("Open a spreadsheet", "Open", () -> {
                model.open(Folders.typed(file.getText().strip()));
                form.close();
            });
        });
        Action paste = new Action(
                "Paste rows",
                Feather.CLIPBOARD,
                () -> model.paste(
                        requireNonNullElse(Clipboard.getSystemClipboard().getString(), "")));
        return Controls.row(
                Controls.rigid(Controls.label("For")),
                chosen,
                sheet,
                Controls.rigid(Controls.named("action-open", open.button())),
                Controls.rigid(Controls.named("action-paste", paste.button())),
                loaded);
    }

    private void showParameters() {
        ActionSpec action = model.action.get();
        ActionsModel.Loaded sheet = model.fromSheet.get() ? model.sheet().get() : null;
        List<String> headers = sheet == null
                ? List.of()
                : sheet.table().header().stream()
                        .filter(header -> !header.isEmpty())
                        .toList();
        parameters.getChildren().clear();
        if (sheet != null) {
            ChoiceBox<String> ids = choice(
                    "action-id-column",
                    "The column that names the saves",
                    headers,
                    model.idColumn.get(),
                    model.idColumn::set);
            parameters.getChildren().add(Controls.row(Controls.label("Who"), ids));
        }
        for (ActionSpec.Parameter parameter : action == null ? List.<ActionSpec.Parameter>of() : action.parameters()) {
            parameters.getChildren().add(input(parameter, headers));
        }
        Controls.show(parameters, !parameters.getChildren().isEmpty());
    }

    private Node input(ActionSpec.Parameter parameter, List<String> headers) {
        TextField value = Controls.named(
                "parameter-" + parameter.name(), new TextField(model.values.getOrDefault(parameter.name(), "")));
        value.setPromptText(
                parameter.type() == Scalar.BOOL
                        ? "true or false"
                        : parameter.type().toString());
        value.setAccessibleText(parameter.name());
        value.textProperty().addListener((unused, old, text) -> model.values.put(parameter.name(), text));
        value.setOnAction(event -> {
            if (preview.isEnabled()) {
                preview.run();
            }
        });
        HBox row = Controls.row(Controls.label(parameter.name()), value);
        if (!headers.isEmpty()) {
            String column = model.columns.getOrDefault(parameter.name(), ActionsModel.NO_COLUMN);
            Controls.show(value, column.equals(ActionsModel.NO_COLUMN));
            row.getChildren()
                    .add(
                            1,
                            choice(
                                    "column-" + parameter.name(),
                                    "The column for " + parameter.name(),
                                    Stream.concat(Stream.of(ActionsModel.NO_COLUMN), headers.stream())
                                            .toList(),
                                    column,
                                    header -> {
                                        model.columns.put(parameter.name(), header);
                                        Controls.show(value, header.equals(ActionsModel.NO_COLUMN));
                                    }));
        }
        return row;
    }

    private static ChoiceBox<String> choice(
            String id, String name, List<String> choices, String chosen, Consumer<String> choose) {
        ChoiceBox<String> box = Controls.named(id, new ChoiceBox<>(FXCollections.observableArrayList(choices)));
        box.setAccessibleText(name);
        box.setValue(chosen);
        box.valueProperty().addListener((unused, old, now) -> choose.accept(now));
        return box;
    }
}
