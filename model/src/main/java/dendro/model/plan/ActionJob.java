package dendro.model.plan;

import dendro.model.DendroException;
import dendro.model.bulk.ActionOperation;
import dendro.model.journal.Recipe;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.schema.ActionSpec;
import dendro.model.stored.StoredJson;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An action, with the saves that it is for and its arguments. It is all that a push needs to be made again.
 *
 * @param arguments those that all saves share
 * @param own for each key, the arguments of its own; or an empty list if no save has any
 * @param once the label that a save gets only once; empty if there is none
 */
public record ActionJob(
        ActionSpec action,
        List<Key> keys,
        Filter filter,
        JsonObject arguments,
        List<JsonObject> own,
        boolean migrates,
        String once) {

    public ActionJob {
        once = once.strip();
    }

    public static ActionJob of(
            ActionSpec action, SheetTargets sheet, JsonObject arguments, boolean migrates, String once) {
        return new ActionJob(
                action,
                sheet.targets().stream().map(SheetTargets.Target::key).toList(),
                Filter.ALL,
                arguments,
                sheet.targets().stream().map(SheetTargets.Target::arguments).toList(),
                migrates,
                once);
    }

    /** The same, for some of its saves. */
    public ActionJob only(Set<Key> some) {
        List<Integer> places = IntStream.range(0, keys.size())
                .filter(i -> some.contains(keys.get(i)))
                .boxed()
                .toList();
        return new ActionJob(
                action,
                places.stream().map(keys::get).toList(),
                filter,
                arguments,
                own.isEmpty() ? own : places.stream().map(own::get).toList(),
                migrates,
                once);
    }

    /** What is done to the save at one place of the keys. */
    public ActionOperation operation(int index, boolean forced) {
        JsonObject all = arguments;
        if (!own.isEmpty()) {
            for (Map.Entry<String, Json> argument : own.get(index).toMap().entrySet()) {
                all = all.with(argument.getKey(), argument.getValue());
            }
        }
        return new ActionOperation(action.bind(all), filter, migrates, forced, once);
    }

    Recipe recipe() {
        return new Recipe(
                Recipe.Kind.BULK,
                JsonObject.builder()
                        .add("action", action.name())
                        .add("do", JsonArray.of(action.steps()))
                        .add("where", filter.toString())
                        .add("arguments", arguments)
                        .add(Recipe.ROWS, JsonArray.of(own))
                        .add("migrates", migrates)
                        .add("once", once)
                        .build(),
                keys);
    }

    /** Null unless the recipe is an action's. */
    static @Nullable ActionJob read(Recipe recipe) {
        JsonObject details = recipe.details();
        String name = details.string("action");
        if (name == null) {
            return null;
        }
        List<JsonObject> own = StoredJson.elements(details, Recipe.ROWS, JsonObject.class);
        if (!(details.get("arguments") instanceof JsonObject arguments)
                || details.string("where") == null
                || (!own.isEmpty() && own.size() != recipe.keys().size())) {
            throw new DendroException("The record of the action " + name + " is damaged");
        }
        return new ActionJob(
                new ActionSpec(name, name, List.of(), StoredJson.elements(details, "do", JsonObject.class)),
                recipe.keys(),
                Filter.parse(StoredJson.text(details, "where")),
                arguments,
                own,
                StoredJson.flag(details, "migrates"),
                StoredJson.text(details, "once"));
    }
}
