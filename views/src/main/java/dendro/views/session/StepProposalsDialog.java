package dendro.views.session;

import dendro.model.Words;
import dendro.model.edit.ProjectDraft;
import dendro.model.json.TextDiff;
import dendro.model.propose.ProposedMigration;
import dendro.model.propose.StepProposal;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.DiffView;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Lists the proposed steps, each with its options, beside the project file that they make. */
final class StepProposalsDialog {
    private final Session session;
    private final Dialogs dialogs;
    private final StepProposalsModel model;
    private final DiffView diff;
    private final VBox notes = new VBox();

    StepProposalsDialog(Session session, Dialogs dialogs, ProposedMigration migration) {
        this.session = session;
        this.dialogs = dialogs;
        model = new StepProposalsModel(migration);
        diff = new DiffView(session.tasks(), "Now", "Afterwards");
    }

    void show() {
        VBox rows = Controls.named("proposals", new VBox());
        List<StepProposal> proposals = model.proposals();
        for (int i = 0; i < proposals.size(); i++) {
            rows.getChildren().add(row(i, proposals.get(i)));
        }
        TabPane tabs = new TabPane(
                Controls.tab(Words.count(proposals.size(), "step"), Controls.scrolling(rows)),
                Controls.tab("Changes to dendro.json", diff));
        Action add = new Action(
                "Add the steps",
                Feather.PLUS,
                () -> session.tasks().inOrder(model.draft(), draft -> {
                    dialogs.close();
                    session.navigation().editProject(model.edit(draft));
                }));
        refresh();
        dialogs.show(
                        "The game's structs have changed",
                        new VBox(Controls.capped(notes, 100), Controls.grow(tabs)),
                        Controls.named("submit", add.button()))
                .getStyleClass()
                .add("wide");
    }

    private Node row(int index, StepProposal proposal) {
        ComboBox<StepProposal.Option> options = Controls.named(
                "proposal-" + index,
                Controls.styled(
                        new ComboBox<>(FXCollections.observableArrayList(proposal.options())), "proposal-options"));
        options.setAccessibleText("The step for " + proposal.subject());
        options.getSelectionModel().selectFirst();
        options.setOnAction(event -> {
            model.choose(index, options.getSelectionModel().getSelectedIndex());
            refresh();
        });
        Tone tone = switch (proposal.sureness()) {
            case CERTAIN -> Tone.GOOD;
            case LIKELY -> Tone.INFO;
            case GUESS -> Tone.WARNING;
        };
        VBox words = new VBox(
                Controls.row(
                        Controls.oneLine(proposal.subject(), "mono", "strong"),
                        Controls.badge(proposal.sureness().toString(), tone),
                        Controls.rigid(Controls.label(Words.count(proposal.saves(), "save"), "muted", "fine"))),
                Controls.wrapped(proposal.reason(), "muted", "fine"));
        words.setMinWidth(0);
        words.setPrefWidth(0);
        return Controls.styled(Controls.row(Controls.grow(words), options), "proposal");
    }

    private void refresh() {
        notes.getChildren()
                .setAll(model.notes().stream()
                        .map(note -> Controls.banner(Tone.INFO, note))
                        .toList());
        Supplier<ProjectDraft> chosen = model.draft();
        diff.show(
                () -> {
                    ProjectDraft draft = chosen.get();
                    return TextDiff.rows(
                            draft.saved().document().text(), draft.document().text());
                },
                "");
    }
}
