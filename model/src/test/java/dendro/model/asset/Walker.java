package dendro.model.asset;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The independent reader of assets, in Python, that Dendro's is judged by. */
public final class Walker {
    private Walker() {}

    public static JsonObject read(Path asset) throws IOException, InterruptedException {
        Process walker = new ProcessBuilder(
                        Fixtures.PYTHON, Fixtures.shared("tools/uasset_walk.py").toString(), asset.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(walker.getInputStream().readAllBytes(), UTF_8);
        assertThat(walker.waitFor()).withFailMessage(output).isZero();
        return (JsonObject) Json.parse(output);
    }

    static List<Path> publicAssets() throws IOException {
        try (Stream<Path> files = Files.walk(Fixtures.shared("data/unreal-binary"))) {
            return files.filter(file -> file.toString().endsWith(".uasset"))
                    .sorted()
                    .toList();
        }
    }
}
