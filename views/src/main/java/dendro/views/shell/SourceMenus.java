package dendro.views.shell;

import dendro.model.Words;
import dendro.model.change.Stage;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;
import dendro.views.session.Navigation;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The commands of the menus and the top bar that need an open source. */
final class SourceMenus {
    final Action undo;
    final Action redo;
    final Action back;
    final Action forward;
    final Action review;

    private final SourceView view;
    private final Session session;

    SourceMenus(SourceView view) {
        this.view = view;
        session = view.session();
        Navigation navigation = session.navigation();
        undo = step("Undo", Feather.CORNER_UP_LEFT, session.edits()::undo, Stage.State::undo)
                .on("Shortcut+Z");
        redo = step("Redo", Feather.CORNER_UP_RIGHT, session.edits()::redo, Stage.State::redo)
                .on("Shortcut+Y");
        back = new Action("Back", Feather.ARROW_LEFT, navigation::back)
                .on("Alt+Left")
                .when(navigation.canGoBack()::get, navigation.canGoBack());
        forward = new Action("Forward", Feather.ARROW_RIGHT, navigation::forward)
                .on("Alt+Right")
                .when(navigation.canGoForward()::get, navigation.canGoForward());
        review = new Action("Review", Feather.UPLOAD, () -> navigation.go(Screen.REVIEW)).on("Shortcut+S");
        review.text()
                .bind(session.source()
                        .stage()
                        .map(stage -> stage.changes().isEmpty()
                                ? "No changes"
                                : "Review " + Words.count(stage.changes().size(), "change")));
    }

    List<List<Action>> file() {
        return withRegistered(
                "File",
                List.of(List.of(
                        new Action("Review and push", Feather.UPLOAD, review::run).on("Shortcut+S"),
                        new Action("Read everything again", Feather.REFRESH_CW, view::reload).on("F5"))));
    }

    List<List<Action>> edit() {
        return withRegistered(
                "Edit",
                List.of(
                        List.of(undo, redo),
                        List.of(
                                onSaves("Find in this save", Feather.SEARCH, SavesScreen::focusSearch)
                                        .on("Shortcut+F"),
                                onSaves("Filter the saves", Feather.FILTER, SavesScreen::focusFilter)
                                        .on("Shortcut+L"))));
    }

    List<List<Action>> character() {
        return view.registry().menu("Character");
    }

    List<List<Action>> go() {
        List<Action> screens = new ArrayList<>();
        for (Screen screen : view.registry().screens().keySet()) {
            screens.add(new Action(
                            screen.title(),
                            screen.icon(),
                            () -> session.navigation().go(screen))
                    .on(screen.shortcut()));
        }
        List<Action> tabs = new ArrayList<>();
        for (SaveTab tab : view.registry().tabs()) {
            Action open = onSaves(
                    tab.title() + " of this save",
                    null,
                    saves -> session.selection().openTab(tab.title()));
            int number = tabs.size() + 1;
            tabs.add(number < 10 ? open.on("Shortcut+Shift+" + number) : open);
        }
        return List.of(List.of(back, forward), screens, tabs);
    }

    List<List<Action>> view() {
        return List.of(
                List.of(
                        onSaves(
                                        "Keep this save open in a tab",
                                        Feather.PLUS,
                                        saves -> saves.open().keepSelected())
                                .on("Shortcut+T"),
                        onSaves("Next tab", null, saves -> saves.open().step(1)).on("Shortcut+Close Bracket"),
                        onSaves("Previous tab", null, saves -> saves.open().step(-1))
                                .on("Shortcut+Open Bracket"),
                        onSaves("Close this tab", null, saves -> saves.open().closeSelected())
                                .on("Shortcut+F4")),
                List.of(
                        onSaves(
                                        "Split or unsplit the view",
                                        Feather.COLUMNS,
                                        saves -> saves.open().toggleSplit())
                                .on("Shortcut+Shift+B"),
                        onSaves("Show or hide the list of saves", Feather.SIDEBAR, SavesScreen::toggleList)
                                .on("Shortcut+B")));
    }

    private List<List<Action>> withRegistered(String title, List<List<Action>> own) {
        return Stream.concat(own.stream(), view.registry().menu(title).stream()).toList();
    }

    private Action step(String verb, Ikon icon, Runnable handler, Function<Stage.State, @Nullable String> label) {
        ReadOnlyObjectProperty<Stage.State> stage = session.source().stage();
        Action action = new Action(verb, icon, handler).when(() -> label.apply(stage.get()) != null, stage);
        action.text().bind(stage.map(now -> label.apply(now) == null ? verb : verb + ": " + label.apply(now)));
        return action;
    }

    private Action onSaves(String text, @Nullable Ikon icon, Consumer<SavesScreen> handler) {
        return new Action(text, icon, () -> {
            session.navigation().go(Screen.SAVES);
            handler.accept(view.saves());
        });
    }
}
