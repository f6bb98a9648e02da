package dendro.views.connection;

import dendro.model.realm.Connection;
import dendro.model.realm.Connection.Part;
import dendro.model.realm.Environment;
import dendro.model.realm.Passwords;
import dendro.model.realm.Url;
import dendro.model.workspace.Settings;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.PasswordForm;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes, tests and saves a connection, starting from what the user has. */
public final class ConnectionDialog {
    private static final String UNMARKED = "";
    private static final List<Part> RARE =
            List.of(Part.REALM, Part.SIDECARS, Part.TABLES, Part.DEPLOYED_PROJECT, Part.BLOBS);

    private final ConnectionModel model;
    private final Dialogs dialogs;
    private final VBox messages = Controls.named("connection-messages", new VBox());
    private final Label care = Controls.wrapped("", "muted", "fine");
    private final CheckBox remember = PasswordForm.rememberBox();
    private final TextField start = Controls.named("connection-start", Controls.grow(new TextField()));
    private final TitledPane more;
    private final String title;

    /** @param original {@link Connection#EMPTY} for a new one */
    public ConnectionDialog(Settings settings, Passwords passwords, Connection original, Tasks tasks, Dialogs dialogs) {
        this.dialogs = dialogs;
        title = original.get(Part.NAME).isEmpty() ? "Connect to a realm" : "Edit the connection " + original.name();
        model = new ConnectionModel(settings, passwords, original, tasks);
        more = Controls.named("connection-more", new TitledPane("More options", rareParts()));
        more.setAnimated(false);
        more.setExpanded(RARE.stream().anyMatch(part -> !original.get(part).isEmpty()));
        remember.setSelected(true);
        tasks.lane().run(passwords::hasKeyring, has -> PasswordForm.offer(remember, has));
        Stream.of(Part.values())
                .forEach(part -> model.field(part).text().addListener((unused, old, now) -> showMessages()));
        Stream.<ObservableValue<?>>of(model.failure, model.notes)
                .forEach(value -> value.addListener((unused, old, now) -> showMessages()));
        for (Part part : List.of(Part.SIDECARS, Part.BLOBS, Part.PROJECT, Part.DEPLOYED_PROJECT)) {
            model.field(part)
                    .status()
                    .addListener((unused, old, links) -> more.setExpanded(more.isExpanded()
                            || (links != null && links.stream().anyMatch(link -> !link.up()))));
        }
        showMessages();
    }

    /** Fills the dialog in, as if the user had chosen this. */
    public void startFrom(String path) {
        start.setText(Url.redacted(path));
        model.fillFrom(path);
    }

    /** @param saved gets the connection, and whether to open it */
    public void show(BiConsumer<Connection, Boolean> saved) {
        ScrollPane form = new ScrollPane(Controls.column(usualParts(), more));
        form.setFitToWidth(true);
        VBox card = dialogs.show(
                title,
                Controls.column(starter(), Controls.capped(messages, 110), Controls.grow(form)),
                Controls.named("test-connection", new Action("Test", Feather.ACTIVITY, model::test).button()),
                Controls.named(
                        "save-connection",
                        new Action("Save", null, () -> save(connection -> saved.accept(connection, false))).button()),
                Controls.named(
                        "submit",
                        new Action("Save and open", null, () -> save(connection -> saved.accept(connection, true)))
                                .button()));
        Controls.styled(card, "connection-card").setMaxHeight(Region.USE_PREF_SIZE);
    }

    private Node starter() {
        start.setPromptText("Paste a path or a URL, and press Enter");
        start.setOnAction(event -> {
            event.consume();
            if (!start.getText().isBlank()) {
                startFrom(start.getText());
            }
        });
        Label caption = Controls.wrapped(
                "Start from what you have: the RedwoodBackend folder, its get-config file, an Unreal project, a database or a Director.");
        caption.setLabelFor(start);
        return Controls.styled(
                new VBox(
                        caption,
                        Controls.row(
                                start,
                                new Action(
                                                "Folder…",
                                                Feather.FOLDER,
                                                () -> chosen(
                                                        dialogs.chooseFolder(
                                                                "Choose the RedwoodBackend folder or an Unreal project"),
                                                        this::startFrom))
                                        .button(),
                                new Action(
                                                "File…",
                                                Feather.FILE,
                                                () -> chosen(
                                                        dialogs.chooseFile(
                                                                "Choose the file from get-config, or a SQLite database"),
                                                        this::startFrom))
                                        .button())),
                "form-field");
    }

