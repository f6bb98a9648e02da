package dendro.app;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.Folders;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;

/** The sample game that ships in the jar. */
public final class Sample {
    private static final String RESOURCE = "/dendro/app/sample/dendro.json";

    /** Older than any quiet time, so that no copy looks as if a game had just written it. */
    private static final Duration AGE = Duration.ofHours(2);

    private Sample() {}

    /** Makes a new scratch copy under a folder, and returns it. Earlier copies stay, with their edits and history. */
    public static Path copy(Path parent) {
        Path target = IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> parent.resolve(n == 1 ? "Saltmarsh" : "Saltmarsh-" + n))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow();
        try {
            URI resource = requireNonNull(Sample.class.getResource(RESOURCE)).toURI();
            if (resource.getScheme().equals("jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(resource, Map.of())) {
                    copy(requireNonNull(jar.getPath(RESOURCE).getParent()), target);
                }
            } else {
                copy(requireNonNull(Path.of(resource).getParent()), target);
            }
            return target;
        } catch (IOException e) {
            throw DendroException.of("copy the sample to", target, e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        if (Files.isDirectory(from)) {
            Files.createDirectories(to);
            for (Path child : Folders.children(from)) {
                copy(child, to.resolve(Folders.name(child)));
            }
        } else {
            Files.write(to, Files.readAllBytes(from));
            Files.setLastModifiedTime(to, FileTime.from(Instant.now().minus(AGE)));
        }
    }
}
