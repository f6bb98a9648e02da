package dendro.views.table;

import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.session.Screen;
import dendro.views.session.Session;

/** Adds the Table screen. */
public final class TableFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        LazyScreen<TableScreen> table = registry.addScreen(Screen.TABLE, shown -> {
            Session rows = session.withOwnSelection();
            return new TableScreen(
                    rows, registry.dialogs(), registry.others().settings(), registry.saveCommands(rows), shown);
        });
        session.navigation().onShowInTable(filter -> table.view().show(filter));
    }
}
