package dendro.views.migrations;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.FixButtons;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.ProjectEdit;
import dendro.views.session.Session;
import dendro.views.task.Job;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Dry run tab: the summary, the saves behind the selected line, and the selected save's diff. */
final class DryRunPane extends VBox {
    private final DraftModel draft;
    private final DryRunModel model;
    private final ListView<DryRunModel.Line> lines = Lists.of("dry-run", "Summary", DryRunPane::render);
    private final ListView<Key> saves = Controls.styled(
            Lists.of(
                    "dry-run-saves",
                    "Saves",
                    key -> Controls.oneLine(key.kind() == Kind.ITEM ? key.id() : key.toString())),
            "dense-list");
    private final PlanPane plan;
    private final VBox fixes = new VBox();
    private final VBox rollback = Controls.named("rollback", new VBox());
    private final Label state = Controls.label("", "muted", "fine");
    private final ProgressBar progress = new ProgressBar();

    DryRunPane(Session session, DraftModel draft, ObservableValue<Boolean> shown) {
        this.draft = draft;
        model = new DryRunModel(session.source(), session.edits(), session.navigation(), session.notices(), draft);
        plan = new PlanPane(session);
        saves.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        saves.setPlaceholder(Controls.label("No saves here.", "muted"));
        lines.setPlaceholder(Controls.wrapped("A dry run migrates every save in memory. It writes nothing.", "muted"));
        ObservableList<Key> chosen = saves.getSelectionModel().getSelectedItems();
        Action run =
                new Action("Run again", Feather.PLAY, model::run).when(() -> draft.project() != null, draft.checked());
        Action cancel = new Action("Cancel", null, () -> {
            Job running = model.job().get();
            if (running != null) {
                running.cancel();
            }
        });
        Action stageChosen = staging(
                "Stage selected",
                () -> migrating().stream().filter(Set.copyOf(chosen)::contains).toList(),
                chosen);
        Action stageAll = staging("Stage all", this::migrating, chosen);
        stageAll.text()
                .bind(model.result()
                        .map(result -> "Stage all "
                                + Words.number(
                                        requireNonNull(result).migrating().size()))
                        .orElse("Stage all"));
        HBox running = Controls.row(progress, cancel.button(Styles.FLAT));
        Controls.follow(model.job(), job -> {
            Controls.show(running, job != null);
            if (job != null) {
                progress.progressProperty().bind(job.fraction());
            }
        });
        getChildren()
                .addAll(
                        Controls.bar(
                                run.button(),
                                running,
                                state,
                                Controls.spacer(),
                                Controls.named("stage-selected", stageChosen.button()),
                                Controls.named("stage-all", stageAll.button(Styles.ACCENT))),
                        rollback,
                        Controls.grow(Controls.split(
                                List.of(lines, saves, new VBox(fixes, Controls.grow(plan))), 0.34, 0.49)));
        model.result().addListener((unused, old, result) -> show(requireNonNull(result)));
        lines.getSelectionModel().selectedItemProperty().addListener((unused, old, line) -> {
            if (line != null) {
                this.open(line);
            }
        });
        saves.getSelectionModel().selectedItemProperty().addListener((unused, old, key) -> preview());
        Controls.whileShown(
                shown,
                () -> {
                    state.setText(
                            draft.project() == null
                                    ? "Fix the errors in dendro.json first."
                                    : draft.dirty().get()
                                            ? "This dry run used your unsaved steps. Save dendro.json before you stage the migration."
                                            : "These steps run in Dendro, not in the game. A dry run writes nothing.");
                    if (!model.isCurrent()) {
                        model.run();
                    }
                },
                draft.checked(),
                draft.dirty(),
                session.source().game(),
                session.source().journalRevision());
    }

    private Action staging(String text, Supplier<List<Key>> keys, ObservableList<Key> chosen) {
        return new Action(text, Feather.GIT_MERGE, () -> model.stage(keys.get()))
                .when(
                        () -> model.isCurrent()
                                && !draft.dirty().get()
                                && !keys.get().isEmpty(),
                        model.result(),
                        draft.dirty(),
                        draft.checked(),
                        chosen);
    }

    private List<Key> migrating() {
        DryRunModel.Result result = model.result().get();
        return result == null ? List.of() : result.migrating();
    }

    private void show(DryRunModel.Result result) {
        rollback.getChildren()
                .setAll(
                        result.migrating().isEmpty()
                                ? List.of()
                                : List.of(Controls.banner(
                                        result.reversible() ? Tone.QUIET : Tone.WARNING, result.rollback())));
        boolean first = lines.getItems().isEmpty();
        Lists.update(lines, result.lines(), DryRunModel.Line::text);
        if (first || lines.getSelectionModel().getSelectedIndex() == 0) {
            lines.getSelectionModel()
                    .select(result.lines().stream()
                            .skip(2)
                            .filter(line -> !line.keys().isEmpty())
                            .findFirst()
                            .orElse(result.lines().get(1)));
        }
        preview();
    }

    private void open(DryRunModel.Line line) {
        Lists.update(saves, line.keys(), key -> key);
        List<Action> cures = line.fixes().stream()
                .map(fix -> new Action(fix.label(), Feather.TOOL, () -> {
                    // The button goes away, and the keys for Save and Undo work only while this screen has the focus.
                    lines.requestFocus();
                    draft.apply(ProjectEdit.of(fix));
                }))
                .toList();
        fixes.getChildren().setAll(cures.isEmpty() ? List.of() : List.of(Controls.bar(FixButtons.of(cures))));
    }

    private void preview() {
        Key key = saves.getSelectionModel().getSelectedItem();
        DryRunModel.Result result = model.result().get();
        if (key == null || result == null) {
            plan.clear("Select a save to see what would change.");
        } else {
            plan.show(key, result.file().project(), null);
        }
    }

    private static Node render(DryRunModel.Line line) {
        Tone tone = line.tone();
        if (tone == null) {
            return Controls.label(line.text(), "caption", "summary-line");
        }
        Label text =
                Controls.styled(Controls.wrapped(line.text(), line.keys().isEmpty() ? "muted" : "key"), "summary-line");
        return Controls.row(
                Controls.icon(line.keys().isEmpty() ? Tone.QUIET : tone),
                text,
                Controls.spacer(),
                Controls.rigid(Controls.label(Words.count(line.keys().size(), "save"), "muted", "fine")));
    }
}
