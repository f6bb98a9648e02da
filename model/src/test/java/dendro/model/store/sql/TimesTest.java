package dendro.model.store.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimesTest {
    @ParameterizedTest
    @CsvSource({
        "0, 1970-01-01T00:00:00.000Z",
        "-1, 1969-12-31T23:59:59.999Z",
        "2026-03-01 12:00:00, 2026-03-01T12:00:00.000Z",
        "2026-03-01 12:00:07.5+00, 2026-03-01T12:00:07.500Z",
        "2026-03-01T00:10:00.012345678+02:00, 2026-02-28T22:10:00.012Z",
        "2026-03-01 12:00:00.25 -0130, 2026-03-01T13:30:00.250Z",
        "0026-03-01T12:00:00.999Z, 0026-03-01T12:00:00.999Z"
    })
    void everyStoredFormReadsAsUtcWithMilliseconds(String cell, String iso) {
        assertThat(Times.iso(Times.parse(cell))).isEqualTo(iso);
    }

    @ParameterizedTest
    @CsvSource({
        "1767225600000, 1500",
        "2026-03-01 12:00:00, 1970-01-01 00:00:01.500",
        "2026-03-01T12:00:00.123456Z, 1970-01-01T00:00:01.500Z",
        "2026-03-01 12:00:00 -03:30, 1970-01-01 00:00:01.500 +00:00"
    })
    void aNewTimeTakesTheFormOfAnotherInUtc(String example, String cell) {
        assertThat(Times.cell(Instant.ofEpochMilli(1500), "datetime", example)).hasToString(cell);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "-",
                "soon",
                "1234567890123456",
                "2026-03-01 12:00",
                "2026-03-01 12:00:00.",
                "2026-03-01 12:00:00 ",
                "2026-03-01 12:00:00.0123456789",
                "2026-03-01 12:00:00+1",
                "2026-03-01 12:00:00Zulu",
                "٢026-03-01 12:00:00",
                "2026-02-30 12:00:00",
                "2026-03-01 24:00:00",
                "2026-03-01 12:00:00+25"
            })
    void otherTextIsNoTime(String cell) {
        assertThat(Times.parse(cell)).isNull();
    }
}
