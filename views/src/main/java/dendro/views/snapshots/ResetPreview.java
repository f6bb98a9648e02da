package dendro.views.snapshots;

import dendro.model.Words;
import dendro.model.save.Key;
import dendro.model.workspace.ResetPlan;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows what a reset would do, in its order, before it is staged. */
final class ResetPreview {
    private static final String EVERYTHING = "Everything in the snapshot";
    private static final int MOST_CYCLES = 3;

    private final ResetPlan whole;
    private final ChoiceBox<String> scope = Controls.named("reset-scope", new ChoiceBox<>());
    private final VBox cycles = new VBox();
    private final ListView<Integer> order =
            Controls.styled(Lists.of("reset-order", "The order of the reset", this::render), "dense-list");
    private ResetPlan plan;

    ResetPreview(ResetPlan whole) {
        this.whole = whole;
        plan = whole;
    }

    /** @param stage gets the plan, or the part of it that was chosen */
    void show(Dialogs dialogs, String name, Consumer<ResetPlan> stage) {
        scope.setAccessibleText("What to reset");
        scope.getItems().add(EVERYTHING);
        scope.getItems().addAll(whole.places());
        scope.getSelectionModel().selectFirst();
        Controls.follow(scope.getSelectionModel().selectedIndexProperty(), index -> {
            plan = index.intValue() < 1 ? whole : whole.within(scope.getItems().get(index.intValue()));
            order.getItems()
                    .setAll(IntStream.range(0, plan.steps().size()).boxed().toList());
            cycles.getChildren()
                    .setAll(plan.warnings().stream()
                            .limit(MOST_CYCLES)
                            .map(cycle -> Controls.banner(Tone.WARNING, cycle))
                            .toList());
        });
        Node body = Controls.column(
                Controls.wrapped(
                        "To reset only some saves, select them. Missing saves are restored first, and parents before their items. Saves created after the snapshot come last.",
                        "muted"),
                Controls.row(Controls.label("Reset"), scope),
                cycles,
                Controls.grow(order));
        order.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        ObservableList<Integer> selected = order.getSelectionModel().getSelectedIndices();
        Action some = new Action("Stage selected", null, () -> {
                    Set<Key> keys = selected.stream()
                            .map(index -> plan.steps().get(index).change().key())
                            .collect(Collectors.toSet());
                    dialogs.close();
                    stage.accept(plan.only(keys::contains));
                })
                .when(() -> !selected.isEmpty(), selected);
        some.text()
                .bind(Bindings.createStringBinding(
                        () -> selected.isEmpty()
                                ? "Stage selected"
                                : "Stage " + Words.number(selected.size()) + " selected",
                        selected));
        Action go = new Action("Stage the reset", null, () -> {
            dialogs.close();
            stage.accept(plan);
        });
        go.text()
                .bind(Bindings.createStringBinding(
                        () -> selected.isEmpty()
                                ? "Stage the reset"
                                : "Stage all " + Words.number(order.getItems().size()),
                        selected));
        dialogs.show(
                        "Reset to " + name,
                        body,
                        Controls.named("reset-selected", some.button()),
                        Controls.named("submit", go.button()))
                .getStyleClass()
                .add("reset-preview");
    }

    private Node render(int index) {
        if (index >= plan.steps().size()) {
            return new Region();
        }
        ResetPlan.Step step = plan.steps().get(index);
        Tone tone = switch (step.phase()) {
            case BRING_BACK -> Tone.GOOD;
            case RESTORE -> Tone.INFO;
            case DELETE -> Tone.DANGER;
        };
        return Controls.row(
                Controls.rigid(Controls.label(Words.number(index + 1), "slot")),
                Controls.badge(step.phase().toString(), tone),
                Controls.oneLine(step.change().key().toString(), "mono"),
                Controls.spacer(),
                Controls.rigid(Controls.oneLine(step.reason(), "muted", "fine")));
    }
}
