package dendro.views.session;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import dendro.model.infer.ProjectProposal;
import dendro.model.json.Document;
import dendro.model.json.TextDiff;
import dendro.model.propose.ProposedMigration;
import dendro.model.save.Key;
import dendro.model.workspace.ProjectSetup;
import dendro.views.kit.Action;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.DiffView;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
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
        SetUpDialog dialog = new SetUpDialog(session, dialogs);
        Action action = new Action("", Feather.FILE_PLUS, dialog::start);
        Controls.follow(
                session.source().projectFile(),
                file -> action.text().set(file == null ? "Create dendro.json…" : "Update dendro.json…"));
        return action;
    }

    /** A game that declares its fields leaves nothing to ask. */
    private void start() {
        if (session.source().declaresFields()) {
            propose(null, null, session.notices()::error);
        } else {
            ask();
        }
    }

    private void propose(@Nullable Path headers, @Nullable Key from, Consumer<String> failed) {
        boolean updates = session.source().projectFile().get() != null;
        session.tasks()
                .<Runnable>job(
                        "Reading the game and the saves",
                        false,
                        progress -> {
                            try {
                                ProjectSetup setup = session.workspace().projectSetup();
                                ProposedMigration migration =
                                        updates ? setup.proposeMigration(headers, from, progress) : null;
                                if (migration != null && !migration.proposals().isEmpty()) {
                                    return () -> new StepProposalsDialog(session, dialogs, migration).show();
                                }
                                ProjectProposal proposal = migration != null
                                        ? migration.structs()
                                        : setup.propose(headers, from, progress);
                                return () -> preview(proposal);
                            } catch (DendroException e) {
                                return () -> failed.accept(Tasks.describe(e));
                            }
                        },
                        Runnable::run);
    }

    private void ask() {
        Key selected = session.selection().selected().get();
        Form form = new Form(
                dialogs,
                "Dendro takes the structs and versions from the game's code where it finds any, and otherwise from the saves. You see the result before it is written, and existing steps are kept. For a struct that has changed, Dendro proposes the steps.");
        TextField headers = Controls.named(
                "headers",
                form.folder("The game's C++ folder, if it isn't in an Unreal project around the saves (optional)", ""));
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
                    Path folder = headers.getText().isBlank()
                            ? null
                            : session.workspace().projectSetup().gameFolder().resolve(Folders.typed(headers.getText()));
                    propose(folder, from.isSelected() ? selected : null, form::fail);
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
