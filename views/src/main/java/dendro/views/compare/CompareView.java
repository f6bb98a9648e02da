package dendro.views.compare;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.compare.Comparison;
import dendro.model.edit.ValueWords;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.save.Key;
import dendro.model.workspace.Snapshots;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.OtherSources;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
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
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The Compare screen: two sides, the saves that differ, and the selected one's differences to choose from. */
public final class CompareView extends VBox {
    private static final int LONGEST_VALUE = 400;

    private final CompareModel model;
    private final SideForm left;
    private final SideForm right;
    private final CheckBox everything =
            Controls.named("compare-all", new CheckBox("Count timestamps and locations too"));
    private final ListView<Comparison> saves = Lists.of("compared", "Saves that differ", this::save);
    private final ListView<Difference> differences = Lists.of("differences", "Differences", this::difference);
    private final ReadOnlyObjectProperty<Comparison> selected =
            saves.getSelectionModel().selectedItemProperty();

    public CompareView(Session session, Dialogs dialogs, OtherSources others, ObservableValue<Boolean> shown) {
        model = new CompareModel(session, others);
        left = new SideForm("Left", SideForm.HERE, dialogs, this::compare);
        right = new SideForm("Right", SideForm.ELSEWHERE, dialogs, this::compare);
        Tasks.Lane lane = session.tasks().lane();
        Controls.whileShown(
                shown,
                () -> lane.run(
                        () -> session.workspace().snapshots().list().stream()
                                .map(Snapshots.Snapshot::name)
                                .toList(),
                        names -> Stream.of(left, right).forEach(side -> side.offer(names))),
                session.journalRevision());
        saves.setItems(model.found());
        model.found().addListener((ListChangeListener<Comparison>) change -> {
            if (selected.get() == null) {
                saves.getSelectionModel().selectFirst();
            }
        });
        selected.addListener(
                (unused, old, now) -> differences.getItems().setAll(now == null ? List.of() : now.differences()));
        model.chosenCount()
                .addListener((unused, old, now) -> Stream.of(saves, differences).forEach(ListView::refresh));
        differences.setOnKeyPressed(event -> Stream.ofNullable(
                        differences.getSelectionModel().getSelectedItem())
                .filter(each -> event.getCode() == KeyCode.SPACE)
                .forEach(each -> model.choose(selected.get(), List.of(each), !model.isChosen(selected.get(), each))));
        Label summary = Controls.named("compare-summary", Controls.label("", "strong"));
        summary.textProperty().bind(model.summary());
        VBox failure = Controls.named("compare-failure", new VBox());
        Controls.follow(
                model.failure(),
                text -> failure.getChildren()
                        .setAll(text.isEmpty() ? List.of() : List.of(Controls.banner(Tone.DANGER, text))));
        Node result = new VBox(
                Controls.grow(Controls.split(
                        List.of(
                                saves,
                                new VBox(
                                        Controls.styled(
                                                thirds(
                                                        Controls.label("Value"),
                                                        Controls.label("Left"),
                                                        Controls.label("Right")),
                                                "diff-heading",
                                                "compare-heading"),
                                        Controls.grow(differences))),
                        0.27)),
                footer(session, dialogs));
        Node nothing = Controls.empty(
                Feather.COLUMNS,
                "Compare two saves, sources or snapshots",
                "Elements match by id. Key order and number spelling don't count. Differences can be taken from the right into this source.");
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
        Action export = new Action(
                        "Export as JSON Patch…",
                        Feather.DOWNLOAD,
                        () -> Stream.ofNullable(
                                        dialogs.chooseNewFile("Export this save's chosen differences", "changes.patch"))
                                .forEach(file -> model.export(selected.get(), file)))
                .when(
                        () -> selected.get() != null
                                && !selected.get().isWhole()
                                && !model.chosen(selected.get()).isEmpty(),
                        selected,
                        model.chosenCount());
        Action stage = new Action("", Feather.ARROW_LEFT, model::stage)
                .when(
                        () -> model.takeFrom().get() != null
                                && model.chosenCount().get() > 0
                                && !session.locked().get(),
                        model.takeFrom(),
                        model.chosenCount(),
                        session.locked());
        stage.text()
                .bind(Bindings.createStringBinding(
                        () -> model.takeFrom().get() == null
                                ? "Stage (put this source on the left)"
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
                comparison.key() + " · " + comparison.summary(),
                chosen == 0 ? new Node[0] : new Node[] {Controls.badge(chosen + " chosen", Tone.INFO)});
    }

    private Node difference(Difference difference) {
        Comparison comparison = selected.get();
        CheckBox box = Controls.styled(
                new CheckBox(
                        difference.path().isRoot()
                                ? "the whole save"
                                : difference.path().toString()),
                "mono");
        box.setMnemonicParsing(false);
        box.setFocusTraversable(false);
        box.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        box.setSelected(comparison != null && model.isChosen(comparison, difference));
        box.setOnAction(event -> model.choose(requireNonNull(comparison), List.of(difference), box.isSelected()));
        return Controls.styled(thirds(box, value(difference.before()), value(difference.after())), "two-lines");
    }

    private static Label value(@Nullable Json value) {
        if (value == null) {
            return Controls.label("not there", "muted");
        }
        String text = ValueWords.of(value);
        Label label = Controls.oneLine(text.substring(0, Math.min(text.length(), LONGEST_VALUE)), "mono");
        label.setTooltip(Tips.of(value));
        return label;
    }

    private static Region thirds(Region... parts) {
        GridPane row = new GridPane();
        for (int share : List.of(44, 28, 28)) {
            ColumnConstraints column = new ColumnConstraints(0, 0, Double.MAX_VALUE);
            column.setPercentWidth(share);
            row.getColumnConstraints().add(column);
        }
        row.setHgap(10);
        row.addRow(0, parts);
        return row;
    }
}
