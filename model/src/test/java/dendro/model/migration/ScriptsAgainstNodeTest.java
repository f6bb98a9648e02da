package dendro.model.migration;

import static dendro.model.fixtures.Fixtures.json;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Standin;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every expression, in every context, must give the same value in Dendro as in Node. */
class ScriptsAgainstNodeTest {
    private static final String DATA =
            "{'gold':1234.5,'name':'Ångström Ünal','bag':[{'id':'cod','count':5},{'id':'Axe','count':40},{'id':'ale'}],'stats':{'hp':7,'mp':-3},'list':[10,9,1,9],'none':null}";

    private static final List<String> EXPRESSIONS = """
    data.bag.map(({ count = 1 }) => count * 2)
    [...data.list].sort()
    [...data.list].sort((a, b) => a - b)
    data.list.slice().copyWithin(0, 2).fill(3, -1)
    [...new Set(data.list)]
    Math.max(...data.list)
    ({ ...data.stats, mp: 0 })
    (({ hp, ...rest }) => rest)(data.stats)
    Object.fromEntries(data.bag.map(e => [e.id, e.count ?? 0]))
    Object.entries(data.stats).flat()
    data.bag.flatMap(e => e.count ? [e.id] : []).at(-1)
    data.bag.findLast(e => e.count > 1)
    data.bag.map(e => e.id).sort((a, b) => a.localeCompare(b))
    data.list.reduce((sum, n) => sum + n ** 2, 0)
    data.gold.toLocaleString('en-US')
    data.gold.toLocaleString('de-DE')
    data.gold.toFixed(0) + (1.005).toFixed(2) + data.gold.toPrecision(3)
    [Math.round(-2.5), Math.round(2.5), Math.trunc(-2.5), data.stats.mp % 2]
    [data.gold | 0, data.stats.mp >>> 0, 1 << 31, Math.imul(65536, 65537)]
    [0.1 + 0.2, 1e21, 5e-324, Math.fround(0.1), 2 ** 53 + 1].map(String)
    String(2n ** 64n / 3n)
    [parseInt('08x'), parseFloat('1e3m'), Number(''), +'0x1f', 1_000]
    `${data.name.toUpperCase()} has ${data.gold}`
    data.name.normalize('NFD').replace(/\\p{M}/gu, '')
    data.name.replaceAll('n', '$&$&').padStart(20, '.')
    [...'a1b22'.matchAll(/(?<n>\\d+)/g)].map(m => m.groups.n)
    'x-y_z'.split(/(?<=[-_])/)
    [...'😀é'].length + '😀é'.length
    data.none?.deep.deeper ?? data.gone?.() ?? 'missing'
    [typeof data.none, Array.isArray(data.bag), data.stats instanceof Object, 'hp' in data.stats]
    JSON.stringify(data.stats, null, 1)
    JSON.stringify(data.bag, ['id'])
    structuredClone(data.bag).reverse()
    new Date(Date.UTC(2024, 1, 29) + 864e5).toISOString()
    Date.parse('2024-03-01T10:00:00+02:00')
    [...new Map([[2, 'b'], [1, 'a']]).keys()]
    Object.keys({ b: 1, 2: 1, a: 1, 1: 1 })
    [...new Uint8Array([255, 256, -1])]
    Array.from({ length: 3 }, (_, i) => i * data.stats.hp)
    [null == undefined, '1' == 1, [] + {}, '10' < '9', NaN !== NaN]
    """.lines().toList();

    private static final List<String> CONTEXTS = """
    data.out = @;
    data.out = []; for (const e of data.bag) { const { count = 1 } = e; data.out.push([count, @]); }
    const later = []; for (let i = 0; i < 2; i++) later.push(() => [i, @]); data.out = later.map(f => f());
    class A { #v = @; get v() { return this.#v; } } class B extends A { static make() { return new B(); } } data.out = B.make().v;
    try { throw 0; } catch { data.out = @; } finally { data.done = true; }
    function* twice() { yield @; yield* [1]; } data.out = [...twice()];
    const f = (a = @, ...more) => ({ a, more }); data.out ??= f(undefined, 1); data.gold ||= 0; data.stats.hp &&= 8;
    outer: for (const key in data.stats) { switch (key) { case 'hp': continue outer; default: data[key] = @; } }
    """.lines().toList();

    @TempDir
    private Path folder;

    @Test
    void hundredsOfSmallScriptsGiveWhatTheyGiveInNode() throws Exception {
        compare(CONTEXTS.stream()
                .flatMap(context -> EXPRESSIONS.stream()
                        .map(expression -> "function migrate(data) { " + context.replace("@", expression) + " }"))
                .toList());
    }

    /** An engine specialises its code for the numbers that it has seen, so each formula meets integers and fractions in turn. */
    @Test
    void randomArithmeticGivesWhatItGivesInNode() throws Exception {
        Random random = new Random(16);
        compare(Stream.generate(() -> Stream.generate(() -> "data.out.push(String(" + formula(random, 3) + "));")
                        .limit(100)
                        .collect(Collectors.joining("\n")))
                .limit(10)
                .map(body ->
                        "function migrate(data) { data.out = []; for (const e of [2.5, 40.5, 5, 0, -3, 2147483647, 0.5]) { let x = 1; const o = {a: 2, b: e}; "
                                + body + " } }")
                .toList());
    }

    private static String formula(Random random, int depth) {
        List<String> forms = depth == 0
                ? List.of("e", "o.a", "o.b", "x", "3", "2.5", "data.list.length", "data.gold")
                : List.of(
                        "(@ + @)",
                        "(@ - @)",
                        "(@ * @)",
                        "(@ / @)",
                        "(@ % @)",
                        "(- @)",
                        "(@ > 2 ? @ : @)",
                        "Math.round(@)",
                        "(x += @)",
                        "[@, @][1]",
                        "[@, @,][0]",
                        "(([p, q = 1]) => p + q)([@, @])");
        return Pattern.compile("@")
                .matcher(forms.get(random.nextInt(forms.size())))
                .replaceAll(hole -> formula(random, random.nextInt(depth)));
    }

    private void compare(List<String> sources) throws Exception {
        Standin.requireNode();
        JsonObject data = (JsonObject) json(DATA);
        Path program = Fixtures.write(
                folder.resolve("all.js"),
                sources.stream()
                        .map(source -> "{ const data = " + data + "; (" + source
                                + ")(data); console.log(JSON.stringify(data)); }\n")
                        .collect(Collectors.joining()));
        List<String> expected = new ProcessBuilder("node", program.toString())
                .redirectErrorStream(true)
                .start()
                .inputReader(StandardCharsets.UTF_8)
                .lines()
                .toList();
        StepRunner runner = new StepRunner(data, Scalar.ANY, StepsTest.SAVE, new Scripts());

        assertThat(expected).hasSameSizeAs(sources);
        for (int i = 0; i < sources.size(); i++) {
            JsonObject result = runner.forward(
                            new Step(0, 1, new Step.Script("m.js", sources.get(i))), data, new ArrayList<>())
                    .after();
            assertThat(result.sameValue(Json.parse(expected.get(i))))
                    .as("%s%ngave %s%nand in Node %s", sources.get(i), result, expected.get(i))
                    .isTrue();
        }
    }
}
