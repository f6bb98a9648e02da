package dendro.views.inventory;

import dendro.model.save.ProblemKind;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import java.util.List;

/** Adds a save's Inventory tab. */
public final class InventoryFeature implements Feature {
    private static final String TITLE = "Inventory";

    @Override
    public void register(Registry registry) {
        registry.addTab(new SaveTab(
                20,
                TITLE,
                (session, shown) ->
                        new InventoryView(session, registry.dialogs(), shown, session.selection()::showInTree)));
        registry.addFix(session -> new Duplicates(session, registry.dialogs()).find(), ProblemKind.DUPLICATE_INSTANCE);
        registry.addSaveCommands(25, session -> List.of(new Duplicates(session, registry.dialogs()).find()));
        registry.addFix(
                session -> new Action(
                        "Show the inventory", null, () -> session.selection().openTab(TITLE)),
                ProblemKind.CONTAINER_RULE,
                ProblemKind.UNKNOWN_ITEM,
                ProblemKind.RETIRED_ITEM,
                ProblemKind.DUPLICATE_INSTANCE);
    }
}
