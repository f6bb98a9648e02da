package dendro.views.project;

import dendro.model.DendroException;
import dendro.model.edit.InventoryCandidates;
import dendro.model.json.JsonPath;
import dendro.model.schema.DataTable;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.GameSpec;
import dendro.model.schema.Project;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.Notices;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** The dialogs that edit one entry of dendro.json. */
final class ProjectForms {
    private static final String NONE = "(none)";
    private static final Map<String, String> CAPTIONS = Map.of(
            "item",
            "The item's id",
            "count",
            "How many there are",
            "slot",
            "The slot's number",
            "instance",
            "The id of this one stack",
            "label",
            "Column with the name to show",
            "maxStack",
            "Column with the largest stack size",
            "tag",
            "Column with the gameplay tags");

    private final ProjectModel model;
    private final Dialogs dialogs;

    ProjectForms(ProjectModel model, Dialogs dialogs) {
        this.model = model;
        this.dialogs = dialogs;
    }

    void field(String name) {
        FieldSpec stated = Objects.requireNonNull(model.project()).described(name);
        Form form = new Form(dialogs, "If the game's code declares this field, use “Update dendro.json” instead.");
        CheckBox enabled = form.add(new CheckBox("The game uses this field"));
        enabled.setSelected(stated == null ? !Project.OFF_BY_DEFAULT.contains(name) : stated.enabled());
        ComboBox<String> struct = form.add(
                "Struct",
                choice(
                        "field-struct",
                        model.structs(),
                        stated == null ? "" : stated.type().toString()));
        TextField latest =
                form.text("The build's version", String.valueOf(stated == null ? 0 : stated.latestFor(null)));
        form.show(
                name,
                "Save",
                () -> model.setField(
                        name, enabled.isSelected(), chosen(struct), Form.wholeNumber(latest), reply(form)));
    }

    void inventory() {
        List<InventoryCandidates.Candidate> candidates = model.candidates();
        Form form = new Form(
                dialogs, "The array then shows on the Inventory tab, and its items are checked against the catalog.");
        ComboBox<InventoryCandidates.Candidate> array = form.add(
                "Array",
                Controls.named("inventory-array", new ComboBox<>(FXCollections.observableArrayList(candidates))));
        array.setConverter(Controls.wording(InventoryCandidates.Candidate::name));
        array.setMaxWidth(Double.MAX_VALUE);
        array.setValue(candidates.stream()
                .max(Comparator.comparingLong(candidate -> ProjectModel.ENTRY_PARTS.stream()
                        .filter(part -> !candidate.guess(part).isEmpty())
                        .count()))
                .orElseThrow());
        Map<String, ComboBox<String>> parts = choices(form, ProjectModel.ENTRY_PARTS);
        Controls.follow(
                array.valueProperty(),
                candidate -> parts.forEach((part, box) -> offer(box, candidate.members(), candidate.guess(part))));
        form.show(
                "Mark an array as an inventory",
                "Save",
                () -> model.markInventory(array.getValue().name(), chosen(parts), reply(form)));
    }

    void catalog() {
        Form form = new Form(
                dialogs,
                "Dendro reads the DataTable's asset, or its JSON or CSV export. A row's name is the item's id.");
        ComboBox<String> file = form.add(
                "DataTable: choose one, or type a file's path and press Tab",
                Controls.named("catalog-file", new ComboBox<>(FXCollections.observableArrayList(model.tables()))));
        file.setEditable(true);
        file.setMaxWidth(Double.MAX_VALUE);
        Map<String, ComboBox<String>> columns = choices(form, ProjectModel.COLUMNS);
        columns.forEach((key, box) ->
                offer(box, model.catalog(key).isEmpty() ? List.of() : List.of(model.catalog(key)), model.catalog(key)));
        file.valueProperty().addListener((unused, old, name) -> {
            if (name != null && !name.isBlank()) {
                model.readTable(name, table -> suggest(columns, table, name.equals(model.catalog("file"))), form::fail);
            }
        });
        file.setValue(model.catalog("file"));
        form.show("Item catalog", "Save", () -> {
            if (file.getEditor().getText().isBlank()) {
                throw new DendroException("Choose a DataTable");
            }
            model.setCatalog(file.getEditor().getText(), chosen(columns), reply(form));
        });
    }

