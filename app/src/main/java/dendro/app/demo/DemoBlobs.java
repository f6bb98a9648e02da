package dendro.app.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.AtomicFile;
import dendro.model.file.FileBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;

/** The demo's blob folder: the sample's logbooks for two characters, a guild's roll, and its banner. */
final class DemoBlobs {
    private DemoBlobs() {}

    static Path fill(Path sample) {
        Path blobs = sample.resolve("blobs");
        try (InputStream banner = requireNonNull(DemoBlobs.class.getResourceAsStream("banner.png"))) {
            Path saveGames = sample.resolve("Saved/SaveGames");
            write(
                    blobs.resolve("characters/" + GameServer.CHARACTER + "/logbook.sav"),
                    FileBytes.read(saveGames.resolve("Logbook.sav")));
            write(blobs.resolve("characters/002/logbook.sav"), FileBytes.read(saveGames.resolve("Logbook_Spring.sav")));
            write(
                    blobs.resolve("guilds/netmenders/roll.json"),
                    "{\"motto\":\"No hole too small\",\"dues\":12,\"members\":[\"000\",\"002\"]}".getBytes(UTF_8));
            write(blobs.resolve("guilds/netmenders/banner.png"), banner.readAllBytes());
            return blobs;
        } catch (IOException e) {
            throw DendroException.of("fill", blobs, e);
        }
    }

    private static void write(Path file, byte[] bytes) throws IOException {
        AtomicFile.overwrite(file, bytes);
        Files.setLastModifiedTime(file, FileTime.from(Instant.now().minus(Seed.AGE)));
    }
}
