package dendro.views.abilities;

import dendro.model.DendroException;
import dendro.model.game.AbilityRules;
import dendro.model.game.AbilityTable;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import java.time.Duration;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Asks for a new attribute, ability or effect. It offers the classes that the game has saved, which are sure to exist. */
final class AddForm {
    private AddForm() {}

    static void show(AbilitiesModel model, AbilityTable kind, Dialogs dialogs) {
        boolean attribute = kind == AbilityTable.ATTRIBUTES;
        boolean effect = kind == AbilityTable.EFFECTS;
        Form form = new Form(
                dialogs,
                "The list has the classes that are in other saves. Dendro can't tell whether the build has any other."
                        + (effect ? " " + AbilityRules.CRASH + "." : ""));
        TextField name = attribute ? form.text("Name", "") : new TextField();
        ComboBox<String> classes = form.add(
                attribute ? "The attribute set's class path" : "Class path",
                Controls.named("ability-class", new ComboBox<>()));
        classes.setEditable(true);
        classes.setMaxWidth(Double.MAX_VALUE);
        model.knownClasses(kind, known -> {
            classes.getItems().setAll(known);
            if (attribute && !known.isEmpty() && classes.getEditor().getText().isEmpty()) {
                classes.setValue(known.get(0));
            }
        });
        TextField hours = Controls.named("effect-hours", new TextField("24"));
        CheckBox checked =
                Controls.named("class-checked", new CheckBox("I have checked that the build has this class"));
        if (effect) {
            form.add("Hours until the effect ends. The time also runs while the player is offline", hours);
            form.add(checked);
            checked.disableProperty()
                    .bind(classes.getEditor()
                            .textProperty()
                            .map(text -> classes.getItems().contains(text.strip())));
        }
        form.show("Add an " + kind.noun(), "Add", () -> {
            String path = classes.getEditor().getText().strip();
            if (effect
                    && AbilityRules.isClassPath(path)
                    && !classes.getItems().contains(path)
                    && !checked.isSelected()) {
                throw new DendroException("No save has this effect. Check its path in the editor, and tick the box");
            }
            model.add(kind, attribute ? name.getText() : path, path, Duration.ofHours(Form.wholeNumber(hours)), form);
        });
        (attribute ? name : classes).requestFocus();
    }
}
