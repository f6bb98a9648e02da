package dendro.model.workspace;

import static dendro.model.fixtures.Fixtures.json;
import static dendro.model.fixtures.Gvas.i32;
import static dendro.model.fixtures.Gvas.join;
import static dendro.model.fixtures.Gvas.string;
import static dendro.model.fixtures.Gvas.tags;
import static dendro.model.fixtures.Gvas.type;
import static dendro.model.workspace.Bench.add;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.check.Report;
import dendro.model.check.Status;
import dendro.model.compare.Comparer;
import dendro.model.compare.Comparison;
import dendro.model.edit.Edit;
import dendro.model.edit.Outline;
import dendro.model.edit.OutlineNode;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Gvas;
import dendro.model.json.Difference;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.query.Filter;
import dendro.model.query.Query;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Origin;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Save;
import dendro.model.schema.Project;
import dendro.model.transfer.WholeFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** SaveGames in a folder: opening, editing, merging and restoring them. */
class SaveGameEditsTest extends SaveGameBench {
    private static List<String> keys(Workspace workspace) {
        List<String> keys = new ArrayList<>();
        workspace.scan(save -> save.key().toString(), keys::add, Progress.NONE);
        return keys;
    }

    private Workspace open(String path) {
        return Workspace.open(game.root().resolve(path), null, Settings.in(game.home()));
    }

    @Test
    void aProjectItsFolderAndOneFileAreSourcesThatShareOneHistory() {
        write(UE.integer("Coins", 1));
        game.character("000", "{'id':'000'}")
                .file("Saved/SaveGames/Profile 2/Wrapped.SAV", "zlib")
                .file("Saved/SaveGames/notes.txt", "x");
        assertThat(keys(game.open())).containsExactly("character/000", "savegame/Profile 2/Wrapped", SLOT);
        assertThat(keys(open("Saved/SaveGames"))).containsExactly("savegame/Profile 2/Wrapped", SLOT);
        assertThat(keys(open("Saved/SaveGames/Slot1.sav"))).containsExactly(SLOT);
        assertThat(keys(open("Saved/Persistence"))).containsExactly("character/000");
        assertThat(open("Saved/SaveGames/Slot1.sav").identity())
                .isEqualTo(game.open().identity());
        assertThatThrownBy(() -> game.open().find("savegame/../SaveGames/Slot1"))
                .hasMessageContaining("There is no save");
    }

    @Test
    void anEditChangesOnlyItsValueAndTheSizesAroundItInEitherKindOfTag() {
        for (Gvas engine : List.of(Gvas.UE4_27, Gvas.UE5_3, UE)) {
            Function<String, byte[]> item =
                    id -> tags(engine.property("Id", type("Name"), string(id)), engine.integer("Count", 2));
            Fixtures.write(
                    slot,
                    engine.file(
                            CLASS,
                            engine.bool("bSeen", false),
                            engine.vector("Spot", 1, -0.0, 3),
                            engine.array("Items", ITEM, item.apply("net"), item.apply("oar"))));
            push(set("data.bSeen", "true")
                    .then(set("data.Spot.X", "9"))
                    .then(set("data.Items[1].Id", "'länger'"))
                    .then(Edit.remove(JsonPath.parse("data.Items[0]"))));
            assertHolds(
                    engine,
                    engine.bool("bSeen", true),
                    engine.vector("Spot", 9, -0.0, 3),
                    engine.array("Items", ITEM, item.apply("länger")));
        }
    }

