package dendro.views.map;

import dendro.model.game.MapMarker;
import dendro.model.game.ReferenceGraph;
import dendro.model.game.WorldPoint;
import dendro.model.game.ZoneDrawing;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Which zone shows, from where, and with which of its layers. */
final class MapModel {
    private static final double REACH = 9;

    private final SourceState source;
    private final Selection selection;
    private final Edits edits;
    private final Notices notices;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<List<ReferenceGraph.Zone>> zones = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<ZoneDrawing> plot = new ReadOnlyObjectWrapper<>(ZoneDrawing.EMPTY);
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(new Camera(0, 0, 1, 0, 0));
    private final ObjectProperty<Set<String>> hidden = new SimpleObjectProperty<>(Set.of());
    private final BooleanProperty lines = new SimpleBooleanProperty(true);
    private final ObjectProperty<@Nullable Lift> lifted = new SimpleObjectProperty<>();
    private final BooleanProperty blank = new SimpleBooleanProperty();
    private boolean[] layerShown = new boolean[0];
    private ReferenceGraph plotted = ReferenceGraph.EMPTY;
    private ReferenceGraph beforeMove = ReferenceGraph.EMPTY;
    private ReferenceGraph.@Nullable Zone chosen;
    private @Nullable Key followed;
    private boolean steered;
    private int unanswered;

    /** A pin that is drawn away from its saved spot, while it is dragged and until its move is staged. */
    record Lift(Key key, WorldPoint spot, boolean dropped) {}

    private record Loaded(ReferenceGraph graph, List<ReferenceGraph.Zone> zones, ZoneDrawing plot) {}

    MapModel(SourceState source, Selection selection, Edits edits, Notices notices) {
        this.source = source;
        this.selection = selection;
        this.edits = edits;
        this.notices = notices;
        lane = source.tasks().lane();
        hidden.addListener((unused, old, now) -> layerShown = shownLayers(plot.get()));
    }

    ReadOnlyObjectProperty<List<ReferenceGraph.Zone>> zones() {
        return zones.getReadOnlyProperty();
    }

    /** Whether the source turned out to have no zone at all. */
    ObservableValue<Boolean> blank() {
        return blank;
    }

