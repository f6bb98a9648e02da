package dendro.views.realm;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.realm.Connection;
import dendro.model.realm.Link;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The strips above the screens: that this is production or a demo, and which route is down. */
public final class RealmBar extends VBox {
    private final List<Action> actions = new ArrayList<>();

    public RealmBar(Session session, Realm realm, Dialogs dialogs) {
        Connection connection = realm.connection();
        VBox marking = new VBox();
        VBox outages = Controls.named("outages", new VBox());
        if (connection.isProduction() && realm.onlyProposes()) {
            marking.getChildren()
                    .add(Controls.styled(
                            Controls.named(
                                    "production",
                                    Controls.row(
                                            new FontIcon(Feather.LOCK),
                                            Controls.rigid(Controls.label("PRODUCTION", "strong")),
                                            Controls.oneLine("Your changes reach " + connection.name()
                                                    + " only when an admin approves them."))),
                            "locked"));
        } else if (connection.isProduction()) {
            ProductionLock lock =
                    new ProductionLock(session.source(), session.edits(), session.notices(), realm, Instant::now);
            session.tasks().repeat(Duration.ofSeconds(5), () -> lock, ProductionLock::tick);
            Action toggle = toggle(session, realm, lock, dialogs);
            actions.add(toggle);
            Controls.follow(
                    session.source().locked(),
                    locked -> marking.getChildren().setAll(production(realm, locked, toggle)));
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
                session.source().links(),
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
                                                        + ". Dendro keeps trying, and staged changes are kept. The data from it may be out of date."))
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

    /** What the menus offer for this realm. */
    public List<Action> actions() {
        return actions;
    }

    private static Action toggle(Session session, Realm realm, ProductionLock lock, Dialogs dialogs) {
        Action toggle = new Action("", null, () -> {
                    if (!session.source().locked().get()) {
                        lock.set(true);
                        return;
                    }
                    dialogs.ask(
                            "Unlock " + realm.connection().name() + "?",
                            "You can then change and push the saves of real players. It locks itself again after "
                                    + ProductionLock.IDLE.toMinutes() + " minutes without a change.",
                            new Action("Unlock", null, () -> lock.set(false)));
                })
                .when(() -> !realm.isReadOnly());
        toggle.text().bind(session.source().locked().map(locked -> locked ? "Unlock production…" : "Lock production"));
        return toggle;
    }

    /** A small sign of the links for the status bar. */
    public static Node status(Session session) {
        Hyperlink state = Controls.named("link-state", new Hyperlink());
        state.setOnAction(event -> session.navigation().go(Screen.REALM));
        Controls.follow(session.source().links(), links -> {
            long down = links.stream().filter(link -> !link.up()).count();
            state.setText(down == 0 ? "Connected" : down + " of " + Words.count(links.size(), "route") + " down");
            state.setGraphic(Controls.icon(down == 0 ? Tone.GOOD : Tone.DANGER));
        });
        return Controls.rigid(state);
    }

    private static Node production(Realm realm, boolean locked, Action toggle) {
        String state = locked
                ? " is read-only. Unlock it to make or push changes."
                : " is unlocked. What you push reaches real players.";
        if (realm.isReadOnly()) {
            state = " is read-only. " + realm.readOnlyDatabase() + ".";
        }
        HBox bar = Controls.named(
                "production",
                Controls.row(
                        new FontIcon(locked ? Feather.LOCK : Feather.ALERT_TRIANGLE),
                        Controls.rigid(Controls.label(locked ? "PRODUCTION" : "PRODUCTION, UNLOCKED", "strong")),
                        Controls.oneLine(realm.connection().name() + state),
                        Controls.spacer(),
                        Controls.named("unlock", toggle.button(Styles.SMALL))));
        return Controls.styled(bar, locked ? "locked" : "unlocked");
    }
}
