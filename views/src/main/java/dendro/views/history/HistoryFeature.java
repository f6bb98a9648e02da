package dendro.views.history;

import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.feature.SaveTab;
import dendro.views.session.Screen;
import dendro.views.session.Session;

/** Adds the History screen, a save's History tab, and the banners about unfinished pushes. */
public final class HistoryFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        HistoryModel model =
                new HistoryModel(session.source(), session.edits(), session.navigation(), session.notices());
        registry.addScreen(Screen.HISTORY, shown -> new HistoryView(session, model, registry.dialogs(), shown));
        registry.addTab(
                new SaveTab(90, "History", (pane, shown) -> new SaveTimeline(pane, model, registry.dialogs(), shown))
                        .forEverySave());
        registry.addBanner(new HistoryBanners(session, model, registry.dialogs()));
    }
}
