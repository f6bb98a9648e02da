package dendro.model.binary;

import static dendro.model.fixtures.Gvas.i32;
import static dendro.model.fixtures.Gvas.join;
import static dendro.model.fixtures.Gvas.string;
import static dendro.model.fixtures.Gvas.struct;
import static dendro.model.fixtures.Gvas.tags;
import static dendro.model.fixtures.Gvas.type;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Outline;
import dendro.model.fixtures.Fuzz;
import dendro.model.fixtures.Gvas;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Whatever a file holds, reading it ends in a tree or in a message. */
class DamagedSaveGamesTest {
    private static final List<Gvas> ENGINES = List.of(Gvas.UE4_27, Gvas.UE5_3, Gvas.UE5_6);

    private static byte[] good(Gvas engine) {
        Gvas.Type item = struct("/Script/Game.Item");
        return engine.file(
                "/Script/Game.Save",
                engine.integer("Coins", 5),
                engine.text("Name", "Ёж"),
                engine.bool("bSeen", true),
                engine.vector("Spot", 1, -0.0, 3),
                engine.array("Scores", type("Int"), i32(1), i32(2)),
                engine.array("Items", item, tags(engine.text("Id", "net"), engine.real("Wear", 0.5f)), tags()),
                engine.map(
                        "ById", struct("/Script/CoreUObject.Guid"), item, new byte[16], tags(engine.integer("N", 1))),
                engine.property(
                        "Title", type("Text"), join(i32(0), new byte[1], string("ns"), string("key"), string("Hello"))),
                engine.property(
                        "Inner", type("Array", type("Byte")), counted(join(tags(engine.integer("Deep", 1)), i32(0)))));
    }

    private static byte[] counted(byte[] bytes) {
        return join(i32(bytes.length), bytes);
    }

    @Test
    void aFileThatIsCutOffAnywhereGetsAMessageWithTheOffset() {
        for (Gvas engine : ENGINES) {
            byte[] whole = good(engine);
            for (int size = 0; size < whole.length - Integer.BYTES; size++) {
                Document cut = BlobContent.ofSaveGame(Arrays.copyOf(whole, size));
                assertThat(cut.error())
                        .as("%d bytes", size)
                        .hasMessageMatching(".*cut off or damaged: .*at byte \\d+.*");
                assertThat(cut.bytes()).hasSize(size);
            }
        }
    }

    @Test
    void anAbsurdCountSpoilsOnlyItsValueAndNamesItsOffset() {
        Gvas engine = Gvas.UE5_6;
        byte[] bytes = engine.file(
                "/Script/Game.Save",
                engine.property("Scores", type("Array", type("Int")), join(i32(Integer.MAX_VALUE), i32(1))),
                engine.integer("Coins", 5));
        Document document = BlobContent.ofSaveGame(bytes);
        SaveGame.Undecoded found = SaveGame.of(document).undecoded().get(0);
        assertThat(found.damaged()).isTrue();
        assertThat(found.reason())
                .isEqualTo("the count 2147483647 is impossible, at byte "
                        + HexFormat.of().formatHex(bytes).indexOf("ffffff7f") / 2);
        assertThat(document.withRoot(JsonPath.parse("data.Coins").replace(document.root(), JsonNumber.of(6)))
                        .bytes())
                .isEqualTo(engine.file(
                        "/Script/Game.Save",
                        engine.property("Scores", type("Array", type("Int")), join(i32(Integer.MAX_VALUE), i32(1))),
                        engine.integer("Coins", 6)));
    }

    @Test
    void valuesThatAreNestedWithoutEndOrGuessedAtEveryLevelAreGivenUp() {
        Gvas engine = Gvas.UE4_27;
        byte[] deep = engine.integer("N", 1);
        byte[] guessed = deep;
        for (int level = 0; level < 2_000; level++) {
            deep = engine.property("In", struct("/Script/Game.Box9"), tags(deep));
            // The byte too many makes every reading fail, but only after it has gone through all that is inside.
            guessed = level < 30
                    ? engine.map("M", struct("/a.b"), struct("/a.b"), tags(guessed), join(tags(), new byte[1]))
                    : guessed;
        }
        assertThat(SaveGame.of(BlobContent.ofSaveGame(engine.file("/a.b", deep)))
                        .undecoded()
                        .get(0)
                        .reason())
                .contains("nested more than 64 levels");
        assertThat(BlobContent.ofSaveGame(engine.file("/a.b", guessed)).error()).hasMessageContaining("values");
    }

    @Test
    void damagedBytesAreReadCheckedAndEditedWithoutASurprise() {
        Checker checker = new Checker(Project.inferred(Map.of()));
        Fuzz.run(6_000, random -> {
            byte[] bytes = good(Fuzz.oneOf(ENGINES, random));
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                byte[] odd = random.nextBoolean()
                        ? new byte[] {(byte) random.nextInt()}
                        : i32(Fuzz.oneOf(List.of(0, 1, -1, 255, Integer.MAX_VALUE, Integer.MIN_VALUE), random));
                System.arraycopy(odd, 0, bytes, random.nextInt(bytes.length - odd.length), odd.length);
            }
            Save save = new Save(new Key("", Kind.SAVEGAME, "", "a", 0), BlobContent.ofSaveGame(bytes), Origin.NOWHERE);
            assertThat(save.document().bytes()).isEqualTo(bytes);
            assertThat(checker.check(save).sentence()).isNotBlank();
            Outline.stored(Change.of(save), checker).search("x");
            if (save.root() != null) {
                assertEditWorksOrExplains(save.document(), random);
            }
        });
    }

    @Test
    void anyTreeIsWrittenSoThatItReadsBackOrIsRefusedInWords() {
        Fuzz.run(
                4_000,
                random -> assertEditWorksOrExplains(BlobContent.ofSaveGame(good(Fuzz.oneOf(ENGINES, random))), random));
    }

    private static void assertEditWorksOrExplains(Document document, Random random) {
        Json wanted = Fuzz.tree(document.root(), random);
        Fuzz.assertWorksOrExplains(() -> {
            Document edited = document.withRoot(wanted);
            assertThat(BlobContent.ofSaveGame(edited.bytes()).root()).isEqualTo(edited.root());
        });
    }
}
