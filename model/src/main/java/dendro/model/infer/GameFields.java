package dendro.model.infer;

import dendro.model.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The fields that the game declares. Several classes may declare the same one. */
@Internal
public record GameFields(List<GameField> all) {
    /** The names of the fields, without the actors that no sync item asset names. */
    public List<String> names() {
        return all.stream()
                .map(GameField::name)
                .filter(name -> !name.equals(GameField.UNTIED_ITEM))
                .distinct()
                .toList();
    }

    boolean hasItemActors() {
        return all.stream().anyMatch(field -> field.name().equals(GameField.UNTIED_ITEM));
    }

    /** Whether sync item assets say which types of item there are. */
    public boolean listsItems() {
        return names().stream().anyMatch(name -> name.startsWith("items."));
    }

    /**
     * The declarations of a field, the likeliest first. A class that disables it counts only if all do. Without sync item
     * assets, {@code items.sea-chest} is the one persistent actor whose name ends in {@code SeaChest}.
     */
    public List<GameField> of(String field) {
        List<GameField> named = all.stream()
                .filter(each -> each.name().equalsIgnoreCase(field) && !field.equals(GameField.UNTIED_ITEM))
                .toList();
        if (named.isEmpty() && field.matches("items\\..+") && !listsItems()) {
            String word = Names.ofField(field).toLowerCase(Locale.ROOT);
            named = untied(actor -> actor.matches("(a|bp?)?" + Pattern.quote(word)));
            named = named.isEmpty() ? untied(actor -> actor.endsWith(word)) : named;
        }
        List<GameField> enabled = named.stream().filter(GameField::enabled).toList();
        return enabled.isEmpty() ? named : enabled;
    }

    /** Null if the game doesn't declare the field. One that Redwood can load comes before one that it can't. */
    public @Nullable GameField first(String field) {
        return of(field).stream()
                .min(Comparator.comparing(each -> each.noVariable() != null))
                .orElse(null);
    }

    private List<GameField> untied(Predicate<String> actor) {
        List<GameField> found = all.stream()
                .filter(each -> each.name().equals(GameField.UNTIED_ITEM)
                        && actor.test(each.actor().replace("_", "").toLowerCase(Locale.ROOT)))
                .toList();
        return found.size() == 1 ? found : List.of();
    }
}
