package dendro.model.bulk;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Bag;
import dendro.model.edit.SaveContainers;
import dendro.model.game.Container;
import dendro.model.game.LastLocation;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.schema.ActionSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns an edit of one save into an action that does the same to any save. */
@Internal
public final class RecordedAction {
    private RecordedAction() {}

    /**
     * The action as the project file has it. Items are given and taken, amounts are added, and other values are set.
     *
     * @throws DendroException if the change is more than an edit of values and items
     */
    public static JsonObject of(String label, Change change, Checker checker) {
        Save before = change.before();
        if (before == null
                || change.deletes()
                || before.root() == null
                || change.save().root() == null
                || change.intent().migrates()
                || change.intent().group() != null) {
            throw new DendroException(
                    "Only edits of one save's values and items can become an action. This change creates, deletes, moves or migrates a save");
        }
        List<Container> was = containers(before, checker);
        List<Container> is = containers(change.save(), checker);
        List<JsonObject> steps = new ArrayList<>();
        Set<JsonPath> done = new HashSet<>();
        LastLocation sent = LastLocation.of(change.save().root());
        for (Difference difference : Difference.between(withoutItems(before, was), withoutItems(change.save(), is))) {
            JsonPath path = wholeArray(difference.path());
            if (path.size() > 0
                    && path.head(1).equals(LastLocation.LOADED.head(1))
                    && sent != null
                    && !sent.spawn().isEmpty()) {
                if (done.add(LastLocation.LOADED)) {
                    steps.add(JsonObject.builder()
                            .add("spawn", sent.spawn())
                            .add("zone", sent.zone())
                            .build());
                }
            } else if (is.stream().anyMatch(container -> container.path().startsWith(path))) {
                throw new DendroException(difference.path()
                        + " changes a container itself, and an action can only give and take its items");
            } else if (done.add(path)) {
                steps.add(valueStep(path, change));
            }
        }
        Map<List<String>, Long> gains = new LinkedHashMap<>();
        count(was, -1, gains);
        count(is, 1, gains);
        for (List<String> lost : gains.keySet()) {
            if (gains.getOrDefault(lost, 0L) < 0
                    && gains.entrySet().stream()
                            .anyMatch(gain ->
                                    gain.getValue() > 0 && gain.getKey().get(1).equals(lost.get(1)))) {
                throw new DendroException(
                        "These changes move " + lost.get(1)
                                + " to another container. An action could only take it and give a new one, which would lose its details. Discard the move first");
            }
        }
        // Taking comes first, since it frees slots.
        gains.entrySet().stream()
                .filter(gain -> gain.getValue() != 0)
                .sorted(Map.Entry.comparingByValue())
                .forEach(gain -> steps.add(JsonObject.builder()
                        .add(
                                gain.getValue() > 0 ? "give" : "take",
                                gain.getKey().get(1))
                        .add("count", Math.abs(gain.getValue()))
                        .add(
                                gain.getValue() > 0 ? "into" : "from",
                                gain.getKey().get(0))
                        .build()));
        if (steps.isEmpty()) {
            throw new DendroException(
                    "These changes only move items or change their details, which an action can't repeat");
        }
        return JsonObject.builder()
                .add("label", label)
                .add("do", JsonArray.of(steps))
                .build();
    }

    private static JsonObject valueStep(JsonPath path, Change change) {
        Json now = path.get(change.save().root());
        if (now == null) {
            return JsonObject.builder().add("remove", path.toString()).build();
        }
        if (change.intent().counted().contains(path)
                && path.get(requireNonNull(change.before()).root()) instanceof JsonNumber old
                && now instanceof JsonNumber sum) {
            return JsonObject.builder()
                    .add("add", path.toString())
                    .add("value", JsonNumber.of(sum.decimal().subtract(old.decimal())))
                    .build();
        }
        return JsonObject.builder()
                .add("set", path.toString())
                .add("value", ActionSpec.literal(now))
                .build();
    }

    /** An index means something else in another save, so an array is set whole. */
    private static JsonPath wholeArray(JsonPath path) {
        for (int depth = 0; depth < path.size(); depth++) {
            if (path.segments().get(depth) instanceof JsonPath.Index) {
                return path.head(depth);
            }
        }
        return path;
    }

    private static void count(List<Container> containers, int sign, Map<List<String>, Long> gains) {
        containers.forEach(container -> container
                .stacks()
                .forEach(stack ->
                        gains.merge(List.of(container.role(), stack.item()), sign * stack.count(), Long::sum)));
    }

    private static List<Container> containers(Save save, Checker checker) {
        return SaveContainers.of(Change.of(save), checker).bags().stream()
                .map(Bag::container)
                .toList();
    }

    private static Json withoutItems(Save save, List<Container> containers) {
        Json root = save.value(JsonPath.ROOT);
        for (Container container : containers) {
            root = container.entriesPath().replace(root, JsonArray.EMPTY);
        }
        return root;
    }
}
