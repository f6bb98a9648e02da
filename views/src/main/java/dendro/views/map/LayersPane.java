package dendro.views.map;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.game.MapMarker;
import dendro.model.game.ZoneDrawing;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;

/** The legend, which is also the filter, and the spots where items of one type are stacked. */
final class LayersPane extends VBox {
    private static final int MOST_LAYERS = 60;
    private static final int MOST_PILES = 12;

    private final Session session;
    private final MapModel model;
    private final MapColours inks;
    private final Consumer<List<Key>> delete;
    private final VBox layers = Controls.named("map-layers", Controls.styled(new VBox(), "map-section"));
    private final VBox piles = Controls.named("map-piles", Controls.styled(new VBox(), "map-section"));
    private @Nullable Object drawn;

    LayersPane(Session session, MapModel model, MapColours inks, Consumer<List<Key>> delete) {
        this.inks = inks;
        this.session = session;
        this.model = model;
        this.delete = delete;
        getChildren().addAll(piles, layers);
        Controls.follow(model.plot(), this::show);
    }

    private void show(ZoneDrawing plot) {
        List<List<MapMarker>> some =
                plot.piles().subList(0, Math.min(MOST_PILES, plot.piles().size()));
        Object content = List.of(
                plot.layers(),
                plot.unplaced(),
                plot.piles().size(),
                some.stream()
                        .map(pile -> List.of(pile.get(0).key(), pile.size()))
                        .toList());
        if (content.equals(drawn)) {
            return;
        }
        drawn = content;
        layers.getChildren().setAll(Controls.label("SHOW", "caption"));
        IntStream.range(0, Math.min(MOST_LAYERS, plot.layers().size()))
                .forEach(layer -> layers.getChildren().add(layer(plot, layer)));
        CheckBox lines = new CheckBox("References");
        lines.setSelected(model.lines().get());
        lines.setOnAction(event -> model.lines().set(lines.isSelected()));
        layers.getChildren().add(lines);
        if (plot.layers().size() > MOST_LAYERS) {
            layers.getChildren()
                    .add(Controls.wrapped(
                            Words.count(plot.layers().size() - MOST_LAYERS, "more type") + " always show.",
                            "muted",
                            "fine"));
        }
        if (plot.unplaced() > 0) {
            layers.getChildren()
                    .add(Controls.wrapped(
                            "Not drawn: " + Words.count(plot.unplaced(), "save")
                                    + " with no transform, or with a spawn name.",
                            "muted",
                            "fine"));
        }
        Controls.show(piles, !some.isEmpty());
        piles.getChildren()
                .setAll(
                        Controls.row(
                                Controls.icon(Tone.WARNING),
                                Controls.label(
                                        "STACKED ON "
                                                + Words.count(plot.piles().size(), "spot")
                                                        .toUpperCase(Locale.ROOT),
                                        "caption")),
                        Controls.wrapped(
                                "An item that is placed in a level without a fixed id gets a new save each time the game starts.",
                                "muted",
                                "fine"));
        some.forEach(pile -> piles.getChildren().add(pile(pile)));
    }

    private Node layer(ZoneDrawing plot, int index) {
        ZoneDrawing.Layer layer = plot.layers().get(index);
        CheckBox box = new CheckBox(layer.title());
        box.setMnemonicParsing(false);
        box.setGraphic(Controls.styled(
                layer.characters() ? new Polygon(5, 0, 10, 11, 5, 8, 0, 11) : new Circle(5),
                "ink-" + inks.nameOf(layer)));
        box.setSelected(!model.hidden().get().contains(layer.title()));
        box.setOnAction(event -> {
            Set<String> hidden = new HashSet<>(model.hidden().get());
            if (box.isSelected()) {
                hidden.remove(layer.title());
            } else {
                hidden.add(layer.title());
            }
            model.hidden().set(hidden);
        });
        return Controls.row(
                box, Controls.spacer(), Controls.rigid(Controls.label(Words.number(layer.count()), "muted", "fine")));
    }

    private Node pile(List<MapMarker> pile) {
        Key first = pile.get(0).key();
        Hyperlink link = new Hyperlink(pile.size() + " × " + pile.get(0).type());
        link.setMnemonicParsing(false);
        link.setOnAction(event -> {
            session.selection().select(first);
            model.centreSelected();
        });
        Button keep = new Action("Keep one", null, () -> {
                    Key kept = pile.stream()
                            .map(MapMarker::key)
                            .filter(key ->
                                    key.equals(session.selection().selected().get()))
                            .findFirst()
                            .orElse(first);
                    delete.accept(pile.stream()
                            .map(MapMarker::key)
                            .filter(key -> !key.equals(kept))
                            .toList());
                })
                .button(Styles.SMALL);
        keep.setTooltip(Tips.of(
                "Keeps the selected copy, or the first if none is selected, and stages the deletion of the others"));
        return Controls.row(link, Controls.spacer(), keep);
    }
}
