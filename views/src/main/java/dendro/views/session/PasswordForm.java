package dendro.views.session;

import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Source;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;

/** Asks for a login's password. */
public final class PasswordForm {
    private PasswordForm() {}

    /**
     * Blocks, and returns what shows the form on the JavaFX thread.
     *
     * @param retry gets what to call in the background before the source is opened again
     */
    public static Runnable prepare(
            Dialogs dialogs,
            Passwords passwords,
            Source source,
            PasswordNeeded needed,
            Consumer<Supplier<Source>> retry) {
        boolean hasKeyring = passwords.hasKeyring();
        return () -> {
            Form form = new Form(dialogs, needed.getMessage() + ".");
            if (source instanceof Source.OfRealm realm) {
                realm.connection().warnings().forEach(warning -> form.add(Controls.banner(Tone.WARNING, warning)));
            }
            PasswordField password = form.add("Password", Controls.named("password", new PasswordField()));
            CheckBox remember = form.add(rememberBox());
            offer(remember, hasKeyring);
            form.show("Log in", "Log in", () -> {
                boolean keep = remember.isSelected();
                passwords.put(needed.login(), password.getText());
                form.close();
                retry.accept(() -> {
                    if (keep) {
                        passwords.remember(needed.login());
                    }
                    return source;
                });
            });
        };
    }

    public static CheckBox rememberBox() {
        return Controls.named("remember", new CheckBox("Keep passwords in the system keyring"));
    }

    public static void offer(CheckBox remember, boolean hasKeyring) {
        if (!hasKeyring) {
            remember.setSelected(false);
            remember.setDisable(true);
            remember.setText("There is no system keyring here, so Dendro asks each time");
        }
    }
}
