package dendro.views.kit;

import dendro.model.query.Export;
import java.nio.file.Path;
import java.util.List;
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
        for (Export form : List.of(Export.CSV, Export.CSV_SEMICOLONS, Export.JSON_LINES)) {
            String title = switch (form) {
                case CSV -> "CSV";
                case CSV_SEMICOLONS -> "CSV with semicolons";
                case JSON_LINES -> "JSON Lines";
            };
            String file = name + (form == Export.JSON_LINES ? ".jsonl" : ".csv");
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
