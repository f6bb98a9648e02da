package dendro.views.table;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.query.Distribution;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.Collections;
import java.util.Map;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The distribution of the sorted column, or of the first that holds numbers. */
final class Histogram extends VBox {
    private static final int TALLEST = 54;

    private final TableModel model;
    private final Results results;

    Histogram(TableModel model, Results results) {
        this.model = model;
        this.results = results;
        setId("distribution");
        getStyleClass().add("footer");
        results.sorted().addListener((unused, old, now) -> show());
        Controls.follow(model.distributions(), unused -> show());
    }

    private void show() {
        Map<Integer, Distribution> all = model.distributions().get();
        Controls.show(this, !all.isEmpty());
        if (all.isEmpty()) {
            return;
        }
        int sorted = results.sorted().get() - TableModel.FIXED.size();
        int column = all.containsKey(sorted) ? sorted : all.keySet().iterator().next();
        Distribution spread = requireNonNull(all.get(column));
        int fullest = Collections.max(spread.bins());
        HBox bars = Controls.styled(new HBox(), "bars");
        bars.setMinHeight(TALLEST);
        for (int bin = 0; bin < spread.bins().size(); bin++) {
            int count = spread.bins().get(bin);
            Region bar = Controls.grow(Controls.styled(new Region(), "bin"));
            bar.setPrefWidth(0);
            bar.setMaxHeight(count == 0 ? 0 : Math.max(2, (double) TALLEST * count / fullest));
            Tooltip.install(
                    bar,
                    Tips.of(Words.count(count, "save") + " from " + Distribution.shown(spread.edge(bin)) + " to "
                            + Distribution.shown(spread.edge(bin + 1))));
            bars.getChildren().add(bar);
        }
        HBox title = Controls.row(
                Controls.oneLine(model.query().get().columns().get(column), "mono", "strong"),
                Controls.oneLine(
                        Words.count(spread.count(), "number") + " from " + Distribution.shown(spread.least()) + " to "
                                + Distribution.shown(spread.most()) + ", median " + Distribution.shown(spread.median()),
                        "muted"),
                Controls.spacer());
        outliers(title, spread.below(), "far below", () -> results.sortBy(column, false));
        outliers(title, spread.above(), "far above", () -> results.sortBy(column, true));
        getChildren()
                .setAll(
                        title,
                        bars,
                        Controls.row(
                                Controls.label(Distribution.shown(spread.low()), "muted", "fine"),
                                Controls.spacer(),
                                Controls.label(Distribution.shown(spread.high()), "muted", "fine")));
    }

    private static void outliers(HBox title, int count, String where, Runnable show) {
        if (count > 0) {
            Hyperlink link = Tone.WARNING.on(
                    new Hyperlink(Words.count(count, "outlier") + " " + where, Controls.icon(Tone.WARNING)));
            link.setOnAction(event -> show.run());
            title.getChildren().add(Controls.rigid(link));
        }
    }
}
