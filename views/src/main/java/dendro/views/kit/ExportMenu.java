package dendro.views.kit;

import dendro.model.query.Export;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import javafx.scene.control.MenuButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Asks for a file, for each form that a list can be written out in. */
public final class ExportMenu extends MenuButton {
    /** @param name the file's suggested name, without its ending */
    public ExportMenu(Dialogs dialogs, String name, BiConsumer<Path, Export> export) {
        super("Export", new FontIcon(Feather.DOWNLOAD));
        setMinWidth(USE_PREF_SIZE);
        for (Export form : Export.values()) {
            String title = form == Export.CSV ? "CSV" : "JSON Lines";
            String file = name + (form == Export.CSV ? ".csv" : ".jsonl");
            Runnable ask = () -> {
                Path chosen = dialogs.chooseNewFile("Export as " + title, file);
                if (chosen != null) {
                    export.accept(chosen, form);
                }
            };
            getItems().add(new Action(title + "…", null, ask).menuItem());
        }
    }
}
