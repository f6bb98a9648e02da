package dendro.views.table;

import dendro.model.query.Filter;
import dendro.model.workspace.SavedQuery;
import dendro.model.workspace.Settings;
import dendro.views.kit.Action;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu of saved queries. */
final class SavedQueries extends MenuButton {
    private final Session session;
    private final Dialogs dialogs;
    private final Settings settings;
    private final TableModel model;

    SavedQueries(Session session, Dialogs dialogs, Settings settings, TableModel model) {
        super("Queries", new FontIcon(Feather.BOOKMARK));
        this.session = session;
        this.dialogs = dialogs;
        this.settings = settings;
        this.model = model;
        setId("queries");
        fill();
    }

    private void fill() {
        List<SavedQuery> saved = settings.queries();
        getItems()
                .setAll(Action.items(List.of(
                        saved.stream()
                                .map(query -> new Action(
                                        query.name(), null, () -> model.load(query.filter(), query.columns())))
                                .toList(),
                        List.of(new Action("Save this query…", Feather.SAVE, this::ask)))));
        if (!saved.isEmpty()) {
            getItems()
                    .add(new Menu(
                            "Remove",
                            null,
                            saved.stream()
                                    .map(query -> new Action(
                                                    query.name(),
                                                    null,
                                                    () -> set(query.name(), null, () -> {}, session.notices()::error))
                                            .menuItem())
                                    .toArray(MenuItem[]::new)));
        }
    }

    private void ask() {
        Form form = new Form(
                dialogs,
                "The filter and the columns are saved for use with any source. A saved query with the same name is replaced.");
        TextField name = form.text("Name", "");
        form.show("Save this query", "Save", () -> {
            String called = name.getText().strip();
            set(
                    called,
                    new SavedQuery(
                            called,
                            Filter.parse(model.filter().get()).toString(),
                            model.query().get().columns()),
                    form::close,
                    form::fail);
        });
    }

    private void set(String name, @Nullable SavedQuery query, Runnable done, Consumer<String> failed) {
        session.tasks()
                .inOrder(
                        () -> {
                            settings.setQuery(name, query);
                            return name;
                        },
                        unused -> {
                            fill();
                            done.run();
                        },
                        failed);
    }
}
