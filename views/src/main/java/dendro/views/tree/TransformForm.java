package dendro.views.tree;

import static java.util.Objects.requireNonNull;

import dendro.model.edit.Edit;
import dendro.model.edit.OutlineNode;
import dendro.model.edit.TransformInput;
import dendro.model.live.Inspection;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.session.Session;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Edits a transform as the editor's details panel does, with its rotation in degrees. */
final class TransformForm {
    private static final List<String> ROWS = List.of("Location", "Rotation", "Scale");

    private TransformForm() {}

    static void show(Session session, Dialogs dialogs, Inspection seen, OutlineNode node) {
        TransformInput input = requireNonNull(TransformInput.of(node.value()));
        Form form = new Form(
                dialogs, "The rotation is stored as a quaternion. Values that you don't change keep every digit.");
        List<TextField> fields = new ArrayList<>();
        for (String title : ROWS) {
            HBox row = form.add(title, Controls.row());
            for (int axis = 0; axis < 3; axis++) {
                String name = TransformInput.NAMES.get(fields.size());
                TextField field = Controls.grow(
                        Controls.styled(new TextField(input.texts().get(fields.size())), "mono"));
                field.setAccessibleText(name);
                field.setPrefColumnCount(4);
                row.getChildren().addAll(Controls.label(name.replace("Scale ", ""), "muted", "axis-name"), field);
                fields.add(field);
            }
        }
        form.show(
                "Edit " + node.path(),
                "Set",
                () -> session.edits()
                        .edit(
                                seen,
                                Edit.set(
                                        node.path(),
                                        input.with(fields.stream()
                                                .map(TextField::getText)
                                                .toList())),
                                form::close,
                                form::fail));
    }
}
