package dendro.views.history;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.edit.ChangeLine;
import dendro.model.edit.ChangeReport;
import dendro.model.json.Document;
import dendro.model.live.LostValue;
import dendro.model.live.TimelineEntry;
import dendro.model.plan.SaveHistory;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.workspace.History;
import dendro.model.workspace.PushedSave;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Debouncer;
import dendro.views.task.Tasks;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The History tab: the pushes to the selected save and what changed between them, newest first. */
final class SaveTimeline extends StackPane {
    private static final int TALLEST_TEXT = 420;
    private static final int WIDEST_TEXT = 760;

    private final Session session;
    private final Dialogs dialogs;
    private final ListView<Row> list = Lists.of("timeline", "What happened to this save", SaveTimeline::render);
    private final ChangeView diff;
    private final VBox notes = new VBox();

    /** @param push null unless the moment is a push */
    private record Row(
            TimelineEntry moment, @Nullable PushedSave push, ChangeReport report, Map<ChangeLine, LostValue> losses) {
        Object identity() {
            return List.of(
                    moment.change().key(),
                    push == null
                            ? moment.from() + moment.evidence()
                            : push.push().id());
        }

        String title() {
            if (push != null) {
                return PushedSaves.title(push.push());
            }
            // What a player has lost is what support is asked about.
            List<ChangeLine> lines = report.lines().stream()
                    .sorted(Comparator.comparing(line -> !(losses.get(line) instanceof LostValue.Item)))
                    .toList();
            return lines.isEmpty()
                    ? "In " + moment.evidence()
                    : lines.get(0).text() + (lines.size() > 1 ? ", and " + (lines.size() - 1) + " more" : "");
        }
    }

    SaveTimeline(Session session, HistoryModel model, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.session = session;
        this.dialogs = dialogs;
        diff = new ChangeView(session.tasks(), "Before", "After");
        ReadOnlyObjectProperty<Row> selected = list.getSelectionModel().selectedItemProperty();
        GiveBack giving = new GiveBack(session, dialogs);
        diff.offerButton(line -> {
            Row row = selected.get();
            LostValue loss = row == null || !session.source().hasRole(Role.PROPOSER) ? null : row.losses.get(line);
            return loss == null
                    ? null
                    : Controls.styled(
                            new Action(
                                            "Give it back",
                                            null,
                                            () -> giving.start(
                                                    row.moment.change().key(), loss))
                                    .button(Styles.SMALL),
                            "give-back");
        });
        Supplier<@Nullable PushedSave> push = () -> selected.get() == null ? null : selected.get().push;
        Action revert = new Action(
                        "Revert this save",
                        Feather.CORNER_UP_LEFT,
                        () -> model.revert(
                                requireNonNull(push.get()).push(),
                                List.of(requireNonNull(push.get()).key())))
                .when(() -> PushedSaves.canRevert(session, push.get()), selected);
        MenuButton open = Controls.rigid(Controls.named(
                "open-state",
                new MenuButton(
                        "Open the save",
                        null,
                        opening("As it was before", true).menuItem(),
                        opening("As it was after", false).menuItem())));
        Button reverting = Controls.rigid(Controls.named("timeline-revert", revert.button()));
        Controls.follow(selected, row -> Controls.show(reverting, row != null && row.push != null));
        Node content = Controls.split(
                List.of(list, new VBox(Controls.bar(open, Controls.spacer(), reverting), notes, Controls.grow(diff))),
                0.42);
        Node nothing = Controls.empty(
                Feather.CLOCK,
                "Nothing is known of this save's past",
                "This lists the pushes, what changed between snapshots, and what the game writes to a folder while it is open. Take a snapshot each night to see what players lose and gain.");
        Stream.of(content, nothing).forEach(node -> node.setVisible(false));
        getChildren().addAll(content, nothing);
        selected.addListener((unused, old, row) -> show(row));
        Tasks.Lane lane = session.tasks().lane();
        Runnable reload = () -> {
            Key key = session.selection().selected().get();
            if (key != null) {
                lane.run(() -> rows(session.workspace(), key), rows -> {
                    content.setVisible(!rows.isEmpty());
                    nothing.setVisible(rows.isEmpty());
                    Lists.update(list, rows, Row::identity);
                });
            }
        };
        session.selection().selected().addListener((unused, old, now) -> content.setVisible(false));
        // A save that is in play changes faster than its past can be read.
        Debouncer played = new Debouncer(session.tasks(), reload);
        Controls.whileShown(
                shown, reload, session.selection().selected(), session.source().journalRevision());
        session.source().sourceRevision().addListener((unused, old, now) -> {
            if (shown.getValue() && session.realm() == null) {
                played.restart();
            }
        });
    }

