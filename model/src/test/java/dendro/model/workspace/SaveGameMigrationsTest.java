package dendro.model.workspace;

import static dendro.model.fixtures.Gvas.join;
import static dendro.model.fixtures.Gvas.string;
import static dendro.model.fixtures.Gvas.tags;
import static dendro.model.fixtures.Gvas.type;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.binary.BlobContent;
import dendro.model.binary.PropertyLayout;
import dendro.model.binary.SaveGame;
import dendro.model.check.Report;
import dendro.model.check.Status;
import dendro.model.edit.ProblemFix;
import dendro.model.edit.ProjectDraft;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Gvas;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.lint.Finding;
import dendro.model.live.Inspection;
import dendro.model.save.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a SaveGame's class makes of it, and the steps that bring it up to date. */
class SaveGameMigrationsTest extends SaveGameBench {
    private static final String RENAME = "{'to':1,'step':'rename','path':'Gold','newName':'Coins'}";
    private static final String CONVERT = "{'to':1,'step':'convert','path':'Coins','type':'int32','round':'floor'}";

    private void versioned(String... steps) {
        game.project("{'saveGames':{'TideSave':{'versionProperty':'Version','latest':1,'migrations':["
                + String.join(",", steps) + "]}}}");
    }

    private void unversioned(String... steps) {
        game.project("{'saveGames':{'UTideSave':{'migrations':[" + String.join(",", steps) + "]}}}");
    }

    @Test
    void aSaveIsGreenOnlyIfItsClassTakesEveryValue() {
        write(UE.integer("Coins", 1), UE.array("Items", ITEM, tags(UE.integer("Count", 2))));
        assertThat(report()).extracting(Report::status, Report::sentence).containsExactly(Status.CURRENT, "Loads.");
        write(
                UE.integer("Gold", 1),
                UE.real("Coins", 1.5f),
                UE.property("Rank", Gvas.enumClass("/Script/Tide.ERank"), string("ERank::Bosun")),
                UE.array("Items", ITEM, tags(), tags(UE.integer("Amount", 2)), tags(UE.integer("Amount", 3))));
        assertThat(problems())
                .containsExactly(
                        "DroppedValue data.Gold",
                        "ChangedType data.Coins",
                        "CoercedValue data.Rank",
                        "DroppedValue data.Items[1].Amount");
    }

    @Test
    void coreRedirectsAreFollowedAndAClassIsMissingOnlyFromAModuleOfTheProject() {
        Fixtures.write(
                slot,
                UE.file(
                        "/Script/Tide.OldSave",
                        UE.integer("Gold", 1),
                        UE.property("Hand", Gvas.struct("/Script/Tide.Thing"), tags())));
        assertThat(problems()).containsExactly("MissingClass class");
        game.file("Config/DefaultEngine.ini", """
                [CoreRedirects]
                +ClassRedirects=(OldName="/Script/Tide.OldSave",NewName="/Script/Tide.TideSave")
                +PropertyRedirects=(OldName="/Script/Tide.TideSave.Gold",NewName="Coins")
                +StructRedirects=(OldName="Thing",NewName="Item")
                """);
        assertThat(report().sentence()).isEqualTo("Loads.");
        Fixtures.write(slot, UE.file("/Script/EnhancedInput.UserSettings"));
        assertThat(report().status()).isEqualTo(Status.UNCHECKED);
    }

