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
        sees("#proposals", "metadata.renown");
        click("#submit");
        click("#save-project");
        sees("#game-banner", "v3");
        game.edit("Source/Saltmarsh/SailorData.h", "SchemaVersion = 2", "SchemaVersion = 3")
                .edit(
                        "Source/Saltmarsh/SaltmarshCharacter.cpp",
                        "LatestMetadataSchemaVersion = 2",
                        "LatestMetadataSchemaVersion = 3");
        sees("#game-banner", "lacks a migration function");
        game.edit("dendro.json", "\"format\": 2,", "\"format\": 2, \"migratedByDendro\": true,");
        await("the banner to go", () -> stage.getScene().lookup("#game-banner .banner") == null);
        click("#go-project");
        sees("#set-up", "Sailor v3, in ASaltmarshCharacter.Metadata");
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
