package dendro.views.connection;

import dendro.model.realm.Connection.Part;
import dendro.model.realm.Link;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.Locale;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Labelled inputs for some parts of a connection, each with the result of its test below it. */
final class PartGrid extends GridPane {
    private static final int LABEL_WIDTH = 140;
    private static final int SIDE_WIDTH = 170;

    private final ConnectionModel model;

    PartGrid(ConnectionModel model) {
        this.model = model;
        getStyleClass().add("connection-grid");
        ColumnConstraints middle = new ColumnConstraints();
        middle.setHgrow(Priority.ALWAYS);
        getColumnConstraints().addAll(new ColumnConstraints(LABEL_WIDTH), middle, new ColumnConstraints(SIDE_WIDTH));
    }

    void line(String label, Part part, String prompt, @Nullable Node side) {
        row(label, part, new TextField(), prompt, side);
    }

    void lines(String label, Part part, String prompt) {
        TextArea area = new TextArea();
        area.setPrefRowCount(2);
        Controls.tabLeaves(area);
        row(label, part, area, prompt, null);
    }

    /** A line with its password beside it. */
    void route(String label, Part part, String prompt) {
        PasswordField password = Controls.named(id("password", part), new PasswordField());
        password.setPromptText("password");
        password.setAccessibleText("Password");
        password.textProperty().bindBidirectional(model.field(part).password());
        password.disableProperty().bind(model.field(part).text().map(text -> !text.contains("://")));
        line(label, part, prompt, password);
    }

    /** Something below the last input. */
    void below(Node node) {
        add(node, 1, getRowCount(), 2, 1);
    }

    private void row(String label, Part part, TextInputControl input, String prompt, @Nullable Node side) {
        input.setId(id("connection", part));
        input.setPromptText(prompt);
        input.textProperty().bindBidirectional(model.field(part).text());
        Label caption = Controls.label(label, "connection-caption");
        caption.setLabelFor(input);
        VBox status = Controls.named(id("status", part), new VBox());
        Controls.follow(model.field(part).status(), links -> show(links, status));
        VBox cell = Controls.styled(
                new VBox(side == null ? input : Controls.row(Controls.grow(input), sized(side)), status),
                "connection-part");
        int row = getRowCount();
        setValignment(caption, VPos.TOP);
        add(caption, 0, row);
        add(cell, 1, row, 2, 1);
    }

    private static Node sized(Node side) {
        VBox box = new VBox(side);
        box.setMinWidth(SIDE_WIDTH);
        box.setMaxWidth(SIDE_WIDTH);
        return box;
    }

    private static void show(@Nullable List<Link> links, VBox status) {
        Controls.show(status, links != null);
        status.getChildren().clear();
        if (links != null && links.isEmpty()) {
            status.getChildren().add(Controls.label("Testing…", "muted", "fine"));
        }
        for (Link link : links == null ? List.<Link>of() : links) {
            Tone tone = link.up() ? Tone.GOOD : Tone.DANGER;
            String text = link.up() && !link.name().startsWith("Database")
                    ? link.name() + ": " + link.detail()
                    : link.detail();
            status.getChildren()
                    .add(Controls.styled(
                            Controls.row(Controls.icon(tone), tone.on(Controls.wrapped(text, "fine"))), "tight"));
        }
    }

    private static String id(String prefix, Part part) {
        return prefix + "-" + part.name().toLowerCase(Locale.ROOT);
    }
}
