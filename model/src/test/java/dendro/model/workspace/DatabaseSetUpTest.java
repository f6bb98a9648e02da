package dendro.model.workspace;

import static dendro.model.realm.Connection.Part.DATABASE;
import static dendro.model.realm.Connection.Part.ENVIRONMENT;
import static dendro.model.realm.Connection.Part.NAME;
import static dendro.model.workspace.Bench.set;
import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.check.Verdict;
import dendro.model.file.Folders;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Rows;
import dendro.model.live.Catalog;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Databases as Redwood's users have them: behind PgBouncer, with two schemas, with few rights, and replaced at each start. */
class DatabaseSetUpTest extends RealmBench {
    private static final String ASH_KEY = "character/000";

    @Test
    void behindPgBouncerInTransactionModeTwoClientsReadPushAndRevert() throws Exception {
        String pooled = System.getenv("DENDRO_TEST_PGBOUNCER");
        Fixtures.require(pooled != null, "PgBouncer: install it, and run .ci/postgres mvn verify");
        Rows rows = kept(Rows.generated(Rows.Engine.POSTGRES, temp.resolve("game"), "--clean", "--characters", "600"));
        List<String> before = rows.select("SELECT id, metadata FROM `PlayerCharacter` ORDER BY id");
        for (int client = 0; client < 2; client++) {
            open(DATABASE, pooled + rows.address().replaceFirst(".*\\?", "?") + "&pgbouncer=true");
            for (int read = 0; read < 8; read++) {
                assertThat(workspace.find(ASH_KEY)).hasSize(1);
            }
            assertThat(migrate(PushOptions.APPLY))
                    .hasSizeGreaterThan(300)
                    .extracting(Receipt::outcome)
                    .containsOnly(Outcome.WRITTEN);
            assertThat(revertLast()).containsOnly(Outcome.WRITTEN);
        }
        assertThat(rows.select("SELECT id, metadata FROM `PlayerCharacter` ORDER BY id"))
                .isEqualTo(before);
    }

    @Test
    void aBareUrlFindsBothSchemasAndSharesItsHistoryAndItsMarkWithTheFullOne() throws Exception {
        Rows server = kept(new Rows(Rows.Engine.POSTGRES, temp));
        String name = "d" + UUID.randomUUID().toString().replace("-", "");
        server.run("CREATE DATABASE " + name);
        opened.push(() -> server.run("DROP DATABASE " + name + " WITH (FORCE)"));
        String bare = server.address().replaceFirst("/[^/]*$", "/" + name);
        try (java.sql.Connection direct = Rows.connect(bare);
                Statement statement = direct.createStatement()) {
            statement.execute("""
    CREATE SCHEMA realm; CREATE SCHEMA director;
    CREATE TABLE realm."PlayerCharacter" (id text PRIMARY KEY, name text);
    CREATE TABLE director."PlayerIdentity" (id text PRIMARY KEY, nickname text, data jsonb);
    INSERT INTO realm."PlayerCharacter" VALUES ('000', 'Ash');
    INSERT INTO director."PlayerIdentity" VALUES ('p', 'Gull', '{"schemaVersion":0,"gems":1}')""");
        }
        open(DATABASE, bare);
        assertThat(keys()).containsExactly(ASH_KEY, "player/p");
        assertReceipt(push("player/p", set("data.gems", "2")), Outcome.WRITTEN, "only when the player joins");

        assertThat(open(DATABASE, bare + "?schema=realm").history().pushes()).hasSize(1);
        settings()
                .connections()
                .save(connection(NAME, "live", ENVIRONMENT, "production", DATABASE, bare + "?schema=realm"));
        assertThat(settings().connections().marked(connection(DATABASE, bare)).isProduction())
                .isTrue();
    }

