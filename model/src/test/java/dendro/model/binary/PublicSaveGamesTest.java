package dendro.model.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.infer.GameReader;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Base64;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds Dendro to an independent reader, on every public SaveGame. */
class PublicSaveGamesTest {
    private static final JsonPath DATA = JsonPath.of("data");

    @TempDir
    Path temp;

    private static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.walk(Fixtures.shared("data/unreal-binary"))) {
            return files.filter(file -> file.toString().endsWith(".sav"))
                    .sorted()
                    .toList();
        }
    }

    private static List<Path> readable() throws IOException {
        return files().stream()
                .filter(file -> SaveGame.startsLikeOne(Fixtures.bytes(file)))
                .toList();
    }

    private static Document read(Path file) {
        return BlobContent.ofSaveGame(Fixtures.bytes(file));
    }

    private static JsonObject walked(Path file) throws Exception {
        Process walker = new ProcessBuilder(
                        Fixtures.PYTHON, Fixtures.shared("tools/gvas_walk.py").toString(), file.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(walker.getInputStream().readAllBytes(), UTF_8);
        assertThat(walker.waitFor()).withFailMessage(output).isZero();
        return (JsonObject) Json.parse(output);
    }

    /** That the other reader sees the same header, trailer and values. */
    private static void assertAgrees(Document document, Path file, String name) throws Exception {
        JsonObject theirs = walked(file);
        JsonObject header = (JsonObject) theirs.get("header");
        JsonObject root = (JsonObject) document.requireRoot();
        assertThat(List.of(root.get("class"), root.get("engine")))
                .containsExactly(header.get("class"), header.get("engine"));
        assertThat(theirs.string("trailer"))
                .isIn(root.string("trailer"), root.get("trailer") == null ? "00000000" : null, "");
        assertSame(root.get("data"), theirs.get("values"), name + ": data");
    }

    private static void assertSame(Json ours, Json theirs, String at) {
        JsonObject object = theirs instanceof JsonObject each ? each : JsonObject.EMPTY;
        if (object.get("$opaque") != null) {
            assertThat(JsonPath.of("$undecoded").get(ours)).as(at).isEqualTo(object.get("$opaque"));
        } else if (object.get("$nested") != null) {
            assertSame(((JsonObject) ours).without("$before").without("$after"), object.get("$nested"), at);
        } else if (object.get("$bytes") != null) {
            assertThat(Base64.getDecoder().decode(((JsonString) ours).value()))
                    .as(at)
                    .isEqualTo(HexFormat.of().parseHex(object.string("$bytes")));
        } else if (object.get("$map") instanceof JsonArray entries && ours instanceof JsonObject map) {
            assertThat(map.size()).as(at).isEqualTo(entries.size());
            for (int i = 0; i < map.size(); i++) {
                JsonObject entry = (JsonObject) entries.get(i);
                assertThat(map.key(i)).as(at).isEqualTo(TagReader.keyText(entry.get("key")));
                assertSame(map.value(i), entry.get("value"), at + "." + map.key(i));
            }
        } else if (object.get("$map") != null || object.get("$set") != null) {
            assertSame(ours, object.value(0), at);
        } else if (object.get("history") != null && object.get("flags") != null) {
            assertSameText(ours, object, at);
        } else if (theirs instanceof JsonObject) {
            assertSameMembers((JsonObject) ours, object, at);
        } else if (theirs instanceof JsonArray array) {
            List<Json> elements = ours instanceof JsonArray own
                    ? own.elements()
                    : ((JsonObject) ours)
                            .toMap().values().stream()
                                    .flatMap(plane -> ((JsonObject) plane).toMap().values().stream())
                                    .toList();
            assertThat(elements).as(at).hasSize(array.size());
            IntStream.range(0, array.size())
                    .forEach(i -> assertSame(elements.get(i), array.get(i), at + "[" + i + "]"));
        } else if (theirs instanceof JsonNumber number && !number.isPlainInteger()) {
            JsonNumber own = (JsonNumber) ours;
            assertThat(own.doubleValue() == number.doubleValue()
                            || Float.parseFloat(own.text()) == number.doubleValue())
                    .as("%s: %s, %s", at, own, number)
                    .isTrue();
        } else if (theirs instanceof JsonNumber && ours instanceof JsonString date) {
            assertThat(JsonNumber.of(ScalarValues.ticks(date.value()))).as(at).isEqualTo(theirs);
        } else {
            assertThat(ours).as(at).isEqualTo(theirs);
        }
    }

    private static void assertSameMembers(JsonObject ours, JsonObject theirs, String at) {
        int own = 0;
        for (int i = 0; i < theirs.size(); i++) {
            assertThat(ours.key(own)).as(at).isEqualTo(theirs.key(i).replaceFirst("_\\d+_[0-9A-F]{32}|~+$", ""));
            assertSame(ours.value(own++), theirs.value(i), at + "." + theirs.key(i));
            Json removed = JsonPath.of("$removed").get(theirs.value(i));
            if (removed != null) {
                assertSame(ours.value(own++), removed, at + "." + theirs.key(i) + "#removed");
            }
        }
        assertThat(ours.size()).as(at).isEqualTo(own);
    }

    private static void assertSameText(Json ours, JsonObject theirs, String at) {
        if (ours instanceof JsonString text) {
            assertThat(TextValues.source(text.value()))
                    .as(at)
                    .isEqualTo(requireNonNullElse(theirs.string(theirs.get("table") != null ? "key" : "text"), ""));
        } else if (theirs.get("format") != null) {
            assertSame(((JsonObject) ours).get("format"), theirs.get("format"), at);
            assertThat(JsonPath.childCount(((JsonObject) ours).get("arguments")))
                    .isEqualTo(JsonPath.childCount(theirs.get("args")));
        } else {
            assertSame(((JsonObject) ours).get("number"), theirs.get("value"), at);
        }
    }

    /** The first value that an edit can be made at. */
    private static JsonPath first(Document document, BiPredicate<PropertyLayout, Json> wanted) {
        Deque<JsonPath> open = new ArrayDeque<>(List.of(DATA));
        while (!open.isEmpty()) {
            JsonPath path = open.remove();
            Json value = path.get(document.root());
            PropertyLayout layout = SaveGame.of(document).layout().at(path.from(1));
            if (layout != null && !layout.isMixed() && JsonPath.of("$undecoded").get(value) == null) {
                if (wanted.test(layout, value)) {
                    return path;
                }
                IntStream.range(0, Math.min(40, JsonPath.childCount(value)))
                        .forEach(i -> open.add(path.childOf(value, i)));
            }
        }
        return null;
    }

    @Test
    void everyFileOpensWithTheValuesOfAnIndependentReaderOrIsOpaque() throws Exception {
        for (Path file : readable()) {
            assertAgrees(read(file), file, file.toString());
        }
        assertThat(readable()).hasSizeGreaterThanOrEqualTo(60);
        for (Path file : files()) {
            assertThat(read(file).bytes()).isEqualTo(Fixtures.bytes(file));
            assertThat(BlobContent.kind(read(file)))
                    .isEqualTo(file.toString().contains("palworld") ? "opaque" : "SaveGame");
        }
    }

    @Test
    void aNumberALongerStringAndANewElementChangeNothingElseAndARevertGivesTheOriginalBytes() throws Exception {
        int[] made = new int[3];
        for (Path original : readable()) {
            Path file = Fixtures.write(
                    temp.resolve(
                            original.getParent().getParent().getParent().getFileName() + "/" + original.getFileName()),
                    Fixtures.bytes(original));
            Document before = read(file);
            JsonPath number = first(before, (layout, value) -> value instanceof JsonNumber);
            JsonPath string = first(before, (layout, value) -> layout.type().is("StrProperty"));
            JsonPath array = first(
                    before,
                    (layout, value) ->
                            layout.type().is("ArrayProperty") && value instanceof JsonArray all && all.size() > 0);
            Json wanted = before.root();
            if (array != null) {
                made[2]++;
                wanted = array.transform(
                        wanted,
                        (at, all) -> ((JsonArray) all).inserting(JsonPath.childCount(all), ((JsonArray) all).get(0)));
            }
            if (number != null) {
                made[0]++;
                wanted = number.replace(
                        wanted, JsonNumber.of(number.get(wanted).toString().equals("77") ? 78 : 77));
            }
            if (string != null) {
                made[1]++;
                wanted = string.transform(
                        wanted, (at, text) -> new JsonString(((JsonString) text).value() + " and then some, Ёж"));
            }
            try (Workspace workspace = Workspace.open(file, null, Settings.in(temp.resolve("home")))) {
                Save save = workspace
                        .find("savegame/" + file.getFileName().toString().replace(".sav", ""))
                        .get(0);
                Change change = Edit.set(DATA, DATA.get(wanted))
                        .applyTo(Change.of(save), workspace.checker())
                        .change();
                for (Receipt receipt : workspace.pushing().push(List.of(change), PushOptions.APPLY, Progress.NONE)) {
                    assertThat(receipt.outcome()).as(receipt.message()).isEqualTo(Outcome.WRITTEN);
                    assertThat(read(file).root()).as(original.toString()).isEqualTo(wanted);
                    assertAgrees(read(file), file, original.toString());
                    workspace
                            .history()
                            .revert(
                                    workspace.history().pushes().get(0).id(),
                                    List.of(),
                                    PushOptions.APPLY,
                                    unused -> {},
                                    Progress.NONE);
                }
            }
            assertThat(Fixtures.bytes(file)).as(original.toString()).isEqualTo(Fixtures.bytes(original));
        }
        assertThat(Arrays.stream(made).min().orElseThrow()).isGreaterThan(15);
    }

    @Test
    void aFileThatIsWrittenAnewFromItsTreeAndTypesHasTheSameValues() throws Exception {
        int identical = 0;
        for (Path file : readable()) {
            Document whole = read(file);
            Document emptied = BlobContent.ofSaveGame(
                    whole.withRoot(DATA.replace(whole.root(), JsonObject.EMPTY)).bytes());
            if (!has(SaveGame.of(whole).layout(), PropertyLayout::isMixed)) {
                Document anew = emptied.withRoot(whole.root(), null, whole);
                assertThat(anew.root()).as(file.toString()).isEqualTo(whole.root());
                identical += anew.sameAs(whole) ? 1 : 0;
            }
        }
        // The others have property GUIDs, which an emptied file doesn't ask for, or strings in an unusual encoding.
        assertThat(identical).isGreaterThanOrEqualTo(15);
    }

    @Test
    void aVariableThatIsAddedFromItsBlueprintGetsTheBytesThatUnrealWrote() throws Exception {
        int compared = 0;
        for (Path file : readable()) {
            Path project = file.getParent().getParent().getParent();
            Document whole = read(file);
            SaveGame game = SaveGame.of(whole);
            PropertyLayout declared = Files.isDirectory(project.resolve("Content"))
                    ? new GameReader(project)
                            .code()
                            .saveClasses()
                            .find(game.classPath())
                            .layout()
                    : null;
            for (int i = 0;
                    declared != null
                            && game.data().size() > 1
                            && i < game.data().size();
                    i++) {
                String name = game.data().key(i);
                PropertyLayout variable = declared.member(name);
                if (variable != null
                        && !variable.type().equals(PropertyType.UNKNOWN)
                        && game.data().get(name + "#removed") == null) {
                    SaveGame without = SaveGame.of(BlobContent.ofSaveGame(whole.withRoot(
                                    DATA.replace(whole.root(), game.data().without(i)))
                            .bytes()));
                    Document added = without.withRoot(whole.root(), TypeHints.NONE.or(declared));
                    // Some Blueprints are newer than their saves, and a text's flags aren't in the tree.
                    if (!SaveGame.of(added).layout().retypedSince(game.layout()).isEmpty()
                            || has(
                                    game.layout().member(name),
                                    part -> part.type().is("TextProperty"))) {
                        continue;
                    }
                    assertThat(HexFormat.of().formatHex(added.bytes()))
                            .as("%s: %s", file, name)
                            .isEqualTo(HexFormat.of().formatHex(whole.bytes()));
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(5);
    }

    private static boolean has(PropertyLayout layout, Predicate<PropertyLayout> wanted) {
        return wanted.test(layout)
                || Stream.concat(layout.members().stream(), Stream.ofNullable(layout.element()))
                        .anyMatch(part -> has(part, wanted));
    }
}
