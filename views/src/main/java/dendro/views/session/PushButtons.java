package dendro.views.session;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.push.PushOptions;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.save.Kind;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The buttons that send changes: Push, and in a team Propose. Each is offered only where the login's role allows it. */
public final class PushButtons {
    private PushButtons() {}

    /**
     * What a screen has ready to be sent.
     *
     * @param saves how many; zero while nothing can be sent
     * @param send pushes them, or proposes them if the options say so
     */
    public record Changes(IntSupplier saves, Supplier<PushOptions> options, Consumer<PushOptions> send) {}

    /**
     * @param id that of the Push button. The other's has {@code propose} in place of {@code push}
     * @param pane takes the shortcut, which goes to Push if that is possible
     * @param busy what the main button says while the screen works; otherwise empty
     */
    public static HBox of(
            Session session,
            Dialogs dialogs,
            String id,
            Node pane,
            Changes changes,
            Supplier<String> busy,
            ObservableValue<?>... dependencies) {
        SourceState source = session.source();
        Observable[] all = Stream.concat(Stream.of(dependencies), Stream.of(source.teamRules()))
                .toArray(Observable[]::new);
        Supplier<@Nullable String> obstacle = () -> {
            TeamRules team = source.teamRules().get();
            return team == null ? null : team.obstacle(changes.options.get().forced(), changes.saves.getAsInt());
        };
        Supplier<String> what = () -> Words.count(changes.saves.getAsInt(), "save");
        Action push = new Action(
                        "Push",
                        Feather.UPLOAD,
                        () -> Confirmation.before(session, dialogs, what.get(), changes.options.get(), changes.send))
                .on("Shortcut+Enter")
                .when(() -> changes.saves.getAsInt() > 0 && obstacle.get() == null, all);
        Action propose = new Action("Propose", Feather.SEND, () -> askForMessage(session, dialogs, what.get(), changes))
                .on("Shortcut+Enter")
                .when(() -> changes.saves.getAsInt() > 0 && source.hasRole(Role.PROPOSER), all);
        Button pushing = Controls.rigid(Controls.named(id, push.button()));
        Button proposing = Controls.rigid(Controls.named(id.replace("push", "propose"), propose.button()));
        Label why = Controls.named(id + "-rule", Controls.label("", "muted", "fine"));
        Runnable arrange = () -> {
            boolean inTeam = source.teamRules().get() != null;
            String rule = obstacle.get();
            boolean mustPropose = rule != null && source.hasRole(Role.PROPOSER);
            String label = changes.saves.getAsInt() > 0 ? " " + what.get() : "";
            push.text().set(busy.get().isEmpty() ? "Push" + label : busy.get());
            propose.text().set(mustPropose ? "Propose" + label : "Propose");
            Controls.show(proposing, inTeam && source.hasRole(Role.PROPOSER));
            Controls.show(pushing, rule == null);
            why.setText(rule == null ? "" : rule + ".");
            Controls.show(why, rule != null);
            Stream.of(pushing, proposing)
                    .forEach(button -> button.getStyleClass().remove(Styles.ACCENT));
            (mustPropose ? proposing : pushing).getStyleClass().add(Styles.ACCENT);
        };
        Stream.concat(Stream.of(dependencies), Stream.of(source.teamRules()))
                .forEach(value -> value.addListener((unused, old, now) -> arrange.run()));
        arrange.run();
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> (obstacle.get() == null ? push : propose).handle(event));
        return Controls.rigid(Controls.row(why, proposing, pushing));
    }

    /** The choice to leave each row's updatedAt as it is. It shows only for a database. */
    public static CheckBox keepTimes(Session session, String id, BooleanProperty chosen) {
        CheckBox times = Controls.named(id, Controls.rigid(new CheckBox("Keep updatedAt")));
        times.selectedProperty().bindBidirectional(chosen);
        times.setTooltip(
                Tips.of(
                        "A push sets each row's updatedAt to now. Tick this if updatedAt must go on saying when the player last played"));
        Realm realm = session.realm();
        Controls.show(times, realm != null && realm.hasTable(Kind.CHARACTER));
        return times;
    }

    private static void askForMessage(Session session, Dialogs dialogs, String what, Changes changes) {
        PushOptions options = changes.options.get();
        Form form = new Form(
                dialogs, "Nothing is written until an admin, other than you, approves the changes to " + what + ".");
        TextField message = Controls.named(
                "proposal-message",
                form.text("Why? The approver reads this, and it goes into the history", options.message()));
        form.show("Propose these changes?", "Propose", () -> {
            if (message.getText().isBlank()) {
                throw new DendroException("A proposal needs a message");
            }
            form.close();
            changes.send.accept(
                    options.withMessage(message.getText().strip())
                            .proposing(
                                    proposal -> session.tasks()
                                            .post(
                                                    () -> session.notices()
                                                            .show(
                                                                    Tone.GOOD,
                                                                    "Proposal " + proposal
                                                                            + " is waiting for approval. You can follow it on the Team screen."))));
        });
    }
}
