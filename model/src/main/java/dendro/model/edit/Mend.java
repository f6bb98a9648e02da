package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.json.JsonObject;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import java.util.List;

/** A one-click cure for a problem: either an edit of the save, or a step for the project file. */
@Internal
public sealed interface Mend {
    String label();

    record OfSave(String label, Edit edit) implements Mend {}

    /** @param raises whether the step needs a new version, which the game's build must then have too */
    record OfProject(String label, String chain, int to, boolean raises, String kind, JsonObject inputs)
            implements Mend {
        /** What the user should know once the step is in the project file. */
        public String aftermath() {
            return "Added a " + kind + " step. Save dendro.json to keep it, or undo it."
                    + (raises
                            ? " It raises " + chain + " to v" + to
                                    + ", so raise that version in the game too, before you migrate saves."
                            : "");
        }

        public ProjectDraft applyTo(ProjectDraft draft) {
            return draft.addingStep(chain, to, kind, inputs);
        }
    }

    /** The cures for one of a save's problems, the likeliest first. */
    static List<Mend> of(Problem problem, Save save, Checker checker) {
        return Mends.of(problem, save, checker);
    }
}
