package dendro.views.kit;

import dendro.model.Words;
import dendro.model.edit.ChangeLine;
import dendro.model.edit.ChangeReport;
import dendro.model.json.TextDiff;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What differs between two states of a save, as a list in the game's terms. The two texts are one click away. */
public final class ChangeView extends VBox {
    private final ListView<ChangeLine> lines = Lists.of("changes", "Changes", this::render);
    private final DiffView diff;
    private final Label count = Controls.named("change-count", Controls.label("", "muted", "fine"));
    private final Label nothing = Controls.wrapped("", "muted");
    private final ToggleButton asList =
            Controls.named("show-changes", Controls.styled(new ToggleButton("Changes"), "chip"));
    private final ToggleButton asText = Controls.named("show-text", Controls.styled(new ToggleButton("Text"), "chip"));
    private final Tasks.Lane lane;
    private @Nullable Consumer<ChangeLine> discard;
    private @Nullable Function<ChangeLine, Node> choice;
    private Function<ChangeLine, @Nullable Button> button = line -> null;
    private Runnable showText = () -> {};

    /** @param left what to call the earlier text, and {@code right} the later */
    public ChangeView(Tasks tasks, String left, String right) {
        lane = tasks.lane();
        diff = new DiffView(tasks, left, right);
        lines.setPlaceholder(nothing);

        ToggleGroup forms = new ToggleGroup();
        for (ToggleButton form : List.of(asList, asText)) {
            form.setToggleGroup(forms);
            form.setOnAction(event -> form.setSelected(true));
        }
        asList.setSelected(true);
        diff.visibleProperty().bind(asText.selectedProperty());
        lines.visibleProperty().bind(asText.selectedProperty().not());
        asText.selectedProperty().addListener((unused, was, now) -> showText.run());
        StackPane both = Controls.grow(new StackPane(lines, diff));
        both.setMinHeight(0);
        getChildren()
                .addAll(Controls.styled(Controls.row(count, Controls.spacer(), asList, asText), "change-bar"), both);
    }

    /** Gives each line that can be undone a button, which calls this. */
    public void offerDiscard(Consumer<ChangeLine> handler) {
        discard = handler;
    }

    /** @param make gives null for a line that gets no button */
    public void offerButton(Function<ChangeLine, @Nullable Button> make) {
        button = make;
    }

    /** Gives each line a check box. */
    public void offerChoice(Predicate<ChangeLine> isChosen, BiConsumer<ChangeLine, Boolean> choose) {
        choice = line -> {
            CheckBox box = new CheckBox();
            box.setSelected(isChosen.test(line));
            box.setFocusTraversable(false);
            box.setAccessibleText("Choose " + line);
            box.setOnAction(event -> choose.accept(line, box.isSelected()));
            return box;
        };
        lines.setOnKeyPressed(event -> {
            ChangeLine line = lines.getSelectionModel().getSelectedItem();
            if (line != null && event.getCode() == KeyCode.SPACE) {
                choose.accept(line, !isChosen.test(line));
            }
        });
    }

    /** Takes the lines away at once. */
    public void empty() {
        lane.cancel();
        lines.getItems().clear();
    }

    /** Draws the check boxes again. */
    public void refresh() {
        lines.refresh();
    }

    /** @param report is called in the background */
    public void show(Supplier<ChangeReport> report, String ifNone) {
        lane.run(report, found -> {
            nothing.setText(ifNone);
            count.setText(
                    found.lines().isEmpty() ? "" : Words.count(found.lines().size(), "difference"));
            Lists.replace(lines.getItems(), found.lines(), ChangeLine::toString);
            Supplier<List<TextDiff.Row>> text = found.text();
            Stream.of(asList, asText).forEach(form -> form.setVisible(text != null));
            showText = () -> {
                if (asText.isSelected()) {
                    diff.show(text == null ? List::of : text, ifNone);
                }
            };
            showText.run();
        });
    }

    public void clear(String why) {
        show(() -> ChangeReport.NONE, why);
    }

    private Node render(ChangeLine line) {
        FontIcon sign = switch (line.sign()) {
            case CHANGED -> Tone.INFO.on(new FontIcon(Feather.EDIT_2));
            case ADDED -> Tone.GOOD.on(new FontIcon(Feather.PLUS));
            case REMOVED -> Tone.DANGER.on(new FontIcon(Feather.MINUS));
        };
        Label place = Tips.on(Controls.oneLine(line.place(), "muted", "fine"), line::place);
        place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);

        Controls.show(place, !line.place().isEmpty());
        VBox words = new VBox(Controls.wrapped(line.text()), place);
        words.setMinWidth(0);
        HBox row = Controls.styled(Controls.row(sign, Controls.grow(words)), "change-line");
        if (choice != null) {
            row.getChildren().add(0, choice.apply(line));
        }
        Button own = button.apply(line);
        if (own != null) {
            row.getChildren().add(Controls.rigid(own));
        }
        Consumer<ChangeLine> handler = discard;
        if (handler != null && line.undo() != null) {
            row.getChildren()
                    .add(Controls.styled(
                            new Action("Discard this change", Feather.ROTATE_CCW, () -> handler.accept(line))
                                    .iconButton(),
                            "discard-line"));
        } else if (handler != null) {
            Tooltip.install(
                    row,
                    Tips.of(
                            "This line belongs with others, so it can't be discarded alone. Discard the save's whole change instead"));
        }
        return row;
    }
}
