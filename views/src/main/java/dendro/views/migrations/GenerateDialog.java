package dendro.views.migrations;

import dendro.model.generate.GeneratedFile;
import dendro.model.generate.Generation;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows which migration functions Dendro can write for the game, and writes them. */
final class GenerateDialog {
    private final Session session;
    private final Dialogs dialogs;

    GenerateDialog(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    void open(boolean unsavedSteps) {
        if (unsavedSteps) {
            session.notices()
                    .show(Tone.INFO, "Save dendro.json first. The game's code is generated from the saved steps.");
        } else {
            session.tasks()
                    .job(
                            "Reading the game",
                            false,
                            progress -> session.workspace().migrations().generation(),
                            this::show);
        }
    }

    private void show(Generation generation) {
        List<GeneratedFile> due =
                generation.files().stream().filter(GeneratedFile::needsWriting).toList();
        VBox top = new VBox();
        generation.notes().forEach(note -> top.getChildren().add(Controls.banner(Tone.INFO, note)));
        due.forEach(file -> top.getChildren()
                .add(Controls.banner(Tone.QUIET, (file.body() == null ? "To delete: " : "To write: ") + file.path())));
        if (due.isEmpty() && generation.blocked().isEmpty()) {
            top.getChildren()
                    .add(Controls.banner(
                            Tone.QUIET,
                            generation.files().isEmpty()
                                    ? "There is no C++ to generate."
                                    : "The generated code is up to date."));
        }
        TextArea report = Controls.named(
                "generation", Controls.styled(new TextArea(String.join("\n", generation.describe())), "mono"));
        report.setEditable(false);
        report.setWrapText(true);
        report.setAccessibleText("The functions and their steps");
        Action write = new Action(
                        "Write",
                        Feather.SAVE,
                        () -> session.edits()
                                .change(
                                        workspace -> {
                                            generation.write();
                                            return due;
                                        },
                                        written -> {
                                            dialogs.close();
                                            session.notices()
                                                    .show(
                                                            Tone.GOOD,
                                                            "Wrote the game's code."
                                                                    + (generation.functions().stream()
                                                                                    .anyMatch(function ->
                                                                                            function.declarationToAdd()
                                                                                                    != null)
                                                                            ? " Add the declarations that are listed at the top of each .dendro.cpp file."
                                                                            : ""));
                                        }))
                .when(() -> !due.isEmpty());
        dialogs.show(
                        "Generate the game's migration functions",
                        new VBox(Controls.capped(top, 150), Controls.grow(report)),
                        Controls.named("submit", write.button()))
                .getStyleClass()
                .add("wide");
    }
}
