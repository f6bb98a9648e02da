package dendro.views.files;

import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The File tab. */
final class FilePane extends VBox {
    private static final int IMAGE_MARGIN = 24;

    private final Session session;
    private final VBox facts = Controls.named("file-facts", Controls.column());
    private final ImageView picture = Controls.named("file-image", new ImageView());

    FilePane(Session session, ObservableValue<Boolean> shown, List<Action> commands) {
        this.session = session;
        StackPane frame = Controls.grow(new StackPane(picture));
        frame.setMinSize(0, 0);
        frame.setPrefSize(0, 0);
        picture.setPreserveRatio(true);
        picture.setAccessibleText("The blob's image");
        picture.fitWidthProperty().bind(frame.widthProperty().subtract(IMAGE_MARGIN));
        picture.fitHeightProperty().bind(frame.heightProperty().subtract(IMAGE_MARGIN));
        getChildren()
                .addAll(
                        Controls.bar(commands.stream().map(Action::button).toArray(Node[]::new)),
                        Controls.styled(facts, "file-facts"),
                        frame);
        Tasks.Lane lane = session.tasks().lane();
        Controls.whileShown(
                shown,
                () -> {
                    Inspection seen = session.selection().inspection().get();
                    if (seen != null && seen.key().kind().isBytes()) {
                        lane.run(() -> FilesModel.facts(seen, session.realm()), this::show);
                    }
                },
                session.selection().inspection());
    }

    private void show(FilesModel.Facts found) {
        facts.getChildren().clear();
        found.lines()
                .forEach((caption, text) ->
                        facts.getChildren().add(line(caption, Tips.on(Controls.oneLine(text), () -> text))));
        for (Key owner : found.owners()) {
            Hyperlink link = new Hyperlink(owner.toString());
            link.setMnemonicParsing(false);
            link.setOnAction(event -> session.selection().select(owner));
            facts.getChildren().add(line("Belongs to", link));
        }
        picture.setImage(found.image());
    }

    private static Node line(String caption, Node value) {
        return Controls.row(Controls.label(caption, "muted", "caption"), value);
    }
}
