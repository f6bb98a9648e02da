package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.DIRECTOR;
import static dendro.model.realm.Connection.Part.REALM;
import static dendro.model.realm.Connection.Part.SIDECARS;
import static dendro.model.workspace.Bench.add;
import static dendro.model.workspace.Bench.outcomes;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.fixtures.Relay;
import dendro.model.fixtures.Rows;
import dendro.model.fixtures.Standin;
import dendro.model.json.JsonPath;
import dendro.model.json.JsonString;
import dendro.model.live.Catalog;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Account;
import dendro.model.realm.GlobalVersion;
import dendro.model.realm.Link;
import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Proxy;
import dendro.model.realm.RealmNeeded;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Unreachable;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The Director, the Realm and the sidecar, against the stand-in on the official Socket.IO server. */
class StandinTest extends RealmBench {
    private static final String DOOR = "item/proxy1/town/door";

    private Standin standin;

    private void serve(String... options) throws Exception {
        Game game = new Game(temp)
                .map(
                        "Town",
                        "{'data':{'schemaVersion':0,'n':1},'zoneData':{'schemaVersion':0,'n':1},"
                                + "'persistentItems':[{'id':'door','typeId':'door','transform':{'location':{'x':1}},'data':{'schemaVersion':0,'n':1}}]}");
        Stream.of("000 Ash", "001 Bryn", "002 Cato", "003 Dara")
                .map(text -> text.split(" ", -1))
                .forEach(
                        person -> game.character(
                                person[0],
                                "{'id':'" + person[0] + "','name':'" + person[1] + "','playerId':'p" + person[0]
                                        + "','archivedAt':null,'characterCreatorData':{'schemaVersion':0,'age':20},'metadata':{'schemaVersion':0,'gold':1}}"));
        standin = kept(new Standin(game.root().resolve("Saved/Persistence"), options));
    }

    @Test
    void theDirectorAloneListsOwnCharactersAndFindsPlayersAndProxies() throws Exception {
        serve("--online", "003");
        Realm realm = open(DIRECTOR, standin.director()).realm();
        assertThat(keys())
                .containsExactly(
                        "character/000",
                        "character/001",
                        "character/002",
                        "global/director",
                        "global/realm",
                        "world/proxy1");
        assertThat(value("character/003", "name")).isEqualTo("'Dara'");
        assertThat(realm.online())
                .extracting(Account::nickname, Account::state)
                .containsExactly(tuple("Dara", "in zone town, shard Alpha of proxy1"));
        assertThat(realm.players("ry")).extracting(Account::nickname).containsExactly("Bryn");
        assertThat(realm.search("Dar")).extracting(Save::name).containsExactly("Dara");
        assertThat(realm.proxies())
                .extracting(Proxy::name, Proxy::zones)
                .containsExactly(tuple("Overworld", List.of("town", "mines")));
        assertThatThrownBy(() -> workspace.find("character/Dara")).hasMessageContaining("Did you mean character/003");
        assertThatThrownBy(() -> workspace.find(DOOR)).hasMessageContaining("add a sidecar");
        assertThatThrownBy(() -> open(DIRECTOR, standin.director(), REALM, "Other"))
                .isInstanceOf(RealmNeeded.class)
                .hasMessageContaining("Default");
    }

    @Test
    void theApiWritesWhatItAllowsAndSaysWhatToAddForTheRest() throws Exception {
        serve();
        open(DIRECTOR, standin.director());
        assertReceipt(push("character/000", set("metadata.gold", "2")), Outcome.REFUSED, "Add the realm's database");
        assertReceipt(push("character/003", set("name", "'X'")), Outcome.REFUSED, "own characters");
        assertReceipt(push("world/proxy1", set("data.n", "2")), Outcome.REFUSED, "sidecar");
        assertReceipt(
                push("character/000", set("characterCreatorData.age", "9007199254740993")), Outcome.REFUSED, "round");
        stage("character/000", set("name", "'Ёж'"));
        workspace.characters().setArchived(Key.character("", "000"), true);
        assertThat(outcomes(pushStaged())).containsExactly(Outcome.WRITTEN);
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        assertThat(standin.written(4))
                .containsExactly(
                        "client {'playerId':'player-admin','characterId':'000','name':'Ёж'}",
                        "archive {'id':'player-admin','characterId':'000','archived':true}",
                        "client {'playerId':'player-admin','characterId':'000','name':'Ash'}",
                        "archive {'id':'player-admin','characterId':'000','archived':false}");
    }

    @Test
    void aPushToGlobalDataPublishesAVersionWithItsMessage() throws Exception {
        serve();
        open(DIRECTOR, standin.director());
        assertReceipt(
                push("global/realm", set("data.xpMultiplier", "2"), PushOptions.APPLY.withMessage("Double XP")),
                Outcome.WRITTEN,
                "");
        assertThat(revertLast()).containsExactly(Outcome.WRITTEN);
        List<GlobalVersion> versions = workspace.realm().versions(Realm.REALM_DATA);
        assertThat(versions)
                .extracting(version ->
                        version.id() + " " + JsonPath.of("xpMultiplier").get(version.data()))
                .containsExactly("1 1", "2 2", "3 1");
        assertThat(versions.get(1).description()).isEqualTo("Double XP");
    }

