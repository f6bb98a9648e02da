package dendro.views.history;

import dendro.model.json.JsonPath;
import dendro.model.push.Role;
import dendro.model.save.Outcome;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.PushedSave;
import dendro.views.kit.Action;
import dendro.views.kit.ChangeView;
import dendro.views.kit.Controls;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** A list of saves as pushes left them, beside the diff of the selected one. */
final class PushedSaves extends StackPane {
    private final Session session;
    private final ListView<PushedSave> list;
    private final ChangeView diff;
    private final VBox notes = new VBox();
    private final Tasks.Lane lane;

    PushedSaves(Session session, HistoryModel model) {
        this.session = session;
        lane = session.tasks().lane();
        diff = new ChangeView(session.tasks(), "Before the push", "After the push");
        list = Lists.of(
                "pushed-saves",
                "Pushed saves",
                save -> Lists.twoLines(
                        save.key().id().isEmpty() ? save.key().kind() + " data" : save.name(),
                        save.key().toString(),
                        badges(save)));
        ReadOnlyObjectProperty<PushedSave> selected = list.getSelectionModel().selectedItemProperty();
        Action revert = new Action(
                        "Revert this save",
                        Feather.CORNER_UP_LEFT,
                        () -> model.revert(
                                selected.get().push(), List.of(selected.get().key())))
                .when(
                        () -> canRevert(session, selected.get()),
                        selected,
                        session.source().locked());
        Label heading = Controls.label("", "mono", "muted");
        heading.textProperty().bind(selected.map(save -> "push " + save.push().id()));
        selected.addListener((unused, old, save) -> show(save));
        getChildren()
                .add(Controls.split(
                        List.of(
                                list,
                                new VBox(
                                        Controls.bar(
                                                heading,
                                                Controls.spacer(),
                                                Controls.named("pushed-saves-revert", revert.button())),
                                        notes,
                                        Controls.grow(diff))),
                        0.3));
    }

    void show(List<PushedSave> saves) {
        Lists.update(list, saves, save -> List.of(save.push().id(), save.key()));
    }

    /** Puts the saves with this key first, since a push may have thousands. */
    void show(List<PushedSave> saves, String first) {
        List<PushedSave> ordered = saves.stream()
                .sorted(Comparator.comparing(save -> !save.key().toString().equals(first)))
                .toList();
        if (!ordered.equals(list.getItems()) && !first.isEmpty()) {
            list.getSelectionModel().clearSelection();
        }
        show(ordered);
    }

    private void show(@Nullable PushedSave save) {
        if (save == null) {
            notes.getChildren().clear();
            diff.clear("");
            return;
        }
        lane.run(() -> session.workspace().history().detail(save), found -> {
            notes.getChildren().setAll(notes(save, found.wentBack()));
            diff.show(
                    () -> session.workspace().history().describe(save, found.change()),
                    "No value differs: " + found.change().summary() + ".");
        });
    }

    static List<Node> notes(PushedSave save, List<JsonPath> wentBack) {
        List<Node> notes = new ArrayList<>();
        if (!save.message().isEmpty()) {
            notes.add(Controls.banner(Tone.of(save.outcome()), save.message() + "."));
        }
        if (!wentBack.isEmpty()) {
            String paths = wentBack.stream().limit(4).map(JsonPath::toString).collect(Collectors.joining(", "));
            notes.add(
                    Controls.named(
                            "went-back",
                            Controls.banner(
                                    Tone.WARNING,
                                    paths
                                            + " has its value from before this push again. A running game may have overwritten the push.")));
        }
        return notes;
    }

    static boolean canRevert(Session session, @Nullable PushedSave save) {
        return save != null
                && save.outcome() == Outcome.WRITTEN
                && save.revertedBy() == null
                && !session.source().locked().get()
                && session.source().hasRole(Role.PROPOSER);
    }

    static Node[] badges(PushedSave save) {
        if (save.outcome() != Outcome.WRITTEN) {
            return new Node[] {
                Controls.badge(
                        save.outcome() == Outcome.FAILED
                                ? "not written"
                                : save.outcome().toString(),
                        Tone.of(save.outcome()))
            };
        }
        return save.revertedBy() == null ? new Node[0] : new Node[] {Controls.badge("reverted", Tone.QUIET)};
    }

    static String title(PushRecord push) {
        return push.message().isEmpty() ? "(no message)" : push.message();
    }
}
