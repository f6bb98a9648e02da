package dendro.model.schema;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Spelling;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code worldMigrations}, and makes sure that no retired name is in use again. */
final class WorldStepReader {
    private WorldStepReader() {}

    /** The steps that {@code version} has reached, in the order that they run. */
    static List<WorldStep> read(Section root, int version) {
        List<Section> sections = root.sections("worldMigrations");
        List<WorldStep> steps = IntStream.range(0, sections.size())
                .boxed()
                .flatMap(i -> Stream.ofNullable(step(sections.get(i), i, version)))
                .sorted(Comparator.comparingInt(WorldStep::to))
                .toList();
        for (int i = 0; i < steps.size(); i++) {
            WorldStep step = steps.get(i);
            Section section = sections.get(step.index());
            for (WorldStep earlier : steps.subList(0, i)) {
                if (retires(earlier, step, step.replacement())) {
                    section.error("new", reused(earlier));
                } else if (retires(earlier, step, step.old())) {
                    section.error(
                            oldKey(step.action()),
                            earlier.label() + " has already retired " + earlier.old()
                                    + "; remove one of the two steps");
                }
            }
            if (step.to() <= version
                    && step.action() != WorldStep.Action.REPLACE_ITEM
                    && !step.action().replacesPath()) {
                checkUses(root, section, step, steps.subList(i + 1, steps.size()));
            }
        }
        return steps.stream().filter(step -> step.to() <= version).toList();
    }

    private static @Nullable WorldStep step(Section section, int index, int version) {
        StepForm form = StepForm.of(section, StepForm.WORLD_STEPS);
        if (form == null) {
            return null;
        }
        WorldStep.Action action = Arrays.stream(WorldStep.Action.values())
                .filter(each -> each.toString().equals(form.kind()))
                .findFirst()
                .orElseThrow();
        int to = section.version("to", 1);
        if (to > version) {
            section.warning(
                    "to",
                    "to is " + to + " but gameDataVersion is " + version
                            + ", so this step doesn't run yet; raise gameDataVersion in the build that ships it");
        }
        String old = form.required(section, oldKey(action));
        String replacement = action == WorldStep.Action.REMOVE_TYPE ? "" : form.required(section, "new");
        if (old == null || replacement == null) {
            return null;
        }
        if (old.equalsIgnoreCase(replacement)) {
            section.error("new", "this renames " + old + " to itself; give the new name");
            return null;
        }
        String shape = action == WorldStep.Action.REPLACE_CLASS
                ? "/[^.\\s]+\\.[^.\\s]+"
                : "/(?!Script/)[^.\\s]+/[^.\\s]+(\\.[^.\\s]+)?";
        if (action.replacesPath() && !(old.matches(shape) && replacement.matches(shape))) {
            section.error(
                    old.matches(shape) ? "new" : "old",
                    action == WorldStep.Action.REPLACE_CLASS
                            ? "write the class's whole path, such as /Game/Saves/BP_Save.BP_Save_C or /Script/MyGame.MySave"
                            : "write the asset's path, such as /Game/Items/DA_Sword");
            return null;
        }
        Step.OnRollback onRollback = action == WorldStep.Action.REPLACE_ITEM ? form.onRollback(section) : null;
        return new WorldStep(
                index, to, action, old, replacement, requireNonNullElse(onRollback, Step.OnRollback.MAP_BACK));
    }

    private static void checkUses(Section root, Section section, WorldStep step, List<WorldStep> later) {
        String list = switch (step.action()) {
            case REPLACE_TYPE, REMOVE_TYPE, REPLACE_ITEM, REPLACE_CLASS, REPLACE_ASSET -> "items";
            case RENAME_ID -> "placed";
            case RENAME_MAP -> "zones";
        };
        Json names = root.get(list);
        boolean inUse = names instanceof JsonObject object
                ? object.get(step.old()) != null
                : names instanceof JsonArray array
                        && array.elements().stream()
                                .anyMatch(id -> id instanceof JsonString text
                                        && text.value().equalsIgnoreCase(step.old()));
        if (inUse) {
            section.error(
                    oldKey(step.action()),
                    step.old() + " is still in " + list
                            + ", but this step retires it; remove it there, or give the new "
                            + step.action().subject() + " another name");
        }
        if (step.action() == WorldStep.Action.REPLACE_TYPE
                && names instanceof JsonObject items
                && items.get(step.replacement()) == null
                && later.stream().noneMatch(next -> retires(next, step, step.replacement()))) {
            section.error(
                    "new",
                    "unknown type " + new JsonString(step.replacement()) + "; add it to items, or "
                            + Spelling.hint(step.replacement(), items.toMap().keySet()));
        }
    }

    private static boolean retires(WorldStep step, WorldStep user, String name) {
        return step.action().subject().equals(user.action().subject())
                && step.old().equalsIgnoreCase(name);
    }

    private static String reused(WorldStep retiring) {
        return retiring.old() + " was retired by " + retiring.label()
                + ", which applies wherever it finds that name; choose another name";
    }

    private static String oldKey(WorldStep.Action action) {
        return action == WorldStep.Action.REMOVE_TYPE ? "type" : "old";
    }
}
