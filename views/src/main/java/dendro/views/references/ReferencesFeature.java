package dendro.views.references;

import dendro.model.save.ProblemKind;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.kit.Action;

/** Adds a save's References tab. */
public final class ReferencesFeature implements Feature {
    private static final String TITLE = "References";

    @Override
    public void register(Registry registry) {
        registry.addTab(
                new SaveTab(50, TITLE, (session, shown) -> new ReferencesView(session, registry.dialogs(), shown)));
        registry.addFix(
                session -> new Action(
                        "Show the references", null, () -> session.selection().openTab(TITLE)),
                ProblemKind.DANGLING_REF);
    }
}
