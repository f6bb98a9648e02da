package dendro.views.connection;

import dendro.model.DendroException;
import dendro.model.realm.Connection;
import dendro.model.realm.Connection.Part;
import dendro.model.realm.Environment;
import dendro.model.realm.Link;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.PasswordForm;
import dendro.views.kit.Tasks;
import dendro.views.kit.Tone;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes, tests and saves a connection. */
public final class ConnectionDialog {
    private static final int LABEL_WIDTH = 140;
    private static final int SIDE_WIDTH = 170;
    private static final String UNMARKED = "";

    private final ConnectionModel model;
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Tasks.Lane testing;
    private final GridPane grid = Controls.styled(new GridPane(), "connection-grid");
    private final VBox results = Controls.named("connection-results", new VBox());
    private final VBox warnings = Controls.named("connection-warnings", new VBox());
    private final Label unmarked = Controls.wrapped("", "muted", "fine");
    private final CheckBox remember = PasswordForm.rememberBox();

    /** @param original {@link Connection#EMPTY} for a new one */
    public ConnectionDialog(Settings settings, Passwords passwords, Connection original, Tasks tasks, Dialogs dialogs) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        model = new ConnectionModel(settings, passwords, original);
        testing = tasks.lane();
        ColumnConstraints middle = new ColumnConstraints();
        middle.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints()
                .addAll(new ColumnConstraints(LABEL_WIDTH), middle, new ColumnConstraints(SIDE_WIDTH));
        row("Name", field(Part.NAME, "staging"), environment());
        grid.add(unmarked, 1, grid.getRowCount(), 2, 1);
        row("Director", field(Part.DIRECTOR, "wss://admin@host:3001"), password(Part.DIRECTOR));
        row("Realm", field(Part.REALM, "only if the Director lists several"), null);
        row(
                "Realm's database",
                field(Part.DATABASE, "realm-dev.db, or postgresql://user@host:5432/name"),
                password(Part.DATABASE));
        row("Director's database", field(Part.DIRECTOR_DATABASE, "for player data"), password(Part.DIRECTOR_DATABASE));
        row("Sidecars", lines(Part.SIDECARS, "one a line: <proxy id>/<zone>=ws://127.0.0.1:3020"), null);
        row(
                "Tables",
                lines(Part.TABLES, "only if they aren't found, one a line: item=Table, item.zoneName=column"),
                null);
        row(
                "Project file",
                field(Part.PROJECT, "the dendro.json that verdicts and migrations follow"),
                browse(Part.PROJECT));
        row(
                "Deployed project file",
                field(Part.DEPLOYED_PROJECT, "that of the build which the realm runs: it decides what may be pushed"),
                browse(Part.DEPLOYED_PROJECT));
        grid.add(remember, 1, grid.getRowCount(), 2, 1);
        remember.setSelected(true);
        tasks.lane().run(passwords::hasKeyring, has -> PasswordForm.offer(remember, has));
        Stream.of(Part.values()).forEach(part -> model.text(part).addListener((unused, old, now) -> showDraft()));
        showDraft();
    }

    /** @param saved gets the connection, and whether to open it */
    public void show(BiConsumer<Connection, Boolean> saved) {
        VBox report = new VBox(warnings, results);
        ScrollPane form = new ScrollPane(grid);
        form.setFitToWidth(true);
        VBox card = dialogs.show(
                "Connection to a realm",
                Controls.column(
                        Controls.wrapped("Give any of the routes. Together they show as one realm.", "muted"),
                        Controls.grow(form),
                        Controls.capped(report, 130)),
                Controls.named("test-connection", new Action("Test", Feather.ACTIVITY, this::test).button()),
                Controls.named(
                        "save-connection",
                        new Action("Save", null, () -> save(connection -> saved.accept(connection, false))).button()),
                Controls.named(
                        "submit",
                        new Action("Save and open", null, () -> save(connection -> saved.accept(connection, true)))
                                .button()));
        Controls.styled(card, "connection-card").setMaxHeight(Region.USE_PREF_SIZE);
    }

    private void test() {
        withConnection(connection -> {
            results.getChildren().setAll(Controls.banner(Tone.QUIET, "Testing…"));
            testing.run(
                    () -> model.test(connection),
                    links -> results.getChildren()
                            .setAll(links.stream()
                                    .sorted(Comparator.comparing(Link::up))
                                    .map(link -> Controls.styled(
                                            Controls.banner(
                                                    link.up() ? Tone.GOOD : Tone.DANGER,
                                                    link.name() + ": " + link.detail()),
                                            "slim"))
                                    .toList()),
                    this::fail);
        });
    }

    private void save(Consumer<Connection> then) {
        boolean keep = remember.isSelected();
        withConnection(connection -> tasks.inOrder(
                () -> model.save(connection, keep),
                done -> {
                    dialogs.close();
                    then.accept(done);
                },
                this::fail));
    }

    private void withConnection(Consumer<Connection> use) {
        testing.cancel();
        try {
            use.accept(model.build());
        } catch (DendroException e) {
            fail(String.valueOf(e.getMessage()));
        }
    }

    private void fail(String message) {
        results.getChildren().setAll(Controls.banner(Tone.DANGER, message));
    }

    private void showDraft() {
        Connection draft = model.draft();
        unmarked.setText(
                draft.isProduction()
                        ? "Production: it opens read-only, and a push needs a message and this name."
                        : "Unless it is marked, a realm that isn't wholly on this machine is production.");
        warnings.getChildren()
                .setAll(draft.warnings().stream()
                        .map(warning -> Controls.banner(Tone.WARNING, warning))
                        .toList());
    }

    private void row(String label, Node input, @Nullable Node side) {
        Label caption = Controls.label(label);
        caption.setLabelFor(input);
        int row = grid.getRowCount();
        grid.add(caption, 0, row);
        grid.add(input, 1, row, side == null ? 2 : 1, 1);
        Stream.ofNullable(side).forEach(node -> grid.add(node, 2, row));
    }

    private TextField field(Part part, String prompt) {
        return bound(new TextField(), part, prompt);
    }

    private TextArea lines(Part part, String prompt) {
        TextArea area = bound(new TextArea(), part, prompt);
        area.setPrefRowCount(2);
        Controls.tabLeaves(area);
        return area;
    }

    private <T extends TextInputControl> T bound(T input, Part part, String prompt) {
        input.setId("connection-" + part.name().toLowerCase(Locale.ROOT));
        input.setPromptText(prompt);
        input.textProperty().bindBidirectional(model.text(part));
        return input;
    }

    private Node password(Part part) {
        PasswordField field = Controls.named("password-" + part.name().toLowerCase(Locale.ROOT), new PasswordField());
        field.setPromptText("password");
        field.setAccessibleText("Password");
        field.textProperty().bindBidirectional(model.password(part));
        field.disableProperty().bind(model.text(part).map(text -> !text.contains("://")));
        return field;
    }

    private Node browse(Part part) {
        return new Action(
                        "Browse…",
                        null,
                        () -> Stream.ofNullable(dialogs.chooseFile("Choose a project file"))
                                .forEach(file -> model.text(part).set(file.toString())))
                .button();
    }

    private Node environment() {
        ChoiceBox<String> choice = Controls.named("connection-environment", new ChoiceBox<>());
        choice.getItems().add(UNMARKED);
        Stream.of(Environment.values()).forEach(each -> choice.getItems().add(each.toString()));
        choice.setConverter(Controls.wording(text -> text.equals(UNMARKED) ? "not marked" : text));
        choice.setAccessibleText("Environment");
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.valueProperty().bindBidirectional(model.text(Part.ENVIRONMENT));
        return choice;
    }
}