    private Node usualParts() {
        PartGrid grid = new PartGrid(model);
        grid.line("Name", Part.NAME, "staging", environment());
        grid.below(care);
        grid.route("Realm's database", Part.DATABASE, "realm-default-dev.db, or postgresql://user@host/redwood");
        grid.route("Director", Part.DIRECTOR, "ws://admin@director.localhost:3001");
        grid.route("Director's database", Part.DIRECTOR_DATABASE, "only for player data");
        grid.line(
                "Save interval",
                Part.SAVE_INTERVAL,
                "seconds between the game's saves, or off. Used to tell who is playing",
                null);
        grid.below(remember);
        return grid;
    }

    private Node rareParts() {
        PartGrid grid = new PartGrid(model);
        grid.line("Realm", Part.REALM, "its name, if there are several", null);
        grid.line("Project file", Part.PROJECT, "dendro.json, for verdicts and migrations", browse(Part.PROJECT));
        grid.line(
                "Deployed project file",
                Part.DEPLOYED_PROJECT,
                "dendro.json of the deployed build",
                browse(Part.DEPLOYED_PROJECT));
        grid.line(
                "Archival period",
                Part.ARCHIVAL_DAYS,
                "the days until an archived character is deleted. Redwood's default is 1",
                null);
        grid.line("Blobs", Part.BLOBS, "the backend's blob folder, or s3://BUCKET", null);
        grid.route("S3 endpoint", Part.BLOB_ENDPOINT, "https://ACCESS_KEY@host. The password is the secret key");
        grid.line("S3 region", Part.BLOB_REGION, "us-east-1", null);
        grid.line("Blob limit", Part.BLOB_LIMIT, "the most MiB for one blob. Redwood's default is 10", null);
        grid.lines("Sidecars", Part.SIDECARS, "one per line: <proxy id>/<zone>=ws://127.0.0.1:7000");
        grid.lines("Tables", Part.TABLES, "only if they aren't found, one per line: item=Table, item.zoneName=column");
        return grid;
    }

    private void save(Consumer<Connection> then) {
        model.save(remember.isSelected(), saved -> {
            dialogs.close();
            then.accept(saved);
        });
    }

    private void showMessages() {
        Connection draft = model.draft();
        care.setText(
                draft.isProduction()
                        ? "Production: it opens read-only, and a push needs a message and this name."
                        : "A realm on another machine is production, unless you mark it otherwise.");
        messages.getChildren().clear();
        if (!model.failure.get().isEmpty()) {
            messages.getChildren().add(Controls.banner(Tone.DANGER, model.failure.get()));
        }
        draft.warnings().forEach(warning -> messages.getChildren().add(Controls.banner(Tone.WARNING, warning)));
        model.notes.get().forEach(note -> messages.getChildren().add(Controls.banner(Tone.INFO, note)));
    }

    private Node browse(Part part) {
        return new Action(
                        "Browse…",
                        null,
                        () -> chosen(
                                dialogs.chooseFile("Choose a project file"),
                                model.field(part).text()::set))
                .button();
    }

    private static void chosen(@Nullable Path path, Consumer<String> use) {
        if (path != null) {
            use.accept(path.toString());
        }
    }

    private Node environment() {
        ChoiceBox<String> choice = Controls.named("connection-environment", new ChoiceBox<>());
        choice.getItems().add(UNMARKED);
        Stream.of(Environment.values()).forEach(each -> choice.getItems().add(each.toString()));
        choice.setConverter(Controls.wording(text -> text.equals(UNMARKED) ? "not marked" : text));
        choice.setAccessibleText("Environment");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.valueProperty().bindBidirectional(model.field(Part.ENVIRONMENT).text());
        return choice;
    }
}
