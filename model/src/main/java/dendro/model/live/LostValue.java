package dendro.model.live;

import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Bag;
import dendro.model.edit.ChangeLine;
import dendro.model.edit.SaveContainers;
import dendro.model.game.Stack;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.realm.RealmShape;
import dendro.model.save.Save;
import dendro.model.schema.SchemaVersion;
import org.jspecify.annotations.Nullable;

/** Something that a save once had, and that can be given back by itself. */
public sealed interface LostValue {
    /**
     * @param role that of the container that it was in
     * @param count how many are lost. If that is the whole stack, it keeps its instance id
     */
    record Item(String role, Stack stack, long count, String label) implements LostValue {
        public boolean isWhole() {
            return count == stack.count();
        }
    }

    /**
     * @param path for an element, that of its array
     * @param version that of the value's field; null if it has none
     */
    record Value(
            JsonPath path,
            Json value,
            boolean isElement,
            @Nullable Integer version) implements LostValue {}

    /** What a line of a past change took away; null if nothing, or if its place can't be found again for certain. */
    static @Nullable LostValue of(Change change, ChangeLine line, Checker checker) {
        Difference difference = line.difference();
        Save before = change.before();
        if (difference == null
                || difference.before() == null
                || before == null
                || difference.path().isRoot()) {
            return null;
        }
        JsonPath path = difference.path();
        for (Bag bag : SaveContainers.of(Change.of(before), checker).bags()) {
            for (Stack stack : bag.container().stacks()) {
                long left = difference.after() instanceof JsonNumber now
                                && path.equals(bag.container().countPathOf(stack))
                        ? now.decimal().longValue()
                        : stack.count();
                long lost = difference.after() == null
                                && path.equals(bag.container().pathOf(stack))
                        ? stack.count()
                        : stack.count() - left;
                if (lost > 0) {
                    return new Item(
                            bag.container().role(),
                            stack,
                            lost,
                            checker.project()
                                    .game()
                                    .catalog()
                                    .describe(stack.item())
                                    .label());
                }
            }
        }
        boolean isElement = difference.after() == null && path.last() instanceof JsonPath.Index;
        JsonPath place = isElement ? path.parent() : path;
        boolean findable = place.segments().stream().noneMatch(JsonPath.Index.class::isInstance)
                && !SchemaVersion.KEY.equalsIgnoreCase(place.lastName())
                && (place.size() > 1
                        || RealmShape.owned(change.key().kind()).contains(String.valueOf(place.lastName())));
        return findable
                ? new Value(
                        place,
                        difference.before(),
                        isElement,
                        place.size() > 1 ? SchemaVersion.of(place.head(1).get(before.root())) : null)
                : null;
    }
}
