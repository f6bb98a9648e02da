package dendro.views.kit;

import dendro.model.DendroException;
import dendro.model.push.PushOptions;
import dendro.model.workspace.Realm;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** Asks for what a push to production needs. Anywhere else it asks nothing. */
public final class Confirmation {
    private Confirmation() {}

    /** @param what as in "3 saves" */
    public static void before(
            Session session, Dialogs dialogs, String what, PushOptions options, Consumer<PushOptions> push) {
        Realm realm = session.realm();
        if (realm == null || !realm.connection().isProduction()) {
            push.accept(options);
            return;
        }
        String name = realm.connection().name();
        if (realm.isLocked()) {
            session.notices().show(Tone.WARNING, name + " is open read-only. Unlock it to push.");
            return;
        }
        Form form = new Form(dialogs, "");
        form.add(Controls.banner(Tone.DANGER, "This writes " + what + " to production, where real players are."));
        TextField message =
                Controls.named("confirm-message", form.text("Why? This goes into the history", options.message()));
        TextField typed =
                Controls.named("confirm-name", form.text("Type the connection's name, " + name + ", to confirm", ""));
        CheckBox stopped = Controls.named("servers-stopped", new CheckBox("The game servers are stopped"));
        boolean canAsk = realm.canAskWhoPlays();
        if (!canAsk) {
            form.add("There is no Director to say who is playing", stopped);
        }
        form.show("Push to " + name + "?", "Push to production", () -> {
            if (message.getText().isBlank()) {
                throw new DendroException("A push to production needs a message");
            } else if (!typed.getText().strip().equals(name)) {
                throw new DendroException("That isn't the connection's name");
            } else if (!canAsk && !stopped.isSelected()) {
                throw new DendroException("Stop the game servers and say so, or add the Director to the connection");
            }
            form.close();
            push.accept(options.withMessage(message.getText().strip())
                    .withConfirmation(name)
                    .withServersStopped(stopped.isSelected()));
        });
        (options.message().isBlank() ? message : typed).requestFocus();
    }
}
