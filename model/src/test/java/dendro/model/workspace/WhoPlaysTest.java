package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.DIRECTOR;
import static dendro.model.realm.Connection.Part.ENVIRONMENT;
import static dendro.model.realm.Connection.Part.NAME;
import static dendro.model.realm.Connection.Part.SAVE_INTERVAL;
import static dendro.model.workspace.Bench.add;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.check.Report;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.fixtures.Standin;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Account;
import dendro.model.realm.Link;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Unreachable;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holding what is in play, against the stand-in as strict as Redwood's documentation: its searches show nobody online. */
class WhoPlaysTest extends RealmBench {
    private static final String ASH_KEY = "character/000";
    private static final PushOptions CONFIRMED =
            PushOptions.APPLY.withMessage("why").withConfirmation("live");

    private Rows rows;
    private Standin standin;

    private void serve(String... options) throws Exception {
        Game game = new Game(temp)
                .character("000", "{'id':'000','name':'Ash','playerId':'p'}")
                .map("Town", "{'data':{},'persistentItems':[]}");
        standin = kept(new Standin(game.root().resolve("Saved/Persistence"), options));
        rows = rows(Rows.Engine.SQLITE).run("UPDATE GameServerProxy SET id = 'proxy1'");
        setPatience(10);
    }

    private void openLive(String interval) {
        open(
                NAME,
                "live",
                ENVIRONMENT,
                "production",
                DIRECTOR,
                standin.director(),
                DATABASE,
                rows.address(),
                SAVE_INTERVAL,
                interval);
    }

    private void savedAgo(int seconds) {
        rows.run("UPDATE PlayerCharacter SET updatedAt = " + (System.currentTimeMillis() - seconds * 1000L));
    }

    private Receipt grant(PushOptions options) {
        return push(ASH_KEY, add("metadata.gold", 1), options);
    }

    @Test
    void onProductionARowSavedInTheLastTwoMinutesIsHeldAndDendrosOwnWriteIsNot() throws Exception {
        serve("--strict", "--online", "000");
        openLive("");
        savedAgo(100);
        assertReceipt(grant(CONFIRMED.withForce(true)), Outcome.HELD, "probably in play");

        savedAgo(125);
        assertReceipt(grant(CONFIRMED), Outcome.WRITTEN, "");
        assertReceipt(grant(CONFIRMED), Outcome.WRITTEN, "");
        assertThat(workspace.realm().whoPlays().players()).isEmpty();
        assertThat(workspace.realm().whoPlays().summary())
                .contains("someone may be playing", "Overworld running, with 1 player");
    }

    @Test
    void aStatedIntervalShortensOrLengthensTheHoldAndNeedsNoDirector() throws Exception {
        serve("--strict", "--online", "000");
        savedAgo(400);
        openLive("300");
        assertReceipt(grant(CONFIRMED), Outcome.HELD, "602 s");

        savedAgo(8);
        open(NAME, "live", ENVIRONMENT, "production", DATABASE, rows.address(), SAVE_INTERVAL, "0.5");
        assertReceipt(grant(CONFIRMED), Outcome.WRITTEN, "");
    }

    @Test
    void withSavingOffOnlyStoppedServersWillDoAndAnUntrueWordIsRefused() throws Exception {
        serve("--strict", "--online", "000");
        openLive("off");
        assertReceipt(grant(CONFIRMED), Outcome.HELD, "only at logout");
        assertReceipt(grant(CONFIRMED.withServersStopped(true)), Outcome.REFUSED, "are not stopped");
        assertThatThrownBy(() -> migrate(CONFIRMED.withServersStopped(true))).hasMessageContaining("Overworld running");

        standin.close();
        standin.start("--strict");
        openLive("off");
        savedAgo(8);
        assertReceipt(grant(CONFIRMED), Outcome.WRITTEN, "");
        assertThat(workspace.realm().whoPlays().summary()).contains("nobody is playing");
    }

    @Test
    void aProxyThatTheListLeavesOutMayBeRunning() throws Exception {
        serve("--strict");
        rows.insert("GameServerProxy", "{'id':'private','name':'Raid','zones':'cave','data':{}}");
        openLive("");
        savedAgo(8);

        assertReceipt(grant(CONFIRMED), Outcome.HELD, "probably in play");
        assertThat(workspace.realm().servers().detail()).contains("private");
    }

    @Test
    void playersAreListedByTheirSavesWithHowThatIsKnown() throws Exception {
        serve("--strict", "--online", "000");
        openLive("");
        savedAgo(3);
        assertThat(workspace.realm().whoPlays().players())
                .singleElement()
                .satisfies(
                        player -> assertThat(player.phrase(player.save().time().plusSeconds(3)))
                                .isEqualTo("saved 3 s ago, so probably playing"));
        assertThat(workspace.realm().online()).extracting(Account::id).containsExactly("p");
        assertThat(value("global/realm", "data.motd")).isEqualTo("'Welcome'");
    }

    @Test
    void duringMaintenanceTheDatabaseAndTheDirectorKeepWorking() throws Exception {
        serve("--strict", "--maintenance");
        openLive("");
        assertThat(workspace.takeWarnings()).singleElement().asString().contains("Realm is in maintenance: Back soon");
        assertThat(keys()).contains(ASH_KEY, "global/director").doesNotContain("global/realm");
        assertThat(workspace.realm().players("Ash")).hasSize(1);

        savedAgo(8);
        assertReceipt(grant(CONFIRMED), Outcome.HELD, "probably in play");
        assertReceipt(grant(PushOptions.PREVIEW), Outcome.PREVIEW, "Changes to this save are held");
        assertReceipt(
                grant(CONFIRMED.withServersStopped(true)),
                Outcome.WRITTEN,
                "You confirmed that the servers are stopped");
        assertReceipt(grant(CONFIRMED), Outcome.HELD, "probably in play");
    }

    @Test
    void readsDoNotLogInAndARateLimitIsNoWrongPassword() throws Exception {
        serve("--strict");
        Source source = new Source.OfRealm(connection(DIRECTOR, standin.director(), DATABASE, rows.address()));
        for (int i = 0; i < 11; i++) {
            try (Workspace reading = Workspace.openOnDemand(source, null, settings(), passwords)) {
                List<Report> reports = new ArrayList<>();
                reading.check(reports::add, Progress.NONE);
                reading.migrations().run(PushOptions.PREVIEW, receipt -> {}, Progress.NONE);
                assertThat(reports)
                        .extracting(report -> report.key().toString())
                        .contains(ASH_KEY, "global/realm");
            }
        }
        for (int i = 0; i < 10; i++) {
            assertThat(open(DIRECTOR, standin.director()).realm().links()).allMatch(Link::up);
        }

        assertThatThrownBy(() -> open(DIRECTOR, standin.director()))
                .isInstanceOf(Unreachable.class)
                .hasMessageContaining("Too many attempts");
        open(DIRECTOR, standin.director(), DATABASE, rows.address());
        assertReceipt(grant(PushOptions.APPLY), Outcome.WRITTEN, "");
        assertThat(workspace.takeWarnings()).isNotEmpty().allMatch(warning -> warning.contains("Too many attempts"));
    }

    @Test
    void aDirectorUnderDotLocalhostIsOnThisMachine() throws Exception {
        serve("--strict");
        open(DIRECTOR, standin.director().replace("127.0.0.1", "director.localhost"));

        assertThat(workspace.realm().connection().isProduction()).isFalse();
        assertThat(keys()).contains(ASH_KEY);
    }
}
