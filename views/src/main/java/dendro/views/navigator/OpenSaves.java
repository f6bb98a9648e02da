package dendro.views.navigator;

import dendro.model.change.Change;
import dendro.model.check.Report;
import dendro.model.live.Inspection;
import dendro.model.live.ListedSave;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.session.Navigation;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The saves that have a tab. The selected save borrows one, which becomes its own once it is edited or kept. */
public final class OpenSaves {
    private static final int MOST_AT_ONCE = 12;
    private static final int FEW_SAVES = 5_000;

    private final SourceState source;
    private final Selection selection;
    private final Navigation navigation;
    private final List<Key> kept = new ArrayList<>();
    private final ReadOnlyObjectWrapper<List<Tab>> tabs = new ReadOnlyObjectWrapper<>(List.of());
    private final Map<Key, String> names = new HashMap<>();

    /** @param kept false for the tab that the next selected save takes over */
    record Tab(Key key, String name, boolean kept, boolean selected, boolean changed) {}

    public OpenSaves(SourceState source, Selection selection, Navigation navigation) {
        this.source = source;
        this.selection = selection;
        this.navigation = navigation;
        selection.inspection().addListener((unused, old, seen) -> {
            if (seen != null && old != null && old.key().equals(seen.key()) && seen.isDirty() && !old.isDirty()) {
                keep(seen.key());
            }
            rebuild();
        });
        source.entries().addListener((unused, old, listed) -> {
            // A push can put another character into a file. Only a folder of a few does that, and a long list is slow
            // to search.
            if (!kept.isEmpty() && listed.size() <= FEW_SAVES) {
                names.clear();
                rebuild();
            }
        });
        Stream.of(selection.selected(), source.stage())
                .forEach(value -> value.addListener((unused, old, now) -> rebuild()));
        rebuild();
    }

    ReadOnlyObjectProperty<List<Tab>> tabs() {
        return tabs.getReadOnlyProperty();
    }

    void select(Key key) {
        selection.select(key);
    }

    /** Keeps every chosen save open. */
    public void keepSelected() {
        selection.chosen().stream().limit(MOST_AT_ONCE).forEach(this::keep);
    }

    void keep(Key key) {
        if (!kept.contains(key)) {
            kept.add(key);
            rebuild();
        }
    }

    public void closeSelected() {
        Key key = selection.selected().get();
        if (key != null) {
            close(key);
        }
    }

    /** The last tab stays, as a borrowed one. What is staged for a save stays staged. */
    void close(Key key) {
        int place = kept.contains(key) ? kept.indexOf(key) : kept.size();
        kept.remove(key);
        if (key.equals(selection.selected().get()) && !kept.isEmpty()) {
            select(kept.get(Math.min(place, kept.size() - 1)));
        }
        rebuild();
    }

    public void step(int direction) {
        List<Key> keys = tabs.get().stream().map(Tab::key).toList();
        Key key = selection.selected().get();
        if (key != null) {
            select(keys.get(Math.floorMod(keys.indexOf(key) + direction, keys.size())));
        }
    }

    /** Puts another chosen or open save beside the selected one; if there is none, the same save. */
    public void toggleSplit() {
        Key key = selection.selected().get();
        if (navigation.beside().get() != null || key == null) {
            navigation.beside().set(null);
            return;
        }
        showBeside(Stream.concat(selection.chosen().stream(), kept.stream())
                .filter(other -> !other.equals(key))
                .findFirst()
                .orElse(key));
    }

    void showBeside(Key key) {
        navigation.beside().set(key);
    }

    private void rebuild() {
        Key selected = selection.selected().get();
        Inspection seen = selection.inspection().get();
        Set<Key> keys = new LinkedHashSet<>(kept);
        if (selected != null) {
            keys.add(selected);
        }
        names.keySet().retainAll(keys);
        if (seen != null) {
            names.put(seen.key(), seen.report().name());
        }
        Set<Key> changed = source.stage().get().changes().stream()
                .map(Change::key)
                .filter(keys::contains)
                .collect(Collectors.toSet());
        tabs.set(keys.stream()
                .map(key -> new Tab(key, name(key), kept.contains(key), key.equals(selected), changed.contains(key)))
                .toList());
    }

    private String name(Key key) {
        if (key.kind() != Kind.CHARACTER && key.kind() != Kind.ITEM && key.kind() != Kind.PLAYER) {
            return key.toString();
        }
        return names.computeIfAbsent(
                key,
                unused -> source.entries().get().stream()
                        .filter(entry -> entry.key().equals(key))
                        .map(ListedSave::report)
                        .filter(Objects::nonNull)
                        .map(Report::name)
                        .findFirst()
                        .orElse(key.id()));
    }
}
