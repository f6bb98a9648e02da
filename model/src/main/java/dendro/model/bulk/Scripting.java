package dendro.model.bulk;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Edit;
import dendro.model.edit.Edited;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.migration.FieldMigration;
import dendro.model.migration.SaveGameDefaults;
import dendro.model.migration.ScriptedSave;
import dendro.model.migration.Scripts;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Project;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs a script on a field, in the sandbox of migration steps. The field keeps its version. */
final class Scripting {
    private static final double FLOAT_SLACK = 1e-6;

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
        String name = Project.fieldsOf(save).stream()
                .filter(each -> each.equalsIgnoreCase(field.lastName()))
                .findFirst()
                .orElse(null);
        // A field that the game has yet to create has nothing to work on.
        if (name == null
                || !(field.get(SaveGameDefaults.filled(save, checker.project())) instanceof JsonObject stored)
                || (stored.size() == 0 && !save.key().kind().isBytes())) {
            return new Edited(change, null, null);
        }
        FieldSpec spec =
                new FieldSpec(name, true, 1, checker.project().spec(save, name).type(), steps);
        FieldMigration run = FieldMigration.run(stored, 0, spec, ScriptedSave.of(save, name), scripts);
        FieldMigration.Stop stop = run.stop();
        if (stop != null) {
            throw new DendroException(String.valueOf(stop.failure().getMessage()));
        }
        JsonObject result = run.applied().get(0).after();
        Json version = stored.loaded(SchemaVersion.KEY);

        if (version != null && !version.equals(result.loaded(SchemaVersion.KEY))) {
            result = result.with(SchemaVersion.KEY, version);
        }
        Edited edited = Edit.set(field, result).applyTo(change, checker);
        JsonPath at =
                field.matches(save.value(JsonPath.ROOT)).keySet().iterator().next();
        return edited.counting(
                counted(save, stored, result, spec).stream().map(at::resolve).collect(Collectors.toSet()));
    }

    /**
     * What a revert can take back from later values: the elements that came or went, and the numbers that were added
     * to. A script doesn't say whether it adds or sets, so it runs again on its result. Only an addition moves a number
     * by the same amount both times.
     */
    private Set<JsonPath> counted(Save save, JsonObject before, JsonObject after, FieldSpec spec) {
        Set<JsonPath> counted = new HashSet<>();
        List<Difference> numbers = new ArrayList<>();
        for (Difference difference : Difference.between(before, after)) {
            if (difference.before() instanceof JsonNumber && difference.after() instanceof JsonNumber) {
                numbers.add(difference);
            } else if ((difference.before() == null || difference.after() == null)
                    && difference.path().last() instanceof JsonPath.Index) {
                counted.add(difference.path().parent());
            }
        }
        FieldMigration again = numbers.isEmpty()
                ? null
                : FieldMigration.run(after, 0, spec, ScriptedSave.of(save, spec.name()), scripts);
        if (again != null && again.stop() == null) {
            JsonObject twice = again.applied().get(0).after();
            numbers.stream().filter(number -> isAddition(number, twice)).forEach(number -> counted.add(number.path()));
        }
        return counted;
    }

    private static boolean isAddition(Difference once, JsonObject twice) {
        if (once.before() instanceof JsonNumber first
                && once.after() instanceof JsonNumber second
                && once.path().get(twice) instanceof JsonNumber third) {
            double amount = second.doubleValue() - first.doubleValue();
            double next = third.doubleValue() - second.doubleValue();
            boolean whole = first.isWhole() && second.isWhole() && third.isWhole();
            return Math.abs(next - amount) <= (whole ? 0 : Math.abs(amount) * FLOAT_SLACK);
        }
        return false;
    }
}
