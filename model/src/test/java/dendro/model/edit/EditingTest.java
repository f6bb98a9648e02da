package dendro.model.edit;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Difference;
import dendro.model.json.Document;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.workspace.Staging;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditingTest {
    private static final Key ASH = Key.character("", "000");
    private static final Key NEW = Key.character("", "001");
    private static final Key OLD = Key.character("", "002");

    private Game game;
    private Staging staging;

    @BeforeEach
    void setUp(@TempDir Path temp) {
        game = new Game(temp)
                .project("""
                {'character':{'metadata':{'struct':'M','latest':1,'migrations':[{'to':1,'step':'script','file':'m.js'}]}},
                 'structs':{'M':{'gold':'int32','level':{'type':'int32','default':1,'min':1,'max':60},'hp':'float','title':'string','class':'E','spot':'vector','list':'array<int32>'}},'enums':{'E':['Mage','Ranger']}}""")
                .file("m.js", "function migrate(data) { data.gold = Math.round(data.gold * 100) }")
                .character(
                        "000",
                        "{'name':'Ash','metadata':{'schemaVersion':1,'gold':5,'hp':12.75,'title':'a\\tb','list':[1,2,3],'weight':0.10000000149011612},'data':{'schemaVersion':0,'deep':{'er':[{'needle':'haystack'}]}}}")
                .character("001", "{'metadata':{}}")
                .character("002", "{'metadata':{'schemaVersion':0,'gold':1.5,'junk':1}}");
        staging = game.open().staging();
    }

    private OutlineNode node(Key key, String path) {
        return staging.inspect(key).outline().node(JsonPath.parse(path));
    }

    private String edit(Key key, Edit edit, String path) {
        return JsonPath.parse(path)
                .get(staging.edit(key, edit).change().after().root())
                .toString()
                .replace('"', '\'');
    }

    @Test
    void underAGermanLocaleAPointStaysAPointAndACommaGetsAHint() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            OutlineNode hp = node(ASH, "metadata.hp");
            assertThat(hp.editText()).isEqualTo("12.75");
            assertThat(hp.parse("12.75")).isSameAs(hp.value());
            assertThat(hp.parse(" 3.5")).hasToString("3.5");
            assertThatThrownBy(() -> hp.parse("3,5")).hasMessage("Write decimals with a point: 3.5");
            assertThatThrownBy(() -> hp.parse("1,000")).hasMessageContaining("no separator");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aNumberThatDoesNotFitIsRefusedNamingTheRange() {
        assertThatThrownBy(() -> node(ASH, "metadata.gold").parse("3000000000"))
                .hasMessageContaining("-2147483648 to 2147483647");
        assertThatThrownBy(() -> node(ASH, "metadata.level").parse("61")).hasMessageContaining("1 to 60");
        assertThatThrownBy(() -> node(ASH, "metadata.gold").parse("1.5")).hasMessageContaining("whole number");
    }

    @Test
    void aValueThatAStepRescalesIsNotHeldToItsNewType() {
        assertThat(node(OLD, "metadata.gold").parse("2.25")).hasToString("2.25");
    }

    @Test
    void aFloatShowsShortAndKeepsItsSpellingUnlessItChanges() {
        OutlineNode weight = node(ASH, "metadata.weight");

        assertThat(weight.display()).isEqualTo("0.1");
        assertThat(weight.parse("0.10")).hasToString("0.10000000149011612");
        assertThat(staging.edit(ASH, Edit.set(JsonPath.parse("metadata.gold"), json("5.0")))
                        .change()
                        .isDirty())
                .isFalse();
    }

    @Test
    void aTabInAStringSurvivesAOneLineEditor() {
        assertThat(node(ASH, "metadata.title").parse(node(ASH, "metadata.title").editText() + "c"))
                .isEqualTo(new JsonString("a\tbc"));
    }

    @Test
    void eachValueGetsAnEditorThatFitsAndMissingMembersShowTheirDefaults() {
        assertThat(Stream.of("class", "spot", "list", "gold")
                        .map(name -> node(ASH, "metadata." + name).editor()))
                .containsExactly(
                        OutlineNode.Editor.CHOICE,
                        OutlineNode.Editor.AXES,
                        OutlineNode.Editor.NONE,
                        OutlineNode.Editor.TEXT);
        assertThat(node(ASH, "metadata.level").presence()).isEqualTo(OutlineNode.Presence.DEFAULT);
        assertThat(staging.inspect(ASH)
                        .asLoaded()
                        .node(JsonPath.parse("metadata.weight"))
                        .presence())
                .isEqualTo(OutlineNode.Presence.DROPPED);
        assertThat(edit(ASH, Edit.set(JsonPath.parse("METADATA.Spot.z"), json("4")), "metadata.spot"))
                .isEqualTo("{'x':0,'y':0,'z':4}");
    }

    @Test
    void searchReachesEveryBranch() {
        assertThat(staging.inspect(ASH).outline().search("HAYST"))
                .map(JsonPath::toString)
                .containsExactly("data.deep.er[0].needle");
    }

    @Test
    void editingInsideAnEmptyFieldFillsInItsDefaultsAndWarns() {
        Edited edited = staging.edit(NEW, Edit.add(JsonPath.parse("metadata.level"), BigDecimal.TEN));

        assertThat(edited.change().after().root())
                .isEqualTo(
                        json(
                                "{'metadata':{'schemaVersion':1,'gold':0,'level':11,'hp':0,'title':'','class':'Mage','spot':{'x':0,'y':0,'z':0},'list':[]}}"));
        assertThat(edited.notice()).contains("skip its creation function");
    }

    @Test
    void membersCanBeAddedRemovedRenamedDuplicatedMovedAndPasted() {
        JsonPath list = JsonPath.parse("metadata.list");
        JsonPath data = JsonPath.of("data");

        assertThat(edit(ASH, Edit.move(list.index(0), 1), "metadata.list")).isEqualTo("[2,1,3]");
        assertThat(edit(ASH, Edit.duplicate(list.index(0)), "metadata.list")).isEqualTo("[2,2,1,3]");
        assertThat(edit(ASH, Edit.remove(list.index(3)), "metadata.list")).isEqualTo("[2,2,1]");
        assertThat(edit(ASH, Edit.pasteInto(list, "8, 9,"), "metadata.list")).isEqualTo("[2,2,1,8,9]");
        assertThat(edit(ASH, Edit.pasteInto(data, "\"deep\": 1, \"a\": 2,"), "data"))
                .isEqualTo("{'schemaVersion':0,'deep':1,'a':2}");
        assertThat(edit(ASH, Edit.rename(data.key("deep"), "b"), "data")).isEqualTo("{'schemaVersion':0,'b':1,'a':2}");
        assertThat(edit(ASH, Edit.duplicate(data.key("b")), "data"))
                .isEqualTo("{'schemaVersion':0,'b':1,'b2':1,'a':2}");
        assertThatThrownBy(() -> staging.edit(ASH, Edit.insert(data, "B", JsonNull.NULL)))
                .hasMessageContaining("is already a member");
        assertThatThrownBy(() -> staging.edit(ASH, Edit.set(JsonPath.parse("metdata.gold"), JsonNull.NULL)))
                .hasMessage("character/000 has no metdata; did you mean metadata?");
    }

    @Test
    void markingAFieldDirtyStagesItAsTheGameWouldSaveIt() {
        assertThat(edit(OLD, Edit.markDirty("metadata"), "metadata"))
                .isEqualTo(
                        "{'schemaVersion':1,'gold':150,'level':1,'hp':0,'title':'','class':'Mage','spot':{'x':0,'y':0,'z':0},'list':[]}");
        assertThatThrownBy(() -> staging.edit(OLD, Edit.markDirty("progress"))).hasMessageContaining("is disabled");

        staging.edit(OLD, Edit.discard("metadata"));

        assertThat(staging.changes()).isEmpty();
    }

    @Test
    void oneUndoHistorySpansTheTreeTheTextAndAllSaves() {
        byte[] original = Fixtures.bytes(game.characterFile("000"));
        staging.edit(ASH, Edit.set(JsonPath.parse("metadata.gold"), json("6")));
        for (String name : List.of("As", "A")) {
            Document shown = staging.inspect(ASH).save().document();
            staging.edit(ASH, Edit.text(shown.withText(shown.text().replaceFirst("\"As?h?\"", "\"" + name + "\""))));
        }
        staging.inspect(OLD);

        staging.undo();
        assertThat(staging.changes().get(0).dirtyMembers()).containsExactly("metadata");
        staging.undo();
        assertThat(staging.changes()).isEmpty();
        assertThat(staging.inspect(ASH).save().document().bytes()).isEqualTo(original);

        staging.redo();
        staging.redo();
        assertThat(staging.changes().get(0).differences())
                .map(Difference::toString)
                .containsExactly("name: \"Ash\" -> \"A\"", "metadata.gold: 5 -> 6");
    }

    @Test
    void anIndexMeansTheElementThatWasOnTheScreen() {
        Inspection seen = staging.inspect(ASH);
        game.play(game.characterFile("000"), "metadata.list", "[2,3]");

        staging.edit(seen, Edit.set(JsonPath.parse("metadata.list[1]"), json("20")));

        assertThat(node(ASH, "metadata.list").value()).isEqualTo(json("[20,3]"));
    }
}
