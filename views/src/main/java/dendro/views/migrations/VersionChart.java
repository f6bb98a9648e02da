package dendro.views.migrations;

import dendro.model.Words;
import dendro.model.check.VersionCounts;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;

/** A bar for each version of a field: how many saves sit there. */
final class VersionChart extends GridPane {
    private static final int MOST_EMPTY_VERSIONS = 6;

    VersionChart() {
        getStyleClass().add("version-chart");
        ColumnConstraints bars = new ColumnConstraints();
        bars.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(), bars, new ColumnConstraints());
    }

    void show(VersionCounts census, int latest) {
        getChildren().clear();
        NavigableSet<Integer> versions = new TreeSet<>(census.versions().keySet());
        IntStream.rangeClosed(Math.max(0, latest - MOST_EMPTY_VERSIONS), latest).forEach(versions::add);
        int most = Math.max(
                1,
                Math.max(
                        census.others(),
                        versions.stream().mapToInt(census::count).max().orElse(0)));
        for (int version : versions) {
            addBar(
                    "v" + version + (version == latest ? " latest" : version > latest ? " newer" : ""),
                    census.count(version),
                    most,
                    version == latest ? Tone.GOOD : version > latest ? Tone.DANGER : Tone.INFO);
        }
        if (census.others() > 0) {
            addBar("no version", census.others(), most, Tone.QUIET);
        }
    }

    private void addBar(String name, int count, int most, Tone tone) {
        ProgressBar bar = tone.on(new ProgressBar((double) count / most));
        bar.setMaxWidth(Double.MAX_VALUE);
        addRow(
                getChildren().size() / 3,
                Controls.rigid(Controls.label(name, "fine")),
                bar,
                Controls.rigid(Controls.label(Words.count(count, "save"), "fine", "muted")));
    }
}
