package dendro.views.snapshots;

import dendro.model.push.Role;
import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.session.Screen;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** Adds the Snapshots screen, and the command that takes a snapshot of some saves. */
public final class SnapshotsFeature implements Feature {
    @Override
    public void register(Registry registry) {
        LazyScreen<SnapshotsView> view = registry.addScreen(
                Screen.SNAPSHOTS, shown -> new SnapshotsView(registry.session(), registry.dialogs(), shown));
        registry.addSaveCommands(
                30,
                session -> List.of(new Action(
                                "Snapshot…",
                                Feather.CAMERA,
                                () -> view.view().take(session.selection().chosen()))
                        .when(
                                () -> session.selection().selected().get() != null
                                        && session.source().hasRole(Role.ADMIN),
                                session.selection().selected())));
    }
}
