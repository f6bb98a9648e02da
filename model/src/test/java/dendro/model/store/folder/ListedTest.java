package dendro.model.store.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListedTest {
    private static final String LETTERS = "019aAzZ_.éЖ街";

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 255, 256, 257, 5_000})
    void theGamesOrderIgnoresCaseFirstAndLosesNoFile(int count) {
        Random random = new Random(count);
        List<String> names = Stream.generate(() -> random.ints(1 + random.nextInt(12), 0, LETTERS.length())
                        .mapToObj(at -> LETTERS.substring(at, at + 1))
                        .collect(Collectors.joining()))
                .limit(count)
                .toList();

        List<ListedFile> sorted = ListedFile.inGameOrder(names.stream()
                .map(name -> new ListedFile(Path.of(""), name, null))
                .toList());

        assertThat(sorted.stream().map(ListedFile::name).toList())
                .isEqualTo(names.stream()
                        .sorted(String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder()))
                        .toList());
    }
}
