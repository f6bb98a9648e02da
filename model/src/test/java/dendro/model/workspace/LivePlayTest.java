package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.Report;
import dendro.model.check.Status;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Player;
import dendro.model.live.Catalog;
import dendro.model.push.PushOptions;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LivePlayTest extends Bench {
    private static final Duration INTERVAL = Duration.ofMillis(100);

    @BeforeEach
    void shortenTheQuietTime() {
        Settings.in(game.home()).setSafety("", Duration.ofDays(90), Duration.ofMillis(1500));
        workspace = game.open();
    }

    @Test
    void aChangeStagedBeforeALoginIsHeldThenAppliedAfterTheLogoutSave() {
        workspace.staging().edit(ASH, add("metadata.gold", 500));
        Player player = new Player(ash, "metadata.level", INTERVAL);
        try (player) {
            assertThat(outcomes(push(workspace, PushOptions.APPLY.withMessage("Gift"))))
                    .containsExactly(Outcome.HELD);
            assertThat(workspace.pushing().releaseHeld()).isEmpty();
        }

        Fixtures.await(
                "the release", () -> outcomes(workspace.pushing().releaseHeld()).contains(Outcome.WRITTEN));

        assertThat(game.stored(ash, "metadata"))
                .isEqualTo("{'schemaVersion':1,'gold':600,'level':" + player.level() + "}");
        assertThat(workspace.history().pushes()).map(PushRecord::message).containsExactly("Gift");
    }

    @Test
    void aHoldEndsWhenItIsCancelledOrItsSaveIsEditedAgain() {
        workspace.staging().edit(ASH, set("name", "'A'"));
        try (Player player = new Player(ash, "metadata.level", INTERVAL)) {
            push();
            workspace.pushing().cancelHeld(List.of(ASH));
            assertThat(workspace.staging().state().held()).isEmpty();
            push();
            assertThat(workspace.staging().state().held()).containsOnlyKeys(ASH);
            workspace.staging().edit(ASH, set("name", "'B'"));
            assertThat(player.level()).isPositive();
        }

        assertThat(workspace.staging().state().held()).isEmpty();
        assertThat(workspace.staging().changes()).hasSize(1);
    }

    @Test
    void dendrosOwnWriteIsNoSignOfPlay() {
        Settings.in(game.home())
                .setSafety("", Duration.ofDays(90), Duration.ofHours(1).minusMinutes(1));
        workspace = game.open();

        for (int i = 0; i < 3; i++) {
            workspace.staging().edit(ASH, add("metadata.gold", 1));
            assertThat(push()).containsExactly(Outcome.WRITTEN);
        }
    }

    @Test
    void theCatalogMarksASaveInPlayAndNeverShowsItHalfWritten() {
        Catalog catalog = workspace.newCatalog();
        catalog.load(Progress.NONE);
        try (Player player = new Player(ash, "metadata.level", INTERVAL)) {
            Fixtures.await("twelve saves", () -> {
                catalog.poll(Progress.NONE);
                assertThat(catalog.entries().get(0).report().loads()).isTrue();
                assertThat(workspace.staging().inspect(ASH).report().loads()).isTrue();
                return player.level() > 12;
            });
            assertThat(catalog.entries().get(0).inPlay()).isTrue();
        }

        Fixtures.await(
                "quiet",
                () -> catalog.poll(Progress.NONE).play()
                        && !catalog.entries().get(0).inPlay());
    }

    @Test
    void theCatalogPicksUpFilesThatComeGoOrStayBrokenAndAChangedProjectFile() throws IOException {
        Catalog catalog = workspace.newCatalog();
        catalog.load(Progress.NONE);
        game.character("001", "{'metadata':{'schemaVersion':2}}");
        Files.delete(town);
        Fixtures.write(ash, "{");

        Fixtures.await(
                "all three",
                () -> !catalog.poll(Progress.NONE).isEmpty()
                        && catalog.reports().stream()
                                .map(Report::status)
                                .toList()
                                .equals(List.of(Status.UNREADABLE, Status.KICKED)));
        game.project("{'character':{'metadata':{'latest':2}}}");

        assertThat(catalog.poll(Progress.NONE).project()).isTrue();
        assertThat(catalog.reports().get(1).status()).isEqualTo(Status.CURRENT);
    }
}
