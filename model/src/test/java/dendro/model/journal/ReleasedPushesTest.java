package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Journals that release 0.1.0 left when it finished or was killed, so they are never made anew. Before the first push,
 * an item's {@code data.n} was its id. So was a character's, except in {@code killed-stage}.
 */
class ReleasedPushesTest {
    @TempDir
    Path temp;

    private Path game;
    private Workspace workspace;

    @AfterEach
    void close() {
        workspace.close();
    }

    /** The step multiplies by 12. The kill came before the 4 items of Wharf. */
    @Test
    void aKilledMigrationResumesOnceAndReverts() throws IOException {
        open("killed-migration");

        assertThat(resume("Migrate")).isEqualTo(4);
        assertEach(291, id -> id * 12);

        assertThat(revert("Migrate")).isEqualTo(291);
        assertEach(291, id -> id);
    }

    @Test
    void aKilledMigrationRevertsWithoutAResume() throws IOException {
        open("killed-migration");

        assertThat(revert("Migrate")).isEqualTo(287);
        assertEach(291, id -> id);
        assertThat(workspace.interrupted().list()).isEmpty();
    }

    /** The gift added 5. The kill came before the revert's second batch, which has the 4 items of Wharf. */
    @Test
    void aKilledRevertOfABulkAddResumesOnceAndReverts() throws IOException {
        open("killed-revert");

        assertThat(resume("Take the gift back")).isEqualTo(4);
        assertEach(260, id -> id);
        assertThat(revert("Gift")).isZero();
        assertEach(260, id -> id);

        assertThat(revert("Take the gift back")).isEqualTo(260);
        assertEach(260, id -> id + 5);
    }

    /** The kill came between two renames, so only character 000 is written, and the batch has no outcomes. */
    @Test
    void aKilledPushOfTheStageResumesOnceAndReverts() throws IOException {
        open("killed-stage");

        assertThat(resume("Support")).isEqualTo(2);
        assertThat(values("name")).containsExactly("\"Zoë\"", "\"Cato\"");
        assertThat(values("data.n")).containsExactly("105", "205", "42", "1");
        assertThat(Fixtures.snapshot(game))
                .containsOnlyKeys("Characters/000.json", "Characters/001.json", "Maps/Town.json");

        assertThat(revert("Support")).isEqualTo(3);
        assertThat(values("name")).containsExactly("\"Ash\"", "\"Bryn\"");
        assertThat(values("data.n")).containsExactly("100", "200", "0", "1");
    }

    @Test
    void aKilledPushOfTheStageRevertsWithoutAResume() throws IOException {
        open("killed-stage");

        assertThat(revert("Support")).isEqualTo(1);
        assertThat(values("name")).containsExactly("\"Ash\"", "\"Bryn\"");
        assertThat(values("data.n")).containsExactly("100", "200", "0", "1");
    }

    @Test
    void aRevertedAddCantBeRevertedAgain() throws IOException {
        open("finished");
        Map<String, String> before = Fixtures.snapshot(game);

        assertThat(workspace.interrupted().recover()).isEmpty();
        assertThat(revert("Gift")).isZero();
        assertThat(Fixtures.snapshot(game)).isEqualTo(before);
    }

    @Test
    void revertingAFinishedRevertBringsTheAddBackWhichThenReverts() throws IOException {
        open("finished");

        assertThat(revert("Take the gift back")).isEqualTo(3);
        assertEach(3, id -> id + 5);

        assertThat(revert("Gift")).isEqualTo(3);
        assertEach(3, id -> id);
        assertThat(values("data.tags")).hasSize(3).containsOnly("[\"old\",\"new\"]");
    }

    @Test
    void aFinishedAppendReverts() throws IOException {
        open("finished");

        assertThat(revert("Tag")).isEqualTo(3);
        assertThat(values("data.tags")).hasSize(3).containsOnly("[\"old\"]");
        assertEach(3, id -> id);
    }

    private void open(String fixture) throws IOException {
        StoredCopy copy = new StoredCopy("format-1/" + fixture, temp);
        game = copy.game;
        workspace = Workspace.open(game, null, Settings.in(copy.home));
    }

    /** Resumes the one unfinished push twice, and returns how many saves that wrote. */
    private long resume(String message) {
        assertThat(workspace.interrupted().recover()).map(PushRecord::message).containsExactly(message);
        List<Receipt> receipts = new ArrayList<>();
        workspace.interrupted().resume(id(message), PushOptions.APPLY, receipts::add, Progress.NONE);
        assertThat(workspace.interrupted().list()).isEmpty();
        workspace.interrupted().resume(id(message), PushOptions.APPLY, receipts::add, Progress.NONE);
        return written(receipts);
    }

    /** Returns how many saves it wrote. */
    private long revert(String message) {
        List<Receipt> receipts = new ArrayList<>();
        workspace
                .history()
                .revert(id(message), List.of(), PushOptions.APPLY.withMessage("Undo"), receipts::add, Progress.NONE);
        return written(receipts);
    }

    private static long written(List<Receipt> receipts) {
        return receipts.stream()
                .filter(receipt -> receipt.outcome() == Outcome.WRITTEN)
                .count();
    }

    private String id(String message) {
        return workspace.history().pushes().stream()
                .filter(push -> push.message().equals(message))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private void assertEach(int saves, IntUnaryOperator ofId) {
        assertThat(values("data.n"))
                .hasSize(saves)
                .isEqualTo(savesWith("data.n").stream()
                        .map(save -> Integer.toString(
                                ofId.applyAsInt(Integer.parseInt(save.key().id()))))
                        .toList());
    }

    private List<String> values(String path) {
        return savesWith(path).stream()
                .map(save -> String.valueOf(JsonPath.parse(path).get(save.root())))
                .toList();
    }

    private List<Save> savesWith(String path) {
        List<Save> saves = new ArrayList<>();
        workspace.scan(save -> save, saves::add, Progress.NONE);
        saves.removeIf(save -> JsonPath.parse(path).get(save.root()) == null);
        return saves;
    }
}
