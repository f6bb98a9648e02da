package dendro.views.settings;

import dendro.model.edit.ValueInput;
import dendro.model.json.JsonNumber;
import dendro.model.workspace.Settings;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.task.Tasks;
import java.math.BigDecimal;
import java.time.Duration;
import javafx.scene.control.TextField;

/** The Settings dialog. */
public final class SettingsForm {
    private SettingsForm() {}

    public static void show(Settings settings, Tasks tasks, Dialogs dialogs, Runnable saved) {
        Form form = new Form(dialogs, "The command line uses these settings too.");
        TextField journal = form.folder(
                "Journal folder. A team that shares one sees each other's pushes.",
                settings.journalFolder().toString());
        TextField retention = form.text(
                "Days to keep a push; 0 keeps every push",
                Long.toString(settings.retention().toDays()));
        TextField quiet = form.text(
                "Seconds without a write before a save counts as not in play; 0 turns this check off",
                JsonNumber.of(BigDecimal.valueOf(settings.quietTime().toMillis(), 3))
                        .text());
        form.show("Settings", "Save", () -> {
            String folder = journal.getText().strip();
            Duration days = Duration.ofDays(Form.wholeNumber(retention));
            Duration seconds = Duration.ofMillis(
                    Math.round(ValueInput.number(quiet.getText()).doubleValue() * 1000));
            tasks.inOrder(
                    () -> {
                        settings.setSafety(folder, days, seconds);
                        return settings;
                    },
                    unused -> {
                        form.close();
                        saved.run();
                    },
                    form::fail);
        });
    }
}
