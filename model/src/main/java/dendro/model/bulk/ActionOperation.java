package dendro.model.bulk;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Operation;
import dendro.model.check.Checker;
import dendro.model.edit.Bag;
import dendro.model.edit.Edited;
import dendro.model.edit.SaveContainers;
import dendro.model.game.Container;
import dendro.model.game.LastLocation;
import dendro.model.game.Spawn;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.query.Filter;
import dendro.model.query.QueriedSave;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import dendro.model.schema.ActionSpec;
import dendro.model.schema.Scalar;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * An action's operations for one save, with every parameter filled in. All of them are done, or none.
 *
 * @param migrates whether an outdated field is migrated in the same write
 * @param once the label that a save gets only once; empty if there is none
 */
@Internal
public record ActionOperation(List<JsonObject> steps, Filter filter, boolean migrates, boolean forced, String once)
        implements Operation {
    static final String VERB = "ACTION";

    /**
     * Leaves a save that the filter doesn't let through as it is.
     *
     * @param scripts the compiled scripts, shared by all the saves of a push
     * @throws DendroException if an operation can't be done to this save
     */
    public Edited applyTo(QueriedSave subject, Save save, Checker checker, Map<JsonObject, BulkEdit> scripts) {
        if (!filter.admits(subject)) {
            return new Edited(Change.of(save), null, null);
        }
        Edited edited = act(save, checker, scripts);
        return new Edited(
                edited.change().with(edited.change().intent().withOperation(this, null)), null, edited.notice());
    }

    @Override
    public Done replay(Save old, Save fresh, Checker checker) {
        // Some problems show only across saves, so a filter on problems keeps its first answer.
        if (!filter.looksAtProblems() && !filter.admits(new QueriedSave(fresh, checker, null))) {
            return new Done(fresh.document(), Set.of(), this);
        }
        Change change = act(fresh, checker, new HashMap<>()).change();
        return new Done(requireNonNull(change.after()), change.intent().counted(), this);
    }

    @Override
    public boolean isRepeatable() {
        return once.isEmpty() && steps.stream().allMatch(step -> step.get("set") != null || step.get("spawn") != null);
    }

    @Override
    public boolean checksVersion() {
        return true;
    }

    @Override
    public JsonObject toJson() {
        return JsonObject.builder()
                .add("verb", VERB)
                .add("do", JsonArray.of(steps))
                .add("where", filter.toString())
                .add("migrates", migrates)
                .add("forced", forced)
                .add("once", once)
                .build();
    }

    public static boolean isStored(JsonObject stored) {
        return VERB.equals(stored.string("verb"));
    }

    /** @throws DendroException if it isn't what {@link #toJson} gives */
    public static ActionOperation read(JsonObject stored) {
        if (!(stored.get("do") instanceof JsonArray steps)
                || steps.size() == 0
                || !steps.elements().stream()
                        .allMatch(step -> step instanceof JsonObject each && ActionSpec.kindOf(each) != null)) {
            throw new DendroException("its action has an unknown operation");
        }
        return new ActionOperation(
                steps.elements().stream().map(JsonObject.class::cast).toList(),
                Filter.parse(BulkOperation.text(stored, "where")),
                stored.get("migrates") == JsonBool.TRUE,
                stored.get("forced") == JsonBool.TRUE,
                BulkOperation.text(stored, "once"));
    }

    /** What it adds to each number, and how many of each item it gives, by their names. */
    public Map<String, BigDecimal> amounts() {
        Map<String, BigDecimal> amounts = new LinkedHashMap<>();
        for (JsonObject step : steps) {
            if (step.get("add") instanceof JsonString path && step.get("value") instanceof JsonNumber amount) {
                amounts.merge(path.value(), amount.decimal(), BigDecimal::add);
            } else if (step.get("give") instanceof JsonString item) {
                amounts.merge(item.value(), BigDecimal.valueOf(count(step)), BigDecimal::add);
            } else if (step.get("take") instanceof JsonString item) {
                amounts.merge(item.value(), BigDecimal.valueOf(-count(step)), BigDecimal::add);
            }
        }
        return amounts;
    }

    private Edited act(Save save, Checker checker, Map<JsonObject, BulkEdit> scripts) {
        Save current = save;
        Set<JsonPath> counted = new HashSet<>();
        Set<JsonPath> replaced = new HashSet<>();
        String notice = null;
        for (JsonObject step : steps) {
            BulkEdit edit = edit(step, current, checker, scripts).withMigration(migrates);
            Edited done = new BulkOperation(edit, Filter.ALL, true, forced).act(edit, current, checker);
            Save next = done.change().save();
            counted = counted.stream()
                    .map(Difference.follower(current.root(), next.root()))
                    .collect(Collectors.toCollection(HashSet::new));
            counted.addAll(done.change().intent().counted());
            if (edit.verb() == BulkEdit.Verb.SET) {
                replaced.addAll(edit.path().matches(next.value(JsonPath.ROOT)).keySet());
            }
            notice = done.notice() != null ? done.notice() : notice;
            current = next;
        }
        // A value that was also set is no longer the old one plus an amount.
        counted.removeIf(path -> replaced.stream().anyMatch(path::startsWith));
        return new Edited(Change.of(save).withAfter(current.document()), null, notice).counting(counted);
    }

    private static BulkEdit edit(JsonObject step, Save save, Checker checker, Map<JsonObject, BulkEdit> scripts) {
        String kind = requireNonNull(ActionSpec.kindOf(step));
        String subject = text(step, kind);
        return switch (kind) {
            case "give" ->
                onItems(
                        save,
                        checker,
                        text(step, "into"),
                        "",
                        (change, rules) -> ItemSteps.give(change, rules, subject, count(step), text(step, "into")));
            case "take" ->
                onItems(
                        save,
                        checker,
                        text(step, "from"),
                        subject,
                        (change, rules) -> ItemSteps.take(change, rules, subject, count(step), text(step, "from")));
            case "spawn" -> {
                if (save.key().kind() != Kind.CHARACTER) {
                    throw new DendroException("Only a character can be moved to a spawn");
                }
                JsonObject location = Spawn.location(
                        save, text(step, "zone"), subject, checker.project().game());
                JsonPath path = LastLocation.LOADED.parent();
                JsonObject data = path.get(save.root()) instanceof JsonObject stored ? stored : JsonObject.EMPTY;
                yield BulkEdit.of(
                        BulkEdit.Verb.SET,
                        path,
                        data.with(requireNonNull(LastLocation.LOADED.lastName()), location)
                                .toString());
            }
            case "script" ->
                scripts.computeIfAbsent(
                        step,
                        unused -> BulkEdit.of(BulkEdit.Verb.SCRIPT, JsonPath.parse(subject), text(step, "source")));
            case "remove" -> BulkEdit.of(BulkEdit.Verb.REMOVE, JsonPath.parse(subject), text(step, "matching"));
            default ->
                BulkEdit.of(
                        BulkEdit.Verb.valueOf(kind.toUpperCase(Locale.ROOT)),
                        JsonPath.parse(subject),
                        String.valueOf(step.get("value")));
        };
    }

    /** @param item only the containers that hold this count; empty for all */
    private static BulkEdit onItems(
            Save save, Checker checker, String role, String item, BiFunction<Change, Checker, Edited> action) {
        List<Container> containers = ItemSteps.bags(Change.of(save), checker, role).stream()
                .map(Bag::container)
                .toList();
        List<JsonPath> fields = containers.stream()
                .filter(container -> item.isEmpty()
                        || container.stacks().stream()
                                .anyMatch(stack -> stack.item().equalsIgnoreCase(item)))
                .map(container -> container.path().head(1))
                .distinct()
                .toList();
        if (fields.size() > 1
                && SaveContainers.of(Change.of(save), checker).bags().stream()
                        .anyMatch(bag -> bag.lock() != null
                                && fields.contains(bag.container().path().head(1)))) {
            throw new DendroException(
                    "The containers are in several fields, and one of those isn't at the latest version. Migrate the save first");
        }
        return BulkEdit.inField(fields.isEmpty() ? containers.get(0).path().head(1) : fields.get(0), action);
    }

    private static long count(JsonObject step) {
        Json count = requireNonNullElse(step.get("count"), JsonNumber.of(1));
        if (!(count instanceof JsonNumber number)
                || !number.isWhole()
                || number.decimal().signum() < 0
                || !Scalar.INT32.holds(number.decimal())) {
            throw new DendroException("A count must be a whole number from 0 up, and not " + count.brief());
        }
        return number.decimal().longValue();
    }

    private static String text(JsonObject step, String key) {
        Json value = step.get(key);
        if (value instanceof JsonString text) {
            return text.value();
        }
        return value == null ? "" : value.toString();
    }
}
