package dendro.model.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Edit;
import dendro.model.file.AtomicFile;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;

/** What Windows makes hard: files that another program has open, and long paths. On other systems these just work. */
class WindowsFilesTest extends RealmBench {
    private static final String SAVE = "{'name':'Ash','metadata':{'schemaVersion':0,'gold':1}}";
    private static final Edit RICHER = Edit.set(JsonPath.parse("metadata.gold"), JsonNumber.of(2));

    @Test
    void aFileThatAnotherProgramKeepsOpenIsWrittenWholeOrNotAtAll() throws Exception {
        Game game = new Game(temp).character("000", SAVE);
        workspace = kept(game.open());
        Set<String> files = Fixtures.snapshot(game.root()).keySet();
        Process holder = hold(game.characterFile("000"));

        Receipt receipt = push("character/000", RICHER);
        release(holder);

        assertThat(Fixtures.snapshot(game.root())).containsOnlyKeys(files);
        if (OS.WINDOWS.isCurrentOs()) {
            assertThat(receipt.outcome()).isEqualTo(Outcome.FAILED);
            assertThat(receipt.message()).contains("000.json").containsPattern("another (program|process)|Sharing");
            assertThat(value("character/000", "metadata.gold")).isEqualTo("1");
            receipt = push("character/000", RICHER);
        }
        assertThat(receipt.outcome()).isEqualTo(Outcome.WRITTEN);
        assertThat(value("character/000", "metadata.gold")).isEqualTo("2");
    }

    @Test
    void replacingAndDeletingWaitForAProgramThatHasTheFileOpenForAMoment() throws Exception {
        Path file = Fixtures.write(temp.resolve("000.json"), "old");

        CompletableFuture<Void> released = releaseSoon(hold(file));
        assertThat(AtomicFile.replace(file, "old".getBytes(UTF_8), "new".getBytes(UTF_8)))
                .isTrue();
        released.join();
        released = releaseSoon(hold(file));
        assertThat(AtomicFile.delete(file, "new".getBytes(UTF_8))).isTrue();
        released.join();

        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void aGameAndAHomeFolderBeyond260CharactersArePushedToAndReverted() {
        String name = "Spielstände der Prüfung " + "x".repeat(40);
        Fixtures.require(
                Charset.forName(System.getProperty("sun.jnu.encoding"))
                        .newEncoder()
                        .canEncode(name),
                "a locale with accents");
        Game game = new Game(temp.resolve(String.join("/", Collections.nCopies(5, name)))).character("000", SAVE);
        Map<String, String> before = Fixtures.snapshot(game.root());
        workspace = kept(game.open());

        assertThat(push("character/000", RICHER).outcome()).isEqualTo(Outcome.WRITTEN);
        workspace
                .history()
                .revert(
                        workspace.history().pushes().get(0).id(),
                        List.of(),
                        PushOptions.APPLY,
                        receipt -> {},
                        Progress.NONE);

        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    /** Returns once the other process has opened the file. */
    private static Process hold(Path file) throws IOException {
        Process holder = new ProcessBuilder(
                        Fixtures.PYTHON,
                        "-c",
                        "import sys; f = open(sys.argv[1]); print(flush=True); sys.stdin.read()",
                        file.toString())
                .start();
        assertThat(holder.inputReader().readLine()).isEmpty();
        return holder;
    }

    private static void release(Process holder) {
        holder.destroy();
        holder.onExit().join();
    }

    private static CompletableFuture<Void> releaseSoon(Process holder) {
        return CompletableFuture.runAsync(
                () -> release(holder), CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS));
    }
}
