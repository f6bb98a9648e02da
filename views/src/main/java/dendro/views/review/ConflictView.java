package dendro.views.review;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.change.Conflict;
import dendro.model.edit.ValueWords;
import dendro.model.json.Clash;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.push.Assessment;
import dendro.model.save.Reason;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Base, theirs and mine for each value that clashes, to be resolved one by one. */
final class ConflictView extends VBox {
    private static final int TALLEST = 220;
    private static final int LONGEST_UNBROKEN = 24;

    private final Assessment seen;
    private final boolean reverts;
    private final ObservableMap<Integer, Clash.Side> choices = FXCollections.observableHashMap();

    ConflictView(
            Assessment seen,
            Conflict conflict,
            boolean reverts,
            BiConsumer<Assessment, Map<Integer, Clash.Side>> resolve) {
        this.seen = seen;
        this.reverts = reverts;
        setId("clashes");
        List<Clash> clashes = conflict.clashes();
        GridPane grid = Controls.styled(new GridPane(), "clash-grid");
        for (String title : List.of(
                "Value",
                reverts ? "After the push" : "When you edited",
                "Stored now",
                reverts ? "Before the push" : "Your edit")) {
            ColumnConstraints quarter = new ColumnConstraints();
            quarter.setPercentWidth(25);
            grid.getColumnConstraints().add(quarter);
            grid.addRow(0, Controls.label(title, "caption"));
        }
        for (int i = 0; i < clashes.size(); i++) {
            Clash clash = clashes.get(i);
            ToggleGroup sides = new ToggleGroup();
            grid.addRow(
                    i + 1,
                    Controls.wrapped(
                            clash.path().isRoot()
                                    ? "the whole save"
                                    : breakable(ValueWords.path(
                                            clash.path(), seen.change().save().root())),
                            "mono"),
                    explained(Controls.label("", "mono", "muted"), clash, clash.base(), "(too large to show here)"),
                    side(i, clash, Clash.Side.THEIRS, sides),
                    side(i, clash, Clash.Side.MINE, sides));
        }

        Action apply = new Action("Resolve", Feather.CHECK, () -> resolve.accept(seen, Map.copyOf(choices)))
                .when(() -> choices.size() == clashes.size(), choices);
        getChildren()
                .addAll(
                        Controls.capped(grid, TALLEST),
                        Controls.bar(
                                Controls.wrapped(advice(clashes), "muted", "fine"),
                                Controls.spacer(),
                                Controls.named("resolve", apply.button(Styles.ACCENT))));
    }

    private String advice(List<Clash> clashes) {
        if (!clashes.get(0).path().isRoot()) {
            return "Choose which value to keep in each row. Everything else is merged. The list below shows what your values would change.";
        }
        return "These can't be merged. Keeping the stored save discards your change, and any change that belongs with it. "
                + (seen.receipt().reason() == Reason.OTHER_CHARACTER
                        ? "You can then make the change again."
                        : "Using yours loses what was stored since.");
    }

    /** Whether the user is about to choose for this save, or has begun to, so that a reload must not start over. */
    boolean isUnderWay(Assessment other) {
        Conflict now = other.conflict();
        return (isHover() || !choices.isEmpty())
                && now != null
                && other.change().key().equals(seen.change().key())
                && paths(now).equals(paths(requireNonNull(seen.conflict())));
    }

    /** A long path then wraps between its members, and not inside a name. */
    private static String breakable(String path) {
        return path.length() <= LONGEST_UNBROKEN
                ? path
                : path.replace(".", "\u200b.").replace("[", "\u200b[");
    }

    private static List<JsonPath> paths(Conflict conflict) {
        return conflict.clashes().stream().map(Clash::path).toList();
    }

    private Node side(int index, Clash clash, Clash.Side side, ToggleGroup group) {
        boolean mine = side == Clash.Side.MINE;
        RadioButton button = explained(
                Controls.styled(new RadioButton(), "mono", "side-" + side.name().toLowerCase(Locale.ROOT)),
                clash,
                mine ? clash.mine() : clash.theirs(),
                choice(mine));
        button.setMnemonicParsing(false);
        button.setToggleGroup(group);
        button.setDisable(mine && seen.receipt().reason() == Reason.OTHER_CHARACTER);
        button.selectedProperty().addListener((unused, was, chosen) -> {
            if (chosen) {
                choices.put(index, side);
            }
        });
        return button;
    }

    private String choice(boolean mine) {
        if (reverts) {
            return mine ? "Restore the old value" : "Keep the player's progress";
        }
        return mine ? "Use my change" : "Keep the stored value";
    }

    /** @param whole what to say of a value that is too large for a line, and that the diff shows */
    private static <T extends Labeled> T explained(T control, Clash clash, @Nullable Json value, String whole) {
        if (value == null) {
            control.setText("(not there)");
            return control;
        }
        control.setTooltip(Tips.of(value));
        if (clash.path().isRoot() || JsonPath.childCount(value) > 0) {
            control.setText(whole);
            control.getStyleClass().remove("mono");
        } else {
            control.setText(ValueWords.of(value));
        }
        return control;
    }
}
