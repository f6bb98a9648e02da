package dendro.views.shell;

import org.junit.jupiter.api.Test;

class ProjectScreenTest extends Window {
    @Test
    void aRenameInAHeaderShowsAsABannerWhoseFixUpdatesTheProjectFile() {
        openSample();
        select("Maren Tidewell");

        game.edit("Source/Saltmarsh/SailorData.h", "Renown", "Fame");
        sees("#game-banner", "Sailor.fame");
        sees("#verdict", "may lose data");
        click("#game-banner", "Update dendro.json…");
        click("#submit");

        await("the banner to go", () -> stage.getScene().lookup("#game-banner .banner") == null);
        sees("#problems", "Add a step: rename to fame");
        click("#go-project");
        sees("#set-up", "Sailor v2, in ASaltmarshCharacter.Metadata");
        tab("Types");
        click("#types", "Bag");
        sees("#type-detail", "array<Stack>");
    }

    @Test
    void aDoubleClickOnRevertDoesNotPressWhatTheNextScreenHasThere() {
        openSample();
        edit("purse", "1");
        pushAll();
        click("#go-history");

        doubleClickOn(find("#revert-push", "Revert push"));

        sees("#review-list", "revert");
        awaitIdle();
        sees("#review", "Review 1 change");
    }
}
