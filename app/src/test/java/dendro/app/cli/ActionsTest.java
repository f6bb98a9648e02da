package dendro.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest {
    private static final String ENTRIES = "equippedInventory.containers[0].entries";

    @TempDir
    Path temp;

    private SupportDesk desk;

    @AfterEach
    void close() throws SQLException {
        // It is null if the test was skipped for lack of PostgreSQL.
        if (desk != null) {
            desk.close();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGiftGetsFreshInstancesAndAFullBagFailsThatSaveWhole(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        for (int i = 0; i < 3; i++) {
            desk.ok("do", "gift", "character/000", "--apply");
        }

        Cli.Result full = desk.run("do", "gift", "--where", "kind = character", "--apply", "--json");

        assertThat(full.each("outcome")).containsExactlyInAnyOrder("failed", "written", "written");
        assertThat(full.out()).contains("is full");
        assertThat(desk.gold()).containsExactly("103", "101", "101");
        assertThat(IntStream.range(0, 3).mapToObj(i -> desk.value(0, ENTRIES + "[" + i + "].instance")))
                .doesNotHaveDuplicates();
        desk.ok("revert", desk.lastPush(), "--apply");
        assertThat(desk.value(1, ENTRIES)).isEqualTo("[]");
    }

    @Test
    void aLabelFollowsItsCharacterToAnotherFile() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        desk.ok("do", "gift", "character/002", "--once", "outage", "--apply");
        desk.swapFiles("001", "002");

        Cli.Result again = desk.run("do", "gift", "--where", "kind = character", "--once", "outage", "--apply");

        assertThat(again.out()).contains("when its key was character/002");
        assertThat(desk.gold()).containsOnly("101");
    }

    @Test
    void aLabelFollowsACharacterThatHasAnotherFileAndAnotherName() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        desk.ok("do", "gift", "character/000", "--once", "outage", "--apply");
        desk.ok("set", "character/000", "name", "\"Nils\"", "--apply");
        desk.swapFiles("000", "001");

        desk.ok("do", "gift", "--where", "kind = character", "--once", "outage", "--apply");

        assertThat(desk.gold()).containsOnly("101");
    }

    @Test
    void revertingARevertDoesNotPayALabelTwice() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        desk.ok("do", "gift", "character/000", "--once", "outage", "--apply");
        desk.ok("revert", desk.lastPush(), "--apply");
        String revert = desk.lastPush();
        desk.ok("do", "gift", "character/000", "--once", "outage", "--apply");

        assertThat(desk.run("revert", revert, "--apply").out()).contains("already got");
        assertThat(desk.value(0, "metadata.gold")).isEqualTo("101");
    }

    @Test
    void takingSpansStacksAndTakesNothingIfThereAreTooFew() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        desk.ok("do", "gift", "character/000", "--apply");
        assertThat(desk.run("do", "fine", "character/000", "--apply").out()).contains("only 3 of potion");
        desk.ok("do", "gift", "character/000", "--apply");

        desk.ok("do", "fine", "character/000", "--apply");

        assertThat(desk.value(0, ENTRIES)).containsOnlyOnce("potion").contains("\"count\":2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,amount\n000,5\n001,7\n",
                "\ufeffCharacter ID;AMOUNT;Note\r\n000;5;\"a; b\"\r\n;;\r\n001;7;\r\n",
                "January payouts\t\n\t\nKey\tAmount\ncharacter/000\t 5\ncharacter/001\t7",
                "sep=;\ncharacter;amount\nSailor0;5\nSailor1;7\n"
            })
    void aSpreadsheetReadsTheSameHoweverItWasSaved(String text) {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        String result = desk.file("paid.csv", "");

        Cli.Result paid = desk.ok("do", "pay", "--csv", desk.file("pay.csv", text), "--result", result, "--apply");

        assertThat(desk.gold()).containsExactly("105", "107", "100");
        assertThat(paid.err()).contains("metadata.gold +12");
        assertThat(Fixtures.text(Path.of(result))).contains("character/001,7,written");
        assertThat(desk.run("do", "pay", "--csv", desk.file("pay.csv", text), "--result", result)
                        .err())
                .contains("earlier push");
    }

    @ParameterizedTest
    @EnumSource
    void everyAmbiguousRowIsNamedAndNothingIsPaid(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        String sheet =
                desk.file("pay.csv", "id,amount\n000,5\n001,\"1,500\"\n2,5\n000,5\nplayer1,5\n002,1,500\nnobody,5\n");

        Cli.Result refused = desk.run("do", "pay", "--csv", sheet, "--apply");

        assertThat(refused.exit()).isNotZero();
        assertThat(refused.err())
                .contains(
                        "6 rows",
                        "Row 3: ",
                        "Row 4: 2 may be 002",
                        "Row 5: character/000 is also in row 2",
                        "Row 6: player1 has 2 characters",
                        "Row 7: It has more cells",
                        "Row 8: No save is called");
        assertThat(desk.gold()).containsOnly("100");
    }

    @ParameterizedTest
    @EnumSource
    void aLabelIsPaidOnceUntilItsPushIsReverted(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        desk.ok("do", "pay", "character/000", "--param", "amount=5", "--once", "outage", "--apply");
        String first = desk.lastPush();
        String[] everyone = {
            "pay", "--where", "kind = character", "--param", "amount=7", "--once", "outage", "--apply", "--json"
        };

        assertThat(desk.ok("do", everyone).each("outcome")).containsExactlyInAnyOrder("skipped", "written", "written");
        assertThat(desk.ok("do", everyone).each("reason")).containsOnly("already_labelled");
        assertThat(desk.gold()).containsExactly("105", "107", "107");

        desk.ok("revert", first, "--apply");
        desk.ok("do", everyone);
        assertThat(desk.gold()).containsOnly("107");
    }

    @ParameterizedTest
    @EnumSource
    void repeatingAPayoutDrawsAWarningAndAnotherAmountDoesNot(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        desk.ok("do", "pay", "character/000", "--param", "amount=5", "--apply");

        assertThat(desk.ok("do", "pay", "character/000", "--param", "amount=5").out())
                .contains(desk.lastPush());
        assertThat(desk.ok("do", "pay", "character/000", "--param", "amount=6").out())
                .doesNotContain(desk.lastPush());
    }

    @Test
    void theRepeatWarningSaysWhenAResetCameBetween() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        desk.ok("snapshot", "clean");
        desk.ok("do", "pay", "character/000", "--param", "amount=5", "--apply");
        desk.ok("reset", "clean", "--apply");

        assertThat(desk.ok("do", "pay", "character/000", "--param", "amount=5").err())
                .contains("A reset has replaced character/000 since");
    }

    @ParameterizedTest
    @EnumSource
    void theHistorySaysHowMuchOfAPushIsReverted(SupportDesk.Place place) {
        desk = new SupportDesk(temp, place);
        desk.ok("do", "pay", "--where", "kind = character", "--param", "amount=5", "--apply");
        String payout = desk.lastPush();

        desk.ok("revert", payout, "--key", "character/000", "--apply");
        assertThat(desk.ok("history").out()).containsOnlyOnce("(1 reverted)");
        desk.ok("revert", payout, "--apply");
        assertThat(desk.ok("history").out()).containsOnlyOnce("(reverted)");
        assertThat(desk.ok("history", "--json").out()).containsOnlyOnce("\"reverted\":3");
    }

    @Test
    void aPayoutThatWasMadeInTwoPushesWarnsForBoth() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        desk.ok("do", "pay", "character/000", "--param", "amount=5", "--apply");
        desk.ok("do", "pay", "character/002", "--param", "amount=5", "--apply");

        String preview = desk.ok("do", "pay", "--where", "kind = character", "--param", "amount=5", "--json")
                .out();

        assertThat(preview.lines().map(line -> line.contains("This repeats push")))
                .containsExactly(true, false, true);
    }

    @Test
    void aNumberThatSpillsIntoASpareColumnIsNotReadAsItsFirstDigits() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);

        assertThat(desk.run("do", "pay", "--csv", desk.file("pay.csv", "id,amount,note\n000,1,500\n001,7,late\n"))
                        .err())
                .contains("Row 2", "1,500");
        desk.ok("do", "pay", "--csv", desk.file("pay.csv", "id,amount,ticket\n000,1,500\n001,7,501\n"));
    }

    @Test
    void aPayoutThatIsKilledAndRunTwiceMorePaysTheExactTotal() throws IOException, InterruptedException {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        StringBuilder rows = new StringBuilder("key;amount\n");
        for (int i = 100; i < 1_100; i++) {
            desk.game.character("c" + i, "{'metadata':{'schemaVersion':0,'gold':0}}");
            rows.append("character/c").append(i).append(';').append(i).append('\n');
        }
        String[] payout = {"pay", "--csv", desk.file("pay.csv", rows.toString()), "--once", "outage", "--apply"};
        Process killed = new Cli(desk.game)
                .process("do", payout)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        Fixtures.await(
                "the first payment",
                () -> !desk.game
                        .stored(desk.game.characterFile("c100"), "metadata.gold")
                        .equals("0"));
        killed.destroyForcibly().waitFor();

        desk.ok("do", payout);
        desk.ok("do", payout);

        assertThat(desk.ok("stats", "metadata.gold", "--json").each("sum")).containsExactly("599800");
        assertThat(desk.ok("history", "--json").out()).doesNotContain("unfinished");
    }

    @Test
    void aListOfIdsMayHaveAHeaderButNotAmounts() {
        desk = new SupportDesk(temp, SupportDesk.Place.FOLDER);
        String own = desk.file("own.csv", desk.ok("ls", "--csv").out());

        desk.ok("add", "--ids", own, "metadata.gold", "1", "--apply");
        desk.ok("add", "--ids", desk.file("ids.txt", "id\n000\n"), "metadata.gold", "1", "--apply");

        assertThat(desk.run(
                                "add",
                                "--ids",
                                desk.file("table.txt", "000;001\n001;002\n"),
                                "metadata.gold",
                                "1",
                                "--apply")
                        .exit())
                .isNotZero();
        assertThat(desk.gold()).containsExactly("102", "101", "101");
    }

    @Test
    void aPushCanLeaveTheTimeOfLastPlay() {
        desk = new SupportDesk(temp, SupportDesk.Place.TEAM);
        String played = desk.value(0, "updatedAt");

        desk.ok("do", "gift", "character/000", "--keep-updated-at", "--apply");
        assertThat(desk.value(0, "updatedAt")).isEqualTo(played);

        desk.ok("do", "gift", "character/000", "--apply");
        assertThat(desk.value(0, "updatedAt")).isNotEqualTo(played);
    }
}
