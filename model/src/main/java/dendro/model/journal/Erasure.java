package dendro.model.journal;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Key;
import dendro.model.save.Reason;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What to take out of a journal so that it no longer tells of one player. A placeholder stays where each of their saves was. */
public final class Erasure {
    public static final Key PLACEHOLDER = Key.character("", "(erased)");
    public static final String MESSAGE = "This save was erased from the history";

    private final Set<Key> keys;
    private final Pattern names;
    private final String record;

    /**
     * @param names the ids and names to take out of the messages of the pushes that have one of the saves
     * @param record what the journal keeps of this erasure. It must not name the player
     */
    public Erasure(Set<Key> keys, Collection<String> names, String record) {
        this.keys = Set.copyOf(keys);
        this.record = record;
        this.names = Pattern.compile("(?iu)(?<![\\p{L}\\p{N}])(?:(?!)"
                + names.stream()
                        .filter(name -> !name.isBlank())
                        .sorted(Comparator.comparingInt(String::length).reversed())
                        .map(name -> "|" + Pattern.quote(name))
                        .collect(Collectors.joining())
                + ")(?![\\p{L}\\p{N}])");
    }

    public Set<Key> keys() {
        return keys;
    }

    public String record() {
        return record;
    }

    public static Change placeholder() {
        return new Change(PLACEHOLDER, null, null, Intent.EDIT);
    }

    public String applyTo(String message) {
        return names.matcher(message).replaceAll(PLACEHOLDER.id());
    }

    Change applyTo(Change change) {
        return keys.contains(change.key()) ? placeholder() : change;
    }

    JournalEntry applyTo(JournalEntry entry) {
        return keys.contains(entry.key())
                ? new JournalEntry(
                        entry.pushId(),
                        entry.batch(),
                        entry.index(),
                        PLACEHOLDER,
                        "",
                        false,
                        JournalEntry.State.DROPPED,
                        Reason.NONE,
                        MESSAGE,
                        0,
                        null)
                : entry;
    }

    public boolean concerns(Recipe recipe) {
        return !Collections.disjoint(keys, recipe.keys());
    }

    /** Without the saves, their rows of a spreadsheet, and their names in a filter. */
    public Recipe applyTo(Recipe recipe) {
        List<Integer> kept = IntStream.range(0, recipe.keys().size())
                .filter(i -> !keys.contains(recipe.keys().get(i)))
                .boxed()
                .toList();
        JsonObject details = recipe.details();
        if (details.get(Recipe.ROWS) instanceof JsonArray rows
                && rows.size() == recipe.keys().size()) {
            details = details.with(
                    Recipe.ROWS, JsonArray.of(kept.stream().map(rows::get).toList()));
        }
        String filter = details.string("where");
        return new Recipe(
                recipe.kind(),
                filter == null ? details : details.with("where", new JsonString(applyTo(filter))),
                kept.stream().map(recipe.keys()::get).toList());
    }
}
