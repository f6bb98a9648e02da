package dendro.model.plan;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonObject;
import dendro.model.push.Planned;
import dendro.model.push.Proposal;
import dendro.model.push.PushPlan;
import dendro.model.save.Key;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Changes that were made beforehand: edits, whatever was staged, a copy or a reset. They are journaled whole. */
public final class ChangesPlan implements PushPlan {
    private final Recipe recipe;
    private final List<Change> changes;
    private final @Nullable Proposal proposal;

    /** @throws DendroException if two of the changes are to one save */
    public ChangesPlan(Recipe.Kind kind, List<Change> changes) {
        this(kind, changes, null);
    }

    /** @param proposal the proposal that has these changes, if one does */
    public ChangesPlan(Recipe.Kind kind, List<Change> changes, @Nullable Proposal proposal) {
        this.proposal = proposal;
        this.changes = changes;
        recipe = new Recipe(
                kind, JsonObject.EMPTY, changes.stream().map(Change::key).toList());
        Set<Key> seen = new HashSet<>();
        for (Key key : recipe.keys()) {
            if (!seen.add(key)) {
                throw new DendroException(
                        "The push has two changes to " + key + ". Base the second change on the first");
            }
        }
    }

    @Override
    public Recipe recipe() {
        return recipe;
    }

    @Override
    public List<Change> changes() {
        return changes;
    }

    @Override
    public @Nullable Proposal proposal() {
        return proposal;
    }

    @Override
    public Parts parts(Predicate<Key> wanted) {
        return PlanParts.<Change>of(
                changes.stream().filter(change -> wanted.test(change.key())).toList(),
                Change::key,
                change -> change.intent().group(),
                part -> part.stream().map(Planned::earlier).toList());
    }
}
