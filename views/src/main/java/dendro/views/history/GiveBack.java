package dendro.views.history;

import dendro.model.live.Instances;
import dendro.model.live.LostValue;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.stream.Collectors;

/** Stages the return of one value or item. For an item, it first looks whether someone else has that instance now. */
record GiveBack(Session session, Dialogs dialogs) {
    private static final int MOST_NAMED = 3;

    void start(Key key, LostValue loss) {
        if (!(loss instanceof LostValue.Item item)
                || !item.isWhole()
                || item.stack().instance().isEmpty()) {
            stage(key, loss, false);
            return;
        }
        session.tasks()
                .job(
                        "Looking for this " + item.label() + " in every save",
                        false,
                        progress ->
                                session
                                        .workspace()
                                        .instances()
                                        .holders(List.of(item.stack().instance()), progress)
                                        .values()
                                        .stream()
                                        .flatMap(List::stream)
                                        .filter(holder -> !holder.key().equals(key)
                                                && holder.key().release().equals(key.release()))
                                        .toList(),
                        others -> {
                            if (others.isEmpty()) {
                                stage(key, loss, false);
                            } else {
                                warn(key, item, others);
                            }
                        });
    }

    private void warn(Key key, LostValue.Item item, List<Instances.Holder> others) {
        String owners = others.stream()
                .limit(MOST_NAMED)
                .map(holder -> holder.name() + " (" + holder.key() + ")")
                .collect(Collectors.joining(", "));
        dialogs.ask(
                "This " + item.label() + " now belongs to someone else",
                "It is with " + owners + (others.size() > MOST_NAMED ? " and others" : "")
                        + ", so it may have been traded or sold. A copy with a new id would put one more of it into the game.",
                new Action(
                        "Show who has it",
                        null,
                        () -> session.navigation().show(others.get(0).key())),
                new Action("Give a copy", null, () -> stage(key, item, true)));
    }

    private void stage(Key key, LostValue loss, boolean newInstance) {
        session.edits()
                .change(
                        workspace -> {
                            workspace.instances().giveBack(key, loss, newInstance);
                            return loss;
                        },
                        done -> session.notices()
                                .show(
                                        Tone.GOOD,
                                        (loss instanceof LostValue.Item item
                                                        ? item.label() + " is back in a free slot"
                                                        : "The old value is back")
                                                + ". The change waits in Review."));
    }
}
