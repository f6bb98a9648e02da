package dendro.views.map;

import dendro.model.DendroException;
import dendro.model.edit.OutlineNode;
import dendro.model.edit.ValueInput;
import dendro.model.game.WorldPoint;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.SchemaVersion;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The selected item's place, to type over, and a glance at its data. */
final class SelectionPane extends VBox {
    private static final List<String> AXES = List.of("X", "Y", "Z", "Yaw");
    private static final int MOST_VALUES = 8;

    private final Session session;
    private final MapModel model;
    private final List<TextField> fields = new ArrayList<>();
    private final GridPane values = Controls.styled(new GridPane(), "map-values");
    private final Label complaint = Tone.DANGER.on(Controls.wrapped("", "fine"));
    private @Nullable Key key;
    private WorldPoint spot = new WorldPoint(0, 0, 0, 0);

    SelectionPane(Session session, MapModel model, ObservableValue<Boolean> shown) {
        this.session = session;
        this.model = model;
        setId("map-selection");
        getStyleClass().add("map-section");
        GridPane place = Controls.styled(new GridPane(), "map-values");
        for (String axis : AXES) {
            TextField field =
                    Controls.named("spot-" + axis.toLowerCase(Locale.ROOT), Controls.styled(new TextField(), "mono"));
            field.setAccessibleText(axis);
            field.setPrefColumnCount(8);
            field.setOnAction(event -> commit());
            field.focusedProperty().addListener((unused, had, has) -> {
                if (!has) {
                    commit();
                }
            });
            place.addRow(fields.size() / 2, Controls.rigid(Controls.label(axis, "muted", "fine")), field);
            fields.add(field);
        }
        getChildren().addAll(Controls.label("LOCATION", "caption"), place, complaint, values);
        session.edits().beforeLeaving(this::commit);
        Controls.whileShown(
                shown,
                this::show,
                session.selection().inspection(),
                session.selection().selected(),
                model.plot(),
                model.lifted());
    }

    private void show() {
        int number = model.selected();
        Controls.show(this, number >= 0);
        Key now = number < 0 ? null : model.plot().get().marker(number).key();
        // Live movement must not wipe what is being typed.
        if (!Objects.equals(now, key)
                || (typed().equals(texts()) && fields.stream().noneMatch(Node::isFocused))) {
            key = now;
            spot = number < 0 ? spot : model.spot(number);
            IntStream.range(0, fields.size())
                    .filter(i -> !typed().get(i).equals(texts().get(i)))
                    .forEach(i -> fields.get(i).setText(texts().get(i)));
            Controls.show(complaint, false);
        }
        Inspection seen = session.selection().inspection().get();
        OutlineNode data = seen == null || seen.key().kind() != Kind.ITEM
                ? null
                : seen.outline().node(JsonPath.of("data"));
        values.getChildren().clear();
        Stream.ofNullable(data)
                .flatMap(node -> node.children().stream())
                .filter(node -> !node.name().equals(SchemaVersion.KEY))
                .limit(MOST_VALUES)
                .forEach(node -> values.addRow(
                        values.getRowCount(),
                        Controls.rigid(Controls.oneLine(node.name(), "muted", "fine")),
                        Controls.oneLine(node.display(), "mono")));
    }

    private void commit() {
        List<String> typed = typed();
        List<String> before = texts();
        if (key == null || typed.equals(before)) {
            return;
        }
        try {
            // The axes that weren't typed in may have moved on meanwhile.
            int number = model.selected();
            spot = number >= 0 && model.plot().get().marker(number).key().equals(key) ? model.spot(number) : spot;
            double[] parts = parts().toArray();
            IntStream.range(0, parts.length)
                    .filter(i -> !typed.get(i).equals(before.get(i)))
                    .forEach(i -> parts[i] = Math.max(
                                    -Float.MAX_VALUE,
                                    Math.min(
                                            Float.MAX_VALUE,
                                            ValueInput.number(typed.get(i)).doubleValue()))
                            + 0.0);
            spot = new WorldPoint(parts[0], parts[1], parts[2], parts[3]);
            IntStream.range(0, fields.size()).forEach(i -> fields.get(i).setText(texts().get(i)));
            model.move(key, spot);
        } catch (DendroException e) {
            complaint.setText(e.getMessage());
            Controls.show(complaint, true);
        }
    }

    private List<String> typed() {
        return fields.stream().map(TextField::getText).toList();
    }

    private List<String> texts() {
        return parts().mapToObj(part -> JsonNumber.of(BigDecimal.valueOf(part).setScale(1, RoundingMode.HALF_UP))
                        .text())
                .toList();
    }

    private DoubleStream parts() {
        return DoubleStream.of(spot.x(), spot.y(), spot.z(), spot.yaw());
    }
}
