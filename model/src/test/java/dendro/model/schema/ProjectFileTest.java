package dendro.model.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Fixtures;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest {
    @TempDir
    Path temp;

    private ProjectFile read(String text) {
        return ProjectFile.read(Fixtures.write(temp.resolve("dendro.json"), text.replace('\'', '"')));
    }

    @Test
    void allMistakesComeAtOnceEachWithItsLinePathAndFix() {
        ProjectFile file = read("""
                {
                  'character': { 'metadata': { 'latset': 1, 'struct': 'Metdata' } },
                  'structs': { 'Metadata': { 'gold': 'int33' } },
                  'colour': 'red'
                }""");

        assertThatThrownBy(file::project)
                .hasMessageContainingAll(
                        "4 errors",
                        "line 2, column 32, character.metadata.latset: unknown key; did you mean latest?",
                        "character.metadata.struct: unknown type \"Metdata\"; declare it in structs or enums, or did you mean Metadata?",
                        "line 3, column 30, structs.Metadata.gold: unknown type \"int33\"",
                        "line 4, column 3, colour: unknown key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                        | this step is empty
            {'to':1,'step':'renam'}                                   | did you mean rename?
            {'step':'remove','path':'a'}                              | give "to"
            {'to':0,'step':'remove','path':'a'}                       | at least 1
            {'to':1,'step':'rename','path':'a.b','newName':'b'}       | renames b to itself
            {'to':1,'step':'rename','path':'a'}                       | give "newName"
            {'to':1,'step':'remove','path':'a..b'}                    | column 3
            {'to':1,'step':'remove','path':'schemaVersion'}           | sets schemaVersion itself
            {'to':1,'step':'move','path':'a[*].b','newPath':'c'}      | wildcard
            {'to':1,'step':'set','path':'a'}                          | give "value"
            {'to':1,'step':'replace','path':'a','values':[]}          | give "values"
            {'to':1,'step':'convert','path':'a','type':'int'}         | unknown type
            {'to':1,'step':'script','file':'gone.js'}                 | doesn't exist; create the script
            {'to':1,'step':'remove','path':'a','newName':'b'}         | unknown key
            """)
    void aMistakeInAStepBlocksTheFile(String step, String message) {
        ProjectFile file = read("{'world':{'latest':1,'migrations':[" + step + "]}}");

        assertThat(file.isUsable()).isFalse();
        assertThat(file.mistakes())
                .singleElement()
                .satisfies(mistake -> assertThat(mistake.message()).contains(message));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'format':3                                                      | update Dendro
            'world':{},'world':{}                                           | given twice
            'character':{'metdata':{}}                                      | did you mean metadata?
            'structs':{'A':{'a':'A'}}                                       | contains itself
            'structs':{'A':{'a':{'type':'array<A>','default':[{}]}}}        | contains itself
            'structs':{'A':{'a':{'type':'int32','default':'x'}}}            | give a default that fits
            'structs':{'A':{'a':{'type':'int32','min':2,'max':1}}}          | min is above max
            'enums':{'E':[]}                                                | list the enum's values
            'gameDataVersion':1,'items':{'a':{}},'worldMigrations':[{'to':1,'step':'removeType','type':'a'}]            | still in items
            'gameDataVersion':1,'items':{},'worldMigrations':[{'to':1,'step':'replaceType','old':'a','new':'b'}]        | unknown type
            'gameDataVersion':2,'worldMigrations':[{'to':1,'step':'renameId','old':'a','new':'b'},{'to':2,'step':'renameId','old':'c','new':'a'}] | a was retired by world step 0
            """)
    void otherMistakesSayWhatToDo(String members, String message) {
        assertThatThrownBy(read("{" + members + "}")::project).hasMessageContaining(message);
    }

    @Test
    void aStepAboveLatestIsAWarningAndDoesNotRunYet() {
        ProjectFile file = read("{'world':{'latest':1,'migrations':[{'to':2,'step':'remove','path':'a'}]}}");

        assertThat(file.mistakes())
                .singleElement()
                .satisfies(mistake -> assertThat(mistake.message()).contains("doesn't run yet"));
        assertThat(file.project().fields().get(0).stepsFrom(0)).isEmpty();
    }

    @Test
    void aFileAndItsScriptAsNotepadSavesThemReadTheSame() {
        Fixtures.write(temp.resolve("m/a.js"), "\ufefffunction migrate() {}".getBytes(StandardCharsets.UTF_16LE));
        String text = "\ufeff{\r\n'world':{'latest':1,'migrations':[{'to':1,'step':'script','file':'m\\\\a.js'}]}}";

        assertThat(read(text).scripts()).containsValue("function migrate() {}");
    }

    @Test
    void theExampleGameHasNoMistakes() {
        assertThat(ProjectFile.read(Fixtures.tool("example-game/dendro.json")).mistakes())
                .isEmpty();
    }
}
