package dendro.views.shell;

import atlantafx.base.theme.Styles;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import dendro.views.palette.Palette;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menus, the open source's name, and the way to the review. */
final class TopBar extends HBox {
    private final WindowMenus own;
    private final Dialogs dialogs;

    /**
     * The commands that are there with or without a source.
     *
     * @param recent opens each recent source and saved connection
     */
    record WindowMenus(
            List<List<Action>> file, List<Action> recent, List<List<Action>> view, List<List<Action>> help) {}

    TopBar(WindowMenus own, Dialogs dialogs) {
        this.own = own;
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
        Map<String, List<List<Action>>> groups = new LinkedHashMap<>();
        if (source == null) {
            groups.put("File", own.file);
            groups.put("View", own.view);
            groups.put("Help", own.help);
            getChildren().setAll(menus(groups));
            return;
        }
        Session session = source.session();
        SourceMenus commands = new SourceMenus(source);
        List<Action> findable = new ArrayList<>();
        Action find = new Action("Find anything", Feather.SEARCH, () -> Palette.show(session, dialogs, findable))
                .on("Shortcut+K");
        groups.put("File", joined(commands.file(), own.file));
        groups.put("Edit", commands.edit());
        groups.put("Character", commands.character());
        groups.put("Go", commands.go());
        groups.put("View", joined(commands.view(), own.view));
        groups.put("Help", own.help);
        groups.values().forEach(menu -> menu.forEach(findable::addAll));
        source.registry().saveCommands(session).forEach(findable::addAll);
        groups.put("Edit", joined(commands.edit(), List.of(List.of(find))));

        Button finder = Controls.named(
                "find", new Action("Find anything   " + find.keys(), Feather.SEARCH, find::run).button("finder"));
        Button review = Controls.named("review", commands.review.button());
        Controls.follow(session.source().stage(), stage -> {
            review.getStyleClass().removeAll(Styles.ACCENT, Styles.FLAT);
            review.getStyleClass().add(stage.changes().isEmpty() ? Styles.FLAT : Styles.ACCENT);
        });
        getChildren()
                .setAll(
                        menus(groups),
                        icons(
                                Controls.named("back", commands.back.iconButton()),
                                Controls.named("forward", commands.forward.iconButton())),
                        Controls.spacer(),
                        name(session),
                        Controls.spacer(),
                        finder,
                        icons(
                                Controls.named("undo", commands.undo.iconButton()),
                                Controls.named("redo", commands.redo.iconButton())),
                        review);
    }

    private static Node icons(Node... buttons) {
        return Controls.styled(Controls.row(buttons), "tight");
    }

    private static Node name(Session session) {
        Realm realm = session.realm();
        Label name =
                Controls.named("source-name", Controls.label(session.workspace().title(), "muted"));
        name.setTooltip(Tips.of(
                realm != null
                        ? realm.connection().summary()
                        : session.workspace().folder().toString()));
        name.setGraphic(new FontIcon(realm != null ? Feather.SERVER : Feather.FOLDER));

        return realm == null
                ? name
                : Controls.row(
                        name,
                        Controls.named(
                                "environment",
                                Controls.badge(realm.connection().label(), Tone.of(realm.connection()))));
    }

    private MenuBar menus(Map<String, List<List<Action>>> groups) {
        MenuBar bar = Controls.rigid(new MenuBar());
        // The underscore marks the letter that opens the menu with Alt.
        groups.forEach((title, actions) -> bar.getMenus()
                .add(new Menu("_" + title, null, Action.items(actions).toArray(MenuItem[]::new))));
        Menu file = bar.getMenus().get(0);
        Menu recent = new Menu("Recent", new FontIcon(Feather.CLOCK));
        file.setOnShowing(event -> {
            recent.getItems().setAll(Action.items(List.of(own.recent)));
            recent.setDisable(own.recent.isEmpty());
        });
        String firstOwn = own.file.get(0).get(0).text().get();
        file.getItems()
                .add(file.getItems().stream().map(MenuItem::getText).toList().indexOf(firstOwn) + 1, recent);
        return bar;
    }

    private static List<List<Action>> joined(List<List<Action>> first, List<List<Action>> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
