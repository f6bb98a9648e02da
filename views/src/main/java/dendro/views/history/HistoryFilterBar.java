package dendro.views.history;

import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.ExportMenu;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** The fields that narrow the list of pushes, and the menu that exports it. */
final class HistoryFilterBar extends VBox {
    private static final Duration TYPING_PAUSE = Duration.millis(400);
    private static final int SHORT_FIELD = 10;

    HistoryFilterBar(HistoryModel model, Dialogs dialogs) {
        TextField text = Controls.named("push-text", Controls.grow(Controls.searchField("Search messages and ids")));
        TextField user = field("push-user", "Person", "Only this person's pushes");
        TextField save =
                Controls.grow(field("push-save", "Save key", "Only the pushes to this save, as in character/000"));
        TextField since = field("push-since", "From yyyy-mm-dd", "The first day or time, as in 2026-01-31 18:30");
        TextField until = field("push-until", "To yyyy-mm-dd", "The last day or time, as in 2026-01-31 18:30");
        CheckBox forced = Controls.rigid(Controls.named("push-forced", new CheckBox("Forced")));

        Runnable search = () -> model.search(new HistoryModel.Search(
                user.getText(), save.getText(), text.getText(), since.getText(), until.getText(), forced.isSelected()));
        PauseTransition typing = new PauseTransition(TYPING_PAUSE);
        typing.setOnFinished(event -> search.run());
        Stream.of(text, user, save, since, until)
                .forEach(field -> field.textProperty().addListener((unused, old, now) -> typing.playFromStart()));
        forced.setOnAction(event -> search.run());

        VBox error = Controls.named("push-error", new VBox());
        Controls.follow(
                model.error(),
                why -> error.getChildren()
                        .setAll(why.isEmpty() ? List.of() : List.of(Controls.banner(Tone.WARNING, why + "."))));
        getChildren().addAll(Controls.bar(text, user, save, since, until, forced, export(model, dialogs)), error);
    }

    private static TextField field(String id, String prompt, String meaning) {
        TextField field = Controls.named(id, new TextField());
        field.setPromptText(prompt);
        field.setAccessibleText(meaning);
        field.setTooltip(new Tooltip(meaning));
        field.setPrefColumnCount(SHORT_FIELD);
        return field;
    }

    private static Node export(HistoryModel model, Dialogs dialogs) {
        Node menu = Controls.named("export-pushes", new ExportMenu(dialogs, "history", model::export));
        menu.disableProperty().bind(model.rows().map(List::isEmpty).orElse(true));
        return menu;
    }
}