    private static List<Row> rows(Workspace workspace, Key key) {
        History history = workspace.history();
        List<Row> rows = new ArrayList<>();
        for (TimelineEntry moment : history.past(key)) {
            PushedSave push = history.pushOf(moment);
            ChangeReport report = (push != null
                            ? history.describe(push, moment.change())
                            : ChangeReport.of(moment.change(), Stream::empty, workspace.checker()))
                    .withoutUndo();
            Map<ChangeLine, LostValue> losses = new HashMap<>();
            for (ChangeLine line :
                    push == null || push.outcome() == Outcome.WRITTEN ? report.lines() : List.<ChangeLine>of()) {
                losses.computeIfAbsent(line, unused -> LostValue.of(moment.change(), line, workspace.checker()));
            }
            rows.add(new Row(moment, push, report, losses));
        }
        return rows;
    }

    private void show(@Nullable Row row) {
        notes.getChildren().clear();
        diff.empty();
        if (row == null) {
            return;
        }
        SaveHistory.Detail push = row.moment.push();
        if (row.push != null && push != null) {
            notes.getChildren().addAll(PushedSaves.notes(row.push, push.wentBack()));
        } else if (!row.report.lines().isEmpty()) {
            notes.getChildren()
                    .add(Controls.banner(
                            Tone.QUIET,
                            "No push did this, so it was probably the game. It first shows in " + row.moment.evidence()
                                    + ". An older version's values are shown as they are after migration."));
        }
        diff.show(
                () -> row.report,
                row.push == null
                        ? "This is the earliest state that is known."
                        : "No value differs: " + row.moment.change().summary() + ".");
    }

    /** A save has no state before it was created, or after it was deleted. */
    private Action opening(String title, boolean before) {
        ReadOnlyObjectProperty<Row> selected = list.getSelectionModel().selectedItemProperty();
        Predicate<Change> lacksState = before ? Change::creates : Change::deletes;
        return new Action(title, null, () -> open(selected.get(), before))
                .when(
                        () -> selected.get() != null
                                && !lacksState.test(selected.get().moment.change()),
                        selected);
    }

    private void open(Row row, boolean before) {
        Change change = row.moment.change();
        session.tasks()
                .lane()
                .run(
                        () -> {
                            Document state = requireNonNull(before ? change.beforeDocument() : change.after());
                            return state.root() == null
                                    ? state.text()
                                    : state.requireRoot().pretty();
                        },
                        text -> {
                            CodeEditor editor = new CodeEditor("past-state", "The save as it was", () -> {});
                            editor.load(text);
                            editor.area().setEditable(false);
                            editor.setPrefSize(WIDEST_TEXT, TALLEST_TEXT);
                            dialogs.show(
                                            change.name() + " at "
                                                    + Words.time(before ? row.moment.from() : row.moment.to())
                                                    + " (read-only)",
                                            editor,
                                            new Action("Copy the text", Feather.COPY, () -> Controls.copy(text))
                                                    .button())
                                    .setMaxWidth(WIDEST_TEXT);
                        });
    }

    private static Node render(Row row) {
        SaveHistory.Detail push = row.moment.push();
        return row.push != null && push != null
                ? Lists.twoLines(
                        row.title(),
                        Words.time(row.moment.to()) + " · "
                                + push.pushed().push().people(),
                        PushedSaves.badges(row.push))
                : Controls.styled(
                        new VBox(
                                Controls.wrapped(row.title()),
                                Controls.wrapped(row.moment.when(ZoneId.systemDefault()), "muted", "fine")),
                        "two-lines");
    }
}
