package dendro.views.session;

import dendro.model.edit.ProblemFix;
import dendro.model.edit.ProjectDraft;
import dendro.views.kit.Tone;
import java.util.function.UnaryOperator;

/**
 * An edit of the project file that some screen offers. It joins the unsaved edits, where it can be undone.
 *
 * @param notice what to tell the user once it is made
 */
public record ProjectEdit(UnaryOperator<ProjectDraft> change, Tone tone, String notice) {
    public static ProjectEdit of(ProblemFix.OfProject fix) {
        return new ProjectEdit(fix::applyTo, fix.raises() ? Tone.WARNING : Tone.GOOD, fix.advice());
    }
}
