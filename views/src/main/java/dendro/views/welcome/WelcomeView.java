package dendro.views.welcome;

import atlantafx.base.theme.Styles;
import dendro.model.DendroException;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The first screen. */
public final class WelcomeView extends StackPane {
    private static final int MOST_RECENT = 5;

    private final VBox recent = new VBox();
    private final VBox failure = new VBox();
    private final Consumer<Path> open;
    private final Node card;

    public WelcomeView(Action browse, Action sample, Consumer<Path> open) {
        this.open = open;
        setId("welcome");
        TextField typed = Controls.named("source-path", new TextField());
        typed.setPromptText("or paste a path and press Enter");
        typed.setAccessibleText("Path of a source");
        typed.setOnAction(event -> openTyped(typed.getText()));
        VBox drop = Controls.styled(
                Controls.empty(
                        Feather.FOLDER,
                        "Drop a folder here",
                        "An Unreal project, its Saved/Persistence folder, one save, or a folder of releases.",
                        browse.button(Styles.ACCENT),
                        typed),
                "drop-zone");
        HBox title = Controls.row(
                Controls.styled(new FontIcon(Feather.GIT_BRANCH), "logo"), Controls.label("Dendro", "product"));
        HBox trial = Controls.row(
                Controls.named("try-sample", sample.button()),
                Controls.wrapped("A scratch copy of a small game, with a save of each verdict.", "muted"));
        VBox card = Controls.styled(
                Controls.column(
                        title,
                        Controls.wrapped(
                                "See whether your Redwood saves load, then edit and migrate them safely.", "muted"),
                        drop,
                        failure,
                        trial,
                        recent),
                "welcome-card");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        ProgressIndicator opening = new ProgressIndicator();
        opening.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        opening.visibleProperty().bind(card.disableProperty());
        this.card = card;
        getChildren().addAll(card, opening);
    }

    public void showRecent(List<String> sources, Consumer<String> forget) {
        recent.getChildren().clear();
        if (!sources.isEmpty()) {
            recent.getChildren().add(Controls.label("Recent", "caption"));
        }
        for (String source : sources.stream().limit(MOST_RECENT).toList()) {
            Button link = Controls.styled(
                    new Action(source, Feather.CLOCK, () -> openTyped(source)).button(Styles.FLAT), "recent");
            link.setMinWidth(0);
            link.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            recent.getChildren()
                    .add(Controls.row(
                            link,
                            Controls.spacer(),
                            new Action("Remove from this list", Feather.X, () -> forget.accept(source)).iconButton()));
        }
    }

    public void setOpening(boolean opening) {
        card.setDisable(opening);
    }

    /** Says why a source didn't open; null clears it. */
    public void showFailure(@Nullable String message) {
        failure.getChildren()
                .setAll(
                        message == null
                                ? List.of()
                                : List.of(Controls.named("open-failure", Controls.banner(Tone.DANGER, message))));
    }

    private void openTyped(String text) {
        try {
            if (!text.isBlank()) {
                open.accept(Workspace.path(text));
            }
        } catch (DendroException e) {
            showFailure(e.getMessage());
        }
    }
}
