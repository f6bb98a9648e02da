package dendro.views.session;

import atlantafx.base.theme.Styles;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.schema.ActionSpec;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;

/** A button for each of the project's actions. Each opens the Actions screen for some saves. */
public final class ActionButtons extends FlowPane {
    private static final int MOST_BUTTONS = 6;

    /** @param keys gives the saves when a button is pressed */
    public ActionButtons(Session session, String id, Supplier<List<Key>> keys) {
        setId(id);
        getStyleClass().add("action-buttons");
        Controls.follow(session.source().projectFile(), file -> {
            List<ActionSpec> actions =
                    file == null || !file.isUsable() || !session.source().hasRole(Role.PROPOSER)
                            ? List.of()
                            : file.project().game().actions();
            getChildren()
                    .setAll(actions.stream()
                            .limit(MOST_BUTTONS)
                            .map(action -> Controls.named(
                                    id + "-" + action.name(),
                                    new Action(
                                                    action.label(),
                                                    Feather.ZAP,
                                                    () -> session.navigation().runAction(action.name(), keys.get()))
                                            .button(Styles.SMALL, Styles.FLAT)))
                            .toList());
            if (actions.size() > MOST_BUTTONS) {
                getChildren()
                        .add(new Action(
                                        "More actions…",
                                        null,
                                        () -> session.navigation().runAction("", keys.get()))
                                .button(Styles.SMALL, Styles.FLAT));
            }
            Controls.show(this, !actions.isEmpty());
        });
    }
}