    /** @param name empty for a new zone */
    void zone(String name) {
        GameSpec.Zone zone = Objects.requireNonNull(model.project()).game().zone(name);
        Form form = new Form(
                dialogs,
                "Zones and spawns lie in the backend's configuration and the game's levels, which Dendro doesn't read.");
        TextField called = form.text("Name", name);
        called.setDisable(zone != null);
        TextField map = form.text(
                "Its map, such as L_Harbor (optional)", zone == null ? "" : Objects.requireNonNullElse(zone.map(), ""));
        TextField spawns = form.text(
                "Its spawns' names, with commas between them",
                zone == null ? "default" : String.join(", ", zone.spawns()));
        form.show(
                zone == null ? "Add a zone" : "Edit the zone",
                "Save",
                () -> model.setZone(called.getText(), map.getText(), spawns.getText(), reply(form)));
    }

    void remove(String section, String name, Notices notices) {
        dialogs.ask(
                "Remove " + name + " from dendro.json?",
                "No save is changed.",
                new Action(
                        "Remove", null, () -> model.remove(JsonPath.of(section).key(name), notices::error)));
    }

    void release(Notices notices) {
        Form form = new Form(
                dialogs,
                "The stored saves are copied to a new folder under OldSaves. Commit that folder, and let CI check every later build against it.");
        TextField name = form.text("The release's name, such as 1.4.0", "");
        form.show(
                "Keep the saves as a release",
                "Keep",
                () -> model.keepRelease(
                        name.getText(),
                        folder -> {
                            form.close();
                            notices.show(Tone.GOOD, "The saves are kept in " + folder + ".");
                        },
                        form::fail));
    }

    /** @param inUse whether the project file has chosen this table's columns already */
    private void suggest(Map<String, ComboBox<String>> columns, DataTable table, boolean inUse) {
        columns.forEach((key, box) -> {
            String wanted =
                    inUse ? model.catalog(key) : table.suggestedColumns().getOrDefault(key, "");
            offer(
                    box,
                    Stream.concat(
                                    table.columns().stream()
                                            .map(column -> JsonPath.of(column).toString()),
                                    Stream.of(wanted))
                            .filter(path -> !path.isEmpty())
                            .distinct()
                            .toList(),
                    wanted);
        });
    }

    private static Map<String, ComboBox<String>> choices(Form form, List<String> keys) {
        Map<String, ComboBox<String>> boxes = new LinkedHashMap<>();
        keys.forEach(key ->
                boxes.put(key, form.add(CAPTIONS.getOrDefault(key, key), choice("choose-" + key, List.of(), ""))));
        return boxes;
    }

    private static ComboBox<String> choice(String id, List<String> options, String value) {
        ComboBox<String> box = Controls.named(id, new ComboBox<>());
        box.setMaxWidth(Double.MAX_VALUE);
        offer(box, options, value);
        return box;
    }

    private static void offer(ComboBox<String> box, List<String> options, String value) {
        box.getItems().setAll(Stream.concat(Stream.of(NONE), options.stream()).toList());
        box.setValue(options.contains(value) ? value : NONE);
    }

    private static String chosen(ComboBox<String> box) {
        return NONE.equals(box.getValue()) ? "" : box.getValue();
    }

    private static Map<String, String> chosen(Map<String, ComboBox<String>> boxes) {
        Map<String, String> values = new LinkedHashMap<>();
        boxes.forEach((key, box) -> values.put(key, chosen(box)));
        return values;
    }

    private static ProjectModel.Reply reply(Form form) {
        return new ProjectModel.Reply(form::close, form::fail);
    }
}
