package dendro.views.compare;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.compare.Comparison;
import dendro.model.save.Key;
import dendro.model.workspace.Snapshots;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.OtherSources;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Compare screen: two sides, the saves that differ, and the selected one's differences to choose from. */
public final class CompareView extends VBox {

    private final CompareModel model;
    private final SideForm left;
    private final SideForm right;
    private final CheckBox everything =
            Controls.named("compare-all", new CheckBox("Also compare timestamps and locations"));
    private final ListView<Comparison> saves = Lists.of("compared", "Saves that differ", this::save);

    private final ReadOnlyObjectProperty<Comparison> selected =
            saves.getSelectionModel().selectedItemProperty();

    public CompareView(Session session, Dialogs dialogs, OtherSources others, ObservableValue<Boolean> shown) {
        model = new CompareModel(session.source(), session.edits(), session.navigation(), session.notices(), others);
        left = new SideForm("left", "From", SideForm.HERE, dialogs, this::compare);
        right = new SideForm("right", "To", SideForm.ELSEWHERE, dialogs, this::compare);
        Tasks.Lane lane = session.tasks().lane();
        Controls.whileShown(
                shown,
                () -> lane.run(
                        () -> session.workspace().snapshots().list().stream()
                                .map(Snapshots.Snapshot::name)
                                .toList(),
                        names -> Stream.of(left, right).forEach(side -> side.offer(names))),
                session.source().journalRevision());
        saves.setItems(model.found());
        model.found().addListener((ListChangeListener<Comparison>) change -> {
            if (selected.get() == null) {
                saves.getSelectionModel().selectFirst();
            }
        });
        ChangeView differences = Controls.named("differences", new ChangeView(session.tasks(), "From", "To"));
        differences.offerChoice(
                line -> selected.get() != null && model.isChosen(selected.get(), requireNonNull(line.difference())),
                (line, on) -> model.choose(selected.get(), List.of(requireNonNull(line.difference())), on));
        selected.addListener((unused, old, now) -> {
            // Until the new lines are there, a click on an old one would choose it for the wrong save.
            differences.empty();
            if (now != null) {
                differences.show(model.describe(now), "");
            }
        });
        model.chosenCount().addListener((unused, old, now) -> {
            saves.refresh();
            differences.refresh();
        });
        Controls.whileShown(shown, model::renew, session.source().journalRevision());

        Label summary = Controls.named("compare-summary", Controls.label("", "strong"));
        summary.textProperty().bind(model.summary());
        VBox failure = Controls.named("compare-failure", new VBox());
        Controls.follow(
                model.failure(),
                text -> failure.getChildren()
                        .setAll(text.isEmpty() ? List.of() : List.of(Controls.banner(Tone.DANGER, text))));
        Node result =
                new VBox(Controls.grow(Controls.split(List.of(saves, differences), 0.27)), footer(session, dialogs));
        Node nothing = Controls.empty(
                Feather.COLUMNS,
                "Compare two saves, sources or snapshots",
                "The list shows what would have to change to get from the first to the second. If “From” is this source, you can choose some of those changes and stage them.");
        result.visibleProperty().bind(Bindings.isNotEmpty(model.found()));
        nothing.visibleProperty().bind(model.summary().isEmpty());
        StackPane middle = Controls.grow(new StackPane(result, nothing));
        middle.setMinHeight(0);
        getChildren()
                .addAll(
                        Controls.styled(
                                Controls.column(
                                        left,
                                        right,
                                        Controls.row(
                                                summary,
                                                Controls.spacer(),
                                                everything,
                                                Controls.named(
                                                        "compare",
                                                        new Action("Compare", Feather.COLUMNS, this::compare)
                                                                .button(Styles.ACCENT)))),
                                "bulk-form"),
                        failure,
                        middle);
    }

    /** Compares two saves of this source; or sets one up, to be compared with what the user chooses. */
    public void show(List<Key> keys) {
        left.setHere(keys.get(0).toString());
        right.setHere(keys.size() > 1 ? keys.get(1).toString() : "");
        if (keys.size() > 1) {
            compare();
        } else {
            right.focusKey();
        }
    }

    private void compare() {
        try {
            model.compare(left.choice(), right.choice(), everything.isSelected());
        } catch (DendroException e) {
            model.failure().set(String.valueOf(e.getMessage()));
        }
    }

    private Node footer(Session session, Dialogs dialogs) {
        Action these = new Action(
                        "Choose all of this save",
                        null,
                        () -> model.choose(selected.get(), selected.get().differences(), true))
                .when(() -> selected.get() != null, selected);
        Action all = new Action(
                "Choose all", null, () -> model.found().forEach(each -> model.choose(each, each.differences(), true)));
        Action none = new Action(
                        "Choose none",
                        null,
                        () -> model.found().forEach(each -> model.choose(each, each.differences(), false)))
                .when(() -> model.chosenCount().get() > 0, model.chosenCount());
        Action export = new Action("Export as JSON Patch…", Feather.DOWNLOAD, () -> {
                    Path file = dialogs.chooseNewFile("Export this save's chosen differences", "changes.patch");
                    if (file != null) {
                        model.export(selected.get(), file);
                    }
                })
                .when(
                        () -> selected.get() != null
                                && !selected.get().isWhole()
                                && !model.chosen(selected.get()).isEmpty(),
                        selected,
                        model.chosenCount());
        Action stage = new Action("", Feather.CHECK, model::stage)
                .when(
                        () -> model.takeFrom().get() != null
                                && model.chosenCount().get() > 0
                                && !session.source().locked().get(),
                        model.takeFrom(),
                        model.chosenCount(),
                        session.source().locked());
        stage.text()
                .bind(Bindings.createStringBinding(
                        () -> model.takeFrom().get() == null
                                ? "To stage, choose this source as “From”"
                                : "Stage " + Words.count(model.chosenCount().get(), "difference"),
                        model.takeFrom(),
                        model.chosenCount()));
        return Controls.styled(
                Controls.row(
                        Controls.named("choose-save", these.button(Styles.FLAT)),
                        all.button(Styles.FLAT),
                        none.button(Styles.FLAT),
                        Controls.spacer(),
                        export.button(),
                        Controls.named("stage-differences", stage.button(Styles.ACCENT))),
                "footer");
    }

    private Node save(Comparison comparison) {
        int chosen = model.chosen(comparison).size();
        return Lists.twoLines(
                comparison.name(),
                comparison.key() + " · " + summary(comparison),
                chosen == 0 ? new Node[0] : new Node[] {Controls.badge(chosen + " chosen", Tone.INFO)});
    }

    private static String summary(Comparison comparison) {
        if (comparison.left() == null || comparison.right() == null) {
            return "only in " + (comparison.left() == null ? "“To”" : "“From”");
        }
        return comparison.summary();
    }
}
