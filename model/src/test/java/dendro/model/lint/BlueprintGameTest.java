package dendro.model.lint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.asset.Walker;
import dendro.model.fixtures.AssetWriter;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.infer.DeclaredType;
import dendro.model.infer.GameCode;
import dendro.model.infer.GameReader;
import dendro.model.realm.Passwords;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game with no C++ of its own: a base pawn with Redwood's component, a child that overrides it, and a door. */
class BlueprintGameTest {
    private static final String HERO = "/Game/S_Hero.S_Hero";
    private static final String COMPONENT = "/Script/Redwood.RedwoodCharacterComponent";

    private Game game;

    @BeforeEach
    void write(@TempDir Path temp) {
        game = new Game(temp).file("Keep.uproject", "{}");
        asset("E_Class", new AssetWriter("E_Class").enumeration("Knight", "Hedge Witch"));
        AssetWriter hero = new AssetWriter("S_Hero");
        asset(
                "S_Hero",
                hero.struct(
                        List.of(
                                hero.member("SchemaVersion", "int", ""),
                                hero.member("Gold", "int", ""),
                                hero.member("Class", "byte", "/Game/E_Class.E_Class"),
                                hero.member("Max_Hit_Points", "int", "")),
                        hero.number(AssetWriter.stored("SchemaVersion"), 1),
                        hero.number(AssetWriter.stored("Gold"), 25),
                        hero.enumerator(AssetWriter.stored("Class"), "E_Class::NewEnumerator1")));
        AssetWriter base = new AssetWriter("BP_Base").generated();
        base.variable("Hero", HERO);
        base.component(
                "Redwood",
                COMPONENT,
                false,
                base.text("MetadataVariableName", "Hero"),
                base.flag("bUseCharacterCreatorData", false),
                base.flag("bUseEquippedInventory", false),
                base.flag("bUseNonequippedInventory", false),
                base.flag("bUseData", false));
        asset("BP_Base", base.blueprint("/Script/Engine.Character"));
        child(1, "ReturnValue");
    }

    @Test
    void savesAreJudgedByTheBlueprintsWithNothingTyped() {
        game.character(
                        "000",
                        "{'metadata':{'schemaVersion':1,'gold':3,'class':'Hedge Witch','max_Hit_Points':9},'data':{'anything':1}}")
                .character("001", "{'metadata':{'schemaVersion':2}}")
                .character("002", "{'metadata':{'schemaVersion':1,'class':'Bard'}}");

        assertThat(problems()).containsExactly("character/001 NewerVersion", "character/002 InvalidValue");
        assertThat(findings()).isEmpty();
    }

    @Test
    void typesHaveTheirDefaultsAndDisplayNames() {
        GameCode code = new GameReader(game.root()).code();

        assertThat(code.declared("E_Class").values()).containsExactly("Knight", "Hedge Witch");
        assertThat(code.declared("S_Hero").members())
                .extracting(
                        DeclaredType.Part::name, DeclaredType.Part::type, member -> String.valueOf(member.initial()))
                .containsExactly(
                        tuple("schemaVersion", "int32", "1"),
                        tuple("gold", "int32", "25"),
                        tuple("class", "E_Class", "\"Hedge Witch\""),
                        tuple("max_Hit_Points", "int32", "0"));
    }

    @Test
    void theChildsOverrideAndItsFunctionAreChecked() {
        child(2, "Result");

        assertThat(findings())
                .extracting(Finding::kind, finding -> finding.place().toString())
                .containsExactly(
                        tuple(Finding.Kind.VERSION_MISMATCH, "Content/S_Hero.uasset"),
                        tuple(Finding.Kind.BAD_SIGNATURE, "Content/BP_Hero.uasset"));
    }

    @Test
    void syncItemAssetsSayWhichTypesOfItemThereAre() {
        AssetWriter door = new AssetWriter("BP_Door").generated();
        door.variable("Data", HERO);
        door.component(
                "Sync", "/Script/Redwood.RedwoodSyncComponent", false, door.number("LatestDataSchemaVersion", 1));
        asset("BP_Door", door.blueprint("/Script/Engine.Actor"));
        asset("DA_Door", new AssetWriter("DA_Door").syncItem("oak-door", "/Game/BP_Door", "BP_Door_C"));
        game.map(
                "L_Keep",
                "{'persistentItems':[{'id':'a','typeId':'oak-door','data':{'schemaVersion':1,'golf':1}},{'id':'b','typeId':'gone','data':{'schemaVersion':0}}]}");

        assertThat(problems()).containsExactly("item/L_Keep/a DroppedValue", "item/L_Keep/b MissingType");
    }

