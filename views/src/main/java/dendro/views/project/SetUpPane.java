package dendro.views.project;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.schema.ItemCatalog;
import dendro.model.schema.Project;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The fields, inventories, item catalog and zones of dendro.json, each with the button that edits it. */
final class SetUpPane extends VBox {
    private final Session session;
    private final ProjectModel model;
    private final ProjectForms forms;
    private final Tasks.Lane lane;

    SetUpPane(Session session, ProjectModel model, ProjectForms forms) {
        this.session = session;
        this.model = model;
        this.forms = forms;
        lane = session.tasks().lane();
        setId("set-up");
        getStyleClass().add("project-page");
        Controls.follow(session.source().projectFile(), file -> show());
        session.source().game().addListener((unused, old, now) -> show());
    }

    private void show() {
        Project project = model.project();
        getChildren().setAll(heading("Fields"), fields(project != null));
        if (project == null) {
            getChildren()
                    .add(Controls.wrapped(
                            "To set up inventories, an item catalog and zones, you need a dendro.json without errors.",
                            "muted"));
            return;
        }
        Action mark = new Action("Mark an array…", Feather.PLUS, forms::inventory)
                .when(() -> !model.candidates().isEmpty());
        getChildren()
                .add(heading(
                        "Inventories",
                        Controls.explained(
                                Controls.named("mark-inventory", mark.button(Styles.SMALL)),
                                mark.isEnabled() ? null : "The fields have no other array of structs")));
        addEntries(
                model.inventories(),
                "containers",
                "None is marked. Dendro recognises structs with containerType and maxSlots by itself.",
                null);
        getChildren()
                .addAll(
                        heading(
                                "Item catalog",
                                Controls.named(
                                        "edit-catalog",
                                        new Action("Choose a DataTable…", Feather.LIST, forms::catalog)
                                                .button(Styles.SMALL))),
                        catalog(project));
        getChildren()
                .add(heading(
                        "Zones",
                        Controls.named(
                                "add-zone",
                                new Action("Add a zone…", Feather.PLUS, () -> forms.zone("")).button(Styles.SMALL))));
        addEntries(
                model.zones(),
                "zones",
                "None is listed. With zones, Dendro can offer their spawns and check a character's next spawn.",
                forms::zone);
    }

    private Node fields(boolean editable) {
        GridPane grid = Controls.styled(new GridPane(), "project-grid");
        grid.addRow(
                0,
                Stream.of("Field", editable ? "In dendro.json" : "", "", "In the game's code")
                        .map(title -> Controls.label(title, "muted", "fine"))
                        .toArray(Node[]::new));
        for (ProjectModel.Field field : model.fields()) {
            Node edit = editable
                    ? new Action("Edit " + field.name(), Feather.EDIT_2, () -> forms.field(field.name())).iconButton()
                    : new Region();
            grid.addRow(
                    grid.getRowCount(),
                    Controls.rigid(Controls.oneLine(field.name(), "mono")),
                    Controls.rigid(Controls.oneLine(field.stated())),
                    edit,
                    Controls.wrapped(field.declared()));
        }
        return grid;
    }

    private Node catalog(Project project) {
        String file = model.catalog("file");
        Label state = Controls.named(
                "catalog-state",
                Controls.wrapped(
                        file.isEmpty()
                                ? "There is none, so items show their ids, and unknown items aren't reported."
                                : file));
        if (!file.isEmpty()) {
            ItemCatalog catalog = project.game().catalog();
            lane.run(
                    () -> file + ": " + Words.count(catalog.rows().size(), "item") + ". "
                            + Objects.requireNonNullElse(catalog.failure(), ""),
                    state::setText);
        }
        return state;
    }

    private void addEntries(
            List<ProjectModel.Entry> entries, String section, String ifNone, @Nullable Consumer<String> edit) {
        if (entries.isEmpty()) {
            getChildren().add(Controls.wrapped(ifNone, "muted"));
        }
        for (ProjectModel.Entry entry : entries) {
            HBox row = Controls.row(
                    Controls.rigid(Controls.oneLine(entry.name(), "mono")), Controls.wrapped(entry.detail()));
            if (edit != null) {
                row.getChildren()
                        .add(new Action("Edit " + entry.name(), Feather.EDIT_2, () -> edit.accept(entry.name()))
                                .iconButton());
            }
            row.getChildren()
                    .add(new Action(
                                    "Remove " + entry.name() + " from dendro.json",
                                    Feather.TRASH_2,
                                    () -> forms.remove(section, entry.name(), session.notices()))
                            .iconButton());
            getChildren().add(row);
        }
    }

    private static Node heading(String title, Node... actions) {
        HBox row = Controls.styled(Controls.row(Controls.label(title, "strong")), "project-heading");
        row.getChildren().addAll(actions);
        return row;
    }
}
