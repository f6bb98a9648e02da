package dendro.views.inventory;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.live.Instances;
import dendro.model.save.Key;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.List;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Lists every holder of a save's duplicated items, and keeps the copy that the user chooses. */
record Duplicates(Session session, Dialogs dialogs) {
    private static final int TALLEST = 320;

    Action find() {
        return new Action("Find all copies of its items…", Feather.COPY, () -> {
                    Key key = requireNonNull(session.selection().selected().get());
                    session.tasks()
                            .job(
                                    "Looking for copies in every save",
                                    false,
                                    progress -> session.workspace().instances().duplicatesOf(key, progress),
                                    found -> show(key, found));
                })
                .when(
                        () -> session.selection().selected().get() != null,
                        session.selection().selected());
    }

    private void show(Key key, List<List<Instances.Holder>> duplicates) {
        if (duplicates.isEmpty()) {
            session.notices().show(Tone.GOOD, "No item of " + key + " is stored twice.");
            return;
        }
        List<Instances.Holder> holders = duplicates.get(0);
        Instances.Holder first = holders.get(0);
        Form form = new Form(
                dialogs,
                "The instance " + first.stack().instance() + " is in " + holders.size()
                        + " places. Choose the copy to keep. The others are removed when you push."
                        + (duplicates.size() > 1
                                ? " This save has " + Words.count(duplicates.size() - 1, "more duplicated item")
                                        + ", which come next."
                                : ""));
        ToggleGroup copies = new ToggleGroup();
        VBox choices = Controls.named("holders", Controls.column());
        for (Instances.Holder holder : holders) {
            RadioButton choice = new RadioButton(holder.name() + " (" + holder.key() + "), " + holder.container()
                    + ", x" + holder.stack().count());
            choice.setMnemonicParsing(false);
            choice.setToggleGroup(copies);
            choices.getChildren().add(choice);
        }
        form.add(Controls.capped(choices, TALLEST));
        form.show(first.label() + " is duplicated", "Keep this copy", () -> {
            int chosen = copies.getToggles().indexOf(copies.getSelectedToggle());
            if (chosen < 0) {
                throw new DendroException("Choose the copy to keep");
            }
            session.edits()
                    .change(
                            workspace -> {
                                workspace.instances().keepOnly(holders.get(chosen), holders);
                                return holders;
                            },
                            done -> {
                                form.close();
                                if (duplicates.size() > 1) {
                                    show(key, duplicates.subList(1, duplicates.size()));
                                } else {
                                    session.navigation().go(Screen.REVIEW);
                                }
                            },
                            form::fail);
        });
    }
}
