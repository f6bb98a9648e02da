package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.Recipe;
import dendro.model.journal.Reverts;
import dendro.model.save.Key;
import dendro.model.stored.StoredJson;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lets a proposal remember that it reverts a whole push, so that its approval also drops what that push still holds. */
@Internal
public final class WholeReverts {
    private static final String KEY = "revertsWhole";

    private WholeReverts() {}

    /** The ids of the pushes that a proposal's recipe reverts. */
    public static List<String> in(Recipe recipe) {
        return StoredJson.texts(recipe.details(), KEY);
    }

    /**
     * A save that is refused, or left in Review, is no part of the proposal. It still shows what the proposer meant.
     *
     * @param proposed the changes that go into the proposal
     */
    static Recipe addTo(Recipe recipe, PushTarget target, PushPlan plan, List<Change> proposed) {
        Journal journal = target.journal();
        Set<Key> meant = new HashSet<>(plan.recipe().keys());
        target.source().stage().state().changes().stream()
                .filter(change -> change.intent().reverts() != null)
                .forEach(change -> meant.add(change.key()));
        List<String> whole = proposed.stream()
                .flatMap(change -> Stream.ofNullable(change.intent().reverts()))
                .map(Intent::pushOf)
                .distinct()
                .filter(id -> {
                    Reverts reverts = journal.reverts(id);
                    return journal.entries(id).in(JournalEntry.State.WRITTEN).stream()
                            .allMatch(entry -> meant.contains(entry.key()) || reverts.of(entry.key()) != null);
                })
                .toList();
        return whole.isEmpty()
                ? recipe
                : new Recipe(recipe.kind(), recipe.details().with(KEY, StoredJson.array(whole)), recipe.keys());
    }
}
