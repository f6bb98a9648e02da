package dendro.views.references;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.edit.SaveContainers;
import dendro.model.game.MapMarker;
import dendro.model.game.ReferenceGraph;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.Project;
import dendro.views.kit.Tone;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The selected save's references in both directions. */
final class ReferencesModel {
    private final SourceState source;
    private final Selection selection;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<Found> found =
            new ReadOnlyObjectWrapper<>(new Found(List.of(), List.of(), false));
    private Map<Key, List<ReferenceGraph.Referrer>> searched = Map.of();

    /** @param where where it leads, or why it leads nowhere */
    record Outgoing(SaveContainers.Link link, @Nullable Key target, String where, Tone tone) {}

    /** @param partial whether saves that aren't listed may refer to it too */
    record Found(List<Outgoing> outgoing, List<ReferenceGraph.Referrer> incoming, boolean partial) {}

    ReferencesModel(SourceState source, Selection selection) {
        this.source = source;
        this.selection = selection;
        lane = source.tasks().lane();
    }

    ReadOnlyObjectProperty<Found> found() {
        return found.getReadOnlyProperty();
    }

    void reload() {
        Inspection seen = selection.inspection().get();
        if (seen != null) {
            List<ReferenceGraph.Referrer> everywhere = searched.get(seen.key());
            lane.run(() -> find(seen, everywhere), found::set);
        }
    }

    /** Reads the whole realm for what refers to the selected item. */
    void searchEverywhere() {
        Key item = requireNonNull(selection.selected().get());
        source.tasks()
                .job(
                        "Looking for references to " + item.id(),
                        false,
                        progress -> source.workspace().links().referrers(Set.of(item), progress),
                        referrers -> {
                            searched = Map.of(item, referrers);
                            reload();
                        });
    }

    private Found find(Inspection seen, @Nullable List<ReferenceGraph.Referrer> everywhere) {
        ReferenceGraph graph = source.workspace().links().graph();
        Project project = source.workspace().checker().project();
        MapMarker own = graph.marker(seen.key());
        List<Outgoing> outgoing = new ArrayList<>();
        for (SaveContainers.Link link : seen.holdings().links()) {
            MapMarker target = own == null || link.id().isEmpty() ? null : graph.resolve(own, link.id());
            if (target != null) {
                outgoing.add(new Outgoing(
                        link,
                        target.key(),
                        target.type() + " in " + target.key().place(),
                        Tone.GOOD));
            } else if (link.id().isEmpty() || project.isPlaced(link.id())) {
                outgoing.add(new Outgoing(
                        link,
                        null,
                        link.id().isEmpty() ? "refers to nothing" : "placed in a level, and has no save",
                        Tone.QUIET));
            } else {
                outgoing.add(new Outgoing(link, null, "no listed item has this id", Tone.WARNING));
            }
        }
        if (everywhere != null || seen.key().kind() != Kind.ITEM) {
            return new Found(outgoing, requireNonNullElse(everywhere, List.of()), false);
        }
        return new Found(
                outgoing,
                graph.referrers(Set.of(seen.key())),
                !source.workspace().links().unlisted().isEmpty());
    }
}
