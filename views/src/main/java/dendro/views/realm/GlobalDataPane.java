package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.edit.Edit;
import dendro.model.json.JsonPath;
import dendro.model.json.TextDiff;
import dendro.model.realm.GlobalVersion;
import dendro.model.save.Key;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.DiffView;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The versions of global data, the difference between any two, and the way to publish another. */
final class GlobalDataPane extends VBox {
    private final ChoiceBox<Key> scope = Controls.named(
            "global-scope", new ChoiceBox<>(FXCollections.observableArrayList(Realm.REALM_DATA, Realm.DIRECTOR_DATA)));
    private final ListView<GlobalVersion> versions = Lists.of("global-versions", "Versions", this::render);
    private final ChoiceBox<GlobalVersion> base = Controls.named("global-base", new ChoiceBox<>());
    private final DiffView diff;

    GlobalDataPane(Session session, Realm realm, ObservableValue<Boolean> shown) {
        diff = new DiffView(session.tasks(), "The version compared with", "The selected version");
        scope.setConverter(Controls.wording(key -> key.equals(Realm.REALM_DATA) ? "Of the realm" : "Of the Director"));
        scope.setAccessibleText("Whose global data");
        scope.setValue(Realm.REALM_DATA);
        base.setConverter(Controls.wording(version -> "version " + version.id()));
        base.setAccessibleText("Version to compare with");
        versions.setPlaceholder(Controls.wrapped("No versions to show.", "muted"));
        Tasks.Lane lane = session.tasks().lane();
        VBox trouble = new VBox();
        Controls.whileShown(
                shown,
                () -> {
                    Key key = scope.getValue();
                    lane.run(
                            () -> realm.versions(key),
                            found -> {
                                trouble.getChildren().clear();
                                show(found);
                            },
                            failure -> {
                                trouble.getChildren()
                                        .setAll(Controls.banner(
                                                Tone.DANGER, failure + ". The latest version can still be opened."));
                                show(List.of());
                            });
                },
                scope.valueProperty(),
                session.source().journalRevision());
        ReadOnlyObjectProperty<GlobalVersion> selected =
                versions.getSelectionModel().selectedItemProperty();
        selected.addListener((unused, old, version) -> {
            int before = versions.getItems().indexOf(version) + 1;
            base.setValue(
                    before < versions.getItems().size() ? versions.getItems().get(before) : null);
            showDiff();
        });
        base.valueProperty().addListener((unused, old, version) -> showDiff());
        Action edit = new Action(
                "Edit the next version",
                Feather.EDIT_2,
                () -> session.navigation().show(scope.getValue()));
        Action again = new Action("Publish this version again", Feather.CORNER_UP_LEFT, () -> {
                    Key key = scope.getValue();
                    Edit restoring =
                            Edit.set(JsonPath.of("data"), selected.get().data());
                    session.edits()
                            .change(
                                    workspace -> workspace.staging().edit(key, restoring),
                                    staged -> session.navigation().go(Screen.REVIEW));
                })
                .when(
                        () -> versions.getSelectionModel().getSelectedIndex() > 0
                                && !session.source().locked().get(),
                        selected,
                        session.source().locked());
        getChildren()
                .addAll(
                        Controls.bar(
                                scope,
                                Controls.oneLine(
                                        "A push publishes a new version, with its message as the description.",
                                        "muted",
                                        "fine"),
                                Controls.spacer(),
                                Controls.named("global-edit", edit.button())),
                        trouble,
                        Controls.grow(Controls.split(
                                List.of(
                                        versions,
                                        new VBox(
                                                Controls.bar(
                                                        Controls.label("Compared with"),
                                                        base,
                                                        Controls.spacer(),
                                                        Controls.named("global-again", again.button(Styles.FLAT))),
                                                Controls.grow(diff))),
                                0.3)));
    }

    private void show(List<GlobalVersion> oldestFirst) {
        List<GlobalVersion> newestFirst = new ArrayList<>(oldestFirst);
        Collections.reverse(newestFirst);
        if (!newestFirst.equals(versions.getItems())) {
            base.getItems().setAll(newestFirst);
            versions.getItems().setAll(newestFirst);
            versions.getSelectionModel().selectFirst();
        }
    }

    private void showDiff() {
        GlobalVersion selected = versions.getSelectionModel().getSelectedItem();
        GlobalVersion other = base.getValue();
        diff.show(
                () -> selected == null
                        ? List.of()
                        : TextDiff.rows(
                                other == null ? "" : other.data().pretty(),
                                selected.data().pretty()),
                selected == null ? "" : "The two versions have the same data.");
    }

    private Node render(GlobalVersion version) {
        boolean latest = version.equals(versions.getItems().get(0));
        return Lists.twoLines(
                "Version " + version.id(),
                version.description(),
                latest ? new Node[] {Controls.badge("latest", Tone.GOOD)} : new Node[0]);
    }
}
