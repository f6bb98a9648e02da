package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PushFilterTest {
    private static PushFilter between(String since, String until) {
        return PushFilter.typed("", "", "", since, until, false, ZoneId.of("Europe/Berlin"));
    }

    @ParameterizedTest
    @CsvSource({
        "2026-01-31,                2026-01-30T23:00:00Z, 2026-01-31T23:00:00Z",
        "2026-03-29,                2026-03-28T23:00:00Z, 2026-03-29T22:00:00Z",
        "' 2026-01-31  18:30 ',     2026-01-31T17:30:00Z, 2026-01-31T17:31:00Z",
        "2026-01-31 18:30:05,       2026-01-31T17:30:05Z, 2026-01-31T17:30:06Z",
        "2026-01-31T18:30:05.25Z,   2026-01-31T18:30:05.25Z, 2026-01-31T18:30:06Z",
        "2026-01-31T18:30-05:00,    2026-01-31T23:30:00Z, 2026-01-31T23:31:00Z"
    })
    void aDateCoversAllOfItsDayMinuteOrSecond(String typed, Instant since, Instant before) {
        assertThat(between(typed, typed))
                .extracting(PushFilter::since, PushFilter::before)
                .containsExactly(since, before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"01/02/2026", "2026-02-30", "2026-01-31 25:00", "yesterday", "+999999999-12-31"})
    void anythingElseIsRefusedWithTheFormThatWorks(String typed) {
        assertThatThrownBy(() -> between(typed, "")).hasMessageContainingAll(typed, "as in 2026-01-31");
    }

    @Test
    void datesInTheWrongOrderAreRefused() {
        assertThatThrownBy(() -> between("2026-02-01", "2026-01-31"))
                .hasMessage("The first date, 2026-02-01, is after the last, 2026-01-31");
    }
}
