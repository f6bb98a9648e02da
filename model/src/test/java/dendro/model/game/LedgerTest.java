package dendro.model.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 5_000, 1_000_000})
    void itFindsJustTheRepeatsHoweverMuchItSpills(int inMemory) {
        List<List<Integer>> found = new ArrayList<>();
        try (HashHolders ledger = new HashHolders(inMemory)) {
            IntStream.range(1, 50_000)
                    .forEach(holder ->
                            ledger.add(SaveSummary.hash("", String.format(Locale.ROOT, "%032X", holder)), holder));
            ledger.add(SaveSummary.hash("", "00000000-0000-0000-0000-00000000000a"), 60_000);
            ledger.add(SaveSummary.hash("1.0", String.format(Locale.ROOT, "%032X", 11)), 60_001);

            ledger.repeats((hash, first, again) -> found.add(List.of(first, again)));
        }

        assertThat(found).containsExactly(List.of(10, 60_000));
    }
}
