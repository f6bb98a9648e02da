package dendro.views.session;

import dendro.model.edit.Edit;
import dendro.model.game.MapMarker;
import dendro.model.game.ReferenceGraph;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Picker;
import dendro.views.kit.Tone;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows and sets references, wherever one is shown. */
public final class RefLinks {
    private final Session session;
    private final Dialogs dialogs;

    public RefLinks(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    /** Selects the item that an id stands for in a save. */
    public void follow(Key from, String id) {
        session.tasks()
                .<@Nullable MapMarker>inOrder(
                        () -> {
                            ReferenceGraph graph = session.workspace().links().graph();
                            MapMarker own = graph.marker(from);
                            return own == null ? null : graph.resolve(own, id);
                        },
                        target -> {
                            if (target == null) {
                                session.notices().show(Tone.WARNING, "No listed item has the id " + id + ".");
                            } else {
                                session.navigation().show(target.key());
                            }
                        });
    }

    public void pick(Inspection seen, JsonPath path, String current) {
        Form form = new Form(
                dialogs,
                (current.isEmpty() ? "This reference is empty." : "It refers to " + current + " now.")
                        + " An id is looked up in the save's own map or zone first.");
        Picker<String> picker = form.add(
                "Item",
                new Picker<>(
                        session.tasks(),
                        "Find an item by id, type or map",
                        () -> candidates(seen.key()).stream()
                                .sorted(Comparator.comparing(
                                        choice -> !choice.value().equals(current)))
                                .toList(),
                        text -> List.of(
                                new Picker.Choice<>(text, text, "as typed: no listed item has this id", null))));
        form.show(
                "Set " + path,
                "Set",
                () -> picker.choose(
                        form,
                        id -> session.edits().edit(seen, Edit.set(path, new JsonString(id)), form::close, form::fail)));
    }

    private List<Picker.Choice<String>> candidates(Key from) {
        ReferenceGraph graph = session.workspace().links().graph();
        Stream<Picker.Choice<String>> items = Stream.ofNullable(graph.marker(from))
                .flatMap(own -> graph.candidates(own).stream())
                .map(item -> new Picker.Choice<>(
                        item.id(), item.id(), item.type() + " in " + item.key().place(), null));
        return Stream.concat(Stream.of(new Picker.Choice<>("", "None", "clears the reference", null)), items)
                .toList();
    }
}
