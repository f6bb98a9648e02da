package dendro.model.plan;

import dendro.model.DendroException;
import dendro.model.push.PushPlan;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.scan.Scan;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The saves that a pasted list names.
 *
 * @param unknown what named no save
 */
public record SaveList(List<Key> keys, List<String> unknown) {
    /** @param list keys or characters' ids, a line each, between commas, or in the id column of a table. Each counts once */
    public static SaveList read(Store store, String list) {
        Iterator<String> texts = cells(list)
                .map(text -> text.replaceAll("^[\\s\ufeff\u00a0\"']+|[\\s\u00a0\"']+$", ""))
                .filter(text -> !text.isEmpty())
                .distinct()
                .iterator();
        Set<Key> keys = new TreeSet<>();
        List<String> unknown = new ArrayList<>();
        Scan.chunks(texts, 4 * PushPlan.PART_SIZE).forEachRemaining(some -> {
            Set<Key> characters = store.read(
                            some.stream().map(SaveList::asCharacter).toList())
                    .keySet();
            for (String text : some) {
                if (characters.contains(asCharacter(text))) {
                    keys.add(asCharacter(text));
                    continue;
                }
                List<Save> found = text.contains("/") ? store.find(text) : List.of();
                found.forEach(save -> keys.add(save.key()));
                if (found.isEmpty()) {
                    unknown.add(text);
                }
            }
        });
        return new SaveList(List.copyOf(keys), unknown);
    }

    /** @throws DendroException for a table without a header, whose amounts could be taken for ids */
    private static Stream<String> cells(String list) {
        Sheet sheet = Sheet.find(list, "");
        if (sheet != null) {
            int column = sheet.column(sheet.idColumn());
            if (Sheet.plain(sheet.idColumn()).contains("player")) {
                throw new DendroException(
                        "The list names players, and a bulk edit needs characters. An action can take a column of players");
            }
            return sheet.rows().stream().map(row -> row.cell(column));
        }
        List<List<String>> lines = list.lines()
                .filter(line -> !line.isBlank())
                .map(line -> Stream.of(line.split("[\\t,;]", -1))
                        .filter(cell -> !cell.isBlank())
                        .toList())
                .toList();
        boolean isTable = lines.size() > 1
                && lines.get(0).size() > 1
                && lines.stream().allMatch(line -> line.size() == lines.get(0).size());
        if (isTable
                && IntStream.range(1, lines.get(0).size())
                        .anyMatch(i -> lines.stream()
                                .allMatch(line -> line.get(i).strip().matches("-?[\\d.]+")))) {
            throw new DendroException(
                    "The list is a table with a column of numbers, which could be ids or amounts. Put one id on each line, or add a header with a column called id."
                            + " To give each save its own amount, run an action with the table");
        }
        return lines.stream().flatMap(List::stream);
    }

    private static Key asCharacter(String text) {
        return Key.character("", text.replaceFirst("^character/", ""));
    }
}
