package dendro.views.kit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CaretPlaceTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            value = {
                "gold 999/xp 12|,/time 5 > gold 1006/xp 12|,/time 6",
                "gold 1006/xp 12|,/time 5 > gold 9/xp 12|,/time 60",
                "a/xp 12|,/time 5 > b/c/d/xp 12|,/time 6",
                "a/b/c/xp 12|,/time 5 > z/xp 12|,/time 6",
                "gold 999/xp 12|,/time 5 > gold 1006/xp 12|,/time 5",
                "xp 12|,/time 5 > xp 12|,/time 600"
            })
    void theCaretStaysInItsValueWhileOtherLinesChange(String before, String after) {
        assertThat(CaretPlace.follow(before.indexOf('|'), text(before), text(after)))
                .isEqualTo(after.indexOf('|'));
    }

    private static String text(String marked) {
        return marked.replace("|", "").replace('/', '\n');
    }
}
