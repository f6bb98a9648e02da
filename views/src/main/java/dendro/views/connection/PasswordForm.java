package dendro.views.connection;

import dendro.model.realm.PasswordNeeded;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.PasswordField;

/** Asks for a login's password. */
public final class PasswordForm {
    private PasswordForm() {}

    /** @param entered gets the password, and whether to put it into the keyring */
    public static void show(
            Dialogs dialogs,
            PasswordNeeded needed,
            List<String> warnings,
            boolean hasKeyring,
            BiConsumer<String, Boolean> entered) {
        Form form = new Form(dialogs, needed.getMessage() + ".");
        warnings.forEach(warning -> form.add(Controls.banner(Tone.WARNING, warning)));
        PasswordField password = form.add("Password", Controls.named("password", new PasswordField()));
        CheckBox remember = form.add(rememberBox());
        offer(remember, hasKeyring);
        form.show("Log in", "Log in", () -> {
            form.close();
            entered.accept(password.getText(), remember.isSelected());
        });
    }

    static CheckBox rememberBox() {
        return Controls.named("remember", new CheckBox("Keep passwords in the system keyring"));
    }

    static void offer(CheckBox remember, boolean hasKeyring) {
        if (!hasKeyring) {
            remember.setSelected(false);
            remember.setDisable(true);
            remember.setText("There is no system keyring here, so passwords are asked for each time");
        }
    }
}
