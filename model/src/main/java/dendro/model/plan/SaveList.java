package dendro.model.plan;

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
import java.util.stream.Stream;

/**
 * The saves that a pasted list names.
 *
 * @param unknown what named no save
 */
public record SaveList(List<Key> keys, List<String> unknown) {
    /** @param list keys or characters' ids, a line each or between commas. Each counts once */
    public static SaveList read(Store store, String list) {
        Iterator<String> texts = Stream.of(list.split("[\\r\\n\\t,;]+", -1))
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

    private static Key asCharacter(String text) {
        return Key.character("", text.replaceFirst("^character/", ""));
    }
}
