package dendro.views.migrations;

import atlantafx.base.theme.Styles;
import dendro.model.check.GameComparison;
import dendro.model.file.Folders;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The tab that holds the steps' prediction against what the game itself made of the same saves. */
final class GameCheckPane extends VBox {
    private final Session session;
    private final TextField folder = Controls.named("played-folder", Controls.grow(new TextField()));
    private final ListView<GameComparison> results = Lists.of("comparisons", "Fields", GameCheckPane::render);
    private final ListView<Difference> differences = Controls.styled(
            Lists.of(
                    "disagreements",
                    "Differences",
                    difference -> thirds(
                            difference.path().toString(),
                            shown(difference.before()),
                            shown(difference.after()),
                            "mono")),
            "dense-list");
    private final VBox summary = new VBox();
    private final VBox verdict = new VBox();
    private final StackPane body = Controls.grow(new StackPane());
    private final Node split;

    GameCheckPane(Session session, Dialogs dialogs) {
        folder.setAccessibleText("Folder that the game has played");
        this.session = session;
        folder.setPromptText("The folder with the same saves, after the game loaded and saved them");
        folder.setOnAction(event -> compare());
        Action browse = new Action("Browse…", null, () -> {
            Path chosen = dialogs.chooseFolder("The saves after the game played them");
            if (chosen != null) {
                folder.setText(chosen.toString());
                compare();
            }
        });
        Action compare = new Action("Compare", Feather.COLUMNS, this::compare)
                .when(() -> !folder.getText().isBlank(), folder.textProperty());
        differences.setPlaceholder(Controls.label("No value differs.", "muted"));
        results.setPlaceholder(
                Controls.wrapped("No field of the open source is outdated, so there is nothing to compare.", "muted"));
        results.getSelectionModel().selectedItemProperty().addListener((unused, old, result) -> {
            differences.getItems().setAll(result == null ? List.of() : result.differences());
            verdict.getChildren()
                    .setAll(
                            result == null
                                    ? List.of()
                                    : List.of(Controls.banner(
                                            tone(result), result.field() + ": " + result.result() + ".")));
        });
        split = Controls.split(
                List.of(
                        results,
                        new VBox(
                                verdict,
                                Controls.styled(
                                        thirds("Value", "The steps predict", "The game saved", "caption"), "bar"),
                                Controls.grow(differences))),
                0.31);
        body.getChildren()
                .add(
                        Controls.empty(
                                Feather.COLUMNS,
                                "Do the game's own migration functions agree with the steps?",
                                "Keep a copy of old saves, and open that copy here. Let the game load and save the originals, then compare with its folder. A value that play has changed shows as a difference too."));
        getChildren()
                .addAll(
                        Controls.bar(folder, browse.button(), Controls.named("compare", compare.button(Styles.ACCENT))),
                        summary,
                        body);
    }

    private void compare() {
        String path = folder.getText().strip();
        session.tasks()
                .job(
                        "Comparing with the game",
                        false,
                        progress -> session.workspace().migrations().compareWithGame(Folders.typed(path), progress),
                        found -> {
                            summary.getChildren()
                                    .setAll(Controls.named(
                                            "comparison-summary",
                                            Controls.banner(
                                                    GameComparison.confirms(found) ? Tone.GOOD : Tone.WARNING,
                                                    GameComparison.summary(found) + ".")));
                            Lists.update(
                                    results,
                                    found.stream()
                                            .sorted(Comparator.comparing(
                                                    each -> !each.result().isFault()))
                                            .toList(),
                                    each -> List.of(each.key(), each.field()));
                            body.getChildren().setAll(split);
                        });
    }

    private static Node render(GameComparison result) {
        return Controls.row(
                Controls.icon(tone(result)),
                Controls.grow(Lists.twoLines(
                        result.key() + " · " + result.field(), result.result().toString())));
    }

    private static Tone tone(GameComparison result) {
        return result.result() == GameComparison.Result.AGREES
                ? Tone.GOOD
                : result.result().isFault() ? Tone.DANGER : Tone.QUIET;
    }

    private static String shown(@Nullable Json value) {
        return value == null ? "(not there)" : value.brief();
    }

    private static HBox thirds(String first, String second, String third, String style) {
        HBox row = Controls.row();
        for (String text : List.of(first, second, third)) {
            Label cell = Controls.grow(Controls.oneLine(text, style));
            cell.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            cell.setPrefWidth(row.getChildren().isEmpty() ? 200 : 0);
            cell.setMaxWidth(Double.MAX_VALUE);
            row.getChildren().add(cell);
        }
        return row;
    }
}
