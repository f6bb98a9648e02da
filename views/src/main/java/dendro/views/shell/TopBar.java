package dendro.views.shell;

import atlantafx.base.theme.Styles;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.palette.Palette;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menus, the open source's name, and the way to the review. */
final class TopBar extends HBox {
    private final List<List<Action>> file;
    private final Action theme;
    private final List<List<Action>> help;
    private final Dialogs dialogs;

    /** @param file the File menu, which is there with or without a source */
    TopBar(List<List<Action>> file, Action theme, List<List<Action>> help, Dialogs dialogs) {
        this.help = help;
        this.file = file;
        this.theme = theme;
        this.dialogs = dialogs;
        getStyleClass().addAll("row", "top-bar");
    }

    void show(@Nullable SourceView source) {
        // A menu that merely leaves the scene would keep its shortcuts.
        getChildren().stream()
                .filter(MenuBar.class::isInstance)
                .forEach(old -> ((MenuBar) old)
                        .getMenus()
                        .forEach(menu -> menu.getItems().clear()));
        MenuBar menus = Controls.rigid(new MenuBar());
        List<List<Action>> view = new ArrayList<>(source == null ? List.of() : source.viewMenu());
        view.add(List.of(theme));
        if (source == null) {
            menus.getMenus().addAll(menu("File", file), menu("View", view), menu("Help", help));
            getChildren().setAll(menus);
            return;
        }
        Action review = source.review();
        Action toReview = new Action("Review and push", Feather.UPLOAD, review::run).on("Shortcut+S");
        Map<String, List<List<Action>>> groups = new LinkedHashMap<>();
        Action find = new Action(
                        "Find anything",
                        Feather.SEARCH,
                        () -> Palette.show(
                                source.session(),
                                dialogs,
                                Stream.concat(groups.values().stream(), Stream.of(source.saveActions()))
                                        .flatMap(List::stream)
                                        .flatMap(List::stream)
                                        .toList(),
                                source::showInTable))
                .on("Shortcut+K");
        groups.put(
                "File",
                Stream.concat(Stream.of(List.of(toReview, source.reload()), source.realmActions()), file.stream())
                        .toList());
        groups.put("Edit", source.editMenu());
        groups.put("Character", source.characterMenu());
        groups.put("View", view);
        groups.put("Help", help);
        groups.forEach((title, actions) -> menus.getMenus()
                .add(menu(
                        title,
                        title.equals("Edit")
                                ? Stream.concat(actions.stream(), Stream.of(List.of(find)))
                                        .toList()
                                : actions)));
        Button finder = Controls.named(
                "find",
                new Action("Find a save, value or command   " + find.keys(), Feather.SEARCH, find::run)
                        .button("finder"));
        finder.setMinWidth(0);
        Label name = Controls.named(
                "source-name", Controls.label(source.session().workspace().title(), "muted"));
        Realm realm = source.session().realm();
        name.setTooltip(Tips.of(
                realm != null
                        ? realm.connection().summary()
                        : source.session().workspace().folder().toString()));
        name.setGraphic(new FontIcon(realm != null ? Feather.SERVER : Feather.FOLDER));
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button button = Controls.named("review", review.button());
        Controls.follow(source.session().stage(), stage -> {
            button.getStyleClass().removeAll(Styles.ACCENT, Styles.FLAT);
            button.getStyleClass().add(stage.changes().isEmpty() ? Styles.FLAT : Styles.ACCENT);
        });
        List<Action> steps = source.editMenu().get(0);
        getChildren()
                .setAll(
                        menus,
                        Controls.spacer(),
                        name,
                        Controls.spacer(),
                        finder,
                        Controls.named("undo", steps.get(0).iconButton()),
                        Controls.named("redo", steps.get(1).iconButton()),
                        button);
        if (realm != null) {
            getChildren()
                    .add(
                            getChildren().indexOf(name) + 1,
                            Controls.named(
                                    "environment",
                                    Controls.badge(realm.connection().label(), Tone.of(realm.connection()))));
        }
    }

    private static Menu menu(String title, List<List<Action>> groups) {
        // The underscore marks the letter that opens the menu with Alt.
        return new Menu("_" + title, null, Action.items(groups).toArray(MenuItem[]::new));
    }
}
