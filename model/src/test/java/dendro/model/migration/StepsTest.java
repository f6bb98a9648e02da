package dendro.model.migration;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.json.Document;
import dendro.model.json.JsonObject;
import dendro.model.save.Key;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.ProjectFile;
import dendro.model.schema.SchemaVersion;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepsTest {
    static final ScriptedSave SAVE = new ScriptedSave(
            Key.character("", "007"),
            (JsonObject) json("{'name':'Ada','metadata':{},'progress':{'kills':3}}"),
            "metadata");

    static FieldMigration run(String steps, String field, String script) {
        String project = "{'world':{'latest':2,'struct':'S','migrations':[" + steps
                + "]},'structs':{'S':{'gold':{'type':'int32','default':7},'xp':'int64','stats':'T','list':'array<int32>'},'T':{'hp':{'type':'int32','default':100},'mp':'int32'}}}";
        FieldSpec spec = ProjectFile.of(Path.of("dendro.json"), Document.of(json(project)), Map.of("m.js", script))
                .project()
                .fields()
                .get(0);
        return FieldMigration.run(SchemaVersion.set((JsonObject) json(field), 0), 0, spec, SAVE, new Scripts());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'rename','path':'a','newName':'b'                   | {'x':1,'A':2.0,'y':3}       | {'x':1,'b':2.0,'y':3}
            'rename','path':'l[*].q','newName':'n'              | {'l':[{'q':1},{},{'q':2}]}  | {'l':[{'n':1},{},{'n':2}]}
            'rename','path':'m.*.q','newName':'n'               | {'m':{'k':{'q':1}}}         | {'m':{'k':{'n':1}}}
            'rename','path':'a','newName':'b'                   | {'x':1}                     | {'x':1}
            'move','path':'hp','newPath':'stats.hp'             | {'hp':5}                    | {'stats':{'hp':5}}
            'move','path':'l[*].s.a','newPath':'l[*].a'         | {'l':[{'s':{'a':1}}]}       | {'l':[{'s':{},'a':1}]}
            'move','path':'a','newPath':'a.value'               | {'a':5}                     | {'a':{'value':5}}
            'remove','path':'l[*].a'                            | {'l':[{'a':1,'b':2}]}       | {'l':[{'b':2}]}
            'remove','path':'a'                                 | {'a':1,'A':2}               | {}
            'remove','path':'l[0]'                              | {'l':[1,2]}                 | {'l':[2]}
            'set','path':'a','value':[1]                        | {'a':1}                     | {'a':[1]}
            'set','path':'l[*].a','value':9,'ifMissing':true    | {'l':[{'a':1},{}]}          | {'l':[{'a':1},{'a':9}]}
            'set','path':'gone.a','value':9                     | {}                          | {}
            'replace','path':'l[*]','values':{'a':'b','b':'c','1':2} | {'l':['a','b',1.0,'z']} | {'l':['b','c',2,'z']}
            'convert','path':'a','type':'int32'                 | {'a':'12'}                  | {'a':12}
            'convert','path':'a','type':'int32','round':true    | {'a':2.5}                   | {'a':3}
            'convert','path':'a','type':'int32','round':'floor' | {'a':-2.5}                  | {'a':-3}
            'convert','path':'a','type':'string'                | {'a':9007199254740993}      | {'a':'9007199254740993'}
            'convert','path':'a','type':'bool'                  | {'a':1}                     | {'a':true}
            """)
    void aStepChangesOnlyWhatItSaysAndThenTheVersionRises(String step, String before, String after) {
        assertThat(run("{'to':1,'step':" + step + "}", before, "").result())
                .isEqualTo(SchemaVersion.set((JsonObject) json(after), 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'rename','path':'a','newName':'b'       | {'a':1,'B':2}   | both a and b exist | false
            'move','path':'a','newPath':'s.a'       | {'a':1,'s':{'a':2}} | s.a already has a value       | false
            'move','path':'a','newPath':'s.a'       | {'a':1,'s':5}   | no object to hold s.a       | false
            'convert','path':'a','type':'int32'     | {'a':2.5}       | add "round" to the step | false
            'convert','path':'a','type':'byte'      | {'a':256}       | 0 to 255               | false
            'convert','path':'a','type':'float'     | {'a':'x'}       | doesn't fit            | false
            'rename','path':'a','newName':'b'       | {'b':1}         | it has b and no a      | true
            'move','path':'a','newPath':'s.a'       | {'s':{'a':1}}   | it has s.a and no a    | true
            'move','path':'a','newPath':'a.now'     | {'a':{'now':1}} | and no bare a          | true
            """)
    void aStepStopsWhereItWouldLoseAValueOrHasRunBefore(String step, String before, String reason, boolean stale) {
        FieldMigration migration = run("{'to':1,'step':" + step + "}", before, "");

        assertThat(migration.result()).isNull();
        assertThat(migration.stop().failure()).hasMessageContaining(reason);
        assertThat(migration.stop().failure().isStale()).isEqualTo(stale);
    }

    @Test
    void stepsRunByVersionAndThenInListOrder() {
        String steps =
                "{'to':2,'step':'rename','path':'c','newName':'d'},{'to':1,'step':'rename','path':'a','newName':'b'},{'to':1,'step':'rename','path':'b','newName':'c'}";

        assertThat(run(steps, "{'a':1}", "").result()).isEqualTo(json("{'schemaVersion':2,'d':1}"));
    }

    @Test
    void aNameThatAnEarlierStepMadeIsNoSignOfAStaleVersion() {
        String steps =
                "{'to':1,'step':'set','path':'title','value':'Hi'},{'to':2,'step':'rename','path':'nickname','newName':'title'}";

        assertThat(run(steps, "{}", "").result()).isEqualTo(json("{'schemaVersion':2,'title':'Hi'}"));
    }
}
