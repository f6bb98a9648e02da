package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.BLOBS;
import static dendro.model.realm.Connection.Part.BLOB_ENDPOINT;
import static dendro.model.realm.Connection.Part.BLOB_REGION;
import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.DEPLOYED_PROJECT;
import static dendro.model.realm.Connection.Part.ENVIRONMENT;
import static dendro.model.realm.Connection.Part.NAME;
import static dendro.model.realm.Connection.Part.SAVE_INTERVAL;
import static dendro.model.workspace.Bench.add;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.check.Report;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Gvas;
import dendro.model.fixtures.Rows;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Connection;
import dendro.model.realm.FoundConnection;
import dendro.model.realm.Login;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A realm's blobs: what they show as, whose they are, and what production asks of them. */
class BlobsTest extends RealmBench {
    private static final Gvas UE = Gvas.UE5_6;
    private static final String JOURNAL = "blob/characters/000/journal.sav";
    private static final PushOptions CONFIRMED =
            PushOptions.APPLY.withMessage("why").withConfirmation("live");

    private Rows rows;
    private Path blobs;

    @BeforeEach
    void fill() {
        rows = rows(Rows.Engine.SQLITE);
        blobs = temp.resolve("blobs");
        Fixtures.write(
                blobs.resolve("characters/000/journal.sav"), UE.file("/Script/Game.Journal", UE.integer("Gold", 1)));
        Fixtures.write(
                blobs.resolve("portraits/000_small.png"), new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10});
        Fixtures.write(blobs.resolve("characters/0001/notes"), "plain");
        Fixtures.write(blobs.resolve("scores.json"), "[ 1, 2 ]");
    }

    private void openLive(Object... more) {
        open(Stream.concat(
                        Stream.of(
                                NAME,
                                "live",
                                ENVIRONMENT,
                                "production",
                                DATABASE,
                                rows.address(),
                                BLOBS,
                                blobs,
                                SAVE_INTERVAL,
                                "30"),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void aBlobShowsAsWhatItHoldsAndJsonKeepsItsText() {
        open(DATABASE, rows.address(), BLOBS, blobs);
        List<Report> reports = new ArrayList<>();
        workspace.check(reports::add, Progress.NONE);
        assertThat(reports)
                .filteredOn(report -> report.key().kind() == Kind.BLOB)
                .allMatch(Report::loads)
                .extracting(Report::title)
                .containsExactly("unchecked", "opaque", "image", "JSON");
        assertReceipt(push("blob/scores.json", set("value[1]", "7")), Outcome.WRITTEN, "");
        assertThat(blobs.resolve("scores.json")).hasContent("[ 1, 7 ]");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(blobs.resolve("scores.json")).hasContent("[ 1, 2 ]");
    }

    @Test
    void aBlobIsHeldWhileItsCharacterIsInPlay() {
        openLive();
        rows.run("UPDATE PlayerCharacter SET updatedAt = " + System.currentTimeMillis());
        assertReceipt(push(JOURNAL, add("data.Gold", 1), CONFIRMED), Outcome.HELD, "belongs to character/000");
        assertReceipt(push("blob/scores.json", set("value[0]", "7"), CONFIRMED), Outcome.WRITTEN, "");
        rows.run("UPDATE PlayerCharacter SET updatedAt = 1000");
        assertReceipt(push(JOURNAL, add("data.Gold", 1), CONFIRMED), Outcome.WRITTEN, "");
    }

    @Test
    void aCopyOfACharacterTakesItsBlobsAlongUnderItsNewIdAndIsRevertedWhole() {
        Workspace from = open(DATABASE, rows.address(), BLOBS, blobs);
        Rows other = kept(new Rows(Rows.Engine.SQLITE, temp.resolve("staging"))).withTables();
        Path otherBlobs = temp.resolve("staging/blobs");
        Workspace into = open(DATABASE, other.address(), BLOBS, otherBlobs);
        SaveCopy copy = SaveCopy.of(
                from,
                Key.character("", "000"),
                false,
                new SaveCopy.Place(new Source.OfRealm(into.realm().connection()), -1, "character/abc"),
                () -> into);
        assertThat(copy.push(PushOptions.APPLY))
                .extracting(receipt -> receipt.key() + " " + receipt.outcome())
                .containsExactlyInAnyOrder(
                        "character/abc written",
                        "blob/characters/abc/journal.sav written",
                        "blob/portraits/abc_small.png written");
        assertThat(revertLast()).containsOnly(Outcome.WRITTEN).hasSize(3);
        assertThat(Fixtures.snapshot(otherBlobs)).isEmpty();
    }

    @Test
    void aCopyIntoAProjectTakesTheSaveGamesAndNamesWhatItLeavesOut() {
        Workspace from = open(DATABASE, rows.address(), BLOBS, blobs);
        Game game = new Game(temp.resolve("local")).character("000", "{'id':'000','name':'Local'}");
        SaveCopy copy = SaveCopy.of(
                from,
                Key.character("", "000"),
                false,
                new SaveCopy.Place(new Source.OfFolder(game.root()), -1, null),
                () -> kept(game.open()));
        assertThat(copy.effect()).contains("with 1 blob", "leaves out blob/portraits/000_small.png");
        assertThat(Bench.outcomes(copy.push(PushOptions.APPLY))).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
        assertThat(game.root().resolve("Saved/SaveGames/characters/001/journal.sav"))
                .hasSameBinaryContentAs(blobs.resolve("characters/000/journal.sav"));
    }

    @Test
    void productionMigratesASaveGameOnlyOnceTheDeployedBuildHasItsSteps() {
        Game game = new Game(temp)
                .project(
                        "{'saveGames':{'Journal':{'migrations':[{'to':1,'step':'rename','path':'Gold','newName':'Coins'}]}}}");
        openLive();
        assertThat(migrate(CONFIRMED)).extracting(Receipt::reason).containsExactly(Reason.DEPLOYED_UNKNOWN);
        openLive(DEPLOYED_PROJECT, Fixtures.write(temp.resolve("deployed.json"), "{}"));
        assertThat(migrate(CONFIRMED.withForce(true)))
                .extracting(Receipt::reason)
                .containsExactly(Reason.ABOVE_DEPLOYED);
        openLive(DEPLOYED_PROJECT, game.root().resolve("dendro.json"));
        assertThat(Bench.outcomes(migrate(CONFIRMED))).containsExactly(Outcome.WRITTEN);
        assertThat(value(JOURNAL, "data")).isEqualTo("{'Coins':1}");
    }

    @Test
    void theBackendsConfigurationFillsInTheBucketAndKeepsItsSecretOutOfTheConnection() {
        Path config = Fixtures.write(temp.resolve("backend/config.yaml"), """
                realm:
                  instances:
                    default:
                      persistence:
                        blobs:
                          provider: s3
                          s3:
                            bucket: redwood-blobs
                            connection:
                              endpoint: http://127.0.0.1:8333
                              region: eu-west-1
                              credentials: {accessKeyId: AKEY, secretAccessKey: hunter2}
                """);
        Connection found =
                FoundConnection.from(config.toString(), "", passwords).connection();
        assertThat(Stream.of(BLOBS, BLOB_ENDPOINT, BLOB_REGION).map(found::get))
                .containsExactly("s3://redwood-blobs", "http://AKEY@127.0.0.1:8333", "eu-west-1");
        assertThat(passwords.find(Login.of(found, BLOB_ENDPOINT))).isEqualTo("hunter2");
        assertThat(found.toJson().toString()).doesNotContain("hunter2");
        assertThatThrownBy(() -> open(DATABASE, rows.address(), BLOBS, "s3://redwood-blobs"))
                .hasMessageContaining("needs its S3 endpoint");
    }
}
