package dendro.views.inspector;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.edit.ProblemFix;
import dendro.model.live.Inspection;
import dendro.model.save.Problem;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.FixButtons;
import dendro.views.kit.Tone;
import dendro.views.session.ProjectEdit;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected save's problems, each with what fixes it. It takes no room while there are none. */
final class ProblemList extends StackPane {
    private static final int MOST_SHOWN = 100;
    private static final int TALLEST = 150;

    private final Session session;
    private final Function<Problem, List<Action>> otherFixes;
    private final VBox rows = new VBox();
    private @Nullable Object drawn;

    /** @param otherFixes what other features offer for a problem */
    ProblemList(Session session, Function<Problem, List<Action>> otherFixes) {
        this.session = session;
        this.otherFixes = otherFixes;
        setId("problems");
        getChildren().add(Controls.capped(rows, TALLEST));
        Controls.follow(session.selection().inspection(), this::show);
    }

    private void show(@Nullable Inspection seen) {
        List<Problem> problems = seen == null || seen.change().after() == null
                ? List.of()
                : seen.report().problems();
        Controls.show(this, !problems.isEmpty());
        Object content = List.of(problems, seen == null ? "" : seen.key());
        if (seen == null || content.equals(drawn)) {
            return;
        }
        drawn = content;
        rows.getChildren()
                .setAll(problems.stream()
                        .limit(MOST_SHOWN)
                        .map(problem -> row(seen, problem))
                        .toList());
        if (problems.size() > MOST_SHOWN) {
            rows.getChildren()
                    .add(Controls.label(
                            "and " + Words.number(problems.size() - MOST_SHOWN) + " more", "muted", "footnote"));
        }
    }

    private Node row(Inspection seen, Problem problem) {
        FlowPane top = new FlowPane(
                Controls.icon(Tone.of(problem)),
                Controls.rigid(Tone.of(problem).on(Controls.label(problem.kind().title(), "strong"))),
                Controls.rigid(Controls.label(problem.kind().toString(), "muted", "fine")));
        if (!problem.path().isRoot()) {
            Hyperlink link = Controls.styled(new Hyperlink(problem.path().toString()), "mono");
            link.setMnemonicParsing(false);
            link.setOnAction(event -> session.selection().reveal(problem.path()));
            link.maxWidthProperty().bind(top.widthProperty());
            top.getChildren().add(link);
        }
        List<Action> fixes = new ArrayList<>(otherFixes.apply(problem));
        seen.fixes(problem).forEach(fix -> fixes.add(new Action(fix.label(), Feather.TOOL, () -> apply(fix))));
        top.getChildren().add(FixButtons.of(fixes));
        top.getStyleClass().add("problem-title");
        top.setMinWidth(0);
        return Controls.styled(new VBox(top, Controls.wrapped(Words.capitalized(problem.message()))), "problem");
    }

    private void apply(ProblemFix fix) {
        if (fix instanceof ProblemFix.OfSave ofSave) {
            session.edits().edit(requireNonNull(session.selection().inspection().get()), ofSave.edit());
        } else if (fix instanceof ProblemFix.OfProject step) {
            session.navigation().editProject(ProjectEdit.of(step));
        }
    }
}
