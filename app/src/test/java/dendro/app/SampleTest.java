package dendro.app;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleTest {

    @Test
    void eachScratchCopyIsTheSampleByteForByteAndLeavesEarlierOnesAlone(@TempDir Path temp) {
        Path first = Sample.copy(temp);
        Fixtures.write(first.resolve("dendro.json"), "edited");

        Path second = Sample.copy(temp);

        assertThat(Fixtures.snapshot(second)).isEqualTo(Fixtures.snapshot(Path.of("../sample-data")));
        assertThat(first.resolve("dendro.json")).hasContent("edited");
    }
}