    @Test
    void aProjectFileMadeBeforeTheFirstSaveHasNoFindings() {
        try (Workspace workspace = Workspace.openDespiteErrors(
                new Source.OfFolder(game.root()), null, Settings.in(game.home()), Passwords.none())) {
            workspace.projectSetup().write(workspace.projectSetup().propose(null, null, Progress.NONE));

            assertThat(workspace.game().findings()).isEmpty();
        }
        assertThat(game.stored(game.root().resolve("dendro.json"), "character.metadata"))
                .isEqualTo("{'struct':'S_Hero','latest':1}");
        assertThat(game.stored(game.root().resolve("dendro.json"), "character.data"))
                .isEqualTo("{'enabled':false}");
    }

    @Test
    void aRenamedMemberIsFollowedByItsGuidAndNotByItsNameOrPlace() {
        game.character("000", "{'metadata':{'schemaVersion':1,'gold':3,'max_Hit_Points':9}}");
        try (Workspace workspace = game.open()) {
            workspace.projectSetup().write(workspace.projectSetup().propose(null, null, Progress.NONE));
        }
        AssetWriter hero = new AssetWriter("S_Hero");
        asset(
                "S_Hero",
                hero.struct(List.of(
                        hero.member("SchemaVersion", "int", ""),
                        hero.member("Golden", "int", ""),
                        hero.member("Class", "byte", "/Game/E_Class.E_Class"),
                        hero.member("Max_Hit_Points", "int", ""),
                        hero.member("Purse", "int", "", "Gold"))));

        try (Workspace workspace = game.open()) {
            assertThat(workspace
                            .projectSetup()
                            .proposeMigration(null, null, Progress.NONE)
                            .proposals())
                    .map(each -> each.subject() + ": " + each.options().get(0) + ", " + each.sureness())
                    .containsExactly("metadata.gold: Rename to purse, certain");
        }
    }

    @Test
    void anAssetThatCannotBeReadIsNamedAndStopsNothingElse() {
        game.file("Content/BP_Other.uasset", "version https://git-lfs.github.com/spec/v1\n");

        GameReport report = Lint.run(new GameReader(game.root()).code(), null);

        assertThat(report.notes()).singleElement().asString().contains("Content/BP_Other.uasset", "Git LFS");
        assertThat(report.code().fields().first("character.metadata").struct()).isEqualTo("S_Hero");
    }

    @Test
    void theIndependentReaderAcceptsTheseAssets() throws Exception {
        assertThat(Walker.read(game.root().resolve("Content/BP_Base.uasset")).toString())
                .contains(
                        "Redwood_GEN_VARIABLE", "\"MetadataVariableName\":\"Hero\"", "struct:" + HERO, "\"opaque\":[]");
        assertThat(Walker.read(game.root().resolve("Content/S_Hero.uasset")).toString())
                .contains("\"defaultValue\":25");
    }

    private void child(int latest, String output) {
        AssetWriter child = new AssetWriter("BP_Hero").generated();
        child.component("Redwood", COMPONENT, false, child.number("LatestMetadataSchemaVersion", latest));
        child.migration("Hero_Migrate_v0", HERO, output);
        asset("BP_Hero", child.blueprint("/Game/BP_Base.BP_Base_C"));
    }

    private void asset(String name, byte[] bytes) {
        Fixtures.write(game.root().resolve("Content/" + name + ".uasset"), bytes);
    }

    private List<Finding> findings() {
        return Lint.run(new GameReader(game.root()).code(), null).findings();
    }

    private List<String> problems() {
        List<String> found = new ArrayList<>();
        try (Workspace workspace = game.open()) {
            workspace.check(
                    report -> report.problems().forEach(problem -> found.add(report.key() + " " + problem.kind())),
                    Progress.NONE);
        }
        return found;
    }
}
