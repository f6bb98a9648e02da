package dendro.views.welcome;

import atlantafx.base.theme.Styles;
import dendro.model.realm.Connection;
import dendro.model.realm.Url;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
    private static final int MOST_RECENT = 6;
    private static final int TALLEST_LIST = 200;

    private final VBox recent = Controls.named("recent", new VBox());
    private final VBox connections = Controls.named("connections", new VBox());
    private final VBox failure = new VBox();
    private final Consumer<String> open;
    private final Node card;

    /** @param open gets a source as it was typed */
    public WelcomeView(Action browse, Action connect, Action sample, Action demo, Consumer<String> open) {
        this.open = open;
        setId("welcome");
        TextField typed = Controls.named("source-path", new TextField());
        typed.setPromptText("or paste a path or URL and press Enter");
        typed.setAccessibleText("Path or URL of a source");
        sceneProperty().addListener((unused, old, scene) -> typed.clear());
        typed.setOnAction(event -> {
            String text = typed.getText();
            if (!text.isBlank()) {
                typed.setText(Url.redacted(text));
                open.accept(text);
            }
        });
        HBox ways = Controls.row(browse.button(Styles.ACCENT), Controls.named("connect", connect.button()));
        ways.setMaxWidth(Region.USE_PREF_SIZE);
        VBox drop = Controls.styled(
                Controls.empty(
                        Feather.FOLDER,
                        "Drop a folder or a database here",
                        "An Unreal project, its Saved/Persistence folder, one save, a folder of releases, or realm-default-dev.db.",
                        ways,
                        typed),
                "drop-zone");
        HBox title = Controls.row(
                Controls.styled(new FontIcon(Feather.GIT_BRANCH), "logo"),
                Controls.label("Dendro", "product"),
                Controls.wrapped("See whether your Redwood saves load, then edit and migrate them safely.", "muted"));
        Node trials = halves(
                trial(
                        "try-sample",
                        sample,
                        "A throwaway copy of a small game. Some of its saves load, and some don't."),
                trial("try-demo", demo, "The same game as a simulated live realm, with someone playing."));
        VBox card = Controls.styled(
                Controls.column(
                        title, drop, failure, trials, Controls.capped(halves(recent, connections), TALLEST_LIST)),
                "welcome-card");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        ProgressIndicator opening = new ProgressIndicator();
        opening.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        opening.visibleProperty().bind(card.disableProperty());
        this.card = card;
        getChildren().addAll(card, opening);
    }

    public void showRecent(List<String> sources, Consumer<String> forget) {
        fill(
                recent,
                "Recent",
                sources.stream()
                        .limit(MOST_RECENT)
                        .map(source -> Controls.row(
                                link(source, source, Feather.CLOCK),
                                Controls.spacer(),
                                new Action("Remove from this list", Feather.X, () -> forget.accept(source))
                                        .iconButton()))
                        .toList());
    }

    public void showConnections(List<Connection> saved, Consumer<Connection> edit, Consumer<Connection> remove) {
        fill(
                connections,
                "Connections",
                saved.stream()
                        .map(connection -> Controls.styled(
                                Controls.row(
                                        link(connection.name(), "@" + connection.name(), Feather.SERVER),
                                        Controls.badge(connection.label(), Tone.of(connection)),
                                        Controls.spacer(),
                                        new Action(
                                                        "Edit " + connection.name(),
                                                        Feather.EDIT_2,
                                                        () -> edit.accept(connection))
                                                .iconButton(),
                                        new Action(
                                                        "Remove " + connection.name(),
                                                        Feather.X,
                                                        () -> remove.accept(connection))
                                                .iconButton()),
                                "tight"))
                        .toList());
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

    private Button link(String text, String source, Feather icon) {
        Button link = Controls.styled(new Action(text, icon, () -> open.accept(source)).button(Styles.FLAT), "recent");
        link.setMinWidth(0);
        link.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        link.setTooltip(Tips.of(source));
        return link;
    }

    private static void fill(VBox list, String caption, List<? extends Node> rows) {
        list.getChildren().setAll(rows);
        if (!rows.isEmpty()) {
            list.getChildren().add(0, Controls.label(caption, "caption"));
        }
    }

    private static Region trial(String id, Action action, String about) {
        return Controls.styled(
                new VBox(Controls.named(id, action.button()), Controls.wrapped(about, "muted", "fine")), "form-field");
    }

    private static HBox halves(Region left, Region right) {
        Stream.of(left, right).forEach(half -> {
            Controls.grow(half).setPrefWidth(0);
            half.setMinWidth(0);
        });
        return Controls.styled(new HBox(left, right), "halves");
    }
}
