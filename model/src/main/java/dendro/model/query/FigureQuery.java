package dendro.model.query;

import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.game.SaveSummary;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.save.Save;
import dendro.model.save.ScanHint;
import dendro.model.schema.ItemCatalog;
import dendro.model.schema.Project;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Which numbers to sum up, and how to group them.
 *
 * @param value a path; empty for the items in containers, which are grouped by their ids
 * @param groupBy a path or a word of a filter; empty for one group
 */
@Internal
public record FigureQuery(Filter filter, String value, String groupBy) {
    /** One save's part in one group. */
    public record Sample(String group, BigDecimal number) {}

    /** @throws DendroException if a path isn't valid */
    public FigureQuery {
        value = value.strip();
        groupBy = groupBy.strip();
        if (!groupBy.isEmpty() && (value.isEmpty() || Term.parse(groupBy).path().hasWildcard())) {
            throw new DendroException(
                    value.isEmpty()
                            ? "Items are grouped by their ids, and by nothing else"
                            : "Group by one value of each save, and not by a path with a wildcard");
        }
        Term.parse(value);
    }

    public boolean isOfItems() {
        return value.isEmpty();
    }

    public ScanHint scanHint(Project project) {
        return filter.scanHint(project);
    }

    /** For any thread. It gives one sample for each save, or for each kind of item in it. A wildcard's matches are added up. */
    public BiFunction<QueriedSave, Checker, List<Sample>> sampler() {
        Term number = Term.parse(value);
        Term group = Term.parse(groupBy);
        return (subject, checker) -> {
            if (subject.save().root() == null || SaveSummary.isDestroyed(subject.save()) || !filter.admits(subject)) {
                return List.of();
            } else if (isOfItems()) {
                return items(subject.save(), checker);
            }
            Json cell = groupBy.isEmpty()
                    ? new JsonString("")
                    : requireNonNullElse(group.cell(subject), new JsonString("(none)"));
            return number.values(subject).stream()
                    .map(Sorting::number)
                    .filter(found -> found != null
                            && Double.isFinite(found.doubleValue())
                            && Math.abs(found.decimal().scale()) < 400)
                    .map(JsonNumber::decimal)
                    .reduce(BigDecimal::add)
                    .map(sum -> new Sample(cell instanceof JsonString text ? text.value() : cell.toString(), sum))
                    .stream()
                    .toList();
        };
    }

    private static List<Sample> items(Save save, Checker checker) {
        ItemCatalog catalog = checker.project().game().catalog();
        Map<String, Long> counts = new HashMap<>();
        checker.checkWithContents(save)
                .contents()
                .containers()
                .forEach(container -> container
                        .stacks()
                        .forEach(stack ->
                                counts.merge(catalog.describe(stack.item()).id(), stack.count(), Long::sum)));
        return counts.entrySet().stream()
                .map(item -> new Sample(item.getKey(), BigDecimal.valueOf(item.getValue())))
                .toList();
    }
}
