package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Screen;
import dendro.views.kit.Session;
import dendro.views.kit.Tone;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strips above the screens: that this is production or a demo, and which route is down. */
public final class RealmBar extends VBox {
    public RealmBar(Session session, Realm realm) {
        Connection connection = realm.connection();
        VBox marking = new VBox();
        VBox outages = Controls.named("outages", new VBox());
        if (connection.isProduction()) {
            Controls.follow(
                    session.locked(), locked -> marking.getChildren().setAll(production(session, realm, locked)));
        } else if (connection.isDemo()) {
            marking.getChildren()
                    .add(
                            Controls.named(
                                    "demo-banner",
                                    Controls.banner(
                                            Tone.INFO,
                                            "This is a demo realm: a simulated backend over scratch data. Edit the character who is in play and push, to see a change held until they leave.")));
        }
        Controls.follow(
                session.links(),
                links -> outages.getChildren()
                        .setAll(links.stream()
                                .filter(link -> !link.up())
                                .map(Link::detail)
                                .distinct()
                                .limit(2)
                                .map(
                                        trouble -> Controls.banner(
                                                Tone.DANGER,
                                                trouble
                                                        + ". Dendro keeps trying, and staged changes are kept. What comes by this route may be out of date."))
                                .toList()));
        getChildren().addAll(marking, outages);
        String readOnly = realm.readOnlyDatabase();
        if (readOnly != null && !(connection.isProduction() && realm.isReadOnly())) {
            getChildren()
                    .add(Controls.named(
                            "read-only",
                            Controls.banner(
                                    Tone.INFO, "Read-only: you can browse, check and preview. " + readOnly + ".")));
        }
    }

    /** A small sign of the links for the status bar. */
    public static Node status(Session session) {
        Hyperlink state = Controls.named("link-state", new Hyperlink());
        state.setOnAction(event -> session.screen().set(Screen.REALM));
        Controls.follow(session.links(), links -> {
            long down = links.stream().filter(link -> !link.up()).count();
            state.setText(down == 0 ? "Connected" : down + " of " + Words.count(links.size(), "route") + " down");
            state.setGraphic(Controls.icon(down == 0 ? Tone.GOOD : Tone.DANGER));
        });
        return Controls.rigid(state);
    }

    private static Node production(Session session, Realm realm, boolean locked) {
        String state = locked
                ? " is read-only. Held pushes wait until it is unlocked."
                : " is unlocked. What you push reaches real players.";
        if (realm.isReadOnly()) {
            state = " is read-only. " + realm.readOnlyDatabase() + ".";
        }
        Action toggle = new Action(
                locked ? "Unlock" : "Lock",
                locked ? Feather.UNLOCK : Feather.LOCK,
                () -> session.change(
                        workspace -> {
                            realm.setLocked(!locked);
                            return realm;
                        },
                        unused -> {}));
        return Controls.named(
                "production",
                Controls.row(
                        new FontIcon(locked ? Feather.LOCK : Feather.ALERT_TRIANGLE),
                        Controls.rigid(Controls.label("PRODUCTION", "strong")),
                        Controls.oneLine(realm.connection().name() + state),
                        Controls.spacer(),
                        Controls.named(
                                "unlock", toggle.when(() -> !realm.isReadOnly()).button(Styles.SMALL))));
    }
}