    @Test
    void whatWasLeftOutAsADefaultShowsAndCanBeSetWithTheTypeOfItsClass() {
        for (Gvas engine : List.of(Gvas.UE5_3, UE)) {
            Fixtures.write(slot, engine.file(CLASS));
            Outline outline = game.open()
                    .staging()
                    .inspect(new Key("", Kind.SAVEGAME, "", "Slot1", 0))
                    .outline();
            assertThat(outline.node(JsonPath.parse("data.Hand.Count")))
                    .extracting(OutlineNode::presence, OutlineNode::display)
                    .containsExactly(OutlineNode.Presence.DEFAULT, "1");
            assertThat(outline.node(JsonPath.parse("data.Rank")).choices()).containsExactly("Deckhand", "First mate");
            assertThat(outline.node(JsonPath.parse("data.Luck"))).isNull();
            push(add("data.coins", 5)
                    .then(set("data.Rank", "'First mate'"))
                    .then(set("data.Spot.Z", "7"))
                    .then(set("data.Hand.Count", "4"))
                    .then(Edit.insert(JsonPath.parse("data.Items"), null, json("{'Count':3}"))));
            assertHolds(
                    engine,
                    engine.integer("Coins", 30),
                    engine.property("Rank", Gvas.enumClass("/Script/Tide.ERank"), string("ERank::Mate")),
                    engine.vector("Spot", 1, 2, 7),
                    engine.property("Hand", ITEM, tags(engine.integer("Count", 4))),
                    engine.array("Items", ITEM, tags(engine.integer("Count", 3))));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            data.Coins          | 3000000000       | its type, int32, takes a whole number from -2147483648 to 2147483647
            data.Coins          | 1.5              | takes a whole number
            data.Name           | 5                | takes a string
            data.Rank           | 'Admiral'        | one of Deckhand, First mate
            data.Spot           | {'X':1}          | exactly the members X, Y, Z
            data.Ports          | ['Quay','QUAY']  | twice
            data.Coinz          | 1                | The game's class has no data.Coinz; did you mean
            class               | '/a.b'           | class is read-only
            engine              | '4.0.0'          | engine is read-only
            data.Own.$undecoded | '00'             | kept as they are
            """)
    void aValueThatItsTypeCantHoldIsRefusedInWords(String path, String value, String message) {
        byte[] before = write(
                UE.integer("Coins", 1), UE.property("Own", Gvas.struct("/Script/Tide.Own"), new byte[] {1, 2, 3}));
        assertThatThrownBy(() -> push(set(path, value)))
                .isInstanceOf(DendroException.class)
                .hasMessageContaining(message);
        assertThat(Fixtures.bytes(slot)).isEqualTo(before);
    }

    @Test
    void whatDendroCantKnowIsNotGuessed() throws IOException {
        write(UE.integer("Coins", 1));
        assertThatThrownBy(() -> push(add("data.Luck", 1))).hasMessageContaining("has no data.Luck");
        assertThat(push(set("data.Coins", "10000")).reason()).isEqualTo(Reason.OUT_OF_RANGE);
        Files.delete(game.root().resolve("Tide.uproject"));
        assertThatThrownBy(() -> push(set("data.Name", "'Ash'"))).hasMessageContaining("its type is unknown");
        assertThat(report().status()).isEqualTo(Status.UNCHECKED);
    }

    @Test
    void anOldMapIsMarkedAsAGuessAndAnEmptyOneTakesItsTypesFromTheClass() {
        Gvas old = Gvas.UE5_3;
        Gvas.Type guid = Gvas.struct("/Script/CoreUObject.Guid");
        Fixtures.write(slot, old.file(CLASS, old.map("Seen", guid, type("Int"))));
        push(set("data.Seen", "{'00000001000000020000000300000004':9}"));
        assertHolds(old, old.map("Seen", guid, type("Int"), join(i32(1), i32(2), i32(3), i32(4)), i32(9)));
        Workspace workspace = game.open();
        assertThat(workspace
                        .staging()
                        .inspect(workspace.find(SLOT).get(0).key())
                        .outline()
                        .node(JsonPath.parse("data.Seen"))
                        .type())
                .isEqualTo("map<guid,int32> (guess)");
    }

    @Test
    void aKeyOfTheClassDefaultThatIsRemovedIsListedAsRemoved() {
        write(UE.property("Ports", type("Set", type("Name")), join(i32(0), i32(2), string("Quay"), string("Pier"))));
        push(Edit.remove(JsonPath.parse("data.Ports[0]")));
        assertHolds(
                UE.property("Ports", type("Set", type("Name")), join(i32(1), string("Quay"), i32(1), string("Pier"))));
    }

    @Test
    void theEntriesOfADefaultAreEditedAndRemovedLikeStoredOnesUnlessTheDefaultIsUnknown() {
        write(UE.map("Ammo", type("Name"), type("Int"), string("Dart"), i32(1)));
        bulk(BulkEdit.Verb.SCRIPT, "data", "function migrate(data) { data.Ammo.Bolt += 1 }");
        bulk(BulkEdit.Verb.REMOVE, "data.Ammo.Arrow", "");
        bulk(BulkEdit.Verb.REMOVE, "data.Ports[0]", "");
        assertHolds(
                UE.property(
                        "Ammo",
                        type("Map", type("Name"), type("Int")),
                        join(i32(1), string("Arrow"), i32(2), string("Dart"), i32(1), string("Bolt"), i32(6))),
                UE.property("Ports", type("Set", type("Name")), join(i32(1), string("Quay"), i32(0))));
        assertThat(bulk(BulkEdit.Verb.REMOVE, "data.Rolled[0]", "")).containsExactly(Outcome.FAILED);
    }

    @Test
    void aRevertTakesBackExactlyItsOwnChangeThoughTheGameLeavesOutDefaults() {
        write();
        bulk(BulkEdit.Verb.ADD, "data.Coins", "50");
        write(UE.integer("Coins", 95));
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertHolds(UE.integer("Coins", 45));

        write(UE.integer("Coins", 5));
        bulk(BulkEdit.Verb.ADD, "data.Coins", "20");
        write(UE.bool("bSeen", true));
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertHolds(UE.bool("bSeen", true), UE.integer("Coins", 5));

        byte[] net = tags(UE.property("Id", type("Name"), string("net")));
        write(UE.array("Items", ITEM, net));
        bulk(BulkEdit.Verb.APPEND, "data.Items", "{\"Id\":\"rope\",\"Count\":1}");
        write(UE.array("Items", ITEM, net, tags(UE.property("Id", type("Name"), string("rope")))));
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertHolds(UE.array("Items", ITEM, net));
    }

    @Test
    void aComparisonWithASnapshotSeesChangedAndNewSaveGamesAndAnotherGameIsNotTakenForAMove() {
        write(UE.integer("Coins", 1));
        Workspace workspace = game.open();
        workspace.snapshots().take("start", List.of(), false, Progress.NONE);
        push(set("data.Coins", "2"));
        game.file("Saved/SaveGames/New.sav", "x");
        List<Comparison> found = new ArrayList<>();
        workspace
                .comparing()
                .compare(
                        workspace.comparing().stored(),
                        workspace.comparing().snapshot("start"),
                        false,
                        found::add,
                        Progress.NONE);
        assertThat(found).extracting(each -> each.key().toString()).containsExactly(SLOT, "savegame/New");
        Path other =
                Fixtures.write(game.root().resolveSibling("other/Saved/SaveGames/Slot1.sav"), Fixtures.bytes(slot));
        assertThat(Workspace.open(other, null, Settings.in(game.home()))
                        .history()
                        .formerPaths()
                        .list())
                .isEmpty();
    }

    @Test
    void aFileOfZerosAndAnLfsPointerAreOpaqueWithAWarningAndAnImpossibleCountIsAnError() {
        Fixtures.write(slot, new byte[64]);
        assertThat(problems()).containsExactly("Undecoded ");
        Fixtures.write(slot, "version https://git-lfs.github.com/spec/v1\n");
        assertThat(report().problems().get(0).cause()).contains("Git LFS");
        write(UE.property("Items", type("Array", ITEM), join(i32(1 << 30), tags())));
        assertThat(problems()).containsExactly("InvalidValue data.Items");
    }

    @Test
    void aStagedEditSurvivesARestartMergesWithTheGamesSaveAndIsRevertedByItself() {
        write(UE.integer("Coins", 100), UE.text("Name", "Ash"));
        try (Workspace first = game.open()) {
            first.keepStage();
            first.staging()
                    .edit(first.find(SLOT).get(0).key(), add("data.Coins", 5).then(set("data.bSeen", "true")));
            first.flushStage();
        }
        write(UE.integer("Coins", 200), UE.text("Name", "Ashley"));
        try (Workspace second = game.open()) {
            second.keepStage();
            assertThat(Bench.outcomes(Bench.push(second, PushOptions.APPLY))).containsExactly(Outcome.WRITTEN);
        }
        assertHolds(UE.integer("Coins", 205), UE.text("Name", "Ashley"), UE.bool("bSeen", true));
        write(UE.integer("Coins", 305), UE.text("Name", "Ashley"), UE.bool("bSeen", true));
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertHolds(UE.integer("Coins", 300), UE.text("Name", "Ashley"));
    }

    @Test
    void anOpaqueFileNeverFailsAndIsExportedReplacedAndRevertedWhole() {
        Fixtures.write(slot, "wrapped");
        Path other = Fixtures.write(game.home().resolve("other.sav"), "another");
        assertThat(report()).extracting(Report::loads, Report::status).containsExactly(true, Status.OPAQUE);
        assertThatThrownBy(() -> push(set("size", "1"))).hasMessageContaining("exported or replaced");
        Workspace workspace = game.open();
        assertThatThrownBy(() -> WholeFiles.export(workspace.find(SLOT).get(0), other, false))
                .hasMessageContaining("already exists");
        workspace
                .pushing()
                .push(List.of(workspace.wholeFiles().importing(SLOT, other)), PushOptions.APPLY, Progress.NONE);
        assertThat(slot).hasContent("another");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        WholeFiles.export(workspace.find(SLOT).get(0), other, true);
        assertThat(other).hasContent("wrapped");
    }

    @Test
    void anImportOfAnotherClassNeedsForceAndNeverMergesWithWhatTheGameSavedSince() {
        write(UE.integer("Coins", 1));
        Workspace workspace = game.open();
        Function<String, Change> importing = type -> workspace
                .wholeFiles()
                .importing(
                        SLOT,
                        Fixtures.write(
                                game.home().resolve("in.sav"),
                                UE.file(type, UE.integer("Coins", 1), UE.text("Name", "B"))));
        assertThat(workspace
                        .pushing()
                        .push(List.of(importing.apply("/Script/Engine.Other")), PushOptions.APPLY, Progress.NONE)
                        .get(0)
                        .reason())
                .isEqualTo(Reason.WONT_LOAD);
        Change same = importing.apply(CLASS);
        write(UE.integer("Coins", 2));
        assertThat(Bench.outcomes(workspace.pushing().push(List.of(same), PushOptions.APPLY, Progress.NONE)))
                .containsExactly(Outcome.CONFLICT);
    }

    @Test
    void aResetRestoresSaveGamesAndDeletesNewOnesOnlyIfItsSnapshotHadThemAll() {
        write(UE.integer("Coins", 1));
        game.character("000", "{'id':'000'}");
        Map<String, String> before = Fixtures.snapshot(game.root());
        game.open().snapshots().take("all", List.of(), false, Progress.NONE);
        open("Saved/Persistence").snapshots().take("persistence", List.of(), false, Progress.NONE);
        write(UE.integer("Coins", 2));
        game.file("Saved/SaveGames/New.sav", "x");
        Workspace workspace = game.open();
        assertThat(workspace.snapshots().reset("persistence", Progress.NONE)).isEmpty();
        workspace.pushing().push(workspace.snapshots().reset("all", Progress.NONE), PushOptions.APPLY, Progress.NONE);
        assertThat(Fixtures.snapshot(game.root())).isEqualTo(before);
    }

    @Test
    void filesWithOtherKeysDifferInTheirClassTheirTypesOrTheirOpaqueBytes() {
        Comparer comparer = new Comparer(Project.inferred(Map.of()), false);
        BiFunction<byte[], byte[], Comparison> comparing = (left, right) -> comparer.compare(
                new Save(new Key("", Kind.SAVEGAME, "", "a", 0), Kind.SAVEGAME.read(left), Origin.NOWHERE),
                new Save(new Key("", Kind.SAVEGAME, "", "b", 0), Kind.SAVEGAME.read(right), Origin.NOWHERE));
        byte[] five = UE.file(CLASS, UE.integer("Coins", 5));
        assertThat(comparing.apply(five, five)).isNull();
        assertThat(comparing
                        .apply(five, UE.file("/Script/Tide.Other", UE.integer("Coins", 5)))
                        .differences())
                .extracting(Difference::path)
                .containsExactly(JsonPath.of("class"));
        assertThat(comparing.apply(five, UE.file(CLASS, UE.real("Coins", 5))).isWhole())
                .isTrue();
        assertThat(comparing.apply(new byte[] {1}, new byte[] {2}).isWhole()).isTrue();
    }

    @Test
    void aReleaseKeepsTheSaveGamesAndAFilterFindsTheirValuesAndDefaults() {
        write(UE.integer("Coins", 7));
        game.open().projectSetup().keepRelease("1.0", null, Progress.NONE);
        List<String> found = new ArrayList<>();
        open("OldSaves")
                .search()
                .run(
                        new Query(
                                Filter.parse("kind = savegame and data.Coins > 5 and data.Hand.Count = 1"), List.of()),
                        match -> found.add(match.report().key().toString()),
                        Progress.NONE);
        assertThat(found).containsExactly("1.0/savegame/Slot1");
    }
}
