package dendro.views.team;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.push.Role;
import dendro.model.save.Reason;
import dendro.model.workspace.Team;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.session.SourceState;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.beans.Observable;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The pushes that wait for saves in play, and what can be done about one that is stuck. */
final class HeldPane extends StackPane {
    private final ListView<Team.HeldPush> pushes = Lists.of("held-pushes", "Held pushes", HeldPane::render);

    HeldPane(Session session, TeamModel model, Dialogs dialogs) {
        ReadOnlyObjectProperty<Team.HeldPush> selected =
                pushes.getSelectionModel().selectedItemProperty();
        SourceState source = session.source();
        ProposedSaves saves = new ProposedSaves(session, "held-saves", "What can't be written stays held.");
        BooleanSupplier mayDecide = () -> selected.get() != null
                && source.hasRole(Role.ADMIN)
                && !source.locked().get();
        BooleanSupplier inConflict = () -> mayDecide.getAsBoolean()
                && selected.get().saves().stream().anyMatch(save -> save.reason() == Reason.CLASH);
        Observable[] dependencies = {selected, source.teamRules(), source.locked()};
        Action keep = new Action("Keep the stored values", null, () -> model.keepStoredValues(selected.get()))
                .when(inConflict, dependencies);

        Action cancel = new Action("Drop…", Feather.TRASH_2, () -> {
                    Team.HeldPush push = selected.get();
                    dialogs.ask(
                            "Drop " + Words.count(push.saves().size(), "held change") + "?",
                            "They will never be written. What the push has already written stays.",
                            new Action("Drop", null, () -> model.cancel(push)));
                })
                .when(mayDecide, dependencies);
        HBox bar = Controls.bar(
                Controls.oneLine(
                        "An admin's unlocked window, or dendro deliver, writes these once the saves are quiet.",
                        "muted",
                        "fine"),
                Controls.spacer());
        Button keeps = Controls.rigid(keep.button());
        Controls.follow(keeps.disableProperty(), disabled -> Controls.show(keeps, !disabled));
        bar.getChildren().add(keeps);
        bar.getChildren().add(Controls.rigid(Controls.named("drop-held", cancel.button())));
        Node content = new VBox(bar, Controls.grow(Controls.split(List.of(pushes, saves), 0.3)));
        Node nothing = Controls.empty(
                Feather.CLOCK,
                "Nothing is held",
                "A change to a save that is in play waits here, for the whole team, until the player has left.");
        getChildren().addAll(content, nothing);
        Runnable open = () -> {
            Team.HeldPush push = selected.get();
            if (push != null) {
                saves.show(
                        push.push().id(),
                        () -> requireNonNull(source.workspace().team()).review(push));
            }
        };
        selected.addListener((unused, old, now) -> open.run());
        source.journalRevision().addListener((unused, old, now) -> open.run());
        Controls.follow(model.held(), held -> {
            content.setVisible(!held.isEmpty());
            nothing.setVisible(held.isEmpty());
            Lists.update(pushes, held, push -> push.push().id());
            open.run();
        });
    }

    private static Node render(Team.HeldPush held) {
        int stuck = held.stuck().size();
        return Lists.twoLines(
                held.push().message(),
                Words.time(held.push().time()) + " · " + held.push().people(),
                stuck > 0
                        ? Controls.badge(Words.number(stuck) + " stuck", Tone.WARNING)
                        : Controls.badge(Words.count(held.saves().size(), "save"), Tone.QUIET));
    }
}
