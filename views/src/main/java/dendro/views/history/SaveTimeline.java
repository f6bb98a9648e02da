package dendro.views.history;

import dendro.views.kit.Controls;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;

/** The History tab: the pushes to the selected save, newest first. */
final class SaveTimeline extends StackPane {

    SaveTimeline(Session session, HistoryModel model, ObservableValue<Boolean> shown) {
        Tasks.Lane lane = session.tasks().lane();
        PushedSaves saves = new PushedSaves(
                "timeline",
                session,
                model,
                save -> PushedSaves.title(save.push()),
                save -> PushedSaves.whoAndWhen(save.push()));
        Node nothing = Controls.empty(
                Feather.CLOCK, "No push has changed this save", "What the game itself saves is not recorded.");
        saves.setVisible(false);
        getChildren().addAll(saves, nothing);
        Controls.whileShown(
                shown,
                () -> Stream.ofNullable(session.selection().selected().get())
                        .forEach(key ->
                                lane.run(() -> session.workspace().history().timeline(key), found -> {
                                    saves.setVisible(!found.isEmpty());
                                    nothing.setVisible(found.isEmpty());
                                    saves.show(found);
                                })),
                session.selection().selected(),
                session.source().journalRevision());
    }
}
