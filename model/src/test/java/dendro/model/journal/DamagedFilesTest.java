package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Fuzz;
import dendro.model.fixtures.Gzip;
import dendro.model.json.Json;
import dendro.model.push.PushOptions;
import dendro.model.realm.Connection;
import dendro.model.save.Progress;
import dendro.model.stored.ChangeFile;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dendro's own files, after a failing disk, a sync tool or a hand has been at them. */
class DamagedFilesTest {
    @TempDir
    Path temp;

    @Test
    void whicheverFileIsDamagedEachUseOfItWorksOrSaysWhy() {
        Fuzz.run(30, random -> {
            StoredCopy copy =
                    new StoredCopy(Fuzz.oneOf(List.of("format-1", "format-1/bulk", "format-2"), random), temp);
            damage(Fuzz.oneOf(copy.files(), random), random);

            Fuzz.assertWorksOrExplains(() -> use(copy));
        });
    }

    private static void damage(Path file, Random random) throws IOException {
        if (random.nextInt(8) == 0) {
            byte[] bytes = Fixtures.bytes(file);
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
            Fixtures.write(file, random.nextBoolean() ? bytes : Arrays.copyOf(bytes, random.nextInt(bytes.length)));
        } else if (!file.toString().endsWith(".gz")) {
            Fixtures.write(file, damaged(Fixtures.text(file), random));
        } else {
            String content = Gzip.read(file);
            MatchResult line = Fuzz.oneOf(
                    Pattern.compile("\\{\"(format|release|verb)\".*")
                            .matcher(content)
                            .results()
                            .toList(),
                    random);
            Gzip.write(
                    file,
                    content.substring(0, line.start()) + damaged(line.group(), random) + content.substring(line.end()));
        }
    }

    private static String damaged(String json, Random random) {
        return random.nextInt(4) == 0
                ? Fuzz.text(json, random)
                : Fuzz.tree(Json.parse(json), random).toString();
    }

    private static void use(StoredCopy copy) {
        Settings settings = Settings.in(copy.home);
        settings.queries();
        Fuzz.assertWorksOrExplains(() -> settings.connections().list().forEach(Connection::warnings));
        try (Workspace workspace = Workspace.open(copy.game, null, settings)) {
            workspace.keepStage();
            workspace.staging().changes().forEach(Change::differences);
            workspace.snapshots().list();
            Fuzz.assertWorksOrExplains(() -> workspace.snapshots().reset("start", Progress.NONE));
            for (PushRecord push : workspace.interrupted().recover()) {
                Fuzz.assertWorksOrExplains(() ->
                        workspace.interrupted().resume(push.id(), PushOptions.PREVIEW, receipt -> {}, Progress.NONE));
            }
            for (PushRecord push : workspace.history().pushes()) {
                workspace.history().revert(push.id(), List.of(), PushOptions.PREVIEW, receipt -> {}, Progress.NONE);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "7\n", "{\"kind\":\"PET\"}\n", "{\"kind\":\"ITEM\",\"afterBytes\":4294967295}\n"})
    void aSnapshotWithADamagedLineIsRefusedAndNotTakenForAShorterOne(String line) throws IOException {
        Path snapshot = new StoredCopy("format-1", temp).file(".snapshot.gz");
        Gzip.write(snapshot, Gzip.read(snapshot).replaceFirst("\n", "\n" + line));

        assertThatThrownBy(() -> ChangeFile.read(snapshot, change -> change))
                .isInstanceOf(DendroException.class)
                .hasMessageStartingWith(snapshot + " is damaged");
    }

    @Test
    void aStageWithADamagedHoldRestoresNothingAndStaysOnDisk() throws IOException {
        StoredCopy copy = new StoredCopy("format-1", temp);
        Path stage = copy.file(".stage.gz");
        Gzip.write(stage, Gzip.read(stage).replace("\"held\":[", "\"held\":[{}"));

        try (Workspace workspace = Workspace.open(copy.game, null, Settings.in(copy.home))) {
            workspace.keepStage();
            assertThat(workspace.staging().changes()).isEmpty();
            assertThat(workspace.takeWarnings()).singleElement().asString().contains("could not be restored");
        }
        assertThat(stage).exists();
    }

    @Test
    void aFormatThatNoNumberHoldsIsStillANewerOne() {
        Fixtures.write(temp.resolve("settings.json"), "{\"format\": 18446744073709551617}");

        assertThatThrownBy(() -> Settings.in(temp)).hasMessageContaining("newer version of Dendro");
    }
}
