package dendro.views.kit;

import dendro.model.check.MigrationPlan;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** What a migration's scripts printed with {@code console.log}. It takes no room while there is nothing. */
public final class ScriptLog extends VBox {
    private final TextArea text = Controls.named("script-log", Controls.styled(new TextArea(), "mono"));

    public ScriptLog() {
        text.setEditable(false);
        text.setAccessibleText("What the scripts printed");
        getChildren().addAll(Controls.label("console.log", "caption", "footnote"), text);
        show(List.of());
    }

    public void show(List<MigrationPlan.Stage> stages) {
        List<String> lines =
                stages.stream().flatMap(stage -> stage.log().stream()).toList();
        text.setText(String.join("\n", lines));
        Controls.show(this, !lines.isEmpty());
    }
}
