package dendro.views.abilities;

import dendro.model.game.AbilityTable;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Abilities tab. */
public final class AbilitiesView extends StackPane {

    public AbilitiesView(Session session, Dialogs dialogs, ObservableValue<Boolean> shown) {
        AbilitiesModel model = new AbilitiesModel(session.source(), session.selection(), session.edits());
        VBox complaint = Controls.named("ability-complaint", new VBox());
        Function<AbilityTable, TablePane> table = kind -> new TablePane(
                model,
                kind,
                dialogs,
                message -> complaint
                        .getChildren()
                        .setAll(message.isEmpty() ? List.of() : List.of(Controls.banner(Tone.DANGER, message))));
        SplitPane granted = new SplitPane(table.apply(AbilityTable.ABILITIES), table.apply(AbilityTable.EFFECTS));
        granted.setOrientation(Orientation.VERTICAL);
        Node tables = new VBox(
                Controls.grow(Controls.split(List.of(table.apply(AbilityTable.ATTRIBUTES), granted), 0.45)), complaint);
        Node none = Controls.empty(
                Feather.ZAP,
                "This save has no ability data",
                "A game that uses the Gameplay Ability System saves a character's attributes, abilities and effects in its abilitySystem field.");
        getChildren().addAll(tables, none);
        Controls.follow(model.shown(), seen -> {
            tables.setVisible(seen != null && AbilityTable.hasData(seen.save()));
            none.setVisible(!tables.isVisible());
        });
        Controls.whileShown(shown, model::reload, session.selection().inspection());
    }
}
