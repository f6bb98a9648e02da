package dendro.model.migration;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.json.JsonObject;
import dendro.model.schema.Scalar;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.Step;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptsTest {

    private static FieldMigration run(String body, String field) {
        return StepsTest.run(
                "{'to':1,'step':'rename','path':'coins','newName':'purse'},{'to':1,'step':'script','file':'m.js'}",
                field,
                "function migrate(data, raw) {\n" + body + "\n}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            data.gold *= 100                                   | {'gold':1.5,'f':2.0,'e':1e-05,'z':-0}  | {'gold':150,'f':2.0,'e':1e-05,'z':-0}
            data.gold += 1                                     | {'GOLD':1}                    | {'GOLD':2}
            data.x = data.gold + data.stats.hp                 | {}                            | {'x':107}
            data.x = data.gold                                 | {'gold':null}                 | {'gold':null,'x':7}
            data.stats.mp = 3; data.list.push(1)               | {}                            | {'stats':{'mp':3},'list':[1]}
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
            raw.a.push(1)                                      | m.js, line 2: raw is read-only
            return (function* () { data.x = 1 })()             | returned a Generator
            raw.b = 1                                          | raw is read-only
            data.x = 0 / 0                                     | left NaN in x
            data.x = raw.gone                                  | left undefined in x
            data.x = data                                      | contains itself
            while (true) { try { for (;;) {} } finally { continue } } | limit of 1 s
            /^(a+)+$/.test('a'.repeat(60) + 'b')               | m.js ran
            (function f() { f() })()                           | stack
            (function f() { [1].map(f) })()                    | stack
            let a = []; for (;;) a.push('x'.repeat(1000000))   | m.js ran
            let s = 'x'; for (let i = 0; i < 40; i++) s += s; data.s = s.indexOf('y') | m.js
            new Array(1e9).fill(0)                             | out of memory
            JSON.stringify({a: new Array(1e9)})                | out of memory
            data.a.length = 1e9                                | longer than the limit
            Object.prototype.leak = 1                          | sealed
            """)
    void aScriptThatGoesWrongFailsItsSaveWithTheReason(String body, String reason) {
        assertThat(run(body, "{'a':[]}").stop().failure()).hasMessageContaining(reason);
    }

    @Test
    void aGlobalVariableCarriesNothingToTheNextSave() {
        Scripts scripts = new Scripts();
        Step.Script counting = new Step.Script(
                "m.js",
                "var n = typeof n == 'number' ? n : 0; function migrate(data) { data.n = ++n; data.m = m = typeof m == 'number' ? 2 : 1 }");

        assertThat(Stream.generate(() -> scripts.run(counting, JsonObject.EMPTY, JsonObject.EMPTY, Scalar.ANY))
                        .limit(2))
                .containsOnly((JsonObject) json("{'n':1,'m':1}"));
    }
}
