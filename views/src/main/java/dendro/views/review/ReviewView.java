package dendro.views.review;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Conflict;
import dendro.model.push.Assessment;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.views.kit.Action;
import dendro.views.kit.Confirmation;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.DiffView;
import dendro.views.kit.Lists;
import dendro.views.kit.Screen;
import dendro.views.kit.Session;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The Review screen: every dirty save beside its diff, and the button that pushes them. */
public final class ReviewView extends StackPane {

    private final ReviewModel model;
    private final ListView<ReviewModel.Row> list = Lists.of("review-list", "Dirty saves", this::render);
    private final DiffView diff;
    private final Label title = Controls.label("", "mono");
    private final VBox notes = new VBox();
    private final StackPane clashes = new StackPane();
    private final Node content;
    private final Node nothing;
    private final Action push;
    private @Nullable Object drawn;

    public ReviewView(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {

        model = new ReviewModel(session);
        diff = new DiffView(session.tasks(), "Stored now", "After the push");
        push = new Action(
                        "Push",
                        Feather.UPLOAD,
                        () -> Confirmation.before(
                                session,
                                dialogs,
                                Words.count(model.going().size(), "save"),
                                model.options(),
                                model::push))
                .on("Shortcut+Enter")
                .when(() -> !model.going().isEmpty() && !model.pushing().get(), model.rows(), model.pushing());
        push.text()
                .bind(Bindings.createStringBinding(
                        () -> model.pushing().get()
                                ? "Pushing…"
                                : "Push " + Words.count(model.going().size(), "save"),
                        model.rows(),
                        model.pushing()));
        Action discardAll = new Action(
                "Discard all",
                null,
                () -> session.discard(
                        model.rows().get().stream().map(ReviewModel.Row::key).toList()));
        VBox left = new VBox(
                Controls.bar(
                        Controls.label("Dirty saves", "strong"), Controls.spacer(), discardAll.button(Styles.FLAT)),
                Controls.grow(list));
        HBox top = Controls.bar(
                title,
                Controls.spacer(),
                onSelected("Open", Feather.EXTERNAL_LINK, row -> session.show(row.key())),
                onSelected("Discard", Feather.ROTATE_CCW, row -> session.discard(List.of(row.key()))));
        content = new VBox(
                Controls.grow(Controls.split(List.of(left, new VBox(top, notes, clashes, Controls.grow(diff))), 0.27)),
                footer());
        nothing = Controls.empty(
                Feather.CHECK_CIRCLE,
                "Nothing is dirty",
                "Edits, migrations, reverts and resets wait here as diffs until you push them.",
                new Action("Go to the saves", null, () -> session.screen().set(Screen.SAVES)).button());
        Node reading =
                Controls.empty(Feather.LOADER, "Reading the dirty saves…", "Each is compared with what is stored now.");
        nothing.visibleProperty()
                .bind(content.visibleProperty()
                        .not()
                        .and(Bindings.createBooleanBinding(
                                () -> session.stage().get().changes().isEmpty(), session.stage())));
        reading.visibleProperty()
                .bind(content.visibleProperty().or(nothing.visibleProperty()).not());
        getChildren().addAll(content, nothing, reading);
        addEventFilter(KeyEvent.KEY_PRESSED, push::handle);
        list.setOnKeyPressed(event -> Stream.ofNullable(list.getSelectionModel().getSelectedItem())
                .filter(row -> event.getCode() == KeyCode.SPACE)
                .forEach(row -> model.include(row, !row.included())));
        list.getSelectionModel()
                .selectedItemProperty()
                .addListener((unused, old, row) -> Stream.ofNullable(row).forEach(this::show));
        Controls.follow(model.rows(), rows -> {
            content.setVisible(!rows.isEmpty());

            Lists.update(list, rows, ReviewModel.Row::key);
            if (shown.getValue() && !isFocusWithin()) {
                list.requestFocus();
            }
        });
        Controls.whileShown(shown, model::reload, session.stage(), session.sourceRevision(), model.forced());
    }

    private Node footer() {
        TextField message = Controls.named("push-message", Controls.grow(new TextField()));
        message.setPromptText("Why? This goes into the history");
        message.setAccessibleText("Message");
        message.textProperty().bindBidirectional(model.message());
        CheckBox force = Controls.named("force", Controls.rigid(new CheckBox("Force what is refused")));
        force.selectedProperty().bindBidirectional(model.forced());
        force.setTooltip(Tips.of("Also writes changes that stop a save loading, or are out of range"));
        Controls.follow(
                model.rows(),
                rows -> Controls.show(
                        force,
                        force.isSelected()
                                || rows.stream()
                                        .anyMatch(row ->
                                                row.assessment().receipt().outcome() == Outcome.REFUSED)));
        return Controls.styled(
                Controls.row(message, force, Controls.named("push", push.button(Styles.ACCENT))), "footer");
    }

    private Button onSelected(String text, Ikon icon, Consumer<ReviewModel.Row> handler) {
        return new Action(
                        text,
                        icon,
                        () -> Stream.ofNullable(list.getSelectionModel().getSelectedItem())
                                .forEach(handler))
                .button(Styles.FLAT);
    }

    private void show(ReviewModel.Row row) {
        Assessment assessment = row.assessment();
        Receipt obstacle = row.obstacle();
        List<Problem> problems = assessment.receipt().problems();
        title.setText(row.key() + ": " + row.summary());
        Object content = Arrays.asList(
                row.key(), obstacle == null ? assessment.receipt().message() : obstacle.message(), problems);
        if (!content.equals(drawn)) {
            drawn = content;
            notes.getChildren().clear();
            if (obstacle != null) {
                Node[] actions = row.held()
                        ? new Node[] {
                            Controls.named(
                                    "cancel-hold",
                                    new Action("Cancel hold", null, () -> model.cancelHold(row)).button())
                        }
                        : new Node[0];
                notes.getChildren()
                        .add(Controls.named(
                                "obstacle",
                                Controls.banner(Tone.of(obstacle.outcome()), obstacle.message() + ".", actions)));
            } else {
                String caution = assessment.receipt().message();
                if (!caution.isEmpty()) {
                    notes.getChildren().add(Controls.named("caution", Controls.banner(Tone.WARNING, caution + ".")));
                }
                problems.stream()
                        .limit(2)
                        .forEach(problem -> notes.getChildren()
                                .add(Controls.banner(Tone.of(problem), "After the push: " + problem)));
            }
        }
        Conflict conflict = row.held() ? null : assessment.conflict();
        if (clashes.getChildren().isEmpty()
                || !((ConflictView) clashes.getChildren().get(0)).isUnderWay(assessment)) {
            clashes.getChildren()
                    .setAll(
                            conflict == null
                                    ? List.of()
                                    : List.of(new ConflictView(assessment, conflict, (seen, choices) -> {
                                        list.requestFocus();
                                        model.settle(seen, choices);
                                    })));
        }
        diff.show(
                assessment.change()::diff,
                row.writes()
                        ? "No line differs: " + row.summary() + "."
                        : "The save already is exactly this, so nothing will be written.");
    }

    private Node render(ReviewModel.Row row) {
        CheckBox included = new CheckBox();
        included.setSelected(row.included());
        included.setFocusTraversable(false);
        included.setAccessibleText("Include " + row.key());
        included.setOnAction(event -> model.include(row, included.isSelected()));
        Receipt obstacle = row.obstacle();
        Node[] badges = obstacle == null
                ? new Node[0]
                : new Node[] {Controls.badge(obstacle.outcome().toString(), Tone.of(obstacle.outcome()))};
        Key key = row.key();
        String title = key.kind() == Kind.WORLD || key.kind() == Kind.ZONE ? key.toString() : row.name();
        return Controls.row(
                included,
                Controls.grow(Lists.twoLines(
                        title,
                        (key.kind() == Kind.CHARACTER
                                        ? key.id() + " · "
                                        : key.kind() == Kind.ITEM ? key.place() + " · " : "")
                                + row.summary(),
                        badges)));
    }
}
