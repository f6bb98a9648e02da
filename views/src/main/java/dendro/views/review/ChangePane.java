package dendro.views.review;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Conflict;
import dendro.model.edit.ChangeReport;
import dendro.model.live.StageReview;
import dendro.model.push.Assessment;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One staged change: what stands in its way, its clashes, and its diff. */
final class ChangePane extends VBox {
    private static final int MOST_PROBLEMS = 2;

    private final Session session;
    private final ReviewModel model;
    private final ChangeList list;
    private final ChangeView diff;
    private final Label title = Controls.label("", "mono");
    private final VBox notes = new VBox();
    private final StackPane clashes = new StackPane();
    private @Nullable Object drawn;
    private @Nullable Key shown;

    ChangePane(Session session, ReviewModel model, ChangeList list) {
        this.session = session;
        this.model = model;
        this.list = list;
        diff = new ChangeView(session.tasks(), "Stored now", "After the push");
        diff.offerDiscard(line -> {
            // The line's button is about to go, and the shortcuts work only while the screen has the focus.
            list.focusList();
            model.discard(requireNonNull(shown), line);
        });
        Action open = new Action(
                        "Open",
                        Feather.EXTERNAL_LINK,
                        () -> session.navigation().show(list.current().get().key()))
                .when(() -> list.current().get() != null, list.current());
        Action discard = new Action(
                        "Discard",
                        Feather.ROTATE_CCW,
                        () -> session.edits()
                                .discard(list.selected().stream()
                                        .map(ReviewRow::key)
                                        .toList()))
                .when(() -> list.current().get() != null, list.current());
        discard.text()
                .bind(Bindings.createStringBinding(
                        () -> list.selected().size() > 1
                                ? "Discard " + Words.number(list.selected().size())
                                : "Discard",
                        list.selected()));
        getChildren()
                .addAll(
                        Controls.bar(title, Controls.spacer(), open.button(Styles.FLAT), discard.button(Styles.FLAT)),
                        notes,
                        clashes,
                        Controls.grow(diff));
        list.current().addListener((unused, old, row) -> reload());
    }

    void reload() {
        ReviewRow row = list.current().get();
        setVisible(row != null);
        if (row != null) {
            model.open(row, detail -> {
                if (detail != null) {
                    show(row, detail);
                }
            });
        }
    }

    private void show(ReviewRow row, StageReview.Detail detail) {
        Assessment assessment = detail.assessment();
        title.setText(row.key().toString());
        Object content = List.of(row.key(), row.message(), detail.problems(), detail.remaining());
        if (!content.equals(drawn)) {
            drawn = content;
            notes.getChildren().setAll(notes(row, detail.problems()));
            if (!detail.remaining().isEmpty()) {
                notes.getChildren()
                        .add(Controls.banner(
                                detail.remaining().stream().anyMatch(Problem::isError) ? Tone.DANGER : Tone.QUIET,
                                "This save already has "
                                        + Words.count(detail.remaining().size(), "problem")
                                        + " that this change doesn't fix: "
                                        + detail.remaining().stream()
                                                .map(problem -> problem.kind().title())
                                                .distinct()
                                                .collect(Collectors.joining("; "))
                                        + "."));
            }
        }
        Conflict conflict = row.held() ? null : assessment.conflict();
        if (conflict == null) {
            clashes.getChildren().clear();
        } else if (clashes.getChildren().isEmpty()
                || !((ConflictView) clashes.getChildren().get(0)).isUnderWay(assessment)) {
            clashes.getChildren()
                    .setAll(new ConflictView(assessment, conflict, row.change().reverts(), (seen, choices) -> {
                        list.focusList();
                        model.resolve(seen, choices);
                    }));
        }
        shown = row.key();
        diff.show(
                () -> {
                    ChangeReport report = session.workspace().staging().describe(assessment.change());
                    return conflict == null ? report : report.withoutUndo();
                },
                row.change().writes()
                        ? "No value differs: " + row.change().summary() + "."
                        : "The stored save already has these values, so nothing will be written.");
    }

    private List<Node> notes(ReviewRow row, List<Problem> problems) {
        Outcome obstacle = row.obstacle();
        if (obstacle != null) {
            Node[] actions = row.held()
                    ? new Node[] {
                        Controls.named(
                                "cancel-hold", new Action("Cancel hold", null, () -> model.cancelHold(row)).button())
                    }
                    : new Node[0];
            return List.of(
                    Controls.named("obstacle", Controls.banner(Tone.of(obstacle), row.message() + ".", actions)));
        }
        List<Node> banners = new ArrayList<>();
        if (!row.message().isEmpty()) {
            banners.add(Controls.named("caution", Controls.banner(Tone.WARNING, row.message() + ".")));
        }
        problems.stream()
                .sorted(Comparator.comparing((Problem problem) -> !problem.isError())
                        .thenComparing(problem -> problem.kind() != ProblemKind.DUPLICATE_INSTANCE))
                .limit(MOST_PROBLEMS)
                .forEach(problem -> banners.add(Controls.banner(
                        Tone.of(problem),
                        "After the push: " + problem.kind().title() + ". "
                                + (problem.path().isRoot() ? "" : problem.path() + ": ") + problem.message())));
        if (problems.size() > MOST_PROBLEMS) {
            banners.add(Controls.banner(
                    Tone.WARNING,
                    "After the push, the save has " + Words.count(problems.size() - MOST_PROBLEMS, "more new problem")
                            + ". Choose Open to see them all."));
        }
        return banners;
    }
}
