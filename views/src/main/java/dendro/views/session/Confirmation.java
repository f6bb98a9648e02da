package dendro.views.session;

import dendro.model.DendroException;
import dendro.model.push.PushOptions;
import dendro.model.realm.GameSaving;
import dendro.model.save.Servers;
import dendro.model.workspace.Realm;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;

/** Asks for what a push to production needs. Anywhere else it asks nothing. */
public final class Confirmation {
    private Confirmation() {}

    /** @param what as in "3 saves" */
    public static void before(
            Session session, Dialogs dialogs, String what, PushOptions options, Consumer<PushOptions> push) {
        ask(session, dialogs, what, options, true, push);
    }

    /** As {@link #before}, for a push whose message is the proposer's. */
    public static void beforeApproval(
            Session session, Dialogs dialogs, String what, PushOptions options, Consumer<PushOptions> push) {
        ask(session, dialogs, what, options, false, push);
    }

    private static void ask(
            Session session,
            Dialogs dialogs,
            String what,
            PushOptions options,
            boolean ownMessage,
            Consumer<PushOptions> push) {
        Realm realm = session.realm();
        if (realm == null || !realm.connection().isProduction()) {
            push.accept(options);
            return;
        }
        String name = realm.connection().name();
        if (realm.isLocked()) {
            session.notices()
                    .show(
                            Tone.WARNING,
                            realm.isReadOnly()
                                    ? realm.readOnlyDatabase() + "."
                                    : name + " is open read-only. Unlock it to push.");
            return;
        }
        Form form = new Form(dialogs, "");
        form.add(Controls.banner(Tone.DANGER, "This writes " + what + " to production, where real players are."));
        if (options.forced()) {
            form.add(Controls.named(
                    "confirm-forced",
                    Controls.banner(
                            Tone.WARNING, "Force is on, so Dendro also writes what it would otherwise refuse.")));
        }
        TextField message =
                Controls.named("confirm-message", form.text("Why? This goes into the history", options.message()));
        message.setDisable(!ownMessage);
        TextField typed = Controls.named("confirm-name", form.text("Type the name " + name + " to confirm", ""));
        CheckBox stopped = Controls.named("servers-stopped", new CheckBox("The game servers are stopped"));
        GameSaving saving = realm.connection().saving();
        boolean canAsk = realm.canAskWhoPlays() || saving.isStated();
        if (canAsk || saving.isOff()) {
            form.add(whoIsHeld(saving), stopped);
        } else {
            form.add(stopped);
        }
        Label servers = form.add(Controls.named(
                "servers", Controls.wrapped("Asking whether a game server is running…", "muted", "fine")));
        session.tasks().lane().run(realm::servers, known -> {
            servers.setText(known.detail() + ".");
            if (known.state() == Servers.State.RUNNING) {
                stopped.setSelected(false);
                stopped.setDisable(true);
            }
        });
        form.show("Push to " + name + "?", "Push to production", () -> {
            if (message.getText().isBlank()) {
                throw new DendroException("A push to production needs a message");
            } else if (!typed.getText().strip().equals(name)) {
                throw new DendroException("That isn't the connection's name");
            } else if (!canAsk && !stopped.isSelected()) {
                throw new DendroException(
                        "Stop the game servers and tick the box, or add the Director or the game's save interval to the connection");
            }
            form.close();
            push.accept(options.withMessage(message.getText().strip())
                    .withConfirmation(name)
                    .withServersStopped(stopped.isSelected()));
        });
        (options.message().isBlank() ? message : typed).requestFocus();
    }

    private static String whoIsHeld(GameSaving saving) {
        if (saving.isOff()) {
            return "The game saves only at logout, so every character is held until the servers are stopped";
        }
        return "While a server may run, a character that was saved in the last "
                + saving.playTime().toSeconds() + " s is held";
    }
}
