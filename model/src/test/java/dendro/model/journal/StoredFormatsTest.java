package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.json.Difference;
import dendro.model.push.PushOptions;
import dendro.model.save.Progress;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as format 1 stored them. Every later release must open them, so they are never made anew. */
class StoredFormatsTest {
    private Path game;
    private Path home;

    @BeforeEach
    void copy(@TempDir Path temp) throws IOException {
        game = Files.createDirectory(temp.resolve("game"));
        home = temp.resolve("home");
        String source = "/" + Folders.nameFor(game.toRealPath().toString()) + "/";
        Fixtures.snapshot(Path.of("src/test/resources/format-1"))
                .forEach((name, hex) -> Fixtures.write(
                        temp.resolve(name.replace("/source/", source)),
                        HexFormat.of().parseHex(hex)));
    }

    @Test
    void theSettingsTheJournalTheStageAndASnapshotOpenWhole() {
        Settings settings = Settings.in(home);
        try (Workspace workspace = Workspace.open(game, null, settings)) {
            workspace.keepStage();
            PushRecord push = workspace.history().pushes().get(0);

            assertThat(settings.quietTime()).isZero();
            assertThat(workspace.staging().changes().get(0).differences())
                    .map(Difference::toString)
                    .containsExactly("name: \"Ash\" -> \"Zoë\"");
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).hasSize(2);
            assertThat(push)
                    .extracting(PushRecord::user, PushRecord::message, PushRecord::saves)
                    .containsExactly("admin", "Gift", 2);

            workspace.history().revert(push.id(), List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);

            assertThat(game.resolve("Characters/000.json"))
                    .hasContent("{\"name\":\"Ash\",\"metadata\":{\"schemaVersion\":0,\"gold\":100}}");
            assertThat(workspace.snapshots().reset("start", Progress.NONE)).isEmpty();
            assertThat(workspace.takeWarnings()).isEmpty();
        }
    }

    @Test
    void settingsWrittenByHandAreReadAndThoseOfANewerReleaseAreRefused() {
        Fixtures.write(home.resolve("settings.json"), "{\"quietSeconds\": 1.5}");
        assertThat(Settings.in(home).quietTime()).hasMillis(1500);

        Fixtures.write(home.resolve("settings.json"), "{\"format\": 2}");
        assertThatThrownBy(() -> Settings.in(home)).hasMessageContaining("newer Dendro");
    }
}
