package dendro.model.edit;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.change.Change;
import dendro.model.fixtures.Game;
import dendro.model.json.Json;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.save.Save;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedStateTest {
    private Workspace workspace;
    private Save save;
    private TypedState state;

    @BeforeEach
    void open(@TempDir Path temp) {
        workspace = new Game(temp).project("""
                {'character':{'data':{'struct':'S','latest':2}},'enums':{'E':['Mage']},
                 'structs':{'S':{'n':'int32','who':'name','big':'int64','cls':'E','bad':'int32','at':'datetime','iso':'datetime','raw':'bytes',
                   'label':'text','kinds':'tags','pose':'transform','mesh':'softpath'}}}""").character("000", """
                {'id':'000','data':{'schemaVersion':2,'n':3,'who':'Ash','big':'12','cls':'E::mage','bad':1.5,'loose':'7','at':'2026.01.31-12.00.00',
                 'iso':'2026-01-31T13:00:00.000+01:00','raw':[1,255],'label':'NSLOCTEXT(\\'a\\', \\'b\\', \\'Old\\')','kinds':{'gameplayTags':[],'parentTags':[]},
                 'pose':{'rotation':{'x':0,'y':0,'z':0,'w':1},'translation':{'x':0.123456789,'y':0,'z':0},'scale3D':{'x':1,'y':1,'z':1}},'mesh':''}}""").open();
        save = workspace.find("character/000").get(0);
        state = TypedState.of(save, "data", workspace.checker().project());
    }

    private <T> void roundTrip(StateType<T> type, T value) {
        Save written = state.write("fresh", type, value)
                .toEdit()
                .applyTo(Change.of(save), workspace.checker())
                .change()
                .save();
        assertThat(TypedState.of(written, "data", workspace.checker().project()).read("fresh", type))
                .as("%s", type)
                .get()
                .isEqualTo(value);
    }

    private OutlineNode node(String member) {
        return Outline.stored(Change.of(save), workspace.checker())
                .node(JsonPath.of("data").key(member));
    }

    @Test
    void everyTypeComesBackAsItWasWritten() {
        roundTrip(StateType.BOOL, true);
        roundTrip(StateType.BYTE, 255);
        roundTrip(StateType.INT32, -7);
        roundTrip(StateType.INT64, 9007199254740993L);
        roundTrip(StateType.FLOAT, 0.1f);
        roundTrip(StateType.DOUBLE, 1e-7);
        Stream.of(
                        StateType.STRING,
                        StateType.NAME,
                        StateType.TEXT,
                        StateType.SOFTPATH,
                        StateType.REF,
                        StateType.TAG,
                        StateType.enumeration("E"))
                .forEach(type -> roundTrip(type, "Mage"));
        roundTrip(StateType.GUID, "A".repeat(32));
        roundTrip(StateType.DATETIME, Instant.parse("2026-02-27T09:15:00Z"));
        roundTrip(StateType.BYTES, new byte[] {1, -2});
        roundTrip(StateType.VECTOR, new Vector(1, 2, 3.5));
        roundTrip(StateType.ROTATOR, new Rotator(1, 2, 3));
        roundTrip(
                StateType.TRANSFORM,
                new Transform(new Rotator(10, 20, 30).quaternion(), new Vector(1, 2, 3), new Vector(1, 1, 1)));
        roundTrip(StateType.TAGS, List.of("A.B", "C"));
    }

    @Test
    void aMissingKeyOrAnotherTypeIsAMissAndNeverAConversion() {
        assertThat(state.read("N", StateType.INT32)).contains(3);
        assertThat(state.read("big", StateType.INT64)).contains(12L);
        assertThat(state.read("cls", StateType.enumeration("E"))).contains("Mage");
        assertThat(List.of(
                        state.read("gone", StateType.INT32),
                        state.read("", StateType.INT32),
                        state.read("n", StateType.INT64),
                        state.read("n", StateType.FLOAT),
                        state.read("n", StateType.BOOL),
                        state.read("who", StateType.STRING),
                        state.read("bad", StateType.INT32),
                        state.read("loose", StateType.INT64),
                        state.read("schemaVersion", StateType.INT32)))
                .allMatch(Optional::isEmpty);
    }

    @Test
    void aSecondWriteReplacesTheFirstAndItsTypeAndAnEmptyKeyIsRejected() {
        TypedState twice = state.write("phase", StateType.STRING, "one").write("Phase", StateType.NAME, "two");

        assertThat(twice.read("phase", StateType.NAME)).contains("two");
        assertThat(twice.read("phase", StateType.STRING)).isEmpty();
        assertThat(state.has("phase")).isFalse();
        assertThatThrownBy(() -> state.write("", StateType.BOOL, true)).hasMessage("A key of data can't be empty");
        assertThatThrownBy(() -> state.write("n", StateType.BYTE, 256)).hasMessageContaining("0 to 255");
        assertThatThrownBy(() -> state.write("n", StateType.DOUBLE, Double.NaN))
                .hasMessageContaining("can't be stored");
    }

    @Test
    void theVersionIsReadAndWrittenBesideTheKeys() {
        assertThat(state.version()).hasValue(2);
        assertThat(state.withVersion(3).version()).hasValue(3);
        assertThat(TypedState.of(save, "metadata", workspace.checker().project())
                        .version())
                .hasValue(0);
    }

    @Test
    void theEnginesTypesAreTypedAsPeopleWriteThemAndStoredInTheFormThatTheyHad() {
        assertThat(Stream.of("at", "iso", "raw", "label", "kinds", "mesh")
                        .map(member -> node(member).display()))
                .containsExactly("2026-01-31 12:00:00", "2026-01-31 12:00:00", "2 bytes  01 FF", "Old", "none", "none");
        assertThat(List.of(
                        node("at").parse("2027-02-03"),
                        node("iso").parse("2027-02-03 04:05:06"),
                        node("raw").parse("0a0B"),
                        node("kinds").parse("A.B.C, D"),
                        node("mesh").parse("/Script/Engine.StaticMesh'/Game/Net.Net'")))
                .containsExactly(
                        json("'2027.02.03-00.00.00'"),
                        json("'2027-02-03T04:05:06.000Z'"),
                        json("[10,11]"),
                        json(
                                "{'gameplayTags':[{'tagName':'A.B.C'},{'tagName':'D'}],'parentTags':[{'tagName':'A'},{'tagName':'A.B'}]}"),
                        json("'/Game/Net.Net'"));
        assertThat(node("label").parse("\"New\""))
                .isEqualTo(new JsonString("NSLOCTEXT(\"a\", \"b\", \"\\\"New\\\"\")"));
        assertThatThrownBy(() -> node("at").parse("2026-02-30")).hasMessageContaining("Write a date");
        assertThatThrownBy(() -> node("raw").parse("ABC")).hasMessageContaining("two hex digits");
        assertThatThrownBy(() -> node("kinds").parse("two words")).hasMessageContaining("is not a gameplay tag");
    }

    @ParameterizedTest
    @CsvSource({"10,20,30", "0,0,-90", "-170,-45,135", "0,90,40", "0,-90,40"})
    void aTransformIsTypedInDegreesAndKeepsWhatWasNotTouched(String roll, String pitch, String yaw) {
        List<String> typed = List.of("0.123", "5", "0", roll, pitch, yaw, "1", "1", "1");

        Json changed = TransformInput.of(node("pose").value()).with(typed);

        assertThat(TransformInput.of(changed).texts()).isEqualTo(typed);
        assertThat(JsonPath.parse("translation.x").get(changed)).hasToString("0.123456789");
    }
}