    @Test
    void aRoleThatMayOnlyReadLearnsSoOnConnectingAndCanStillPreview() {
        Rows rows = rows(Rows.Engine.POSTGRES);
        String schema = rows.address().replaceFirst(".*=", "");
        String role = "r" + schema;
        rows.run("CREATE ROLE " + role + " LOGIN PASSWORD 'reads'")
                .run("GRANT USAGE ON SCHEMA " + schema + " TO " + role)
                .run("GRANT SELECT ON ALL TABLES IN SCHEMA " + schema + " TO " + role);
        opened.push(() -> rows.run("DROP OWNED BY " + role).run("DROP ROLE " + role));
        Realm realm = open(DATABASE, rows.address().replaceFirst("//[^@]*@", "//" + role + ":reads@"))
                .realm();

        realm.setLocked(false);
        assertThat(realm.isLocked()).isTrue();
        assertThat(realm.readOnly(workspace.find(ASH_KEY).get(0), "metadata"))
                .contains(role + " may not update PlayerCharacter");
        assertReceipt(push(ASH_KEY, set("name", "'X'"), PushOptions.PREVIEW), Outcome.PREVIEW, "");
        assertThat(push(ASH_KEY, set("name", "'X'")).reason()).isEqualTo(Reason.NO_RIGHT);
        assertThat(workspace.history().pushes()).isEmpty();
    }

    @Test
    void aReplacedSqliteFileIsNoticedAndNeverHeldOpen() throws Exception {
        Path file = Path.of(rows(Rows.Engine.SQLITE).address());
        opened.pop().close();
        Catalog catalog = open(DATABASE, "file:" + file + "?connection_limit=1").newCatalog();
        catalog.load(Progress.NONE);
        Path descriptors = Path.of("/proc/self/fd");
        for (Path descriptor : Folders.children(descriptors)) {
            assertThat(descriptor.toFile().getCanonicalPath())
                    .isNotEqualTo(file.toRealPath().toString());
        }

        Path next;
        try (Rows fresh = new Rows(Rows.Engine.SQLITE, temp.resolve("next"))
                .withTables()
                .insert("PlayerCharacter", "{'id':'7','name':'Bryn','playerId':'p'}")) {
            next = Path.of(fresh.address());
        }
        Files.move(next, file, StandardCopyOption.REPLACE_EXISTING);
        catalog.poll(Progress.NONE);

        assertThat(catalog.lists(Key.character("", "7"))).isTrue();
        assertThat(keys()).contains("character/7").doesNotContain(ASH_KEY);
        assertThat(workspace.takeWarnings()).singleElement().asString().contains("was replaced");
    }

    @Test
    void playerDataIsOffUnlessTheProjectListsItAndThenAWrongValueIsRefused() {
        Rows rows = rows(Rows.Engine.SQLITE)
                .insert(
                        "PlayerIdentity",
                        "{'id':'p','nickname':'Gull','passwordHash':'h','data':{'schemaVersion':3,'gems':1}}");
        Path project = Fixtures.write(temp.resolve("game/dendro.json"), "{}");
        open(DATABASE, rows.address());
        assertThat(workspace
                        .checker()
                        .check(workspace.find("player/p").get(0))
                        .field("data")
                        .verdict())
                .isEqualTo(Verdict.IGNORED);

        Fixtures.write(project, "{\"player\":{\"latest\":2}}");
        open(DATABASE, rows.address());
        assertThat(workspace.checker().check(workspace.find("player/p").get(0)).sentence())
                .contains("the player can't join");
        assertReceipt(push("player/p", set("data.schemaVersion", "2")), Outcome.WRITTEN, "");
        assertReceipt(push("player/p", set("data.schemaVersion", "9")), Outcome.REFUSED, "no longer load");
        assertReceipt(push("player/p", set("nickname", "'X'")), Outcome.REFUSED, "doesn't change it");
        assertThat(rows.select("SELECT passwordHash FROM PlayerIdentity"))
                .singleElement()
                .asString()
                .contains("h");
    }
}
