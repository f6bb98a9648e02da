package dendro.views.map;

import atlantafx.base.theme.Styles;
import dendro.model.game.LastLocation;
import dendro.model.game.Spawn;
import dendro.model.live.Inspection;
import dendro.model.schema.GameSpec;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ChoiceBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Says where the selected character will spawn, and by which rule. It takes no room for any other save. */
public final class SpawnPane extends VBox {
    private static final String OWN_ZONE = "its last zone";

    private final Session session;
    private final SpawnActions actions;
    private final ChoiceBox<String> joining = Controls.named("joining", new ChoiceBox<>());
    private final HBox joiningRow =
            Controls.row(Controls.rigid(Controls.label("If it joins", "muted", "fine")), joining);
    private final VBox verdict = Controls.styled(new VBox(), "map-section-body");
    private @Nullable Object drawn;

    public SpawnPane(Session session, SpawnActions actions, ObservableValue<Boolean> shown) {
        this.session = session;
        this.actions = actions;
        setId("spawn");
        getStyleClass().add("map-section");
        joining.setAccessibleText("The zone that the character joins");
        joining.getItems().add(OWN_ZONE);
        joining.setValue(OWN_ZONE);
        getChildren()
                .addAll(
                        Controls.label("NEXT SPAWN", "caption"),
                        joiningRow,
                        verdict,
                        Controls.named("move-to-spawn", actions.moveToSpawn().button(Styles.SMALL)));
        Controls.whileShown(shown, this::show, session.selection().inspection(), joining.valueProperty());
    }

    private void show() {
        Inspection seen = session.selection().inspection().get();
        Controls.show(this, seen != null && SpawnActions.isCharacter(seen));
        if (seen == null || !isVisible()) {
            return;
        }
        List<String> zones = Stream.concat(
                        Stream.of(OWN_ZONE), seen.game().zones().stream().map(GameSpec.Zone::name))
                .toList();
        if (!zones.equals(joining.getItems())) {
            joining.getItems().setAll(zones);
            joining.setValue(OWN_ZONE);
        }
        Controls.show(joiningRow, zones.size() > 1);
        Spawn spawn =
                Spawn.of(seen.save(), OWN_ZONE.equals(joining.getValue()) ? null : joining.getValue(), seen.game());
        Object content = List.of(spawn, seen.key(), seen.report().loads());
        if (content.equals(drawn)) {
            return;
        }
        drawn = content;
        verdict.getChildren()
                .setAll(
                        Controls.wrapped("At " + spawn.where(), "strong"),
                        Controls.wrapped("Rule: " + spawn.rule() + ". " + spawn.why(), "fine"));
        if (!seen.report().loads()) {
            verdict.getChildren()
                    .add(Tone.DANGER.on(Controls.wrapped("This character can't spawn until its save loads.", "fine")));
        }
        String caveat = spawn.caveat();
        if (caveat != null) {
            verdict.getChildren().add(Tone.WARNING.on(Controls.wrapped(caveat, "fine")));
            if (LastLocation.WRITTEN.get(seen.save().root()) != null) {
                verdict.getChildren().add(actions.startWhereItStood(seen.key()).button(Styles.SMALL));
            }
        }
    }
}
