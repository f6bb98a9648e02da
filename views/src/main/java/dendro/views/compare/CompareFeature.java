package dendro.views.compare;

import dendro.views.feature.Feature;
import dendro.views.feature.LazyScreen;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.session.Screen;
import dendro.views.session.Selection;
import dendro.views.session.Session;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.kordamp.ikonli.feather.Feather;

/** Adds the Compare screen, and the commands that compare and copy saves. */
public final class CompareFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Dialogs dialogs = registry.dialogs();
        LazyScreen<CompareView> view = registry.addScreen(
                Screen.COMPARE, shown -> new CompareView(registry.session(), dialogs, registry.others(), shown));
        CopyDialog copy = new CopyDialog(registry.session(), dialogs, registry.others());
        Function<Session, List<Action>> commands = session -> {
            Selection selection = session.selection();
            return List.of(
                    new Action("Compare with…", Feather.COLUMNS, () -> {
                                session.navigation().go(Screen.COMPARE);
                                view.view().show(selection.chosen());
                            })
                            .when(
                                    () -> Set.of(1, 2)
                                            .contains(selection.chosen().size()),
                                    selection.selected(),
                                    selection.highlighted()),
                    new Action(
                                    "Copy to another source or a file…",
                                    Feather.SHARE,
                                    () -> copy.show(selection.chosen().get(0)))
                            .when(() -> selection.chosen().size() == 1, selection.selected(), selection.highlighted()));
        };
        registry.addSaveCommands(50, commands);
        registry.addToMenu("Edit", commands.apply(registry.session()));
    }
}
