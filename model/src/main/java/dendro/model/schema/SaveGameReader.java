package dendro.model.schema;

import static java.util.Objects.requireNonNullElse;

import dendro.model.binary.SaveGame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads {@code saveGames}, which has an entry for each class. */
final class SaveGameReader {
    private static final List<String> KEYS = List.of("versionProperty", "latest", "migrations");

    private SaveGameReader() {}

    static List<FieldSpec> read(Section root, UnaryOperator<String> scripts) {
        Section classes = root.section(ProjectFile.SAVE_GAMES);
        List<FieldSpec> specs = new ArrayList<>();
        for (String name : classes.keys()) {
            FieldSpec spec = spec(name, classes.section(name).only(KEYS), scripts);
            specs.stream()
                    .filter(other ->
                            SaveGameSpecs.names(other, name) || SaveGameSpecs.names(spec, SaveGameSpecs.classOf(other)))
                    .forEach(other -> classes.error(
                            name, "this is the same class as " + SaveGameSpecs.classOf(other) + "; keep one entry"));
            specs.add(spec);
        }
        return specs;
    }

    private static FieldSpec spec(String name, Section section, UnaryOperator<String> scripts) {
        String property =
                requireNonNullElse(section.string("versionProperty"), "").strip();
        boolean runsAll = property.isEmpty() && section.get("latest") == null;
        int latest = runsAll ? Integer.MAX_VALUE : section.version("latest", 0);
        List<Section> listed = section.sections("migrations");
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < listed.size(); i++) {
            Step step = StepReader.read(listed.get(i), i, latest, scripts);
            if (step != null) {
                check(step.action(), property, listed.get(i));
                steps.add(step);
            }
        }
        int highest = steps.stream().mapToInt(Step::to).max().orElse(0);
        return new FieldSpec(
                ProjectFile.SAVE_GAMES + "." + name,
                true,
                runsAll ? highest : latest,
                Scalar.ANY,
                steps,
                null,
                property);
    }

    private static void check(Step.Action action, String property, Section step) {
        String first = action.path().isRoot()
                ? ""
                : requireNonNullElse(action.path().head(1).lastName(), "");
        if (action instanceof Step.MoveToField) {
            step.error("toField", "a SaveGame has no other fields; remove \"toField\"");
        } else if (!property.isEmpty() && first.equalsIgnoreCase(property)) {
            step.error("path", "Dendro sets " + property + " itself, after the steps; remove this step");
        } else if (property.isEmpty() && action instanceof Step.Set set && !set.ifMissing()) {
            step.error(
                    "value",
                    "without a version, this step would overwrite the player's value at every migration; add \"ifMissing\": true, or give the class a \"versionProperty\"");
        } else if (first.equals(SaveGame.DATA) && action.path().size() > 1) {
            step.warning(
                    "path",
                    "a step's path starts inside data, so this one probably matches no save; write "
                            + action.path().from(1));
        }
    }
}
