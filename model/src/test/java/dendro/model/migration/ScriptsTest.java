package dendro.model.migration;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.json.JsonObject;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptsTest {

    private static FieldMigration run(String body, String field) {
        return StepsTest.run(
                "{'to':1,'step':'rename','path':'coins','newName':'purse'},{'to':1,'step':'script','file':'m.js'}",
                field,
                "function migrate(data, raw, save) {\n" + body + "\n}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            data.gold *= 100                                   | {'gold':1.5,'f':2.0,'e':1e-05,'z':-0}  | {'gold':150,'f':2.0,'e':1e-05,'z':-0}
            data.gold += 1                                     | {'GOLD':1}                    | {'GOLD':2}
            data.x = data.gold + data.stats.hp                 | {}                            | {'x':107}
            data.x = data.gold                                 | {'gold':null}                 | {'gold':null,'x':7}
            data.stats.mp = 3; data.list.push(1)               | {}                            | {'stats':{'mp':3},'list':[1]}
            data.x = Object.keys(raw).length + ('coins' in raw) | {'coins':2,'b':[1]}          | {'purse':2,'b':[1],'x':4}
            data.old = raw                                     | {'coins':2.0}                 | {'purse':2.0,'old':{'schemaVersion':0,'coins':2.0}}
            data.m.a.b = 2; data.n = 3                         | {'n':1,'m':{'k':1.0,'a':{'b':1}}} | {'n':3,'m':{'k':1.0,'a':{'b':2}}}
            Object.defineProperty(data, 'a', {value: 2})       | {'a':1,'b':1.0}               | {'a':2,'b':1.0}
            data.x = 'gold' in data                            | {}                            | {'x':false}
            data.x = raw.coins + data.purse                    | {'coins':2}                   | {'purse':2,'x':4}
            data.big += 1n; data.t = typeof data.big           | {'big':9007199254740993}      | {'big':9007199254740994,'t':'bigint'}
            data.xp += 5                                       | {'xp':'1000'}                 | {'xp':'1005'}
            data.x = 1                                         | {'xp':'9007199254740993'}     | {'xp':'9007199254740993','x':1}
            delete data.a                                      | {'a':1,'10':1,'2':2.0}        | {'10':1,'2':2.0}
            data.list.shift()                                  | {'list':[1,2.0,3.50]}         | {'list':[2.0,3.50]}
            data.l = data.l.filter(e => e.n > 1)               | {'l':[{'n':1},{'n':2.0}]}     | {'l':[{'n':2.0}]}
            data.k = Object.keys(data.m).join()                | {'m':{'a':1,'b':2}}           | {'m':{'a':1,'b':2},'k':'a,b'}
            data.c = JSON.parse(JSON.stringify(raw.m))         | {'m':{'a':[1]}}               | {'m':{'a':[1]},'c':{'a':[1]}}
            data.x = 1e21; data.y = 0.1 + 0.2                  | {}                            | {'x':1e+21,'y':0.30000000000000004}
            for (let i = 0; i < 3; i++) { const d = i * 2; data.list.push(d) } | {}            | {'list':[0,2,4]}
            for (const e of data.l) { const n = e.n; e.n = n + 1 }             | {'l':[{'n':1},{'n':5}]} | {'l':[{'n':2},{'n':6}]}
            for (let n of [1, 2]) { let seen; if (n == 1) seen = 5; data.list.push(seen ?? 0) } | {} | {'list':[5,0]}
            const s = 'const x'; data.s = s + /const y/.source | {}                            | {'s':'const xconst y'}
            data.t = [typeof java, typeof Packages, typeof load, typeof require].join() | {}   | {'t':'undefined,undefined,undefined,undefined'}
            for (const e of data.l) { const { count = 1 } = e; e.count = count * 2 } | {'l':[{'count':5},{'count':40},{}]} | {'l':[{'count':10},{'count':80},{'count':2}]}
            data.Gold = data.gold; delete data.gold            | {'gold':5}                    | {'Gold':5}
            data.x = (1234567.5).toLocaleString()              | {}                            | {'x':'1,234,567.5'}
            return {schemaVersion: 0, only: data.a}            | {'a':1}                       | {'only':1}
            """)
    void aScriptChangesOnlyWhatItAssigns(String body, String before, String after) {
        FieldMigration migration = run(body, before);

        assertThat(migration.stop()).isNull();
        assertThat(migration.result()).isEqualTo(SchemaVersion.set((JsonObject) json(after), 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            throw new Error('no')                              | m.js, line 2: Error: no
            try { fail('too poor') } catch (e) {}              | called fail: too poor
            data.x = (                                         | m.js, line 3
            raw.a.push(1)                                      | m.js, line 2: TypeError: raw is read-only
            return (function* () { data.x = 1 })()             | returned a Generator
            raw.b = 1                                          | raw is read-only
            data.x = 0 / 0                                     | left NaN in x
            data.x = raw.gone                                  | left undefined in x
            data.x = data                                      | contains itself
            while (true) { try { for (;;) {} } finally { continue } } | limit of 3 s
            /^(a+)+\\1$/.test('a'.repeat(60) + 'b')               | m.js ran
            (function f() { f() })()                           | stack
            (function f() { [1].map(f) })()                    | stack
            let a = []; for (;;) a.push('x'.repeat(1000000))   | m.js ran
            let s = 'x'; for (let i = 0; i < 40; i++) s += s; data.s = s.indexOf('y') | m.js
            new Array(1e9).fill(0)                             | m.js ran
            JSON.stringify({a: new Array(1e9)})                | Invalid string length
            data.a.length = 1e9                                | longer than the limit
            data.x = new Date(0)                               | left a Date in x
            save.fields.other = 1                              | read-only
            """)
    void aScriptThatGoesWrongFailsItsSaveWithTheReason(String body, String reason) {
        assertThat(run(body, "{'a':[]}").stop().failure()).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "var n = typeof n == 'number' ? n : 0; function migrate(data) { data.n = ++n }",
                "function migrate(data) { data.n = m = typeof m == 'number' ? 2 : 1 }",
                "function migrate(data) { data.n = ({}).leak ?? 1; Object.prototype.leak = 2 }",
                "function migrate(data) { data.n = Math.seen = (Math.seen ?? 0) + 1 }",
                "function migrate(data) { data.n = Math.abs(-1); Math.abs = () => 2 }"
            })
    void nothingCarriesOverToTheNextSave(String source) {
        StepRunner runner = new StepRunner(JsonObject.EMPTY, Scalar.ANY, StepsTest.SAVE, new Scripts());
        Step step = new Step(0, 1, new Step.Script("m.js", source));

        assertThat(Stream.generate(() -> runner.forward(step, JsonObject.EMPTY, new ArrayList<>())
                                .after())
                        .limit(3))
                .containsOnly((JsonObject) json("{'n':1}"));
    }

    @Test
    void aScriptSeesTheKeyAndTheOtherFieldsAndWhatItPrintsIsKept() {
        ScriptedSave save = StepsTest.SAVE;
        Step step = new Step(
                0,
                1,
                new Step.Script(
                        "m.js",
                        "function migrate(data, raw, save) { console.log(save.key, Object.keys(save.fields)); data.kills = save.fields.progress.kills }"));

        FieldMigration.Applied applied = new StepRunner(JsonObject.EMPTY, Scalar.ANY, save, new Scripts())
                .forward(step, JsonObject.EMPTY, new ArrayList<>());

        assertThat(applied.after()).isEqualTo(json("{'kills':3}"));
        assertThat(applied.log()).containsExactly("character/007 [\"name\",\"progress\"]");
    }
}
