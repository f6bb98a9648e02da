package dendro.views.session;

import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.workspace.Realm;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The save that one pane shows, kept current, and the saves that commands act on. */
public final class Selection {
    /** The title of the tab that shows a save's values. */
    public static final String TREE = "Tree";

    public static final String MIGRATION = "Migration";

    /** The title of the tab that shows a SaveGame or blob as a file. */
    public static final String FILE = "File";

    private final SourceState source;
    private final UnsentEdits unsent;
    private final Tasks.Lane inspecting;
    private final ReadOnlyObjectWrapper<@Nullable Key> selected = new ReadOnlyObjectWrapper<>();
    private final ReadOnlyObjectWrapper<@Nullable Inspection> inspection = new ReadOnlyObjectWrapper<>();
    private final ObjectProperty<List<Key>> highlighted = new SimpleObjectProperty<>(List.of());
    private final List<Consumer<JsonPath>> revealers = new ArrayList<>();
    private final List<Consumer<String>> tabOpeners = new ArrayList<>();
    private Runnable onceRead = () -> {};

    Selection(SourceState source, UnsentEdits unsent) {
        this.source = source;
        this.unsent = unsent;
        inspecting = source.tasks().lane();
        source.onChange(changed -> {
            Key key = selected.get();
            if (key != null && changed.test(key)) {
                inspect();
            }
        });
    }

    public ReadOnlyObjectProperty<@Nullable Key> selected() {
        return selected.getReadOnlyProperty();
    }

    /** The selected save, once it has been read. */
    public ReadOnlyObjectProperty<@Nullable Inspection> inspection() {
        return inspection.getReadOnlyProperty();
    }

    /** The rows that are selected in a list of saves. The list sets this. */
    public ObjectProperty<List<Key>> highlighted() {
        return highlighted;
    }

    /** The saves that a command acts on: the highlighted ones, or else the one that shows. */
    public List<Key> chosen() {
        Key shown = selected.get();
        return highlighted.get().isEmpty() && shown != null ? List.of(shown) : highlighted.get();
    }

    public void select(@Nullable Key key) {
        if (!Objects.equals(key, selected.get())) {
            unsent.send();
            onceRead = () -> {};
            selected.set(key);
            inspect();
        }
    }

    /** Asks the tab that shows to unfold and select a value. */
    public void reveal(JsonPath path) {
        revealers.forEach(revealer -> revealer.accept(path));
    }

    public void onReveal(Consumer<JsonPath> revealer) {
        revealers.add(revealer);
    }

    /** Turns to the tab with this title, and gives it the keyboard. */
    public void openTab(String title) {
        tabOpeners.forEach(opener -> opener.accept(title));
    }

    public void onOpenTab(Consumer<String> opener) {
        tabOpeners.add(opener);
    }

    public void showInTree(JsonPath path) {
        openTab(TREE);
        reveal(path);
    }

    Selection another() {
        return new Selection(source, unsent);
    }

    /** Runs something once the selected save has next been read. */
    void whenRead(Runnable action) {
        onceRead = action;
    }

    void inspect() {
        Key key = selected.get();
        inspecting.<@Nullable Inspection>run(() -> key == null ? null : read(key), found -> {
            Runnable waiting = onceRead;
            onceRead = () -> {};
            inspection.set(found);
            waiting.run();
        });
    }

    private @Nullable Inspection read(Key key) {
        Realm realm = source.realm();
        if (realm != null && !source.catalog().lists(key)) {
            realm.follow(key);
        }
        return source.workspace().staging().inspect(key);
    }
}
