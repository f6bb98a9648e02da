package dendro.views.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;

/** The cures for one problem: a button for each of the first two, and a menu for any others. */
public final class MendButtons {
    private static final int BUTTONS = 2;

    private MendButtons() {}

    public static Node of(List<Action> mends) {
        HBox row = Controls.styled(Controls.row(), "tight");
        int shown = mends.size() <= BUTTONS ? BUTTONS : 1;
        mends.stream().limit(shown).forEach(mend -> row.getChildren().add(mend.button(Styles.SMALL)));
        if (mends.size() > shown) {
            MenuButton more = Controls.rigid(Controls.styled(new MenuButton("Other fixes"), Styles.SMALL));
            mends.stream().skip(shown).forEach(mend -> more.getItems().add(mend.menuItem()));
            row.getChildren().add(more);
        }
        return row;
    }
}
