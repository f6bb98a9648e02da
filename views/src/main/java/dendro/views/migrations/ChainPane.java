package dendro.views.migrations;

import static java.util.Objects.requireNonNull;

import dendro.model.check.VersionCounts;
import dendro.model.edit.ProjectDraft;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.schema.Mistake;
import dendro.model.schema.Project;
import dendro.model.schema.StepForm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One field's version, how many saves sit at each version, and its steps with the form of the selected one. */
final class ChainPane extends VBox {
    private static final int ROW_HEIGHT = 25;
    private static final int MOST_ROWS = 6;

    private final DraftModel model;
    private final Label versionName = Controls.rigid(Controls.label(""));
    private final Spinner<Integer> latest = Controls.named("latest", new Spinner<>(0, Integer.MAX_VALUE, 0));
    private final VersionChart chart = new VersionChart();
    private final Label partialNote = Controls.named(
            "partial-versions",
            Controls.wrapped(
                    "The bars count only the saves that are listed. The Overview counts the whole realm.",
                    "muted",
                    "fine",
                    "footnote"));
    private final Label worldNote = Controls.styled(
            Controls.wrapped(
                    "World migrations span saves, and apply wherever the old name is found. The game never runs them: they take effect only once they are pushed.",
                    "muted",
                    "fine"),
            "footnote");
    private final Label structNote = Controls.wrapped(
            "These steps run wherever the struct is used. Each names the version that it leads to in every field that uses the struct.",
            "muted",
            "fine",
            "footnote");
    private final ListView<Line> steps =
            Controls.styled(Lists.of("steps", "Steps", ChainPane::render), "dense-list", "steps");
    private final StackPane form = Controls.grow(new StackPane());
    private final MenuButton add =
            Controls.named("add-step", Controls.rigid(new MenuButton("Add step", new FontIcon(Feather.PLUS))));
    private String chain = "";
    private int edited = -1;
    private boolean filling;

    private record Line(int index, JsonObject step, List<Mistake> mistakes) {}

    ChainPane(DraftModel model) {
        this.model = model;
        latest.setPrefWidth(84);
        latest.setAccessibleText("Latest version");
        latest.valueProperty().addListener((unused, old, version) -> {
            if (!filling) {
                model.edit(draft -> draft.withLatest(chain, version));
            }
        });
        steps.setPlaceholder(Controls.label("No steps yet. Add one if the stored values must change.", "muted"));
        ReadOnlyIntegerProperty at = steps.getSelectionModel().selectedIndexProperty();
        at.addListener((unused, old, now) -> {
            if (!filling) {
                openForm(false);
            }
        });
        Action up = new Action(
                        "Move step up",
                        Feather.ARROW_UP,
                        () -> rearrange(list -> Collections.swap(list, at.get(), at.get() - 1), at.get() - 1))
                .on("Alt+Up")
                .when(() -> at.get() > 0, at);
        Action down = new Action(
                        "Move step down",
                        Feather.ARROW_DOWN,
                        () -> rearrange(list -> Collections.swap(list, at.get(), at.get() + 1), at.get() + 1))
                .on("Alt+Down")
                .when(() -> at.get() >= 0 && at.get() < steps.getItems().size() - 1, at, steps.getItems());
        Action remove = new Action(
                        "Remove step", Feather.TRASH_2, () -> rearrange(list -> list.remove(at.get()), at.get() - 1))
                .on("Delete")
                .when(() -> at.get() >= 0, at);
        Action.attach(steps, List.of(List.of(up, down, remove)));
        getChildren()
                .addAll(
                        Controls.styled(
                                Controls.bar(
                                        versionName,
                                        latest,
                                        Controls.spacer(),
                                        up.iconButton(),
                                        down.iconButton(),
                                        remove.iconButton(),
                                        add),
                                "tight"),
                        chart,
                        partialNote,
                        worldNote,
                        structNote,
                        steps,
                        form);
    }

