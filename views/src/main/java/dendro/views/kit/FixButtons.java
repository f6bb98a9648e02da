package dendro.views.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/** The cures for one problem: a button for each of the first two, and a menu for any others. */
public final class FixButtons {
    private static final int BUTTONS = 2;

    private FixButtons() {}

    public static Node of(List<Action> fixes) {
        HBox row = Controls.styled(Controls.row(), "tight");
        int shown = fixes.size() <= BUTTONS ? BUTTONS : 1;
        fixes.stream().limit(shown).forEach(fix -> row.getChildren().add(fix.button(Styles.SMALL)));
        if (fixes.size() > shown) {
            MenuButton more = Controls.rigid(Controls.styled(new MenuButton("Other fixes"), Styles.SMALL));
            fixes.stream().skip(shown).forEach(fix -> more.getItems().add(fix.menuItem()));
            row.getChildren().add(more);
        }
        return row;
    }
}
