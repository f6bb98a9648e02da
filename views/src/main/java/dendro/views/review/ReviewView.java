package dendro.views.review;

import dendro.model.Words;
import dendro.model.json.Clash;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.PushButtons;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Review screen: every staged change beside its diff, and the button that pushes them. */
public final class ReviewView extends StackPane {
    private final ReviewModel model;
    private final ChangeList list;
    private final VBox banner = new VBox();
    private @Nullable Object drawn;

    public ReviewView(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        model = new ReviewModel(session.source(), session.edits(), session.notices());
        list = new ChangeList(session, model);
        ChangePane change = new ChangePane(session, model, list);
        Node push = PushButtons.of(
                session,
                dialogs,
                "push",
                this,
                new PushButtons.Changes(
                        () -> model.state().get() == ReviewModel.State.CURRENT
                                ? model.going().get().size()
                                : 0,
                        model::options,
                        model::push),
                this::busyText,
                model.going(),
                model.state(),
                model.forced);
        Node content =
                new VBox(banner, Controls.grow(Controls.split(List.of(list, change), 0.27)), footer(push, session));
        Node nothing = Controls.empty(
                Feather.CHECK_CIRCLE,
                "No changes",
                "Edits, migrations, reverts and resets wait here until you push them.",
                new Action("Go to the saves", null, () -> session.navigation().go(Screen.SAVES)).button());
        Button again = new Action("Review again", null, model::reload).button();
        Node reading =
                Controls.empty(Feather.LOADER, "Reviewing the changes…", "Each is compared with what is stored now.");
        Node stopped =
                Controls.empty(Feather.PAUSE_CIRCLE, "The review was stopped", "Your changes are still staged.", again);
        getChildren().addAll(content, nothing, reading, stopped);

        Runnable arrange = () -> {
            boolean staged = !session.source().stage().get().changes().isEmpty();
            boolean isStopped = model.state().get() == ReviewModel.State.STOPPED;
            boolean appears = !content.isVisible();
            content.setVisible(staged && !isStopped && !model.rows().get().isEmpty());
            nothing.setVisible(!staged);
            stopped.setVisible(staged && isStopped);
            reading.setVisible(staged && !isStopped && !content.isVisible());
            if (appears && shown.getValue()) {
                list.focusList();
            }
        };
        Stream.<ObservableValue<?>>of(session.source().stage(), model.rows(), model.state())
                .forEach(value -> value.addListener((unused, old, now) -> arrange.run()));
        arrange.run();
        focusedProperty().addListener((unused, was, focused) -> {
            if (focused) {
                list.focusList();
            }
        });
        list.selected().addListener((InvalidationListener) unused -> showBanner());
        Stream.<ObservableValue<?>>of(model.shown(), model.state())
                .forEach(value -> value.addListener((unused, old, now) -> showBanner()));
        Controls.whileShown(
                shown,
                () -> {
                    model.reload();
                    change.reload();
                },
                session.source().stage(),
                session.source().entries(),
                session.source().sourceRevision(),
                session.source().journalRevision(),
                model.forced);
    }

    private String busyText() {
        return switch (model.state().get()) {
            case PUSHING -> "Pushing…";
            case READING, STOPPED -> "Reviewing…";
            case CURRENT -> "";
        };
    }

    /** Offers one decision for many conflicts. */
    private void showBanner() {
        List<ReviewRow> conflicts =
                model.state().get() == ReviewModel.State.PUSHING ? List.of() : model.conflicts(list.selected());
        int all = model.counts().getOrDefault(ReviewRow.Category.CONFLICT, 0);
        boolean selection = list.selected().size() > 1;
        boolean reverts = conflicts.stream().allMatch(row -> row.change().reverts());
        Object content = List.of(conflicts.size(), all, selection, reverts);
        if (content.equals(drawn)) {
            return;
        }
        drawn = content;
        banner.getChildren().clear();
        if (conflicts.isEmpty() || all < 2) {
            return;
        }
        String which = conflicts.size() == all
                ? "all " + Words.number(all)
                : "the " + Words.number(conflicts.size()) + (selection ? " selected" : " that the filter shows");
        banner.getChildren()
                .add(Controls.named(
                        "conflicts",
                        Controls.banner(
                                Tone.WARNING,
                                Words.number(all) + " changes conflict with what was saved since. "
                                        + (reverts
                                                ? "If the push was a migration, a value that you keep is not converted back. "
                                                : "")
                                        + "For "
                                        + which + ":",
                                Controls.named(
                                        "prefer-theirs",
                                        decision(
                                                reverts ? "Keep the player's progress" : "Keep the stored values",
                                                Clash.Side.THEIRS)),
                                Controls.named(
                                        "prefer-mine",
                                        decision(
                                                reverts ? "Restore the old values" : "Use my changes",
                                                Clash.Side.MINE)))));
    }

    private Button decision(String text, Clash.Side side) {
        return Controls.rigid(new Action(text, null, () -> {
                    list.focusList();
                    model.resolveAll(model.conflicts(list.selected()), side);
                })
                .button());
    }

    private Node footer(Node push, Session session) {
        TextField message = Controls.named("push-message", Controls.grow(new TextField()));
        message.setPromptText("Why? This goes into the history");
        message.setAccessibleText("Message");
        message.textProperty().bindBidirectional(model.message);
        CheckBox force = Controls.named("force", Controls.rigid(new CheckBox("Force refused changes")));
        force.selectedProperty().bindBidirectional(model.forced);
        force.setTooltip(Tips.of("Also writes values that are out of range, or that stop a save from loading"));
        Controls.follow(
                model.rows(),
                rows -> Controls.show(
                        force,
                        force.isSelected()
                                || rows.stream()
                                        .anyMatch(row -> row.change().reason().isForceable())));
        return Controls.styled(
                Controls.row(message, force, PushButtons.keepTimes(session, "keep-times", model.keepsTimes), push),
                "footer");
    }
}
