package dendro.views.session;

import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Where the user is, and has been: a screen, and on the Saves screen a save. */
public final class Navigation {
    private static final int MOST_PLACES = 100;

    private final Selection selection;
    private final UnsentEdits unsent;
    private final ReadOnlyObjectWrapper<Screen> screen = new ReadOnlyObjectWrapper<>(Screen.OVERVIEW);
    private final ObjectProperty<@Nullable Key> beside = new SimpleObjectProperty<>();
    private final ReadOnlyBooleanWrapper canGoBack = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper canGoForward = new ReadOnlyBooleanWrapper();
    private final Deque<Place> earlier = new ArrayDeque<>();
    private final Deque<Place> later = new ArrayDeque<>();
    private final List<Consumer<ProjectEdit>> projectEditors = new ArrayList<>();
    private final List<Consumer<Filter>> tables = new ArrayList<>();
    private final List<BiConsumer<String, List<Key>>> actionRunners = new ArrayList<>();
    private Place current = new Place(Screen.OVERVIEW, null);
    private boolean moving;

    private record Place(Screen screen, @Nullable Key save) {}

    Navigation(Selection selection, UnsentEdits unsent) {
        this.selection = selection;
        this.unsent = unsent;
        selection.selected().addListener((unused, old, key) -> remember());
    }

    public ReadOnlyObjectProperty<Screen> screen() {
        return screen.getReadOnlyProperty();
    }

    /** The save in the right half of the Saves screen; null while that isn't split. */
    public ObjectProperty<@Nullable Key> beside() {
        return beside;
    }

    public ReadOnlyBooleanProperty canGoBack() {
        return canGoBack.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty canGoForward() {
        return canGoForward.getReadOnlyProperty();
    }

    public void go(Screen to) {
        moveTo(new Place(to, null));
        remember();
    }

    public void show(Key key) {
        moveTo(new Place(Screen.SAVES, key));
        remember();
    }

    /** Goes to a value of a save, and gives its tree the keyboard. */
    public void show(Key key, JsonPath path) {
        show(key);
        selection.whenRead(() -> {
            Inspection seen = selection.inspection().get();
            if (seen != null && seen.save().root() != null) {
                selection.showInTree(path);
            }
        });
        selection.inspect();
    }

    public void showInTable(Filter filter) {
        go(Screen.TABLE);
        tables.forEach(table -> table.accept(filter));
    }

    /** @param name empty for whichever action was used last */
    public void runAction(String name, List<Key> saves) {
        go(Screen.ACTIONS);
        actionRunners.forEach(runner -> runner.accept(name, saves));
    }

    public void onRunAction(BiConsumer<String, List<Key>> runner) {
        actionRunners.add(runner);
    }

    public void onShowInTable(Consumer<Filter> table) {
        tables.add(table);
    }

    /** Shows an edit of the project file on the Migrations screen, where it waits to be saved. */
    public void editProject(ProjectEdit edit) {
        go(Screen.MIGRATIONS);
        projectEditors.forEach(editor -> editor.accept(edit));
    }

    public void onEditProject(Consumer<ProjectEdit> editor) {
        projectEditors.add(editor);
    }

    public void back() {
        step(earlier, later);
    }

    public void forward() {
        step(later, earlier);
    }

    /** Goes to one of the saves that an undo changed, since a change that can't be seen would be a surprise later. */
    void showOneOf(Set<Key> keys) {
        if (keys.isEmpty()) {
            return;
        }
        Key shown = selection.selected().get();
        Key other = beside.get();
        boolean inSight = (shown != null && keys.contains(shown)) || (other != null && keys.contains(other));
        boolean showsChanges = screen.get() == Screen.REVIEW || screen.get() == Screen.TABLE;
        moveTo(new Place(
                showsChanges ? screen.get() : Screen.SAVES,
                inSight ? null : keys.iterator().next()));
        remember();
    }

    private void step(Deque<Place> from, Deque<Place> to) {
        if (!from.isEmpty()) {
            to.push(current);
            current = from.pop();
            moveTo(current);
            showSteps();
        }
    }

    private void moveTo(Place place) {
        unsent.send();
        moving = true;
        screen.set(place.screen);
        if (place.save != null) {
            selection.select(place.save);
        }
        moving = false;
    }

    private void remember() {
        Place now = new Place(
                screen.get(),
                screen.get() == Screen.SAVES ? selection.selected().get() : null);
        if (moving || now.equals(current)) {
            return;
        }
        if (current.screen != Screen.SAVES || current.save != null) {
            earlier.push(current);
        }
        if (earlier.size() > MOST_PLACES) {
            earlier.removeLast();
        }
        later.clear();
        current = now;
        showSteps();
    }

    private void showSteps() {
        canGoBack.set(!earlier.isEmpty());
        canGoForward.set(!later.isEmpty());
    }
}
