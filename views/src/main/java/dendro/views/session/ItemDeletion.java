package dendro.views.session;

import dendro.model.Words;
import dendro.model.game.ReferenceGraph;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Stages the deletion of items, after a warning if that would leave references dangling. */
public final class ItemDeletion {
    private static final int MOST_NAMED = 8;

    private final Session session;
    private final Dialogs dialogs;

    public ItemDeletion(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    /** Keys that aren't items are left out. */
    public void delete(List<Key> keys) {
        List<Key> items = keys.stream().filter(key -> key.kind() == Kind.ITEM).toList();
        if (items.isEmpty()) {
            return;
        }
        String what = items.size() == 1 ? items.get(0).id() : Words.count(items.size(), "item");
        Runnable stage = () -> session.edits()
                .change(
                        workspace -> {
                            workspace.placement().delete(items);
                            return what;
                        },
                        unused -> session.notices().show(Tone.GOOD, "The deletion of " + what + " is staged."));
        session.tasks()
                .job(
                        "Looking for references to " + what,
                        false,
                        progress -> session.workspace().links().referrers(Set.copyOf(items), progress),
                        referrers -> {
                            if (referrers.isEmpty()) {
                                stage.run();
                            } else {
                                dialogs.ask(
                                        "Delete " + what + "?",
                                        warning(referrers),
                                        new Action("Delete anyway", null, stage));
                            }
                        });
    }

    private static String warning(List<ReferenceGraph.Referrer> referrers) {
        return Words.count(referrers.size(), "reference") + " would lose the item that "
                + (referrers.size() == 1 ? "it leads" : "they lead") + " to:\n"
                + referrers.stream()
                        .limit(MOST_NAMED)
                        .map(each -> "\n" + each.marker().name() + " ("
                                + each.marker().key() + "), in " + each.path())
                        .collect(Collectors.joining())
                + (referrers.size() > MOST_NAMED
                        ? "\nand " + Words.number(referrers.size() - MOST_NAMED)
                                + " more, which the References tab lists"
                        : "");
    }
}
