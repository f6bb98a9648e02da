package dendro.views.realm;

import dendro.model.workspace.Realm;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.session.Screen;
import dendro.views.session.Session;

/** Adds the Realm screen and the marks of a realm, where the source is one. */
public final class RealmFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        Realm realm = session.realm();
        if (realm == null) {
            return;
        }
        registry.addScreen(Screen.REALM, shown -> new RealmView(session, realm, registry.dialogs(), shown));
        RealmBar bar = new RealmBar(session, realm, registry.dialogs());
        registry.addBanner(bar);
        registry.addToMenu("File", bar.actions());
        registry.addStatus(RealmBar.status(session));
    }
}
