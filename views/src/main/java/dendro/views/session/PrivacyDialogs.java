package dendro.views.session;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.save.Key;
import dendro.model.workspace.PlayerData;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;

/** Exporting saves as a bundle, and forgetting a player. */
public record PrivacyDialogs(Session session, Dialogs dialogs) {
    /** @param what as in "3 saves" */
    public void export(List<Key> keys, String what) {
        Form form = new Form(
                dialogs,
                "The bundle is one .zip file with " + what
                        + ", any blobs that belong to a character, and dendro.json. Saves go in as they are stored, without staged changes. Anyone can open it in Dendro, or import it into a project.");
        TextField file = Controls.named(
                "bundle-file",
                form.text(
                        "File",
                        Path.of(
                                        System.getProperty("user.home"),
                                        "bundle-" + LocalDate.now(ZoneId.systemDefault()) + ".zip")
                                .toString()));
        form.add(new Action("Choose another place…", Feather.FOLDER, () -> {
                    Path chosen = dialogs.chooseNewFile("Export a bundle", "bundle.zip");
                    if (chosen != null) {
                        file.setText(chosen.toString());
                    }
                })
                .button(Styles.FLAT));
        TextField note = Controls.named("bundle-note", form.text("A note for whoever gets it", ""));
        CheckBox anonymous = form.add(Controls.named("bundle-anonymous", new CheckBox("Anonymise")));
        form.add(Controls.wrapped(
                "That replaces the ids and names, and leaves out the account and the blobs.", "muted", "fine"));
        form.show("Export a bundle", "Export", () -> {
            Path target = Folders.typed(file.getText().strip().replaceFirst("(?i)(\\.zip)?$", ".zip"))
                    .toAbsolutePath();
            String text = note.getText();
            boolean anonymised = anonymous.isSelected();
            session.tasks()
                    .inOrder(
                            () -> session.workspace().playerData().export(keys, text, anonymised, target, false),
                            saves -> {
                                form.close();
                                session.notices()
                                        .show(
                                                Tone.GOOD,
                                                "Exported " + Words.count(saves.size(), "save") + " to " + target
                                                        + ".");
                            },
                            form::fail);
        });
    }

    public void forget(String player) {
        session.tasks()
                .job(
                        "Looking for the player in the history and the snapshots",
                        false,
                        progress -> session.workspace().playerData().trace(player),
                        this::confirm);
    }

    private void confirm(PlayerData.Traces traces) {
        Form form = new Form(
                dialogs,
                "The player is known as " + traces.names().stream().sorted().collect(Collectors.joining(", ")) + ".");
        form.add(
                Controls.banner(
                        Tone.DANGER,
                        "This erases " + traces.summary()
                                + ", from Dendro's own records. It can't be undone, and those pushes can then no longer be reverted for this player."));
        traces.leftOver().forEach(sentence -> form.add(Controls.wrapped(sentence, "muted")));
        TextField typed = Controls.named("forget-word", form.text("Type forget to confirm", ""));
        form.show("Forget this player?", "Forget", () -> {
            if (!typed.getText().strip().equalsIgnoreCase("forget")) {
                throw new DendroException("Type the word forget");
            } else if (session.source().locked().get()) {
                throw new DendroException(session.workspace().title() + " is read-only. Unlock it first");
            }
            session.edits()
                    .change(
                            workspace -> {
                                workspace.playerData().forget(traces);
                                return traces;
                            },
                            done -> {
                                form.close();
                                session.source().journalChanged();
                                session.notices()
                                        .show(
                                                Tone.GOOD,
                                                "The player is erased from the history and the snapshots. "
                                                        + traces.leftOver().get(0));
                            },
                            form::fail);
        });
    }
}
