package dendro.model.schema;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.Document;
import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps {@code docs/dendro.schema.json} in step with the reader. */
class JsonSchemaTest {
    private static final String TEXT = Fixtures.text(Path.of("../docs/dendro.schema.json"));
    private static final Json TREE = Json.parse(TEXT);
    private static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(TEXT);

    @Test
    void theSampleProjectIsValid() {
        assertThat(isValid(Fixtures.text(Path.of("../sample-data/dendro.json"))))
                .isTrue();
    }

    @Test
    void theExampleGameIsValid() {
        assertThat(isValid(Fixtures.text(Fixtures.tool("example-game/dendro.json"))))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {?}                                  | properties
            {'character':{?}}                    | properties.character.properties
            {'world':{?}}                        | definitions.field.properties
            {'items':{'a':{?}}}                  | definitions.item.properties
            {'structs':{'A':{'a':{?}}}}          | definitions.member.anyOf[1].properties
            {'containers':{'A':{?}}}             | definitions.container.properties
            {'containers':{'A':{'entry':{?}}}}   | definitions.container.properties.entry.properties
            {'saveGames':{'A':{?}}}              | properties.saveGames.additionalProperties.properties
            {'catalog':{?}}                      | properties.catalog.properties
            {'zones':{'a':{?}}}                  | properties.zones.additionalProperties.properties
            """)
    void everyObjectHasTheKeysThatTheReaderKnowsEachWithADescription(String file, String path) {
        String text = Fixtures.json(file.replace("?", "'zzzzzzzzzzzz':1")).toString();
        Map<String, Json> properties = ((JsonObject) at(path)).toMap();

        assertThat(properties.keySet()).containsExactlyInAnyOrderElementsOf(offered(text, "unknown key"));
        assertThat(properties.values()).allMatch(key -> ((JsonObject) key).string("description") != null);
        assertThat(isValid(text)).isFalse();
    }

    @Test
    void everyStepHasTheKeysOfItsForm() {
        Map.of("step", StepForm.FIELD_STEPS, "worldStep", StepForm.WORLD_STEPS).forEach((name, forms) -> {
            String step = "definitions." + name;
            assertThat(strings(step + ".properties.step.enum"))
                    .isEqualTo(forms.stream().map(StepForm::kind).toList());
            for (int i = 0; i < forms.size(); i++) {
                String branch = step + ".allOf[" + i + "]";
                List<String> keys = new ArrayList<>(List.of("to", "step"));
                forms.get(i).inputs().forEach(input -> keys.add(input.key()));
                assertThat(at(branch + ".if.properties.step.const"))
                        .isEqualTo(new JsonString(forms.get(i).kind()));
                assertThat(((JsonObject) at(branch + ".then.properties"))
                                .toMap()
                                .keySet())
                        .containsExactlyElementsOf(keys);
            }
        });
    }

    @Test
    void theTypesAreTheReaders() {
        assertThat(strings("definitions.type.examples"))
                .containsAll(offered("{\"structs\":{\"A\":{\"a\":\"zzzzzzzzzzzz\"}}}", "unknown type").stream()
                        .filter(name -> !name.equals("A") && !name.equals("..."))
                        .toList());
        assertThat(strings("definitions.step.allOf[5].then.properties.type.enum"))
                .isEqualTo(Arrays.stream(Scalar.values())
                        .filter(type -> type != Scalar.ANY)
                        .map(Scalar::toString)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'$schema':'./dendro.schema.json'}",
                "{'format':2}",
                "{'format':3}",
                "{'plugin':'4.2.1','enums':{'E':{'byte':true,'values':['A',{'name':'B','value':4}]}}}",
                "{'enums':{'E':{'values':[{'value':4}]}}}",
                "{'world':{'latest':-1}}",
                "{'world':{'enabled':'no'}}",
                "{'enums':{'E':[]}}",
                "{'structs':{'A':{'a':{'default':1}}}}",
                "{'zone':{'migrations':[{'to':0,'step':'remove','path':'a'}]}}",
                "{'zone':{'migrations':[{'to':1,'step':'rename','path':'a'}]}}",
                "{'zone':{'migrations':[{'to':1,'step':'set','path':'a','value':null}]}}",
                "{'zone':{'migrations':[{'to':1,'step':'convert','path':'a','type':'int32','round':true}]}}",
                "{'zone':{'migrations':[{'to':1,'step':'convert','path':'a','type':'int32','round':'half'}]}}",
                "{'worldMigrations':[{'to':1,'step':'removeType','old':'a'}]}"
            })
    void theSchemaAndTheReaderAgree(String file) {
        String text = Fixtures.json(file).toString();

        assertThat(isValid(text)).isEqualTo(read(text).isUsable());
    }

    /** The names that the reader lists when it meets one that is like none of them. */
    private static List<String> offered(String text, String mistake) {
        String message = read(text).mistakes().stream()
                .map(Mistake::message)
                .filter(each -> each.startsWith(mistake))
                .findFirst()
                .orElseThrow();
        return List.of(message.replaceFirst(".*use one of ", "").split(", "));
    }

    private static ProjectFile read(String text) {
        return ProjectFile.of(Path.of("dendro.json"), Document.read(text.getBytes(UTF_8)), Map.of());
    }

    private static boolean isValid(String text) {
        return SCHEMA.validate(text, InputFormat.JSON).isEmpty();
    }

    private static Json at(String path) {
        return JsonPath.parse(path).get(TREE);
    }

    private static List<String> strings(String path) {
        return ((JsonArray) at(path))
                .elements().stream().map(each -> ((JsonString) each).value()).toList();
    }
}
