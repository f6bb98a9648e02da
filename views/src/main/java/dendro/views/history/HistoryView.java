package dendro.views.history;

import dendro.model.Words;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The History screen: every push, newest first. */
public final class HistoryView extends StackPane {
    private final ListView<PushRecord> pushes = Lists.of("pushes", "Pushes", this::render);
    private final ObjectProperty<Map<String, Long>> reverted = new SimpleObjectProperty<>(Map.of());

    private Set<String> forced = Set.of();

    public HistoryView(Session session, HistoryActions actions, ObservableValue<Boolean> shown) {
        Tasks.Lane listing = session.tasks().lane();
        Tasks.Lane marking = session.tasks().lane();
        Tasks.Lane forcing = session.tasks().lane();
        Tasks.Lane opening = session.tasks().lane();
        PushedSaves saves = new PushedSaves(
                "pushed-saves",
                session,
                actions,
                save -> save.key().id().isEmpty() ? save.key().kind() + " data" : save.name(),
                save -> save.key().toString());
        ReadOnlyObjectProperty<PushRecord> selected = pushes.getSelectionModel().selectedItemProperty();
        Action revert = new Action(
                        "Revert push", Feather.CORNER_UP_LEFT, () -> actions.revert(selected.get(), List.of()))
                .when(
                        () -> selected.get() != null && selected.get().saves() > reverted(selected.get()),
                        selected,
                        reverted);
        Node content = Controls.split(
                List.of(
                        new VBox(
                                Controls.bar(
                                        Controls.label("Pushes", "strong"),
                                        Controls.spacer(),
                                        Controls.named("revert-push", revert.button())),
                                Controls.grow(pushes)),
                        saves),
                0.26);
        Node nothing = Controls.empty(
                Feather.CLOCK,
                "Nothing has been pushed yet",
                "Each push is recorded here with every save's bytes before and after, so that it can be taken back.");
        content.setVisible(false);
        getChildren().addAll(content, nothing);
        Runnable open = () -> Stream.ofNullable(selected.get())
                .forEach(push -> opening.run(() -> session.workspace().history().saves(push.id()), saves::show));
        selected.addListener((unused, old, push) -> open.run());
        Controls.whileShown(
                shown,
                () -> listing.run(() -> session.workspace().history().pushes(), found -> {
                    content.setVisible(!found.isEmpty());
                    nothing.setVisible(found.isEmpty());
                    boolean newer = !found.isEmpty()
                            && !pushes.getItems().isEmpty()
                            && !found.get(0)
                                    .id()
                                    .equals(pushes.getItems().get(0).id());
                    Lists.update(pushes, found, PushRecord::id);
                    if (newer) {
                        pushes.getSelectionModel().selectFirst();
                    }
                    open.run();
                    forcing.run(session.workspace().history()::forced, ids -> {
                        forced = ids;
                        pushes.refresh();
                    });
                    // This reads every push's list of saves, which the rows needn't wait for.
                    marking.run(session.workspace().history()::revertedSaves, counts -> {
                        reverted.set(counts);
                        pushes.refresh();
                    });
                }),
                session.journalRevision());
    }

    private long reverted(PushRecord push) {
        return reverted.get().getOrDefault(push.id(), 0L);
    }

    private Node render(PushRecord push) {
        long back = reverted(push);
        String saves = back == 0
                ? Words.count(push.saves(), "save")
                : back == push.saves()
                        ? "reverted"
                        : Words.number(back) + " of " + Words.number(push.saves()) + " reverted";
        return Lists.twoLines(
                PushedSaves.title(push),
                (forced.contains(push.id()) ? "Forced · " : "") + PushedSaves.whoAndWhen(push),
                Controls.badge(push.finished() ? saves : "unfinished", push.finished() ? Tone.QUIET : Tone.WARNING));
    }
}