    ReadOnlyObjectProperty<ZoneDrawing> plot() {
        return plot.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Camera> camera() {
        return camera;
    }

    /** The titles of the layers that are filtered out. */
    ObjectProperty<Set<String>> hidden() {
        return hidden;
    }

    BooleanProperty lines() {
        return lines;
    }

    ObjectProperty<@Nullable Lift> lifted() {
        return lifted;
    }

    /** The selected save's number in the plot, or -1. */
    int selected() {
        return plot.get().numberOf(selection.selected().get());
    }

    boolean isShown(int number) {
        return layerShown[plot.get().layerOf(number)];
    }

    void choose(ReferenceGraph.Zone zone) {
        chosen = zone;
        reload();
    }

    /** Goes to the selected save's zone when the selection has changed, and otherwise stays. */
    void reload() {
        Key key = selection.selected().get();
        boolean follows = !Objects.equals(key, followed);
        ReferenceGraph.Zone wanted = chosen;
        Loaded known = new Loaded(plotted, zones.get(), plot.get());
        lane.run(() -> load(source.workspace().links().graph(), follows ? key : null, wanted, known), loaded -> {
            boolean elsewhere = !loaded.plot.zone().equals(plot.get().zone());
            Lift lift = lifted.get();
            int number = loaded.plot.numberOf(lift == null ? null : lift.key);
            if (lift != null
                    && lift.dropped
                    && unanswered == 0
                    && (number < 0
                            || loaded.graph != beforeMove
                            || loaded.plot.spot(number).equals(lift.spot))) {
                lifted.set(null);
            }
            plotted = loaded.graph;
            chosen = loaded.plot.size() == 0 && !loaded.plot.zone().saved() ? null : loaded.plot.zone();
            layerShown = shownLayers(loaded.plot);
            zones.set(loaded.zones);
            blank.set(loaded.zones.isEmpty());
            plot.set(loaded.plot);
            followed = selected() >= 0 || (key != null && key.kind() != Kind.ITEM && !loaded.zones.isEmpty())
                    ? key
                    : followed;
            if (elsewhere || (!steered && loaded.plot.size() != known.plot.size())) {
                frameAll();
            } else if (follows
                    && selected() >= 0
                    && !camera.get().shows(loaded.plot.x(selected()), loaded.plot.y(selected()))) {
                centreSelected();
            }
        });
    }

    void resize(double width, double height) {
        camera.set(camera.get().sized(width, height));
        if (!steered) {
            frameAll();
        }
    }

    void steer(UnaryOperator<Camera> change) {
        steered = true;
        camera.set(change.apply(camera.get()));
    }

    void frameAll() {
        steered = false;
        camera.set(camera.get().framing(plot.get(), this::isShown));
    }

    void centreSelected() {
        int number = selected();
        if (number >= 0) {
            steer(from -> from.over(plot.get().x(number), plot.get().y(number)));
        }
    }

    /** The pin nearest to a point of the screen, or -1. Of several on one spot, the selected one. */
    int at(double across, double down) {
        int found = -1;
        double least = REACH * REACH;
        int selected = selected();
        ZoneDrawing shown = plot.get();
        Camera from = camera.get();
        for (int i = 0; i < shown.size(); i++) {
            double right = from.across(shown.y(i)) - across;
            double below = from.down(shown.x(i)) - down;
            double distance = right * right + below * below;
            if ((distance < least || (distance == least && i == selected)) && isShown(i)) {
                least = distance;
                found = i;
            }
        }
        return found;
    }

    void select(int number) {
        selection.select(plot.get().marker(number).key());
    }

    /** Selects the next pin that passes a test, or with -1 the one before. */
    void step(int direction, IntPredicate among) {
        int size = plot.get().size();
        int start = selected() < 0 && direction < 0 ? 0 : selected();
        IntStream.rangeClosed(1, size)
                .map(i -> Math.floorMod(start + i * direction, size))
                .filter(this::isShown)
                .filter(among)
                .findFirst()
                .ifPresent(this::select);
    }

    /** Where a pin is drawn. */
    WorldPoint spot(int number) {
        Lift lift = lifted.get();
        return lift != null && lift.key.equals(plot.get().marker(number).key())
                ? lift.spot
                : plot.get().spot(number);
    }

    void move(Key key, WorldPoint spot) {
        lifted.set(new Lift(key, spot, true));
        unanswered++;
        edits.change(
                workspace -> {
                    workspace.placement().move(key, spot);
                    return workspace.links().graph();
                },
                stale -> {
                    beforeMove = stale;
                    unanswered--;
                },
                message -> {
                    unanswered--;
                    lifted.set(null);
                    notices.error(message);
                });
    }

    private boolean[] shownLayers(ZoneDrawing of) {
        boolean[] shown = new boolean[of.layers().size()];
        for (int i = 0; i < shown.length; i++) {
            shown[i] = !hidden.get().contains(of.layers().get(i).title());
        }
        return shown;
    }

    private static Loaded load(
            ReferenceGraph graph, @Nullable Key follow, ReferenceGraph.@Nullable Zone wanted, Loaded known) {
        MapMarker pin = follow == null ? null : graph.marker(follow);
        List<ReferenceGraph.Zone> own = pin == null ? List.of() : graph.zonesOf(pin);
        List<ReferenceGraph.Zone> options = own.isEmpty() ? graph.zones() : own;
        ReferenceGraph.Zone zone = options.stream()
                .filter(option -> option.equals(wanted))
                .findFirst()
                .orElse(options.isEmpty() ? null : options.get(0));
        return new Loaded(
                graph,
                graph.zones(),
                zone == null
                        ? ZoneDrawing.EMPTY
                        : graph == known.graph && zone.equals(known.plot.zone()) ? known.plot : graph.plot(zone));
    }
}
