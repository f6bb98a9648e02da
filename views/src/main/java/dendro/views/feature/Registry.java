package dendro.views.feature;

import dendro.model.save.ProblemKind;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.session.OtherSources;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** What the features add to the window of one source. */
public final class Registry {
    private final Session session;
    private final Dialogs dialogs;
    private final OtherSources others;
    private final Map<Screen, Node> screens = new EnumMap<>(Screen.class);
    private final List<SaveTab> tabs = new ArrayList<>();
    private final Map<Integer, Function<Session, List<Action>>> saveCommands = new TreeMap<>();
    private final Map<String, List<List<Action>>> menus = new HashMap<>();
    private final Map<ProblemKind, List<Function<Session, Action>>> fixes = new EnumMap<>(ProblemKind.class);
    private final List<Function<Session, Node>> saveStrips = new ArrayList<>();
    private final List<Node> banners = new ArrayList<>();
    private final List<Node> statuses = new ArrayList<>();
    private final List<Unsaved> unsaved = new ArrayList<>();

    /** Edits of a file that a screen holds in memory, and that closing the source would lose. */
    public record Unsaved(String file, Screen screen, BooleanSupplier exists) {}

    public Registry(Session session, Dialogs dialogs, OtherSources others) {
        this.session = session;
        this.dialogs = dialogs;
        this.others = others;
    }

    public Session session() {
        return session;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public OtherSources others() {
        return others;
    }

    /** @param make is told whether the screen is in sight, and is called when it first is */
    public <T extends Node> LazyScreen<T> addScreen(Screen screen, Function<ObservableValue<Boolean>, T> make) {
        BooleanProperty shown = new SimpleBooleanProperty();
        Controls.follow(session.navigation().screen(), current -> shown.set(current == screen));
        LazyScreen<T> view = new LazyScreen<>(shown, () -> make.apply(shown));
        view.visibleProperty().bind(shown);
        screens.put(screen, view);
        return view;
    }

    public void addTab(SaveTab tab) {
        tabs.add(tab);
        tabs.sort(Comparator.comparingInt(SaveTab::place));
    }

    /** A group of commands on the chosen saves, for every list of saves. A lower place comes first. */
    public void addSaveCommands(int place, Function<Session, List<Action>> commands) {
        if (saveCommands.put(place, commands) != null) {
            throw new IllegalArgumentException("Two groups of commands have the place " + place);
        }
    }

    /** Something to show under a save's header. It is made for each pane, with that pane's session. */
    public void addSaveStrip(Function<Session, Node> strip) {
        saveStrips.add(strip);
    }

    public List<Node> saveStrips(Session showing) {
        return saveStrips.stream().map(strip -> strip.apply(showing)).toList();
    }

    public void addToMenu(String title, List<Action> group) {
        menus.computeIfAbsent(title, unused -> new ArrayList<>()).add(group);
    }

    /** What the list of a save's problems offers for these kinds. */
    public void addFix(Function<Session, Action> fix, ProblemKind... kinds) {
        Stream.of(kinds)
                .forEach(kind ->
                        fixes.computeIfAbsent(kind, unused -> new ArrayList<>()).add(fix));
    }

    /** A strip above every screen. */
    public void addBanner(Node banner) {
        banners.add(banner);
    }

    public void addStatus(Node status) {
        statuses.add(status);
    }

    public void addUnsaved(Unsaved edits) {
        unsaved.add(edits);
    }

    public Map<Screen, Node> screens() {
        return screens;
    }

    public List<SaveTab> tabs() {
        return tabs;
    }

    /** The commands on the saves that a session's selection has chosen. */
    public List<List<Action>> saveCommands(Session choosing) {
        return saveCommands.values().stream()
                .map(group -> group.apply(choosing))
                .toList();
    }

    public List<List<Action>> menu(String title) {
        return menus.getOrDefault(title, List.of());
    }

    public List<Action> fixes(Session showing, ProblemKind kind) {
        return fixes.getOrDefault(kind, List.of()).stream()
                .map(fix -> fix.apply(showing))
                .toList();
    }

    public List<Node> banners() {
        return banners;
    }

    public List<Node> statuses() {
        return statuses;
    }

    /** Null if closing the source would lose nothing. */
    public @Nullable Unsaved unsaved() {
        return unsaved.stream()
                .filter(edits -> edits.exists.getAsBoolean())
                .findFirst()
                .orElse(null);
    }
}
