package dendro.app.api;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The promise of docs/library.md. */
class PublicApiTest {
    private static final List<String> CURRENT = new Signatures(new ApiTypes()).lines();
    private static final List<String> RELEASED = read("released.txt");
    private static final List<String> ADDED = read("added.txt");

    @Test
    void everyReleasedSignatureIsStillThereUnchangedAndNotInternal() {
        assertThat(RELEASED).isNotEmpty();
        assertThat(without(RELEASED, CURRENT))
                .as("Released signatures that are gone, changed or @Internal. Restore them: released.txt never changes")
                .isEmpty();
    }

    @Test
    void everyPublicTypeIsListedAsApiOrIsInternal() {
        assertThat(without(without(types(CURRENT.stream()), types(RELEASED.stream())), ADDED))
                .as("New public types. Mark each @Internal, or list it in added.txt to promise it to users")
                .isEmpty();
    }

    @Test
    void everyTypeThatIsListedAsAddedIsApi() {
        assertThat(without(ADDED, types(CURRENT.stream())))
                .as("Types in added.txt that are gone, not public or @Internal")
                .isEmpty();
    }

    private static List<String> types(Stream<String> signatures) {
        return signatures.map(line -> line.replaceFirst(":.*", "")).distinct().toList();
    }

    private static List<String> without(List<String> lines, Collection<String> others) {
        Set<String> known = Set.copyOf(others);
        return lines.stream().filter(line -> !known.contains(line)).toList();
    }

    private static List<String> read(String name) {
        return Fixtures.text(Path.of("src/test/resources/dendro/app/api", name))
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }
}
