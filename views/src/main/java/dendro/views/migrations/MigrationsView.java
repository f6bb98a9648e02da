package dendro.views.migrations;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.ProjectEdit;
import dendro.views.session.Session;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Migrations screen. */
public final class MigrationsView extends StackPane {
    private final DraftModel model;
    private final TabPane tabs = new TabPane();
    private final Tab text = Controls.tab("dendro.json", new Region());
    private final Action save;

    /** @param setUp makes or updates a project file from the saves */
    public MigrationsView(Session session, Dialogs dialogs, Action setUp, ObservableValue<Boolean> shown) {
        model = new DraftModel(session.source(), session.edits(), session.notices());
        Tab steps = Controls.tab("Steps", new Region());
        Tab dryRun = Controls.tab("Dry run", new Region());
        steps.setContent(new StepsPane(session, model, Controls.both(shown, steps.selectedProperty())));
        dryRun.setContent(new DryRunPane(session, model, Controls.both(shown, dryRun.selectedProperty())));
        text.setContent(new ProjectText(model, Controls.both(shown, text.selectedProperty())));
        tabs.getTabs()
                .addAll(
                        steps,
                        dryRun,
                        Controls.tab("Check against the game", new GameCheckPane(session, dialogs)),
                        text);
        save = new Action("Save", Feather.SAVE, model::save)
                .on("Shortcut+S")
                .when(model::canSave, model.dirty(), model.checked());
        Action revert = new Action("Discard", null, model::revert)
                .when(() -> model.dirty().get() || model.outdated().get(), model.dirty(), model.outdated());
        addEventFilter(KeyEvent.KEY_PRESSED, save::handle);
        addEventHandler(KeyEvent.KEY_PRESSED, Action.historyKeys(model::undo, model::redo));
        Label unsaved = Controls.label("● unsaved", "dirty-dot", "fine");
        unsaved.visibleProperty().bind(model.dirty());
        Hyperlink mistakes = Controls.named("mistake-count", new Hyperlink());
        mistakes.setOnAction(event -> showErrors());
        HBox corner = Controls.styled(
                Controls.row(
                        unsaved,
                        mistakes,
                        setUp.button(Styles.FLAT),
                        Controls.named(
                                "generate",
                                new Action(
                                                "Generate code…",
                                                Feather.CODE,
                                                () -> new GenerateDialog(session, dialogs)
                                                        .open(model.dirty().get()))
                                        .button(Styles.FLAT)),
                        Controls.named("revert-project", revert.button()),
                        Controls.named("save-project", save.button())),
                "tab-corner");
        corner.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(corner, Pos.TOP_RIGHT);
        Node outdated = Controls.banner(
                Tone.WARNING,
                "dendro.json or one of its scripts changed on disk while you have unsaved edits. To load the version on disk, choose Discard.");
        Controls.follow(model.outdated(), is -> Controls.show(outdated, is));
        Node content = new VBox(outdated, Controls.grow(new StackPane(tabs, corner)));
        Node none = Controls.empty(
                Feather.GIT_MERGE,
                "This source has no dendro.json",
                "A project file gives Dendro your structs, versions and migration steps. It can be written for you from the saves, or from the game's C++ headers.",
                setUp.button(Styles.ACCENT));
        Controls.follow(model.draft(), draft -> {
            content.setVisible(draft != null);
            none.setVisible(draft == null);
        });
        Controls.follow(model.checked(), file -> {
            Controls.show(mistakes, file != null && !file.mistakes().isEmpty());
            (file != null && file.isUsable() ? Tone.WARNING : Tone.DANGER)
                    .on(mistakes)
                    .setText(file == null ? "" : Words.count(file.mistakes().size(), "error"));
        });
        getChildren().addAll(content, none);
    }

    void apply(ProjectEdit edit) {
        model.apply(edit);
        tabs.getSelectionModel().selectFirst();
    }

    public void showErrors() {
        tabs.getSelectionModel().select(text);
    }

    public ReadOnlyBooleanProperty unsaved() {
        return model.dirty();
    }
}
