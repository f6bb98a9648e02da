package dendro.views.team;

import dendro.model.Words;
import dendro.model.push.Proposal;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.workspace.ProposalReview;
import dendro.model.workspace.Team;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The saves of one proposal, beside the selected one's changes. */
final class ProposedSaves extends VBox {
    private static final int MOST_PROBLEMS = 2;

    private final Team team;
    private final Tasks.Lane reviewing;
    private final Tasks.Lane opening;
    private final ListView<ProposalReview.Row> list =
            Lists.of("proposed-saves", "Proposed saves", ProposedSaves::render);
    private final ChangeView diff;
    private final VBox summary = Controls.named("proposal-summary", new VBox());
    private final VBox notes = new VBox();
    private final Label placeholder = Controls.label("", "muted");
    private final ReadOnlyIntegerWrapper writable = new ReadOnlyIntegerWrapper();
    private @Nullable ProposalReview review;
    private String shownId = "";

    private record Reviewed(ProposalReview review, List<ProposalReview.Row> rows) {}

    ProposedSaves(Session session, Team team) {
        this.team = team;
        reviewing = session.tasks().lane();
        opening = session.tasks().lane();
        diff = new ChangeView(session.tasks(), "Before", "As proposed");
        list.setPlaceholder(placeholder);
        list.getSelectionModel().selectedItemProperty().addListener((unused, old, row) -> open());
        getChildren()
                .addAll(
                        summary,
                        Controls.grow(Controls.split(List.of(list, new VBox(notes, Controls.grow(diff))), 0.3)));
    }

    /** How many saves an approval would write; zero until that is known. */
    ReadOnlyIntegerProperty writable() {
        return writable.getReadOnlyProperty();
    }

    void show(Proposal proposal) {
        if (!proposal.id().equals(shownId)) {
            // One proposal's changes must never be on the screen beside another's Approve button.
            shownId = proposal.id();
            clear("Reviewing the changes…");
        }
        reviewing.run(
                () -> {
                    ProposalReview made = team.review(proposal);
                    return new Reviewed(made, made.rows(Progress.NONE));
                },
                this::show,
                failure -> {
                    clear("");
                    summary.getChildren().setAll(Controls.banner(Tone.WARNING, failure + "."));
                });
    }

    private void show(Reviewed found) {
        review = found.review;
        int ready = (int)
                found.rows.stream().filter(row -> row.outcome().succeeded()).count();
        summary.getChildren().clear();
        if (ready < found.rows.size()) {
            summary.getChildren()
                    .add(Controls.banner(
                            Tone.WARNING,
                            Words.number(found.rows.size() - ready) + " of " + Words.count(found.rows.size(), "save")
                                    + " can't be written now. An approval leaves them out."));
        }
        Lists.update(list, found.rows, ProposalReview.Row::key);
        writable.set(ready);
        open();
    }

    private void clear(String why) {
        review = null;
        opening.cancel();
        writable.set(0);
        placeholder.setText(why);
        list.getItems().clear();
        summary.getChildren().clear();
        notes.getChildren().clear();
        diff.clear("");
    }

    private void open() {
        ProposalReview.Row row = list.getSelectionModel().getSelectedItem();
        ProposalReview known = review;
        if (row == null || known == null) {
            return;
        }
        opening.run(() -> known.detail(row.key()), detail -> {
            notes.getChildren().clear();
            if (!detail.row().message().isEmpty()) {
                notes.getChildren()
                        .add(Controls.banner(
                                detail.row().outcome().succeeded()
                                        ? Tone.WARNING
                                        : Tone.of(detail.row().outcome()),
                                detail.row().message() + "."));
            }
            detail.problems().stream()
                    .filter(Problem::isError)
                    .limit(MOST_PROBLEMS)
                    .forEach(problem ->
                            notes.getChildren().add(Controls.banner(Tone.of(problem), "After the push: " + problem)));
            diff.show(detail::report, "The stored save already has these values, so nothing would be written.");
        });
    }

    private static Node render(ProposalReview.Row row) {
        Node[] badges = row.outcome().succeeded()
                ? new Node[0]
                : new Node[] {Controls.badge(row.outcome().toString(), Tone.of(row.outcome()))};
        return Lists.twoLines(
                row.name().isEmpty() ? row.key().toString() : row.name(),
                row.key().toString(),
                badges);
    }
}
