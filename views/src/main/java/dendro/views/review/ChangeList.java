package dendro.views.review;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The staged changes, under their counts by outcome and a filter. */
final class ChangeList extends VBox {
    /** With fewer rows than this, a filter would only be in the way. */
    private static final int FILTERED_FROM = 9;

    private final ReviewModel model;
    private final ListView<ReviewRow> list = Lists.of("review-list", "Staged changes", this::render);

    ChangeList(Session session, ReviewModel model) {
        this.model = model;
        Action discardAll = new Action(
                "Discard all",
                null,
                () -> session.edits()
                        .discard(model.rows().get().stream().map(ReviewRow::key).toList()));
        TextField search = Controls.named("review-filter", Controls.searchField("Filter by name, key or message"));
        search.textProperty().bindBidirectional(model.search);
        FlowPane chips = Controls.styled(new FlowPane(), "review-chips");
        Map<ReviewRow.Category, ToggleButton> buttons = new EnumMap<>(ReviewRow.Category.class);
        for (ReviewRow.Category category : ReviewRow.Category.values()) {
            buttons.put(category, chip(category));
        }
        chips.getChildren().addAll(buttons.values());
        VBox filters = Controls.styled(new VBox(search, chips), "review-filters");
        getChildren()
                .addAll(
                        Controls.bar(
                                Controls.label("Staged changes", "strong"),
                                Controls.spacer(),
                                discardAll.button(Styles.FLAT)),
                        filters,
                        Controls.grow(list));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.setPlaceholder(Controls.label("No change matches the filter.", "muted"));
        list.setOnKeyPressed(event -> {
            ReviewRow row = list.getSelectionModel().getSelectedItem();
            if (row != null && event.getCode() == KeyCode.SPACE) {
                include(List.copyOf(selected()), !model.isIncluded(row));
            }
        });
        Controls.follow(model.shown(), rows -> Lists.update(list, rows, ReviewRow::key));
        Controls.follow(model.rows(), rows -> {
            Map<ReviewRow.Category, Integer> counts = model.counts();
            buttons.forEach((category, chip) -> {
                chip.setText(category + " " + Words.number(counts.getOrDefault(category, 0)));
                Controls.show(chip, counts.containsKey(category));
            });
            Controls.show(
                    search, rows.size() >= FILTERED_FROM || !search.getText().isEmpty());
            Controls.show(filters, search.isVisible() || counts.size() > 2);
        });
    }

    ObservableList<ReviewRow> selected() {
        return list.getSelectionModel().getSelectedItems();
    }

    /** The row whose change is shown. */
    ReadOnlyObjectProperty<ReviewRow> current() {
        return list.getSelectionModel().selectedItemProperty();
    }

    void focusList() {
        list.requestFocus();
    }

    private ToggleButton chip(ReviewRow.Category category) {
        ToggleButton chip = Controls.named(
                "review-" + category.name().toLowerCase(Locale.ROOT), Controls.styled(new ToggleButton(), "chip"));
        chip.setOnAction(event -> {
            model.category.set(category);
            chip.setSelected(true);
        });
        Controls.follow(model.category, chosen -> chip.setSelected(chosen == category));
        return chip;
    }

    private void include(List<ReviewRow> rows, boolean included) {
        model.include(rows, included);
        list.refresh();
    }

    private Node render(ReviewRow row) {
        Key key = row.key();
        CheckBox included = new CheckBox();
        included.setSelected(model.isIncluded(row));
        included.setFocusTraversable(false);
        included.setAccessibleText("Include " + key);
        included.setOnAction(event -> include(List.of(row), included.isSelected()));
        List<Node> badges = new ArrayList<>();
        if (row.obstacle() != null) {
            badges.add(Controls.badge(row.obstacle().toString(), Tone.of(row.obstacle())));
        } else if (row.duplicates()) {
            badges.add(Controls.badge("has a duplicate item", Tone.WARNING));
        } else if (!row.message().isEmpty()) {
            badges.add(Controls.badge("warning", Tone.WARNING));
        }
        String title = key.kind() == Kind.WORLD || key.kind() == Kind.ZONE
                ? key.toString()
                : row.change().name();
        String place = switch (key.kind()) {
            case CHARACTER -> key.id() + " · ";
            case ITEM -> key.place() + " · ";
            default -> "";
        };
        return Controls.row(
                included,
                Controls.grow(Lists.twoLines(
                        title,
                        place
                                + (row.change().reverts() ? "revert · " : "")
                                + row.change().summary(),
                        badges.toArray(Node[]::new))));
    }
}
