package dendro.model.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Studio;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RolesTest extends TeamFixture {
    @ParameterizedTest
    @EnumSource(
            value = Role.class,
            names = {"VIEWER", "PROPOSER"})
    void belowAnAdminNobodyWritesByAnyRouteOfDendros(Role role) {
        studio.withTeam();
        Workspace admin = studio.open(studio.hire("ana", Role.ADMIN));
        admin.snapshots().take("before", List.of(), false, Progress.NONE);
        add(admin, 5, PushOptions.APPLY);
        String pushed = admin.history().pushes().get(0).id();
        String proposed = propose(admin, BulkEdit.Verb.ADD, 1);
        Studio.Person person = studio.hire("ben", role);
        Path blobs = Fixtures.write(temp.resolve("blobs/note.txt"), "kept").getParent();
        Passwords passwords = Passwords.none();
        Connection connection = passwords
                .taking(Connection.EMPTY, Connection.Part.DATABASE, person.address())
                .with(Connection.Part.BLOBS, blobs.toString());
        PushOptions forced = PushOptions.APPLY.withForce(true);
        List<Receipt> receipts = new ArrayList<>();

        try (Workspace ben = Workspace.open(
                new Source.OfRealm(connection),
                studio.game.root().resolve("dendro.json"),
                Settings.in(person.home()),
                passwords)) {
            Change edit = BulkEdit.of(BulkEdit.Verb.SET, JsonPath.parse("metadata.gold"), "1")
                    .applyTo(Change.of(ben.read(FIRST)), ben.checker())
                    .change();
            Change blob = Change.of(ben.find("blob/note.txt").get(0)).withAfter(Kind.BLOB.read(new byte[] {1}));
            receipts.addAll(ben.pushing().push(List.of(edit, blob), forced, Progress.NONE));
            ben.history().revert(pushed, List.of(), forced, receipts::add, Progress.NONE);
            ben.snapshots()
                    .reset(
                            "before",
                            ben.snapshots().plan("before", Progress.NONE),
                            forced,
                            receipts::add,
                            Progress.NONE);

            assertThat(List.<ThrowingCallable>of(
                            () -> add(ben, 1, forced),
                            () -> ben.migrations().run(forced, receipts::add, Progress.NONE),
                            () -> ben.interrupted().resume(pushed, forced, receipts::add, Progress.NONE),
                            () -> ben.interrupted().abandon(pushed),
                            () -> approve(ben, proposed),
                            () -> ben.team().reject(proposed, "No"),
                            () -> deliver(ben, forced),
                            () -> ben.snapshots().delete("before"),
                            () -> ben.teamAdministration().team().deploy(ben.projectFile(), "", true)))
                    .allSatisfy(route -> assertThatThrownBy(route).hasMessageContaining(role.describe(person.login())));
            assertThatThrownBy(() -> ben.teamAdministration().setup().grant(person.login(), Role.ADMIN))
                    .hasMessageContaining("Only the login that created the team");
            assertThat(ben.realm().isLocked()).isEqualTo(role == Role.VIEWER);
        }

        assertThat(receipts).hasSize(8).extracting(Receipt::outcome).containsOnly(Outcome.REFUSED);
        assertThat(studio.gold()).containsOnly(105);
        assertThat(blobs.resolve("note.txt")).hasContent("kept");
    }

    @Test
    void aProposerCanNotWriteBySql() throws SQLException {
        studio.withTeam();
        Studio.Person ben = studio.hire("ben", Role.ADMIN);
        studio.administer(team -> team.setup().grant(ben.login(), Role.PROPOSER));
        propose(studio.open(ben), BulkEdit.Verb.ADD, 1);

        assertThat(List.of(
                        "UPDATE `PlayerCharacter` SET name = 'x'",
                        "DELETE FROM `PersistentItem`",
                        "INSERT INTO `ZoneData` (id) VALUES ('x')",
                        "UPDATE `GameServerProxy` SET data = '{}'",
                        "SELECT password FROM `GameServerProxy`",
                        "UPDATE dendro.proposals SET state = 'approved'",
                        "INSERT INTO dendro.leases (name) VALUES ('source')",
                        "SELECT dendro.begin_push('x', '', 'EDIT', false, null, false, null, null, 0)",
                        "SELECT dendro.deploy('{}', '')",
                        "CREATE TABLE dendro.mine ()"))
                .allSatisfy(statement ->
                        assertThatThrownBy(() -> sql(ben, statement)).hasMessageContaining("permission denied"));
        assertThatThrownBy(() -> sql(ben, "SELECT dendro.add_changes(owner, 0, 0, '{x}', '{x}') FROM dendro.batches"))
                .hasMessageContaining("can't be added to");
        sql(ben, "SELECT name FROM `PlayerCharacter`");
    }

    @Test
    void notEvenAnAdminRewritesHistoryOrTheRulesBySql() {
        studio.rows.run("ALTER DEFAULT PRIVILEGES GRANT ALL ON TABLES TO PUBLIC");
        studio.withTeam();
        Studio.Person ana = studio.hire("ana", Role.ADMIN);
        add(studio.open(ana), 5, PushOptions.APPLY);

        for (String table : studio.rows.select(
                "SELECT tablename FROM pg_tables WHERE schemaname = 'dendro' AND tablename <> 'leases'")) {
            assertThat(List.of(
                            "DELETE FROM dendro." + table,
                            "TRUNCATE dendro." + table,
                            "INSERT INTO dendro." + table + " DEFAULT VALUES"))
                    .allSatisfy(statement ->
                            assertThatThrownBy(() -> sql(ana, statement)).hasMessageContaining("permission denied"));
        }
        assertThat(List.of(
                        "UPDATE dendro.pushes SET author = 'x'",
                        "UPDATE dendro.team SET approve_all = false",
                        "SELECT dendro.remove_push(id) FROM dendro.pushes"))
                .allSatisfy(statement ->
                        assertThatThrownBy(() -> sql(ana, statement)).hasMessageContaining("permission denied"));
    }

    @Test
    void aGrantThatWouldNotHoldChangesNothing() {
        studio.withTeam();
        Studio.Person writers = studio.hire("writers", Role.ADMIN);
        Studio.Person ben = studio.hire("ben");
        studio.rows.run("ALTER ROLE " + ben.login() + " NOINHERIT; GRANT " + writers.login() + " TO " + ben.login());

        assertThatThrownBy(() -> studio.administer(team -> team.setup().grant(ben.login(), Role.PROPOSER)))
                .hasMessageContaining("through the group " + writers.login());
        assertThatThrownBy(() -> studio.administer(
                        team -> team.setup().grant(studio.owner().login(), Role.VIEWER)))
                .hasMessageContaining("always an admin");
        assertThatThrownBy(
                        () -> studio.administer(team -> team.setup().grant("x\"; DROP SCHEMA dendro; --", Role.VIEWER)))
                .hasMessageContaining("has no login");
        assertThat(studio.open(studio.owner()).teamAdministration().team().members())
                .doesNotContainKey(ben.login());
    }

    @Test
    void aLoginWithoutARoleStillChecksSavesButNeverPushesPastTheTeam() {
        Studio.Person old = studio.hire("old");
        studio.rows.run("GRANT ALL ON `PlayerCharacter` TO " + old.login() + "; GRANT USAGE ON SCHEMA "
                + studio.rows.select("SELECT current_schema()").get(0) + " TO " + old.login());
        Workspace openedBefore = studio.open(old);
        studio.withTeam();

        assertThat(add(openedBefore, 5, PushOptions.PREVIEW))
                .extracting(Receipt::outcome)
                .containsOnly(Outcome.PREVIEW);
        assertThatThrownBy(() -> add(openedBefore, 5, PushOptions.APPLY))
                .hasMessageContaining("has no role in this team");
        assertThat(openedBefore.interrupted().recover()).isEmpty();
        assertThat(studio.gold()).containsOnly(100);
    }
}
