package dendro.model.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Files that other people wrote: Unreal's own output, JSONTestSuite, and the JSON Patch tests. */
class PublicFilesTest {

    @TestFactory
    Stream<DynamicTest> everyFileWritesBackByteForByteAndAnEditChangesNothingElse() {
        List<Path> files = Stream.of("data/unreal-json", "data/json-accept")
                .flatMap(folder -> Folders.children(Fixtures.shared(folder)).stream())
                .filter(file -> !Folders.name(file).matches("LICENSE|SOURCE.*"))
                .toList();
        assertThat(files).hasSizeGreaterThan(100);
        return files.stream()
                .map(file -> DynamicTest.dynamicTest(Folders.name(file), () -> {
                    Document document = Document.read(file);
                    Json root = document.requireRoot();
                    assertThat(document.withText(document.text()).bytes()).isEqualTo(Fixtures.bytes(file));
                    for (JsonPath leaf : leaves(root, JsonPath.ROOT).toList()) {
                        Json edited = leaf.replace(root, new JsonString("EDITED"));
                        Document spliced =
                                Document.read(document.withRoot(edited).bytes());
                        String[] around = spliced.text().split("\"EDITED\"", -1);
                        assertThat(spliced.root()).isEqualTo(edited);
                        assertThat(spliced.encoding().isWide())
                                .isEqualTo(document.encoding().isWide());
                        assertThat(document.text()).startsWith(around[0]).endsWith(around[1]);
                        assertThat(Json.parse(document.text()
                                        .substring(
                                                around[0].length(),
                                                document.text().length() - around[1].length())))
                                .isEqualTo(leaf.get(root));
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyEnabledJsonPatchCasePasses() {
        List<JsonObject> cases = Stream.of("tests.json", "spec_tests.json")
                .flatMap(name -> ((JsonArray) Document.read(Fixtures.shared("data/json-patch/" + name))
                                .requireRoot())
                        .elements().stream())
                .map(JsonObject.class::cast)
                .filter(each -> each.get("disabled") != JsonBool.TRUE)
                .toList();
        assertThat(cases).hasSizeGreaterThan(100);
        return cases.stream()
                .map(each -> DynamicTest.dynamicTest(each.get("patch").brief(), () -> {
                    if (each.get("error") != null) {
                        assertThatThrownBy(() -> JsonPatch.of(each.get("patch")).apply(each.get("doc")))
                                .isInstanceOf(DendroException.class);
                    } else {
                        assertThat(JsonPatch.of(each.get("patch")).apply(each.get("doc")))
                                .matches(Objects.requireNonNullElse(each.get("expected"), each.get("doc"))::sameValue);
                    }
                }));
    }

    private static Stream<JsonPath> leaves(Json value, JsonPath path) {
        return !(value instanceof JsonObject || value instanceof JsonArray)
                ? Stream.of(path)
                : IntStream.range(0, JsonPath.childCount(value))
                        .boxed()
                        .flatMap(i -> leaves(JsonPath.child(value, i), path.childOf(value, i)));
    }
}
