package dendro.views.map;

import dendro.model.save.Kind;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.session.ItemDeletion;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** Adds a save's Map tab, and the commands that move characters and delete items. */
public final class MapFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Dialogs dialogs = registry.dialogs();
        registry.addTab(new SaveTab(
                40,
                "Map",
                (session, shown) -> new MapView(
                        session,
                        dialogs,
                        shown,
                        new SpawnPane(session, new SpawnActions(session, dialogs), shown),
                        new ItemDeletion(session, dialogs)::delete,
                        session.selection()::showInTree)));
        registry.addSaveCommands(
                40, session -> List.of(new SpawnActions(session, dialogs).moveToSpawn(), deletion(session, dialogs)));
    }

    private static Action deletion(Session session, Dialogs dialogs) {
        Selection selection = session.selection();
        return new Action(
                        session.realm() == null ? "Delete item" : "Mark the item destroyed",
                        Feather.TRASH_2,
                        () -> new ItemDeletion(session, dialogs).delete(selection.chosen()))
                .when(
                        () -> !session.source().locked().get()
                                && selection.chosen().stream().anyMatch(key -> key.kind() == Kind.ITEM),
                        selection.selected(),
                        selection.highlighted(),
                        session.source().locked());
    }
}
