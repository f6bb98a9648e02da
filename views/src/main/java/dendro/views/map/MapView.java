package dendro.views.map;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.game.MapMarker;
import dendro.model.game.ReferenceGraph;
import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Picker;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The Map tab: the zone of the selected save. */
public final class MapView extends StackPane {
    private static final double ZOOM = 1.5;

    private final Session session;
    private final Dialogs dialogs;
    private final MapModel model;
    private final MapCanvas canvas;

    /**
     * @param spawn what to show of a character, beside the map
     * @param delete stages the deletion of items
     */
    public MapView(
            Session session,
            Dialogs dialogs,
            ObservableValue<Boolean> shown,
            Node spawn,
            Consumer<List<Key>> delete,
            Consumer<JsonPath> showInTree) {
        this.session = session;
        this.dialogs = dialogs;
        model = new MapModel(session.source(), session.selection(), session.edits(), session.notices());
        canvas = new MapCanvas(model, shown, session.selection().selected());
        List<Action> looking = List.of(
                new Action("Zoom in", Feather.ZOOM_IN, () -> zoom(ZOOM)).on("Equals"),
                new Action("Zoom out", Feather.ZOOM_OUT, () -> zoom(1 / ZOOM)).on("Minus"),
                new Action("Show everything", Feather.MAXIMIZE, model::frameAll).on("Home"),
                onSelected("Centre on the selection", Feather.CROSSHAIR, pin -> true, pin -> model.centreSelected())
                        .on("F"));
        List<Action> changing = List.of(
                new Action("New item…", Feather.PLUS, this::create)
                        .on("Insert")
                        .when(() -> model.plot().get().zone().saved(), model.plot()),
                onSelected(
                                "Delete the item",
                                Feather.TRASH_2,
                                MapMarker::isItem,
                                pin -> delete.accept(List.of(pin.key())))
                        .on("Delete"));
        Action.attach(
                canvas,
                List.of(
                        changing,
                        looking,
                        List.of(
                                new Action("Select the next", null, () -> model.step(1, number -> true))
                                        .on("Page Down"),
                                new Action("Select the previous item", null, () -> model.step(-1, number -> true))
                                        .on("Page Up"),
                                onSelected(
                                                "Show in the tree",
                                                null,
                                                pin -> true,
                                                pin -> showInTree.accept(JsonPath.of("data")))
                                        .on("Enter"))));

        Label pointing = Controls.named("map-pointing", Controls.label("", "muted", "fine"));
        pointing.textProperty()
                .bind(canvas.pointing()
                        .map(text -> text.isEmpty() ? "From above, in centimetres: X is up, Y is right" : text));
        HBox bar = Controls.styled(Controls.bar(zoneChoice()), "tight");
        Stream.of(looking, changing).forEach(group -> {
            bar.getChildren().add(new Separator(Orientation.VERTICAL));
            group.forEach(action -> bar.getChildren().add(action.iconButton()));
        });
        bar.getChildren().addAll(Controls.spacer(), pointing);
        ScrollPane side = Controls.styled(
                new ScrollPane(new VBox(
                        spawn,
                        new SelectionPane(session, model, shown),
                        new LayersPane(session, model, canvas.inks(), delete))),
                "map-side");
        side.setFitToWidth(true);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Node none = Controls.empty(
                Feather.MAP,
                "There is nothing to draw",
                "A zone shows here once the game has saved an item in it, or a character's last location.");
        none.setMouseTransparent(true);
        none.visibleProperty().bind(model.blank());
        HBox body = new HBox(Controls.grow(new StackPane(canvas, none)), side);
        body.setMinHeight(0);
        getChildren().add(new VBox(bar, unlistedBanner(), Controls.grow(body)));
        Controls.whileShown(
                shown,
                model::reload,
                session.source().listRevision(),
                session.selection().selected());
    }

    private Node unlistedBanner() {
        Action more = new Action(
                "List more",
                null,
                () -> session.edits()
                        .change(
                                workspace -> {
                                    requireNonNull(workspace.realm()).listMore();
                                    return workspace;
                                },
                                unused -> {}));
        Node banner = Controls.banner(
                Tone.INFO,
                "The realm has more saves than are listed, and only the listed ones are drawn.",
                more.button(Styles.SMALL));
        Controls.follow(
                model.plot(),
                unused -> Controls.show(
                        banner, !session.workspace().links().unlisted().isEmpty()));
        return banner;
    }

    private Node zoneChoice() {
        ChoiceBox<ReferenceGraph.Zone> choice = Controls.named("map-zone", new ChoiceBox<>());
        choice.setAccessibleText("Map or zone");
        model.zones().addListener((unused, old, zones) -> {
            choice.getItems().setAll(zones);
            choice.setValue(model.plot().get().zone());
        });
        model.plot().addListener((unused, old, plot) -> choice.setValue(plot.zone()));
        choice.valueProperty().addListener((unused, old, zone) -> {
            if (zone != null && !zone.equals(model.plot().get().zone())) {
                model.choose(zone);
            }
        });
        return choice;
    }

    private void zoom(double factor) {
        model.steer(camera -> camera.zoomed(factor, camera.width() / 2, camera.height() / 2));
    }

    private void create() {
        ZoneDrawing plot = model.plot().get();
        WorldPoint spot = canvas.target();
        Form form = new Form(dialogs, "The item is created at " + spot + ", with its type's defaults.");
        Picker<String> types = form.add(
                "Type",
                new Picker<>(
                        session.tasks(),
                        "Find a type",
                        () -> {
                            List<String> described =
                                    session.workspace().placement().types();
                            Stream<String> known = described.isEmpty()
                                    ? plot.layers().stream()
                                            .map(ZoneDrawing.Layer::type)
                                            .filter(type -> !type.isEmpty())
                                    : described.stream();
                            return known.map(type -> new Picker.Choice<>(type, type, "", null))
                                    .toList();
                        },
                        text -> List.of(new Picker.Choice<>(text, text, "as typed", null))));
        TextField id = Controls.named("item-id", form.text("Id (leave empty for a new one)", ""));
        form.show(
                "New item in " + plot.zone(),
                "Create",
                () -> types.choose(form, type -> {
                    String name = id.getText().isBlank() ? UUID.randomUUID().toString() : id.getText();
                    session.edits()
                            .change(
                                    workspace -> workspace
                                            .placement()
                                            .create(plot.zone().key(), type, name, spot),
                                    key -> {
                                        form.close();
                                        session.selection().select(key);
                                    },
                                    form::fail);
                }));
    }

    private Action onSelected(
            String text, @Nullable Ikon icon, Predicate<MapMarker> applies, Consumer<MapMarker> handler) {
        return new Action(text, icon, () -> handler.accept(model.plot().get().marker(model.selected())))
                .when(
                        () -> model.selected() >= 0
                                && applies.test(model.plot().get().marker(model.selected())),
                        model.plot(),
                        session.selection().selected());
    }
}
