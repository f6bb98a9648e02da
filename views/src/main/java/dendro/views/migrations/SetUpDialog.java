package dendro.views.migrations;

import dendro.model.file.Folders;
import dendro.model.infer.ProjectProposal;
import dendro.model.json.Document;
import dendro.model.json.TextDiff;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.DiffView;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Asks what to read, shows the project file that comes of it as a diff, and writes it. */
public final class SetUpDialog {
    private final Session session;
    private final Dialogs dialogs;

    private SetUpDialog(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    public static Action action(Session session, Dialogs dialogs) {
        Action action = new Action("", Feather.FILE_PLUS, new SetUpDialog(session, dialogs)::ask);
        Controls.follow(
                session.source().projectFile(),
                file -> action.text().set(file == null ? "Create dendro.json…" : "Update structs…"));
        return action;
    }

    private void ask() {
        Key selected = session.selection().selected().get();
        Form form = new Form(
                dialogs,
                "Dendro infers the structs and versions from the saves. You see the result before it is written, and existing steps are kept.");
        TextField headers = Controls.named(
                "headers", form.folder("The game's C++ headers, for exact types, enums and defaults (optional)", ""));
        CheckBox from = new CheckBox("Take the structs from " + selected);
        from.setMnemonicParsing(false);
        if (selected != null) {
            form.add("For Blueprint structs, if the current build has just written the selected save", from);
        }
        form.show(
                session.source().projectFile().get() == null
                        ? "Create dendro.json"
                        : "Update the structs in dendro.json",
                "Preview",
                () -> {
                    Path folder = headers.getText().isBlank() ? null : Folders.typed(headers.getText());
                    Key key = from.isSelected() ? selected : null;
                    form.close();
                    session.tasks()
                            .job(
                                    "Reading the saves",
                                    false,
                                    progress ->
                                            session.workspace().projectSetup().propose(folder, key, progress),
                                    this::preview);
                });
    }

    private void preview(ProjectProposal proposal) {

        VBox notes = new VBox(proposal.notes().stream()
                .map(note -> Controls.banner(Tone.INFO, note))
                .toArray(Node[]::new));
        Action write = new Action(
                        "Write",
                        Feather.SAVE,
                        () -> session.edits()
                                .change(
                                        workspace -> {
                                            workspace.projectSetup().write(proposal);
                                            return proposal;
                                        },
                                        written -> {
                                            dialogs.close();
                                            session.notices().show(Tone.GOOD, written.file() + " is written.");
                                        }))
                .when(proposal::changes);
        dialogs.show(
                        proposal.file().toString(),
                        new VBox(Controls.capped(notes, 150), Controls.grow(text(proposal))),
                        Controls.named("submit", write.button()))
                .getStyleClass()
                .add("wide");
    }

    private Node text(ProjectProposal proposal) {
        Document before = proposal.before();
        if (before == null) {
            CodeEditor whole = new CodeEditor("proposal", "The new file", () -> {});
            whole.load(proposal.after().text());
            whole.area().setEditable(false);
            return whole;
        }
        DiffView diff = new DiffView(session.tasks(), "Now", "Afterwards");
        diff.show(() -> TextDiff.rows(before.text(), proposal.after().text()), "dendro.json is already up to date.");
        return diff;
    }
}
