package dendro.views.team;

import dendro.model.Words;
import dendro.model.save.Outcome;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.workspace.ProposalReview;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The saves of one proposal or held push, beside the selected one's changes. */
final class ProposedSaves extends VBox {
    private static final int MOST_PROBLEMS = 2;

    private final String consequence;
    private final Tasks.Lane reviewing;
    private final Tasks.Lane opening;
    private final ListView<ProposalReview.Row> list;
    private final ChangeView diff;
    private final VBox summary = new VBox();
    private final VBox notes = new VBox();
    private final Label placeholder = Controls.label("", "muted");
    private final ReadOnlyIntegerWrapper writable = new ReadOnlyIntegerWrapper();
    private @Nullable ProposalReview review;
    private String shownId = "";

    private record Reviewed(ProposalReview review, String totals, List<ProposalReview.Row> rows) {}

    /** @param consequence what becomes of the saves that can't be written now, as a sentence */
    ProposedSaves(Session session, String listId, String consequence) {
        this.consequence = consequence;
        list = Lists.of(listId, "Saves", ProposedSaves::render);
        reviewing = session.tasks().lane();
        opening = session.tasks().lane();
        diff = new ChangeView(session.tasks(), "Before", "After");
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

    void show(String id, Supplier<ProposalReview> reviewer) {
        if (!id.equals(shownId)) {
            // One proposal's changes must never be on the screen beside another's Approve button.
            shownId = id;
            clear("Reviewing the changes…");
        }
        reviewing.run(
                () -> {
                    ProposalReview made = reviewer.get();
                    List<ProposalReview.Row> rows = made.rows(Progress.NONE);
                    return new Reviewed(made, made.totals(rows), rows);
                },
                this::show,
                failure -> {
                    clear("");
                    summary.getChildren().setAll(Controls.banner(Tone.WARNING, failure + "."));
                });
    }

    private void show(Reviewed found) {
        review = found.review;
        int ready = (int) found.rows.stream().filter(ProposalReview.Row::lands).count();
        summary.getChildren().clear();
        if (!found.totals.isEmpty()) {
            summary.getChildren().add(Controls.banner(Tone.INFO, found.totals));
        }
        if (ready < found.rows.size()) {
            summary.getChildren()
                    .add(Controls.banner(
                            Tone.WARNING,
                            Words.number(found.rows.size() - ready) + " of " + Words.count(found.rows.size(), "save")
                                    + (found.review.isPending()
                                            ? " can't be written now. " + consequence
                                            : " didn't get the change.")));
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
                                detail.row().message()
                                        + (detail.row().outcome() == Outcome.CONFLICT
                                                ? ". The list below shows what overwriting the stored values would change."
                                                : ".")));
            }
            detail.problems().stream()
                    .filter(problem -> problem.isError() || problem.kind() == ProblemKind.OUT_OF_RANGE)
                    .limit(MOST_PROBLEMS)
                    .forEach(problem ->
                            notes.getChildren().add(Controls.banner(Tone.of(problem), "After the push: " + problem)));
            diff.show(detail::report, "The stored save already has these values, so nothing would be written.");
        });
    }

    private static Node render(ProposalReview.Row row) {
        List<Node> badges = new ArrayList<>();
        if (row.outcome() == Outcome.FAILED) {
            badges.add(Controls.badge("not written", Tone.of(row.outcome())));
        } else if (row.outcome() != Outcome.PREVIEW) {
            badges.add(Controls.badge(row.outcome().toString(), Tone.of(row.outcome())));
        } else if (row.reason() == Reason.IN_PLAY) {
            badges.add(Controls.badge("in play", Tone.WARNING));
        }
        return Lists.twoLines(
                row.name().isEmpty() ? row.key().toString() : row.name(),
                row.key().toString(),
                badges.toArray(Node[]::new));
    }
}
