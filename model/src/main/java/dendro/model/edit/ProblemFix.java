package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.check.Checker;
import dendro.model.json.JsonObject;
import dendro.model.save.Problem;
import dendro.model.save.Save;
import java.util.List;

/** A one-click fix for a problem: either an edit of the save, or a step for the project file. */
@Internal
public sealed interface ProblemFix {
    String label();

    record OfSave(String label, Edit edit) implements ProblemFix {}

    /** @param raises whether the step needs a new version, which the game's build must then have too */
    record OfProject(String label, String chain, int to, boolean raises, String kind, JsonObject inputs)
            implements ProblemFix {
        /** What the user should know once the step is in the project file. */
        public String advice() {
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

    /** The fixes for one of a save's problems, the likeliest first. */
    static List<ProblemFix> of(Problem problem, Save save, Checker checker) {
        return ProblemFixes.of(problem, save, checker);
    }
}
