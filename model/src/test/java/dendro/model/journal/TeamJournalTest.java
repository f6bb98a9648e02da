package dendro.model.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.fixtures.Studio;
import dendro.model.json.JsonObject;
import dendro.model.push.Role;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.save.Reason;
import dendro.model.save.Unreachable;
import dendro.model.store.realm.RealmStore;
import dendro.model.store.realm.RequiredRoutes;
import dendro.model.team.TeamSchema;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamJournalTest extends JournalContract {
    @TempDir
    Path temp;

    private final List<AutoCloseable> opened = new ArrayList<>();
    private Studio studio;
    private Studio.Person admin;
    private RealmStore store;

    @BeforeEach
    void createTeam() {
        studio = new Studio(temp, 1).withTeam();
        admin = studio.hire("ana", Role.ADMIN);
        Passwords passwords = Passwords.none();
        store = new RealmStore(
                passwords.taking(Connection.EMPTY, Connection.Part.DATABASE, admin.address()),
                passwords,
                Duration.ofSeconds(20),
                RequiredRoutes.CHECKED,
                warning -> {});
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
        // It is null if the test was skipped for lack of PostgreSQL.
        if (studio != null) {
            store.close();
            studio.close();
        }
    }

    @Override
    synchronized Journal open() {
        TeamSchema team = TeamSchema.find(store.teamDatabase(), temp, warning -> {});
        opened.add(team);
        return team.journal();
    }

    @Override
    void prune(Duration retention) {
        studio.rows.run(
                "UPDATE dendro.team SET retention = " + (retention.isZero() ? "NULL" : "interval '1 microsecond'"));
        // A member's own setting has no say.
        open().prune(Duration.ofNanos(1));
    }

    @Test
    void theServerSetsTheAuthorAndTheTime() {
        PushHeader claimed = new PushHeader(
                PushHeader.newId(),
                Instant.EPOCH,
                "someone else",
                "Why",
                Recipe.Kind.EDIT,
                false,
                null,
                false,
                0,
                false,
                false,
                0,
                null,
                PushHeader.Credit.NONE);
        open().begin(claimed, new Recipe(Recipe.Kind.EDIT, JsonObject.EMPTY, List.of()), List.of())
                .close();

        PushHeader stored = open().push(claimed.id());
        assertThat(stored.user()).isEqualTo(admin.login());
        assertThat(stored.time()).isAfter(Instant.now().minusSeconds(600));
    }

    @Test
    void anExpiredLeaseIsTakenOverAndItsFormerHolderCanWriteNoMore() {
        try (Lease stalled = begin(change(ASH, 1, 2))) {
            studio.rows.run("UPDATE dendro.leases SET machine = 'elsewhere'");
            assertThat(open().lease(stalled.header().id())).isNull();
            opened.forEach(team -> ((TeamSchema) team).close());
            studio.rows.run("UPDATE dendro.leases SET expires = now() - interval '1 s'");

            try (Lease next = open().lease(stalled.header().id())) {
                assertThatThrownBy(() -> send(stalled, change(ASH, 1, 2)))
                        .isInstanceOf(Unreachable.class)
                        .hasMessageContaining("taken over");
                assertThat(send(next, change(ASH, 1, 2)).get(0).batch()).isEqualTo(1);
            }
        }
    }

    @Test
    void whatIsWrittenOrFinishedCanNotBeRewrittenThroughTheJournalEither() {
        String id = written(change(ASH, 1, 2));
        JournalEntry entry = open().entries(id).all().get(0);

        try (Lease again = open().lease(id)) {
            again.reopen();
            assertThatThrownBy(() -> again.amend(List.of(entry.with(JournalEntry.State.DROPPED, Reason.NONE, ""))))
                    .hasMessageContaining("is finished");
            assertThatThrownBy(() -> send(again, change(BRYN, 1, 2))).hasMessageContaining("is finished");
            assertThatThrownBy(again::discard).hasMessageContaining("is finished");
        }
        assertThat(open().entries(id).all()).containsExactly(entry);
    }

    @Test
    void theRetentionRecordsWhatItRemoves() {
        String id = written(change(ASH, 1, 2));

        prune(Duration.ofNanos(1));

        assertThat(studio.rows.select("SELECT author, details FROM dendro.events WHERE action = 'retention'"))
                .containsExactly(admin.login() + "|Removed the pushes " + id);
        assertThat(studio.rows.select("SELECT count(*) FROM dendro.changes")).containsExactly("0");
    }

    @Test
    void pagesOfPushesFromOneMomentNeitherSkipNorRepeatAny() {
        studio.rows.run(
                "INSERT INTO dendro.pushes (id, at, author, message, forced, asked_director, finished)"
                        + " SELECT 'p' || n, '2026-01-01 12:00:00.000001Z', 'u' || n % 2, '100% of ' || n, false, false, true FROM generate_series(1, 25) n");
        PushFilter filter = PushFilter.typed("U1", "", "0% OF", "2026-01-01", "2026-01-01", false, ZoneOffset.UTC);
        Journal journal = open();

        List<PushHeader> found = new ArrayList<>(journal.search(filter, List.of(), null, 5));
        found.addAll(journal.search(filter, List.of(), found.get(4), 50));

        assertThat(found).hasSize(13).doesNotHaveDuplicates();
        assertThat(journal.count(filter, List.of())).isEqualTo(13);
    }
}
