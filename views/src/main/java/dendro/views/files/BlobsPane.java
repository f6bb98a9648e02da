package dendro.views.files;

import static java.util.Objects.requireNonNull;

import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A character's Blobs tab: those whose key has the character's id. */
final class BlobsPane extends VBox {
    BlobsPane(Session session, ObservableValue<Boolean> shown) {
        ListView<Key> list = Controls.styled(
                Lists.of(
                        "character-blobs",
                        "The character's blobs",
                        key -> Controls.row(new FontIcon(Feather.FILE), Controls.oneLine(key.id()))),
                "dense-list");
        list.setPlaceholder(Controls.wrapped("No listed blob has this character's id in its key.", "muted"));
        Action open = new Action("Open blob", Feather.EXTERNAL_LINK, () -> {
                    Key blob = list.getSelectionModel().getSelectedItem();
                    session.edits()
                            .change(
                                    workspace -> {
                                        requireNonNull(workspace.realm()).follow(blob);
                                        return blob;
                                    },
                                    session.selection()::select);
                })
                .on("Enter")
                .when(
                        () -> !list.getSelectionModel().isEmpty(),
                        list.getSelectionModel().selectedItemProperty());
        Action.attach(list, List.of(List.of(open)));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2 && !list.getSelectionModel().isEmpty()) {
                open.run();
            }
        });
        getChildren()
                .addAll(
                        Controls.bar(
                                open.button(),
                                Controls.oneLine(
                                        "These are held while the character is in play, and go along in a copy.",
                                        "muted",
                                        "fine")),
                        Controls.grow(list));
        Tasks.Lane lane = session.tasks().lane();
        Controls.whileShown(
                shown,
                () -> {
                    Key key = session.selection().selected().get();
                    if (key != null) {
                        lane.run(
                                () -> requireNonNull(session.realm()).blobsOf(key),
                                found -> Lists.update(list, found, each -> each));
                    }
                },
                session.selection().selected(),
                session.source().listRevision());
    }
}