    @Test
    void aSidecarPushIsASyncAndAnUpdateAndAnotherClientSeesItLive() throws Exception {
        serve();
        assertThatThrownBy(() -> open(SIDECARS, standin.sidecar().replace("town", "mines")))
                .hasMessageContaining("has the items of zone town");
        Workspace watcher = open(DIRECTOR, standin.director(), SIDECARS, standin.sidecar());
        open(DIRECTOR, standin.director(), SIDECARS, standin.sidecar());
        assertThat(keys()).endsWith("world/proxy1", "zone/proxy1/town", DOOR);
        stage(DOOR, set("transform.location.x", "5"));
        stage("world/proxy1", set("data.n", "2"));
        stage("zone/proxy1/town", set("data.n", "3"));
        assertThat(pushStaged())
                .hasSize(3)
                .allSatisfy(receipt -> assertReceipt(receipt, Outcome.WRITTEN, "can't confirm that the game applied"));
        assertThat(standin.written(2))
                .containsExactly(
                        "batch {'items':[{'id':'proxy','data':{'schemaVersion':0,'n':2}},{'id':'zone','data':{'schemaVersion':0,'n':3}},{'id':'door','movement':{'transform':{'location':{'x':5}}}}]}",
                        "update-zone {'data':{'schemaVersion':0,'n':2},'zoneData':{'schemaVersion':0,'n':3},'persistentItems':[{'id':'door','typeId':'door','transform':{'location':{'x':5}}}]}");
        Fixtures.await(
                "the move",
                () -> watcher.find(DOOR)
                        .get(0)
                        .value(JsonPath.parse("transform.location.x"))
                        .toString()
                        .equals("5"));
        assertThat(revertLast()).hasSize(3).containsOnly(Outcome.WRITTEN);
        assertThat(value(DOOR, "transform.location.x") + value("world/proxy1", "data.n"))
                .isEqualTo("11");
        assertReceipt(push(DOOR, set("destroyed", "true")), Outcome.REFUSED, "Add the realm's database");
    }

    @Test
    void aSilentCharacterWhomTheDirectorSaysIsPlayingIsHeldUntilTheyLeave() throws Exception {
        serve("--online", "003");
        Rows rows = rows(Rows.Engine.SQLITE)
                .insert(
                        "PlayerCharacter",
                        "{'id':'003','name':'Dara','playerId':'p003','metadata':{'schemaVersion':0,'gold':1}}");
        open(DIRECTOR, standin.director(), DATABASE, rows.address());
        stage("character/003", add("metadata.gold", 5));
        assertReceipt(pushStaged().get(0), Outcome.HELD, "in zone town, shard Alpha");
        assertThat(workspace.pushing().releaseHeld()).isEmpty();
        standin.close();
        assertThat(workspace.pushing().releaseHeld()).isEmpty();
        assertReceipt(push("character/000", add("metadata.gold", 5)), Outcome.FAILED, "can't tell who is playing");
        assertReceipt(
                push("character/000", add("metadata.gold", 5), PushOptions.APPLY.withServersStopped(true)),
                Outcome.WRITTEN,
                "");
        standin.start();
        assertThat(outcomes(workspace.pushing().releaseHeld())).containsExactly(Outcome.WRITTEN);
        assertThat(rows.stored("003", "metadata.gold") + " " + rows.stored("000", "metadata.gold"))
                .isEqualTo("6 105");
    }

    @Test
    void aWaitForAPlayerWhomTheDirectorNamesCanBeCancelled() throws Exception {
        serve("--online", "003");
        Rows rows = rows(Rows.Engine.SQLITE)
                .insert("PlayerCharacter", ASH.replace("000", "003").replace("'p'", "'p003'"));
        open(DIRECTOR, standin.director(), DATABASE, rows.address());
        AtomicInteger rounds = new AtomicInteger();
        Progress impatient = new Progress() {
            @Override
            public void update(int done, int total) {
                rounds.incrementAndGet();
            }

            @Override
            public boolean cancelled() {
                return rounds.get() > 1;
            }
        };

        assertThatThrownBy(() -> workspace
                        .pushing()
                        .push(
                                List.of(change("character/003", add("metadata.gold", 5))),
                                PushOptions.APPLY.withWait(true),
                                impatient))
                .isInstanceOf(CancellationException.class);
        assertThat(rows.stored("003", "metadata.gold")).isEqualTo("100");
    }

    @Test
    void aDroppedAcknowledgementIsDecidedByAReadAndNeverSentAgain() throws Exception {
        serve("--drop-ack", "realm:characters:set:client");
        setPatience(3);
        open(DIRECTOR, standin.director());
        assertReceipt(
                push("character/000", add("characterCreatorData.age", 1)),
                Outcome.WRITTEN,
                "didn't answer realm:characters:set:client within 3 s");
        assertThat(value("character/000", "characterCreatorData.age")).isEqualTo("21");
        assertThat(standin.written(1)).hasSize(1);
    }

