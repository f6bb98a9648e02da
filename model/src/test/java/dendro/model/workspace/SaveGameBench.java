package dendro.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.binary.BlobContent;
import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.check.Report;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Gvas;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A game whose C++ declares a SaveGame class, and short ways to write, edit and check its slots. */
abstract class SaveGameBench {
    static final String CLASS = "/Script/Tide.TideSave";
    static final String SLOT = "savegame/Slot1";
    static final String HEADER = "Source/Tide/TideSave.h";
    static final Gvas UE = Gvas.UE5_6;
    static final Gvas.Type ITEM = Gvas.struct("/Script/Tide.Item");

    Game game;
    Path slot;

    @BeforeEach
    void makeGame(@TempDir Path temp) {
        game = new Game(temp).file("Tide.uproject", "{}").file(HEADER, """
                UENUM() enum class ERank : uint8 { Deckhand, Mate UMETA(DisplayName = "First mate") };
                USTRUCT() struct FItem { UPROPERTY() FName Id; UPROPERTY() int32 Count = 1; };
                UCLASS() class UTideSave : public USaveGame {
                    UPROPERTY() int32 Version;
                    UPROPERTY(meta = (ClampMax = 9999)) int32 Coins = 25;
                    UPROPERTY() FString Name;
                    UPROPERTY() bool bSeen;
                    UPROPERTY() ERank Rank;
                    UPROPERTY() FVector Spot = FVector(1, 2, 3);
                    UPROPERTY() FItem Hand;
                    UPROPERTY() TArray<FItem> Items;
                    UPROPERTY() TMap<FGuid, int32> Seen;
                    UPROPERTY() TSet<FName> Ports = {TEXT("Quay")};
                    UPROPERTY() TMap<FName, int32> Ammo = {{"Arrow", 10}, {"Bolt", 5}};
                    UPROPERTY() TArray<int32> Rolled = Roll();
                    UPROPERTY() TSubclassOf<AActor> Boat;
                    UPROPERTY() int32 Luck = Roll();
                };
                """);
        slot = game.root().resolve("Saved/SaveGames/Slot1.sav");
    }

    byte[] write(byte[]... properties) {
        return Fixtures.bytes(Fixtures.write(slot, UE.file(CLASS, properties)));
    }

    void assertHolds(byte[]... properties) {
        assertHolds(UE, properties);
    }

    void assertHolds(Gvas engine, byte[]... properties) {
        byte[] wanted = engine.file(CLASS, properties);
        assertThat(BlobContent.ofSaveGame(Fixtures.bytes(slot)).root())
                .isEqualTo(BlobContent.ofSaveGame(wanted).root());
        assertThat(Fixtures.bytes(slot)).isEqualTo(wanted);
    }

    Change change(Workspace workspace, Edit edit) {
        return edit.applyTo(Change.of(workspace.find(SLOT).get(0)), workspace.checker())
                .change();
    }

    Receipt push(Edit edit) {
        try (Workspace workspace = game.open()) {
            return workspace
                    .pushing()
                    .push(List.of(change(workspace, edit)), PushOptions.APPLY, Progress.NONE)
                    .get(0);
        }
    }

    List<Outcome> bulk(BulkEdit.Verb verb, String path, String argument) {
        List<Receipt> receipts = new ArrayList<>();
        game.open()
                .bulk()
                .run(
                        Filter.ALL,
                        BulkEdit.of(verb, JsonPath.parse(path), argument),
                        PushOptions.APPLY,
                        receipts::add,
                        Progress.NONE);
        return Bench.outcomes(receipts);
    }

    Report report() {
        try (Workspace workspace = game.open()) {
            return workspace.checker().check(workspace.find(SLOT).get(0));
        }
    }

    List<String> problems() {
        return report().problems().stream()
                .map(problem -> problem.kind() + " " + problem.path())
                .toList();
    }

    List<Receipt> migrate() {
        List<Receipt> receipts = new ArrayList<>();
        try (Workspace workspace = game.open()) {
            workspace.migrations().run(PushOptions.APPLY, receipts::add, Progress.NONE);
        }
        return receipts;
    }

    List<Outcome> revertLast() {
        List<Receipt> receipts = new ArrayList<>();
        try (Workspace workspace = game.open()) {
            workspace
                    .history()
                    .revert(
                            workspace.history().pushes().get(0).id(),
                            List.of(),
                            PushOptions.APPLY.withForce(true),
                            receipts::add,
                            Progress.NONE);
        }
        return Bench.outcomes(receipts);
    }
}
