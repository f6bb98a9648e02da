package dendro.model.edit;

import static java.util.Objects.requireNonNullElse;

import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.game.Container;
import dendro.model.game.Stack;
import dendro.model.json.Difference;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.save.Save;
import dendro.model.schema.ItemCatalog;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Words for differences that are already known, one line for each, as a comparison or a receipt has them. */
@Internal
public final class DifferenceLines {
    private final JsonObject root;
    private final List<Container> containers;
    private final ItemCatalog catalog;

    /** @param save names the elements and containers that the paths lead through; null if there is none to ask */
    public DifferenceLines(@Nullable Save save, Checker checker) {
        root = save == null ? JsonObject.EMPTY : requireNonNullElse(save.root(), JsonObject.EMPTY);
        containers = save == null
                ? List.of()
                : checker.checkWithContents(save).contents().containers();
        catalog = checker.project().game().catalog();
    }

    /** For differences whose paths are those of the save. */
    public List<ChangeLine> ofComparison(List<Difference> differences) {
        return differences.stream().map(difference -> line(difference, true)).toList();
    }

    /** Where elements come or go, an index may mean another element in the save, so it stays a number. */
    public List<ChangeLine> ofReceipt(List<Difference> differences) {
        Set<JsonPath> resized = differences.stream()
                .filter(difference ->
                        (difference.before() == null || difference.after() == null) && isElement(difference.path()))
                .map(difference -> difference.path().parent())
                .collect(Collectors.toSet());
        return differences.stream()
                .map(difference -> line(
                        difference,
                        IntStream.range(1, difference.path().size() - 1)
                                .noneMatch(size ->
                                        resized.contains(difference.path().head(size)))))
                .toList();
    }

    private ChangeLine line(Difference difference, boolean named) {
        ChangeLine line = named ? ofItem(difference) : null;
        if (difference.path().isRoot()) {
            line = ofWhole(difference);
        } else if (line == null) {
            line = ChangeLines.line(difference, named ? root : JsonObject.EMPTY);
        }
        return new ChangeLine(line.sign(), line.place(), line.text(), null, difference);
    }

    private static ChangeLine ofWhole(Difference difference) {
        if (difference.before() == null) {
            return new ChangeLine(ChangeLine.Sign.ADDED, "", "The whole save is added", null);
        }
        return difference.after() == null
                ? new ChangeLine(ChangeLine.Sign.REMOVED, "", "The whole save is removed", null)
                : new ChangeLine(
                        ChangeLine.Sign.CHANGED,
                        "",
                        "One side isn't valid JSON, so only the text can be compared",
                        null);
    }

    private @Nullable ChangeLine ofItem(Difference difference) {
        JsonPath path = difference.path();
        Json was = difference.before();
        Json is = difference.after();
        for (Container container : containers) {
            int depth = container.entriesPath().size() + 1;
            if (path.size() < depth || !path.startsWith(container.entriesPath())) {
                continue;
            }
            String title = container.title();
            if (path.size() == depth && was == null && is != null) {
                return new ChangeLine(
                        ChangeLine.Sign.ADDED, title, label(container.read(is)) + " came into the " + title, null);
            }
            if (path.size() == depth && was != null && is == null) {
                return new ChangeLine(
                        ChangeLine.Sign.REMOVED, title, label(container.read(was)) + " left the " + title, null);
            }
            Json entry = path.head(depth).get(root);
            if (path.size() > depth && entry != null && was != null && is != null) {
                return new ChangeLine(
                        ChangeLine.Sign.CHANGED,
                        title,
                        catalog.describe(container.read(entry).item()).label() + ": " + path.from(depth) + " "
                                + ValueWords.change(was, is),
                        null);
            }
        }
        return null;
    }

    private String label(Stack stack) {
        return catalog.describe(stack.item()).label() + " x" + stack.count();
    }

    private static boolean isElement(JsonPath path) {
        return !path.isRoot() && path.segments().get(path.size() - 1) instanceof JsonPath.Index;
    }
}
