package dendro.views.references;

import dendro.model.edit.Holdings;
import dendro.model.game.Pin;
import dendro.model.game.Web;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.schema.Project;
import dendro.model.workspace.Inspection;
import dendro.views.kit.Session;
import dendro.views.kit.Tasks;
import dendro.views.kit.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The selected save's references in both directions. */
final class ReferencesModel {
    private final Session session;
    private final Tasks.Lane lane;
    private final ReadOnlyObjectWrapper<Found> found = new ReadOnlyObjectWrapper<>(new Found(List.of(), List.of()));

    /** @param where where it leads, or why it leads nowhere */
    record Outgoing(Holdings.Link link, @Nullable Key target, String where, Tone tone) {}

    record Found(List<Outgoing> outgoing, List<Web.Referrer> incoming) {}

    ReferencesModel(Session session) {
        this.session = session;
        lane = session.tasks().lane();
    }

    ReadOnlyObjectProperty<Found> found() {
        return found.getReadOnlyProperty();
    }

    void reload() {
        Inspection seen = session.inspection().get();
        if (seen != null) {
            lane.run(
                    () -> find(
                            seen,
                            session.workspace().links().web(),
                            session.workspace().checker().project()),
                    found::set);
        }
    }

    private static Found find(Inspection seen, Web web, Project project) {
        Pin own = web.pin(seen.key());
        List<Outgoing> outgoing = new ArrayList<>();
        for (Holdings.Link link : seen.holdings().links()) {
            Pin target = own == null || link.id().isEmpty() ? null : web.resolve(own, link.id());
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
                        link.id().isEmpty() ? "refers to nothing" : "stands in a level, and has no save",
                        Tone.QUIET));
            } else {
                outgoing.add(new Outgoing(link, null, "no listed item has this id", Tone.WARNING));
            }
        }
        return new Found(outgoing, seen.key().kind() == Kind.ITEM ? web.referrers(Set.of(seen.key())) : List.of());
    }
}
