package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Studio;
import dendro.model.json.JsonObject;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three logins with three home folders, as docs/teams.md has them. */
class TeamCommandsTest {
    @TempDir
    Path temp;

    private Studio studio;
    private Studio.Person ana;
    private Studio.Person ben;

    @BeforeEach
    void createTeam() {
        studio = new Studio(temp, 2);
        ana = studio.hire("ana");
        ben = studio.hire("ben");
        assertThat(as(studio.owner(), "team init").out()).contains("CREATE SCHEMA dendro");
        assertThat(as(studio.owner(), "team show").exit()).isEqualTo(2);
        as(
                studio.owner(),
                "team init",
                "--environment",
                "production",
                "--name",
                "live",
                "--save-interval",
                "60",
                "--apply");
        as(studio.owner(), "team grant", ana.login(), "admin", "--apply");
        as(studio.owner(), "team grant", ben.login(), "proposer", "--apply");
    }

    @AfterEach
    void close() throws SQLException {
        // It is null if the test was skipped for lack of PostgreSQL.
        if (studio != null) {
            studio.close();
        }
    }

    private Cli.Result as(Studio.Person person, String command, String... arguments) {
        List<String> line = new ArrayList<>(List.of(command.split(" ", -1)));
        line.add(person.address());
        line.addAll(List.of(arguments));
        return Cli.in(person.home(), line.toArray(String[]::new));
    }

    @Test
    void aProposalIsListedApprovedAndRecordedWithBothNames() {
        Cli.Result refused = as(ben, "add", "character/c0", "metadata.gold", "50", "--apply");
        assertThat(refused.exit() + refused.out()).startsWith("1refused").contains("Use --propose");
        assertThat(as(ben, "add", "character/c0", "metadata.gold", "50", "--propose", "-m", "Ticket 7")
                        .exit())
                .isZero();

        JsonObject listed = as(ana, "proposals", "--json").lines().get(0);
        assertThat(listed.without("time").toString())
                .isEqualTo("{\"id\":\"1\",\"user\":\"" + ben.login()
                        + "\",\"message\":\"Ticket 7\",\"state\":\"pending\",\"saves\":1}");
        assertThat(as(ana, "approve", "1").out()).contains("100 -> 150");
        assertThat(as(ana, "approve", "1", "--apply").out()).contains("Add --confirm live");
        assertThat(as(ana, "approve", "1", "--confirm", "live", "--apply").exit())
                .isZero();
        assertThat(as(ana, "approve", "1", "--confirm", "live", "--apply").exit())
                .isEqualTo(1);

        assertThat(studio.gold()).containsExactly(150, 100);
        Cli.Result history = as(ben, "history", "--user", ben.login(), "--json");
        assertThat(history.each("user")).containsExactly(ana.login());
        assertThat(history.each("proposedBy")).containsExactly(ben.login());
    }

    @Test
    void aRejectionNeedsAReasonAndTheTeamsRuleSendsAnAdminToo() {
        as(studio.owner(), "team set", "--require-approval", "all", "--apply");
        assertThat(as(
                                ana,
                                "set",
                                "character/c0",
                                "metadata.gold",
                                "1",
                                "-m",
                                "x",
                                "--confirm",
                                "live",
                                "--apply",
                                "--json")
                        .each("reason"))
                .containsExactly("needs_approval");
        as(ben, "set", "character/c0", "metadata.gold", "1", "--propose");

        assertThat(as(ana, "reject", "1", "--apply").exit()).isEqualTo(2);
        assertThat(as(ana, "reject", "1", "--reason", "No", "--json").each("state"))
                .containsExactly("pending");
        assertThat(as(ana, "reject", "1", "--reason", "No", "--json", "--apply").each("state"))
                .containsExactly("rejected");
        assertThat(as(ben, "proposals", "--pending").out()).isEmpty();
        assertThat(as(ben, "team log", "--json").each("action"))
                .containsExactly("settings", "grant", "grant", "settings", "init");
    }

    @Test
    void twoApprovedProposalsWithOneLabelPayOnceEvenIfTheSaveWasHeld() {
        studio.game.project(
                "{'character':{'metadata':{}},'actions':{'pay':{'do':[{'add':'metadata.gold','value':5}]}}}");
        as(ana, "deployed", studio.game.root().resolve("dendro.json").toString(), "--apply");
        studio.play("c1");
        for (int i = 0; i < 2; i++) {
            as(ben, "do", "pay", "character/c0", "character/c1", "--once", "outage", "--propose");
        }

        assertThat(as(ana, "approve", "1", "--confirm", "live", "--apply", "--json")
                        .each("outcome"))
                .containsExactlyInAnyOrder("written", "held");
        assertThat(as(ana, "approve", "2", "--confirm", "live", "--apply", "--json")
                        .each("outcome"))
                .containsOnly("skipped");
        studio.leave();
        as(ana, "deliver");

        assertThat(studio.gold()).containsExactly(105, 105);
    }

    @Test
    void aHeldChangeIsListedAndDeliveredByAnotherLogin() {
        studio.play("c0");
        assertThat(as(ana, "add", "character/c0", "metadata.gold", "50", "-m", "x", "--confirm", "live", "--apply")
                        .err())
                .contains("dendro deliver");
        assertThat(as(ben, "deliver", "--list", "--json").each("key")).containsExactly("character/c0");
        assertThat(as(ben, "deliver").exit()).isEqualTo(1);
        assertThat(as(studio.owner(), "deliver", "--json").each("outcome")).containsExactly("held");

        studio.leave();

        assertThat(as(studio.owner(), "deliver", "--json").each("outcome")).containsExactly("written");
        assertThat(as(ana, "deliver").err()).contains("Nothing to deliver");
        assertThat(studio.gold()).containsExactly(150, 100);
    }

    @Test
    void theDeployedBuildChecksTheSavesOfSomeoneWhoHasNoProjectFile() {
        String file = studio.game.root().resolve("dendro.json").toString();
        assertThat(as(ana, "deployed", file, "--json").each("applied")).containsExactly("false");
        assertThat(as(ana, "deployed", file, "--apply", "--json").each("applied"))
                .containsExactly("true");

        assertThat(as(ben, "set", "character/c0", "metadata.gold", "\"many\"").out())
                .contains("int32");
    }

    @Test
    void withoutATeamProposingSaysWhatIsMissing() {
        Cli cli = new Cli(studio.game.character("000", "{'name':'A','metadata':{'schemaVersion':0,'gold':1}}"));

        assertThat(cli.run("add", "character/000", "metadata.gold", "1", "--propose")
                        .err())
                .contains("need a team");
        assertThat(cli.raw("team", "init", studio.game.root().toString()).err()).contains("PostgreSQL");
    }
}
