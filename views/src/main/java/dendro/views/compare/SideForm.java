package dendro.views.compare;

import dendro.model.DendroException;
import dendro.model.workspace.Side;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Chooses one side of a comparison: this source, a snapshot of it or another source, and perhaps one save. */
final class SideForm extends HBox {
    static final String HERE = "This source";
    static final String ELSEWHERE = "Another source";

    private static final String SNAPSHOT = "Snapshot: ";

    private final ChoiceBox<String> which = new ChoiceBox<>(FXCollections.observableArrayList(HERE, ELSEWHERE));
    private final TextField source = Controls.grow(new TextField());
    private final TextField key = Controls.styled(new TextField(), "mono");

    /** @param snapshot empty for the source as it is stored; {@code source} and {@code key} may be empty too */
    record Choice(String source, String snapshot, String key) {
        boolean isHere() {
            return source.isEmpty() && snapshot.isEmpty();
        }

        /** Blocks. */
        Side of(Workspace workspace, String otherwiseKey) {
            Side side = snapshot.isEmpty()
                    ? workspace.comparing().stored()
                    : workspace.comparing().snapshot(snapshot);
            return key.isEmpty() && otherwiseKey.isEmpty() ? side : side.only(key.isEmpty() ? otherwiseKey : key);
        }
    }

    SideForm(String id, String title, String start, Dialogs dialogs, Runnable submit) {

        getStyleClass().add("row");
        Label caption = Controls.label(title, "strong");
        caption.setMinWidth(42);
        caption.setLabelFor(which);
        which.setId(id + "-side");
        which.setValue(start);
        which.setMinWidth(190);
        which.setMaxWidth(190);
        source.setId(id + "-source");
        source.setPromptText("a folder, a file, a database, a URL or @connection");
        source.setAccessibleText(title + " source");
        key.setId(id + "-key");
        key.setPromptText("every save, or one key");
        key.setAccessibleText(title + " key");
        key.setPrefColumnCount(28);
        Stream.of(source, key).forEach(field -> field.setOnAction(event -> submit.run()));
        Button browse = new Action("Browse…", null, () -> {
                    Path folder = dialogs.chooseFolder("Choose a source");
                    if (folder != null) {
                        source.setText(folder.toString());
                    }
                })
                .button();
        Stream.of(source, browse)
                .forEach(node ->
                        node.visibleProperty().bind(which.valueProperty().isEqualTo(ELSEWHERE)));
        getChildren().addAll(caption, which, key, source, browse);
    }

    void offer(List<String> snapshots) {
        String chosen = which.getValue();
        which.getItems()
                .setAll(Stream.concat(
                                Stream.of(HERE, ELSEWHERE), snapshots.stream().map(name -> SNAPSHOT + name))
                        .toList());
        which.setValue(which.getItems().contains(chosen) ? chosen : HERE);
    }

    void setHere(String text) {
        which.setValue(HERE);
        key.setText(text);
    }

    void focusKey() {
        key.requestFocus();
    }

    /** @throws DendroException if another source isn't named */
    Choice choice() {
        String chosen = which.getValue();
        String typed = source.getText().strip();
        if (chosen.equals(ELSEWHERE) && typed.isEmpty()) {
            throw new DendroException("Enter the other source: a folder, a file, a database or @connection");
        }
        return new Choice(
                chosen.equals(ELSEWHERE) ? typed : "",
                chosen.startsWith(SNAPSHOT) ? chosen.substring(SNAPSHOT.length()) : "",
                key.getText().strip());
    }
}
