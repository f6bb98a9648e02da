package dendro.model.migration;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptSyntaxTest {
    private static final String PUSHED =
            "const RATE = 100;\nconst half = (n) => n / 2;\nfunction migrate(data) {\n  data.gold *= RATE;\n}\nfunction revert(data) { data.gold = 0 }\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    data.gold = 0    | data.gold /= RATE                 | true
    function revert  | const N = 1; /* new */ function revert | true
    *= RATE;         | *=RATE /* new */                  | true
    RATE = 100       | RATE = 10                         | false
    n / 2            | n / 3                             | false
    (n) =>           | (m) =>                            | false
    *= RATE          | += RATE                           | false
    migrate(data)    | migrate(save, data)               | false
    function revert  | function function                 | false
    """)
    void onlyANewRevertOrAnAdditionLeavesAScriptMigratingAlike(String old, String now, boolean alike) {
        assertThat(ScriptSyntax.migratesAlike(PUSHED, PUSHED.replace(old, now).replace("\n", "\r\n")))
                .isEqualTo(alike);
    }
}