    @Test
    void aRestartInMidPushLeavesItUnknownUntilAReadCanTell() throws Exception {
        serve("--drop-ack", "realm:characters:set:client");
        open(DIRECTOR, standin.director());
        CompletableFuture<Void> crash = CompletableFuture.runAsync(() -> {
            standin.written(1);
            standin.close();
        });
        assertReceipt(
                push("character/000", add("characterCreatorData.age", 1)), Outcome.UNKNOWN, "closed the connection");
        crash.join();
        standin.start();
        PushRecord broken = workspace.interrupted().recover().get(0);
        assertThat(broken.progress()).isEqualTo("0 saves written, 1 not written");
        assertReceipt(push("character/000", add("characterCreatorData.age", 1)), Outcome.REFUSED, "unfinished");
        List<Receipt> resumed = new ArrayList<>();
        workspace.interrupted().resume(broken.id(), PushOptions.APPLY, resumed::add, Progress.NONE);
        assertThat(outcomes(resumed)).containsExactly(Outcome.WRITTEN);
        assertThat(value("character/000", "characterCreatorData.age")).isEqualTo("21");
    }

    @Test
    void aLostConnectionShowsKeepsTheListAndRecoversByItself() throws Exception {
        serve();
        workspace = kept(Workspace.openDespiteErrors(
                new Source.OfRealm(connection(DIRECTOR, standin.director(), SIDECARS, standin.sidecar())),
                null,
                settings(),
                passwords));
        Catalog catalog = workspace.newCatalog();
        catalog.load(Progress.NONE);
        standin.close();
        Fixtures.await("the outage", () -> workspace.realm().links().stream().noneMatch(Link::up));
        assertThat(catalog.poll(Progress.NONE).isEmpty()).isTrue();
        assertThat(catalog.entries()).hasSize(8);
        standin.start();
        Fixtures.await("the new login", () -> workspace.realm().links().stream().allMatch(Link::up));
        assertReceipt(push("character/001", set("name", "'Back'")), Outcome.WRITTEN, "");
    }

    @Test
    void aWrongPasswordAClosedPortASilentServerAndMissingTlsEachSaySo() throws Exception {
        serve();
        assertThatThrownBy(() -> open(DIRECTOR, standin.director().replace(":standin", "")))
                .isInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("needs a password");
        assertThatThrownBy(() -> open(DIRECTOR, standin.director().replace("standin", "hunter2")))
                .isInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("Invalid username or password")
                .hasMessageNotContaining("hunter2");
        int closed = Relay.freePort();
        assertThatThrownBy(() -> open(DIRECTOR, "ws://admin:x@127.0.0.1:" + closed))
                .isInstanceOf(Unreachable.class)
                .hasMessageContaining("nothing is listening");
        assertThatThrownBy(() -> open(DIRECTOR, standin.director().replace("ws:", "wss:")))
                .hasMessageContaining("TLS");
        Relay relay = kept(new Relay(standin.port()));
        relay.silence();
        setPatience(1);
        assertThatThrownBy(() -> open(DIRECTOR, "ws://admin:x@127.0.0.1:" + relay.port()))
                .isInstanceOf(Unreachable.class)
                .hasMessageContaining("didn't answer within 1 s");
        assertThat(settings()
                        .connections()
                        .test(
                                connection(
                                        DIRECTOR,
                                        "ws://admin:x@127.0.0.1:" + closed,
                                        DATABASE,
                                        rows(Rows.Engine.SQLITE).address()),
                                passwords))
                .extracting(Link::up)
                .containsExactly(false, true);
    }

    @Test
    void itemsThatPassMaxPayloadTogetherGoInSeveralMessagesAndOneThatDoesAloneIsRefused() throws Exception {
        serve();
        open(SIDECARS, standin.sidecar());
        Edit large = Edit.set(JsonPath.parse("data.text"), new JsonString("x".repeat(600_000)));
        Stream.of(DOOR, "zone/proxy1/town").forEach(key -> stage(key, large));

        assertThat(pushStaged()).extracting(Receipt::outcome).containsExactly(Outcome.WRITTEN, Outcome.WRITTEN);
        assertReceipt(
                push(DOOR, Edit.set(JsonPath.parse("data.more"), new JsonString("x".repeat(600_000)))),
                Outcome.REFUSED,
                "1,000,000 bytes");
    }

    @Test
    void aRealmThatDropsCreatorDataIsNamedAsTheCauseAndNothingElseIsWritten() throws Exception {
        serve("--lock-creator-data");
        open(DIRECTOR, standin.director());

        assertReceipt(
                push("character/000", set("name", "'X'").then(set("characterCreatorData.age", "21"))),
                Outcome.FAILED,
                "set to ignore changes to characterCreatorData");
        assertThat(value("character/000", "name")).isEqualTo("'Ash'");
        assertThat(workspace.interrupted().list()).isEmpty();
    }
}
