package dendro.views.tree;

import dendro.model.edit.Outline;
import dendro.model.edit.OutlineNode;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.Merge;
import dendro.model.live.Inspection;
import dendro.model.save.Kind;
import dendro.model.save.Write;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** Which rows of a save's tree show, and which is selected. */
final class TreeModel {
    private static final int MOST_UNFOLDED = 5_000;

    private final Function<Inspection, Outline> outlineOf;

    private final ObservableList<TreeRow> rows = FXCollections.observableArrayList();
    private final ObjectProperty<@Nullable TreeRow> selected = new SimpleObjectProperty<>();

    /** Kept for each kind of save, so that stepping through characters shows the same values of each. */
    private final Map<Kind, Set<JsonPath>> unfolded = new EnumMap<>(Kind.class);

    private @Nullable Inspection shown;
    private @Nullable Inspection deferred;
    private boolean pinned;
    private Set<JsonPath> matching = Set.of();
    private Set<JsonPath> flashing = Set.of();

    TreeModel(Function<Inspection, Outline> outlineOf) {
        this.outlineOf = outlineOf;
    }

    ObservableList<TreeRow> rows() {
        return rows;
    }

    ObjectProperty<@Nullable TreeRow> selected() {
        return selected;
    }

    @Nullable
    Outline outline() {
        return shown == null ? null : outlineOf.apply(shown);
    }

    @Nullable
    Inspection shown() {
        return shown;
    }

    @Nullable
    OutlineNode selectedNode() {
        TreeRow row = selected.get();
        return row == null ? null : row.node();
    }

    /** Returns whether a value that shows was changed from outside, and now flashes. */
    boolean show(@Nullable Inspection next) {
        Inspection previous = shown;
        boolean same = next != null && previous != null && next.key().equals(previous.key());
        shown = next;
        if (next != null && !same) {
            next.report().problems().stream()
                    .limit(3)
                    .forEach(problem -> unfoldTo(outlineOf.apply(next).nearest(problem.path())));
        }
        if (same
                && pinned
                && !visible().stream()
                        .map(OutlineNode::path)
                        .toList()
                        .equals(rows.stream().map(TreeRow::path).toList())) {
            deferred = next;
            shown = previous;
            return false;
        }
        deferred = null;
        flashing = next != null
                        && previous != null
                        && same
                        && !Write.same(
                                previous.change().beforeDocument(),
                                next.change().beforeDocument())
                ? changed()
                : same ? flashing : Set.of();
        rebuild();
        return !flashing.isEmpty();
    }

    void endFlash() {
        flashing = Set.of();
        rebuild();
    }

    /** While an editor is open, a reload that would move its row waits. */
    void pin(boolean pin) {
        pinned = pin;
        if (!pin && deferred != null) {
            show(deferred);
        }
    }

    void setExpanded(JsonPath path, boolean expanded) {
        if (expanded ? unfolded().add(path) : unfolded().remove(path)) {
            rebuild();
        }
    }

    void expandAll() {
        Deque<OutlineNode> open = new ArrayDeque<>(
                shown == null ? List.of() : outlineOf.apply(shown).root().children());
        for (int count = 0; count < MOST_UNFOLDED && !open.isEmpty(); count++) {
            OutlineNode node = open.remove();
            if (node.isContainer() && node.editor() == OutlineNode.Editor.NONE) {
                unfolded().add(node.path());
                open.addAll(node.children());
            }
        }
        rebuild();
    }

    void collapseAll() {
        unfolded().clear();
        rebuild();
    }

    /** Unfolds down to a value and selects it, or else the nearest value above it. */
    void reveal(JsonPath path) {
        if (shown == null) {
            return;
        }
        Outline outline = outlineOf.apply(shown);
        JsonPath target = outline.node(path) != null ? path : outline.nearest(path);
        unfoldTo(target);
        rebuild();
        select(target);
    }

    private void select(JsonPath path) {
        rows.stream().filter(row -> row.path().equals(path)).findFirst().ifPresent(selected::set);
    }

    void highlight(Set<JsonPath> matches) {
        matching = matches;
        rebuild();
    }

    private Set<JsonPath> changed() {
        Map<JsonPath, Json> before = rows.stream()
                .collect(Collectors.toMap(TreeRow::path, row -> row.node().value(), (first, second) -> first));
        return visible().stream()
                .filter(node ->
                        !unfolded().contains(node.path()) && !Merge.alike(node.value(), before.get(node.path())))
                .map(OutlineNode::path)
                .collect(Collectors.toSet());
    }

    private void rebuild() {
        Set<String> dirty = shown == null ? Set.of() : shown.change().dirtyMembers();

        List<TreeRow.State> states = visible().stream()
                .map(node -> {
                    JsonPath path = node.path();
                    return new TreeRow.State(
                            node,
                            unfolded().contains(path),
                            path.size() == 1 && dirty.contains(node.name()),
                            matching.contains(path),
                            flashing.contains(path));
                })
                .toList();
        TreeRow was = selected.get();
        int shorter = Math.min(rows.size(), states.size());
        int head = 0;
        int tail = 0;
        for (;
                head < shorter
                        && rows.get(head).path().equals(states.get(head).node().path());
                head++) {
            rows.get(head).state().set(states.get(head));
        }
        for (;
                tail < shorter - head
                        && rows.get(rows.size() - 1 - tail)
                                .path()
                                .equals(states.get(states.size() - 1 - tail)
                                        .node()
                                        .path());
                tail++) {
            rows.get(rows.size() - 1 - tail).state().set(states.get(states.size() - 1 - tail));
        }
        if (head + tail < Math.max(rows.size(), states.size())) {
            rows.remove(head, rows.size() - tail);
            rows.addAll(
                    head,
                    states.subList(head, states.size() - tail).stream()
                            .map(TreeRow::new)
                            .toList());
            selected.set(
                    was == null
                            ? null
                            : rows.stream()
                                    .filter(row -> was.path().startsWith(row.path()))
                                    .reduce((outer, inner) -> inner)
                                    .orElse(null));
        }
    }

    private List<OutlineNode> visible() {
        List<OutlineNode> nodes = new ArrayList<>();
        if (shown != null) {
            collect(outlineOf.apply(shown).root(), nodes);
        }
        return nodes;
    }

    private void collect(OutlineNode parent, List<OutlineNode> nodes) {
        for (OutlineNode node : parent.children()) {
            nodes.add(node);
            if (unfolded().contains(node.path())) {
                collect(node, nodes);
            }
        }
    }

    private void unfoldTo(JsonPath path) {
        IntStream.range(1, path.size()).forEach(size -> unfolded().add(path.head(size)));
    }

    private Set<JsonPath> unfolded() {
        Kind kind = shown == null ? Kind.CHARACTER : shown.key().kind();
        return unfolded.computeIfAbsent(
                kind, unused -> new HashSet<>(Set.of(JsonPath.of(kind == Kind.CHARACTER ? "metadata" : "data"))));
    }
}