    @Test
    void aBlueprintVariableThatOnlyItsGuidFindsIsAWarning() throws IOException {
        Path from = Fixtures.shared("data/unreal-binary/GameDHV");
        Fixtures.snapshot(from.resolve("Content"))
                .forEach((name, hex) -> Fixtures.write(
                        game.root().resolve("Content/" + name), HexFormat.of().parseHex(hex)));
        Document stored = BlobContent.ofSaveGame(Files.readAllBytes(from.resolve("Saved/SaveGames/slot1.sav")));
        Fixtures.write(slot, stored.bytes());
        List<String> before = problems();
        PropertyLayout declared = game.open()
                .checker()
                .project()
                .saveGames()
                .currentClass(SaveGame.of(stored))
                .layout();
        String name = SaveGame.of(stored).data().toMap().keySet().stream()
                .filter(key -> declared.member(key) != null)
                .findFirst()
                .orElseThrow();
        String former = "X" + name.substring(1);
        Fixtures.write(
                slot,
                new String(stored.bytes(), ISO_8859_1)
                        .replaceFirst("\0" + name + "\0", "\0" + former + "\0")
                        .getBytes(ISO_8859_1));
        assertThat(problems())
                .containsAll(before)
                .contains("EditorOnlyRename data." + former)
                .hasSize(before.size() + 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'move','newPath':'Ports'", "'rename','newName':'Ports'"})
    void aSetTakesAlongTheKeysThatItRemovesFromItsDefault(String step) {
        Gvas.Type names = Gvas.type("Set", Gvas.type("Name"));
        byte[] withoutQuay = Gvas.join(Gvas.i32(1), string("Quay"), Gvas.i32(1), string("Pier"));
        versioned(
                "{'to':1,'path':'Hand.Harbors','step':'move','newPath':'Harbors'}",
                "{'to':1,'path':'Harbors','step':" + step + "}");
        write(UE.property("Hand", ITEM, tags(UE.integer("Count", 2), UE.property("Harbors", names, withoutQuay))));

        migrate();

        assertHolds(
                UE.property("Hand", ITEM, tags(UE.integer("Count", 2))),
                UE.property("Ports", names, withoutQuay),
                UE.integer("Version", 1));
    }

    @Test
    void stepsRenameRetypeAndMoveValuesRaiseTheVersionAndRunOnlyOnce() {
        versioned(
                RENAME,
                CONVERT,
                "{'to':1,'step':'move','path':'Count','newPath':'Hand.Count'}",
                "{'to':1,'step':'script','file':'m.js'}");
        game.file("m.js", "function migrate(data) { data.Coins *= 2; data.Name = 'Ash' }");
        byte[] before = write(UE.real("Gold", 12.75f), UE.integer("Count", 3));
        assertThat(report().sentence()).isEqualTo("Loads, but loses data until Dendro migrates it.");
        assertThat(Bench.outcomes(migrate())).containsExactly(Outcome.WRITTEN);
        assertHolds(
                UE.integer("Coins", 24),
                UE.property("Hand", ITEM, tags(UE.integer("Count", 3))),
                UE.text("Name", "Ash"),
                UE.integer("Version", 1));
        assertThat(migrate()).isEmpty();
        assertThat(report().sentence()).isEqualTo("Loads.");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(Fixtures.bytes(slot)).isEqualTo(before);
    }

    @Test
    void aRollbackAfterPlayKeepsTheProgressAndBringsBackTheOldNameAndType() {
        for (boolean hasVersion : List.of(true, false)) {
            if (hasVersion) {
                versioned(RENAME, CONVERT);
            } else {
                unversioned(RENAME, CONVERT);
            }
            write(UE.real("Gold", 12f));
            assertThat(Bench.outcomes(migrate())).containsExactly(Outcome.WRITTEN);
            assertThat(migrate()).isEmpty();
            write(UE.integer("Coins", 40), UE.bool("bSeen", true), hasVersion ? UE.integer("Version", 1) : new byte[0]);
            assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
            assertHolds(UE.real("Gold", 40f), UE.bool("bSeen", true));
        }
    }

    @Test
    void withoutAVersionAStepThatWouldRunAgainIsRefused() {
        byte[] before = write(UE.integer("Coins", 1));
        game.file("m.js", "function migrate(data) { data.Coins *= 100 }");
        unversioned("{'to':1,'step':'script','file':'m.js'}");
        assertThat(migrate())
                .singleElement()
                .satisfies(receipt ->
                        assertThat(receipt.message() + receipt.problems()).contains("again at every migration"));
        assertThat(Fixtures.bytes(slot)).isEqualTo(before);
        unversioned("{'to':1,'step':'set','path':'Coins','value':5}");
        assertThatThrownBy(game::open).hasMessageContaining("overwrite the player's value at every migration");
    }

    @Test
    void aNewerSaveFailsAndOneWhoseVersionMayHaveBeenLeftOutIsLeftAlone() {
        versioned(RENAME);
        write(UE.integer("Version", 2));
        assertThat(problems()).containsExactly("NewerVersion data.Version");
        game.edit(HEADER, "int32 Version;", "int32 Version = 1;");
        byte[] before = write(UE.integer("Coins", 1));
        assertThat(problems()).containsExactly("StaleVersion data");
        migrate();
        assertThat(Fixtures.bytes(slot)).isEqualTo(before);
    }

    @Test
    void aVersionPropertyThatTheGameWouldDropStopsTheMigrationAndLintNamesItAndAMistypedClass() {
        game.project("{'saveGames':{'TideSave':{'versionProperty':'Versio','latest':1,'migrations':[" + RENAME
                + "]},'TidSave':{}}}");
        byte[] before = write(UE.integer("Gold", 1));
        assertThat(Bench.outcomes(migrate())).containsExactly(Outcome.FAILED);
        assertThat(Fixtures.bytes(slot)).isEqualTo(before);
        assertThat(game.open().game().findings())
                .extracting(Finding::message)
                .satisfiesExactly(
                        first -> assertThat(first).contains("Versio is not a variable of TideSave"),
                        second -> assertThat(second).contains("no SaveGame class TidSave"));
    }

    @Test
    void aRenamedModuleOrEnumIsNotGreenAndAChangeOfTypeAloneIsListed() {
        Fixtures.write(slot, UE.file("/Script/OldTide.TideSave"));
        assertThat(problems()).containsExactly("MissingClass class");
        write(UE.property("Rank", Gvas.enumClass("/Script/Tide.EOld"), string("EOld::Mate")), UE.real("Coins", 7));
        assertThat(problems()).containsExactly("ChangedType data.Rank", "ChangedType data.Coins");
        unversioned(CONVERT);
        assertThat(migrate().get(0).changes())
                .containsExactly(new Difference(
                        JsonPath.parse("data.Coins").key("$type"), new JsonString("float"), new JsonString("int32")));
    }

    @Test
    void aClassOrAnAssetIsReplacedInEveryPathOfEverySave() {
        game.project("""
                {'gameDataVersion':1,'worldMigrations':[
                  {'to':1,'step':'replaceClass','old':'/Script/Tide.OldSave','new':'/Script/Tide.TideSave'},
                  {'to':1,'step':'replaceAsset','old':'/Game/Boats/BP_Raft','new':'/Game/Fleet/BP_Skiff'}]}""")
                .character(
                        "000",
                        "{'id':'000','data':{'schemaVersion':0,'boat':'/Game/Boats/BP_Raft.BP_Raft:Sail','other':'/Game/Boats/BP_Raft2.BP_Raft2'}}");
        Fixtures.write(
                slot,
                UE.file(
                        "/Script/Tide.OldSave",
                        UE.property("Boat", type("Object"), string("/Game/Boats/BP_Raft.BP_Raft_C"))));
        assertThat(report().status()).isEqualTo(Status.NEEDS_MIGRATION);
        assertThat(Bench.outcomes(migrate())).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
        assertHolds(UE.property("Boat", type("Object"), string("/Game/Fleet/BP_Skiff.BP_Skiff_C")));
        assertThat(game.stored(game.characterFile("000"), "data"))
                .contains("'/Game/Fleet/BP_Skiff.BP_Skiff:Sail'", "BP_Raft2.BP_Raft2");
        write(UE.property(
                "Own", Gvas.struct("/Script/Tide.Own"), join(new byte[1], string("/Game/Boats/BP_Raft.BP_Raft_C"))));
        assertThat(report().sentence()).contains("which Dendro can't decode");
    }

    @Test
    void aDroppedValueOffersTheStepThatKeepsIt() {
        game.project("{}");
        write(UE.text("Title", "Ash"));
        Workspace workspace = game.open();
        Inspection seen =
                workspace.staging().inspect(workspace.find(SLOT).get(0).key());
        List<ProblemFix> fixes = seen.fixes(seen.report().problems().get(0));
        assertThat(fixes)
                .extracting(ProblemFix::label)
                .containsExactly("Add a step: rename to Name", "Add a step: remove Title");
        ProblemFix.OfProject rename = (ProblemFix.OfProject) fixes.get(0);
        ProjectDraft.of(workspace.projectFile())
                .addingStep(rename.chain(), rename.to(), rename.kind(), rename.inputs())
                .save();
        migrate();
        assertHolds(UE.text("Name", "Ash"));
    }
}
