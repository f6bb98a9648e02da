package dendro.views.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.app.demo.DemoRealm;
import dendro.model.fixtures.Fixtures;
import dendro.model.realm.Connection;
import dendro.model.workspace.Settings;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The window on the demo realm, with its game server stepped by hand. It is here because the demo is the app's. */
class RealmWindowTest extends Window {
    private volatile DemoRealm demo;

    @Override
    Launch.Demo startDemo(Consumer<String> news) {
        demo = DemoRealm.start(game.home(), 0, news);
        return new Launch.Demo(demo.connection(), demo::close);
    }

    @AfterEach
    void stopDemo() {
        demo.close();
    }

    private void openDemo() {
        click("#try-demo");
        sees("#demo-banner", "demo realm");
        click("#go-saves");
        sees("#tally", "saves");
    }

    private void fill(String id, String text) {
        click(id);
        enter(text);
    }

    @Test
    void theDemosProposalIsApprovedFromTheInboxAndAnEditIsProposed() {
        openDemo();
        click("#open-inbox");
        sees("#proposals", "support-desk");
        sees("#approve", "Approve and push 1 save");
        interact(
                () -> shell.session().edits().run(workspace -> workspace.realm().setLocked(true)));
        await("Approve to be disabled", () -> lookup("#approve").query().isDisabled());
        interact(
                () -> shell.session().edits().run(workspace -> workspace.realm().setLocked(false)));
        click("#approve");
        sees("#proposal-heading", "Approved by");
        click("#go-history");
        sees("#pushes", "support-desk, approved by");

        click("#go-saves");
        select("Maren Tidewell");
        edit("purse", "5000");
        click("#review");
        sees("#push", "Push 1 save");
        click("#propose");
        fill("#proposal-message", "A gift");
        click("#submit");
        sees("#review", "No changes");
        click("#go-team");
        sees("#proposals", "A gift");
    }

    @Test
    void connectFindEditHeldApplied() {
        Connection routes = startDemo(news -> {}).connection();
        demo.join();
        ScheduledExecutorService server = Executors.newSingleThreadScheduledExecutor();
        Future<?> saving = server.scheduleWithFixedDelay(demo::play, 0, 100, TimeUnit.MILLISECONDS);
        click("#connect");
        fill("#connection-name", "staging");
        fill("#connection-director", routes.get(Connection.Part.DIRECTOR));
        fill("#password-director", "wrong");
        fill("#connection-database", routes.get(Connection.Part.DATABASE));
        click("#test-connection");
        sees("#status-director", "refused the login");
        sees("#status-database", "character: PlayerCharacter");
        fill("#password-director", Connection.DEMO_PASSWORD);
        fill("#connection-save_interval", "0.5");
        click("#submit");
        sees("#link-state", "Connected");
        click("#go-saves");
        sees("#navigator", "in play");

        fill("#filter", "gull");
        Fixtures.await(
                "the player's characters",
                () -> texts("#navigator").contains("Osric Vane")
                        && !texts("#navigator").contains("Pip"));
        select("Maren Tidewell");
        edit("purse", "5000");
        click("#review");
        click("#push");
        sees("#held-count", "1 change held");
        sees("#toasts", "probably in play");

        saving.cancel(false);
        server.shutdown();
        demo.leave();
        sees("#review", "No changes");
        click("#go-saves");
        Fixtures.await("the logout save", () -> !row("renown").contains("26935"));
        assertThat(row("purse")).contains("5000");
        assertThat(Fixtures.text(game.home().resolve("connections.json")))
                .contains("staging")
                .doesNotContain("password");
    }

    @Test
    void theRealmScreenShowsWhoIsOnlineTheProxiesAndVersionsOfGlobalData() {
        openDemo();
        click("#go-realm");
        sees("#who-plays", "someone may be playing");
        demo.join();
        Fixtures.await("a sign of the player", () -> {
            demo.play();
            return texts("#players").contains("so probably playing");
        });
        sees("#player-characters", "Maren Tidewell");
        tab("Proxies");
        sees("#proxy-details", "open-world");
        tab("Global data");
        sees("#diff", "herring-festival");
        click("#global-versions", "Version 1");
        click("#global-again");
        fill("#push-message", "The festival is over");
        click("#push");
        click("#go-realm");
        sees("#global-versions", "Version 3 latest The festival is over");
    }

    @Test
    void anItemMovesLiveAndALostRealmShows() {
        openDemo();
        fill("#filter", "beacon-pier");
        select("beacon-pier");
        tab("Text");
        sees(".code-area", "location");
        String before = texts(".code-area");
        demo.play();
        Fixtures.await("the move", () -> !texts(".code-area").equals(before));
        demo.close();
        sees("#outages", "keeps trying");
        sees("#link-state", "down");
    }

    @Test
    void productionAsksForThePasswordOpensReadOnlyAndNeedsItsNameToPush() {
        Connection routes = startDemo(news -> {}).connection();
        Settings.in(game.home())
                .connections()
                .save(Connection.EMPTY
                        .with(Connection.Part.NAME, "live")
                        .with(Connection.Part.ENVIRONMENT, "production")
                        .with(Connection.Part.DIRECTOR, routes.get(Connection.Part.DIRECTOR))
                        .with(Connection.Part.DATABASE, routes.get(Connection.Part.DATABASE)));
        fill("#source-path", "@live");
        keys(KeyCode.ENTER);
        fill("#password", Connection.DEMO_PASSWORD);
        keys(KeyCode.ENTER);
        sees("#production", "live is read-only");
        click("#unlock");
        click("#dialog .accent");
        click("#go-saves");
        select("Maren Tidewell");
        edit("purse", "5000");
        click("#review");
        click("#push");
        fill("#confirm-message", "Ticket 7");
        fill("#confirm-name", "lvie");
        click("#submit");
        sees("#form-error", "isn't the connection's name");
        fill("#confirm-name", "live");
        click("#submit");
        sees("#review", "No changes");
        click("#go-history");
        sees("#pushes", "Ticket 7");
    }
}
