package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.change.Change;
import dendro.model.change.Intent;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Rows;
import dendro.model.json.Document;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Connection;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What lies beyond a limit costs one save, and nothing is written that couldn't be read again. */
class LimitsTest extends RealmBench {
    private static String arrays(int depth) {
        return "[".repeat(depth) + "]".repeat(depth);
    }

    /** A field with which a save has this many levels. */
    private static String field(int levels) {
        return "{'schemaVersion':0,'gold':1,'deep':" + arrays(levels - 2) + "}";
    }

    private static void grow(Path file, long size) throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(Fixtures.write(file, "").toFile(), "rw")) {
            sparse.setLength(size);
        }
    }

    private Map<String, String> problems() {
        Map<String, String> problems = new TreeMap<>();
        workspace.check(
                report -> problems.put(
                        report.key().id(),
                        report.loads() ? "loads" : report.problems().toString()),
                Progress.NONE);
        return problems;
    }

    private void assertNestingIsLimited() {
        assertThat(problems()).containsEntry("000", "loads").containsEntry("256", "loads");
        assertThat(Stream.of("257", "100000").map(problems()::get))
                .allSatisfy(problem -> assertThat(problem).contains("Unreadable", "limit of 256 levels"));

        assertThat(push("character/256", Bench.add("metadata.gold", 1)).outcome())
                .isEqualTo(Outcome.WRITTEN);
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);

        Receipt deeper =
                push("character/256", Bench.set("metadata.deep", arrays(255)), PushOptions.APPLY.withForce(true));
        assertThat(deeper.message()).contains("limit of 256 levels");
        assertThat(value("character/256", "metadata")).isEqualTo(field(256));
    }

    @Test
    void aFileNestsUpToTheLimit() {
        Game game = new Game(temp).character("000", ASH);
        for (int levels : List.of(256, 257, 100_000)) {
            Fixtures.write(game.characterFile("" + levels), ("{'metadata':" + field(levels) + "}").replace('\'', '"'));
        }
        workspace = kept(game.open());

        assertNestingIsLimited();
    }

    @Test
    void aRowNestsAsDeeplyAsAFile() {
        Rows rows = rows(Rows.Engine.SQLITE);
        for (int levels : List.of(256, 257, 100_000)) {
            rows.insert("PlayerCharacter", "{'id':'" + levels + "','name':'N','playerId':'p'}")
                    .run("UPDATE `PlayerCharacter` SET metadata = '"
                            + field(levels).replace('\'', '"') + "' WHERE id = '" + levels + "'");
        }
        open(Connection.Part.DATABASE, rows.address());

        assertNestingIsLimited();
    }

    @Test
    void aStagedEditThatNestsTooDeeplyCostsNoOtherOnARestart() {
        Game game = new Game(temp).character("000", ASH).map("Town", "{'persistentItems':[{'id':'a','n':1}]}");
        try (Workspace first = game.open()) {
            workspace = first;
            workspace.keepStage();
            stage("item/Town/a", Bench.set("n", arrays(256)));
            stage("character/000", Bench.add("metadata.gold", 1));
        }

        workspace = kept(game.open());
        workspace.keepStage();

        assertThat(workspace.staging().changes()).hasSize(2);
    }

    @Test
    void aFileAboveTheLimitIsUnreadableAndTheOthersOpen() throws IOException {
        Game game = new Game(temp).character("000", ASH);
        grow(game.characterFile("001"), Document.MAX_BYTES + 1);
        workspace = kept(game.open());

        assertThat(problems()).containsEntry("000", "loads");
        assertThat(problems().get("001")).contains("Unreadable", "limit of 256 MiB");
    }

    @Test
    void aScriptOrAHeaderAboveTheLimitIsNamedAndNotRead() throws IOException {
        Game game = new Game(temp).character("000", ASH);
        Path big = game.root().resolve("Big.h");
        grow(big, Document.MAX_BYTES + 1);

        assertThat(kept(game.open())
                        .projectSetup()
                        .propose(big, null, Progress.NONE)
                        .notes())
                .anyMatch(note -> note.contains("limit of 256 MiB"));
        game.project("{'world':{'latest':1,'migrations':[{'to':1,'step':'script','file':'Big.h'}]}}");
        assertThatThrownBy(game::open).hasMessageContaining("limit of 256 MiB");
    }

    @Test
    void aJsonbCellAboveTheLimitStaysInTheServer() {
        Rows rows = rows(Rows.Engine.POSTGRES).insert("PlayerCharacter", ASH.replace("000", "001"));
        rows.run("UPDATE `PlayerCharacter` SET data = jsonb_build_object('text', repeat('x', " + Document.mostInMemory()
                + ")) WHERE id = '001'");
        open(Connection.Part.DATABASE, rows.address());

        Map<String, String> problems = problems();

        assertThat(problems).containsEntry("000", "loads");
        assertThat(problems.get("001")).contains("Unreadable", "limit of 256 MiB", "can't tell whether the save loads");
    }

    /** The tests' heap of 1 GiB allows rows of 128 MiB. */
    @Test
    void aRowAboveTheLimitIsUnreadableIsNeverOverwrittenAndTheOthersOpen() {
        Rows rows = rows(Rows.Engine.SQLITE).insert("PlayerCharacter", ASH.replace("000", "001"));
        long size = Document.mostInMemory() + 1;
        rows.run("UPDATE `PlayerCharacter` SET data = zeroblob(" + size + ") WHERE id = '001'");
        open(Connection.Part.DATABASE, rows.address());

        Map<String, String> problems = problems();
        Save big = workspace.find("character/001").get(0);
        Change replacement = new Change(big.key(), big, Document.of(Fixtures.json("{'name':'N'}")), Intent.EDIT);

        assertThat(problems).containsEntry("000", "loads");
        assertThat(problems.get("001")).contains("Unreadable", "limit of 256 MiB");
        assertThat(Bench.outcomes(workspace
                        .pushing()
                        .push(List.of(replacement), PushOptions.APPLY.withForce(true), Progress.NONE)))
                .hasSize(1)
                .doesNotContain(Outcome.WRITTEN);
        assertThat(rows.select("SELECT octet_length(data) FROM `PlayerCharacter` WHERE id = '001'"))
                .containsExactly("" + size);
    }
}