    /** @param anew whether the form must be filled again, because the chain or the whole draft is another */
    void show(String shown, boolean anew) {
        ProjectDraft draft = requireNonNull(model.draft().get());
        boolean world = shown.equals(ProjectDraft.WORLD);
        boolean struct = ProjectDraft.isStructChain(shown);
        if (!shown.equals(chain)) {
            chain = shown;
            steps.getSelectionModel().clearSelection();
            add.getItems()
                    .setAll((world ? StepForm.WORLD_STEPS : StepForm.FIELD_STEPS)
                            .stream()
                                    .map(kind -> new Action(kind.kind() + ": " + kind.purpose(), null, () -> add(kind))
                                            .menuItem())
                                    .toList());
        }
        filling = true;
        versionName.setText(world ? "gameDataVersion " : "latest ");
        Controls.show(versionName, !struct);
        Controls.show(latest, !struct);
        Controls.show(structNote, struct);
        latest.getValueFactory().setValue(draft.latest(chain));
        List<JsonObject> written = draft.steps(chain);
        Lists.update(
                steps,
                IntStream.range(0, written.size())
                        .mapToObj(i -> new Line(
                                i,
                                written.get(i),
                                model.errorsAt(ProjectDraft.stepsPath(chain).index(i))))
                        .toList(),
                Line::index);
        filling = false;
        steps.setMinHeight(Math.min(MOST_ROWS, Math.max(2, written.size())) * ROW_HEIGHT + 4);
        steps.setMaxHeight(steps.getMinHeight());
        Controls.show(chart, !world && !struct);
        Controls.show(worldNote, world);
        openForm(anew);
    }

    /** @param partial whether the realm has more saves than were counted */
    void show(VersionCounts census, boolean partial) {
        Controls.show(partialNote, partial);
        chart.show(census, latest.getValue());
    }

    private void openForm(boolean anew) {
        int index = steps.getSelectionModel().getSelectedIndex();
        if (anew || index != edited) {
            edited = index;
            form.getChildren().setAll(index < 0 ? List.of() : List.of(new StepEditor(model, chain, index)));
        }
        form.getChildren().forEach(editor -> ((StepEditor) editor).refresh());
    }

    private void add(StepForm kind) {
        int count = steps.getItems().size();
        Project project = model.lastUsable();
        model.edit(draft -> draft.addingBlankStep(chain, kind.kind(), project));
        select(count);
        // The inputs are in a scroll pane, whose content can be looked up only once it has its skin.
        applyCss();
        Node focused = lookup("#step-" + kind.inputs().get(0).key());
        if (focused != null) {
            focused.requestFocus();
        }
    }

    private void rearrange(Consumer<List<JsonObject>> change, int selectAfter) {
        model.edit(draft -> {
            List<JsonObject> list = new ArrayList<>(draft.steps(chain));
            change.accept(list);
            return draft.withSteps(chain, list);
        });
        select(Math.max(0, selectAfter));
    }

    void selectLastStep() {
        select(steps.getItems().size() - 1);
    }

    private void select(int index) {
        show(chain, true);
        steps.getSelectionModel().select(index);
        Lists.bringIntoView(steps, index);
    }

    private static String versions(@Nullable Json to) {
        return to instanceof JsonObject byField
                ? byField.toMap().values().stream()
                        .map(Json::toString)
                        .filter(version -> !version.equals("0"))
                        .distinct()
                        .collect(Collectors.joining(", v"))
                : String.valueOf(Objects.requireNonNullElse(to, "?"));
    }

    private static Node render(Line line) {
        HBox row = Controls.row(
                Controls.rigid(Controls.label(Integer.toString(line.index), "muted", "fine")),
                Controls.badge("to v" + versions(line.step.get("to")), Tone.INFO),
                Controls.oneLine(StepForm.describe(line.step)),
                Controls.spacer());
        if (!line.mistakes.isEmpty()) {
            row.getChildren()
                    .add(Controls.icon(
                            line.mistakes.stream().anyMatch(Mistake::blocking) ? Tone.DANGER : Tone.WARNING));
        }
        return row;
    }
}
