package dendro.model.bulk;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.Scripts;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.List;

/** Runs a script on a field, in the sandbox of migration steps. The field keeps its version. */
final class Scripting {
    private final JsonPath field;
    private final List<Step> steps;
    private final Scripts scripts = new Scripts();

    Scripting(JsonPath field, String source) {
        if (field.size() != 1 || Kind.CHARACTER.field(field.lastName()) == null) {
            throw new DendroException(
                    "A script runs on a field; " + Spelling.hint(field.toString(), Kind.CHARACTER.fields()));
        } else if (!source.contains("migrate")) {
            throw new DendroException("The script needs a function migrate(data)");
        }
        this.field = field;
        steps = List.of(new Step(0, 1, new Step.Script("The script", source)));
    }

    Edited applyTo(Change change, Checker checker) {
        Save save = change.save();
        String name = save.key().kind().field(field.lastName());
        // A field that the game has yet to create has nothing to work on.
        if (name == null
                || !(field.get(save.value(JsonPath.ROOT)) instanceof JsonObject stored)
                || stored.size() == 0) {
            return new Edited(change, null, null);
        }
        FieldMigration run = FieldMigration.run(
                stored,
                0,
                new FieldSpec(name, true, 1, checker.project().spec(save, name).type(), steps),
                scripts);
        FieldMigration.Stop stop = run.stop();
        if (stop != null) {
            throw new DendroException(String.valueOf(stop.failure().getMessage()));
        }
        JsonObject result = run.applied().get(0).after();
        Json version = stored.loaded(SchemaVersion.KEY);
        return Edit.set(
                        field,
                        version == null || version.equals(result.loaded(SchemaVersion.KEY))
                                ? result
                                : result.with(SchemaVersion.KEY, version))
                .applyTo(change, checker);
    }
}
