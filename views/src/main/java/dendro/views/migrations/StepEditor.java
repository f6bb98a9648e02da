package dendro.views.migrations;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.ProjectDraft;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.propose.StepHints;
import dendro.model.schema.Mistake;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.StepForm;
import dendro.views.kit.Action;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The form of one step, with each error under the input that it concerns, and a script's source. */
final class StepEditor extends VBox {
    private final DraftModel model;
    private final String chain;
    private final int index;
    private final GridPane grid = Controls.styled(new GridPane(), "step-form");
    private final Map<String, Label> complaints = new LinkedHashMap<>();
    private final Map<String, String> unparsed = new HashMap<>();
    private final StackPane scriptPane = Controls.grow(new StackPane());
    private final ObjectProperty<StepHints> hints = new SimpleObjectProperty<>(StepHints.NONE);
    private final Label matches = Controls.named("step-matches", Controls.label("", "fine"));
    private final Hyperlink likely = Controls.named("likely-path", Controls.styled(new Hyperlink(), "fine"));
    private final Label inGame = Controls.named("step-in-game", Controls.wrapped("", "muted", "fine"));
    private @Nullable String scriptShown;

    StepEditor(DraftModel model, String chain, int index) {
        this.model = model;
        this.chain = chain;
        this.index = index;
        ColumnConstraints inputs = new ColumnConstraints();
        inputs.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(new ColumnConstraints(), inputs);
        ScrollPane fields = Controls.capped(
                new VBox(grid, Controls.styled(new VBox(new FlowPane(matches, likely), inGame), "step-hints")),
                Integer.MAX_VALUE);
        Controls.follow(scriptPane.visibleProperty(), script -> fields.setMinHeight(script ? USE_PREF_SIZE : 0));

        getChildren().addAll(fields, scriptPane);
        likely.setMnemonicParsing(false);
        likely.setOnAction(event -> {
            change(step ->
                    step.with("path", new JsonString(String.valueOf(hints.get().likelyPath()))));
            fill();
        });
        Controls.follow(hints, this::show);
        fill();
    }

    /** Shows what the latest check of the draft found. */
    void refresh() {
        JsonPath step = ProjectDraft.stepsPath(chain).index(index);
        Map<String, List<Mistake>> byKey = model.errorsAt(step).stream().collect(Collectors.groupingBy(mistake -> {
            String key = mistake.path().size() > step.size()
                    ? mistake.path().head(step.size() + 1).lastName()
                    : null;
            return key != null && complaints.containsKey(key) ? key : "step";
        }));
        complaints.forEach((key, label) -> {
            List<Mistake> mistakes = byKey.getOrDefault(key, List.of());
            label.setText(unparsed.getOrDefault(
                    key,
                    mistakes.stream()
                            .map(mistake -> (key.equals(mistake.path().lastName())
                                                    || mistake.path().equals(step)
                                            ? ""
                                            : mistake.path().lastName() + ": ")
                                    + mistake.message())
                            .collect(Collectors.joining("\n"))));
            (unparsed.containsKey(key) || mistakes.stream().anyMatch(Mistake::blocking) ? Tone.DANGER : Tone.WARNING)
                    .on(label);
            Controls.show(label, !label.getText().isEmpty());
        });
        showScript();
        model.hints(chain, index, hints::set);
    }

    private void show(StepHints found) {
        (found.matchesNothing() ? Tone.WARNING : Tone.GOOD).on(matches).setText(found.matches());
        Controls.show(matches, !found.matches().isEmpty());
        likely.setText("Use " + found.likelyPath());
        Controls.show(likely, found.likelyPath() != null);
        inGame.setText(found.inGame());
    }

    private void fill() {
        grid.getChildren().clear();
        complaints.clear();
        unparsed.clear();
        List<StepForm> forms = chain.equals(ProjectDraft.WORLD) ? StepForm.WORLD_STEPS : StepForm.FIELD_STEPS;
        StepForm form = forms.stream()
                .filter(each -> each.kind().equals(step().string("step")))
                .findFirst()
                .orElse(null);
        ComboBox<String> kind = new ComboBox<>(FXCollections.observableArrayList(
                forms.stream().map(StepForm::kind).toList()));
        kind.setValue(form == null ? null : form.kind());
        kind.setOnAction(event -> {
            change(forms.get(kind.getSelectionModel().getSelectedIndex())::convert);
            fill();
        });
        kind.setAccessibleText("Kind of step");
        add(
                "step",
                "Step",
                Controls.row(
                        Controls.rigid(Controls.named("step-kind", kind)),
                        Controls.wrapped(form == null ? "" : form.purpose(), "muted", "fine")));
        StepInputs inputs = new StepInputs(this::step, this::change, hints, unparsed);
        add(
                "to",
                "To version",
                inputs.of(new StepForm.Input(
                        "to", "", StepForm.Format.JSON, "the version that this step migrates to", List.of())));
        for (StepForm.Input input : form == null ? List.<StepForm.Input>of() : form.inputs()) {
            add(input.key(), input.label(), inputs.of(input));
        }
        refresh();
    }

    private void add(String key, String title, Node input) {
        Label complaint = Controls.named("mistake-" + key, Controls.wrapped("", "fine"));
        Label caption = Controls.rigid(Controls.label(title, "step-key"));
        caption.setLabelFor(input);
        GridPane.setValignment(caption, VPos.TOP);
        complaints.put(key, complaint);
        grid.addRow(complaints.size() - 1, caption, new VBox(input, complaint));
    }

    private void showScript() {
        String name = "script".equals(step().string("step")) ? step().string("file") : null;
        Controls.show(scriptPane, name != null);
        ProjectFile checked = model.checked().get();
        String source =
                name == null || checked == null ? null : checked.scripts().get(name);
        if (name == null || source == null) {
            scriptShown = null;
            scriptPane
                    .getChildren()
                    .setAll(
                            name == null
                                    ? List.of()
                                    : List.of(Controls.named(
                                            "create-script",
                                            new Action(
                                                            "Create this script",
                                                            Feather.FILE_PLUS,
                                                            () -> model.edit(draft -> draft.withScript(name, null)))
                                                    .button())));
        } else if (!name.equals(scriptShown)) {
            scriptShown = name;
            CodeEditor editor = Controls.styled(
                    new CodeEditor(
                            "script",
                            "The script",
                            () -> model.edit(draft -> draft.withScript(
                                    name, ((CodeEditor) scriptPane.getChildren().get(0)).text()))),
                    "script-editor");
            editor.load(source.replace("\r\n", "\n"));
            scriptPane.getChildren().setAll(editor);
        }
    }

    private JsonObject step() {
        List<JsonObject> steps = requireNonNull(model.draft().get()).steps(chain);
        return index < steps.size() ? steps.get(index) : JsonObject.EMPTY;
    }

    private void change(UnaryOperator<JsonObject> change) {
        model.edit(draft -> {
            List<JsonObject> steps = new ArrayList<>(draft.steps(chain));
            steps.set(index, change.apply(steps.get(index)));
            return draft.withSteps(chain, steps);
        });
    }
}
