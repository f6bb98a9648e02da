package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.bulk.BulkEdit;
import dendro.model.fixtures.Rows;
import dendro.model.fixtures.Studio;
import dendro.model.json.JsonPath;
import dendro.model.push.ApprovalRules;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.workspace.ProposalReview;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BrokenBarrierException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A studio for each test, and the pushes that most of them need. */
abstract class TeamFixture {
    static final Key FIRST = Key.character("", "c0");

    static final String MIGRATING =
            "{'character':{'metadata':{'struct':'M','latest':1,'migrations':[{'to':1,'step':'script','file':'up.js'}]}},'structs':{'M':{'gold':'int32','title':'string'}}}";

    @TempDir
    Path temp;

    Studio studio;

    @BeforeEach
    void createStudio() {
        studio = new Studio(temp, 3);
    }

    @AfterEach
    void closeStudio() throws SQLException {
        // It is null if the test was skipped for lack of PostgreSQL.
        if (studio != null) {
            studio.close();
        }
    }

    /** Edits every character's gold. */
    static List<Receipt> gold(Workspace workspace, BulkEdit.Verb verb, int amount, PushOptions options) {
        List<Receipt> receipts = new ArrayList<>();
        workspace
                .bulk()
                .run(
                        Filter.parse("kind = character"),
                        BulkEdit.of(verb, JsonPath.parse("metadata.gold"), "" + amount),
                        options,
                        receipts::add,
                        Progress.NONE);
        return receipts;
    }

    static List<Receipt> add(Workspace workspace, int amount, PushOptions options) {
        return gold(workspace, BulkEdit.Verb.ADD, amount, options);
    }

    /** Returns the proposal's id. */
    static String propose(Workspace workspace, BulkEdit.Verb verb, int amount) {
        List<String> ids = new ArrayList<>();
        gold(workspace, verb, amount, PushOptions.PREVIEW.withMessage("Outage").proposing(ids::add));
        return ids.get(0);
    }

    static List<Receipt> approve(Workspace workspace, String id) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.team().approve(id, PushOptions.APPLY, receipts::add, Progress.NONE);
        return receipts;
    }

    static String totals(Workspace workspace, String id) {
        ProposalReview review = workspace.team().review(workspace.team().proposal(id));
        return review.totals(review.rows(Progress.NONE));
    }

    static List<Receipt> deliver(Workspace workspace, PushOptions options) {
        List<Receipt> receipts = new ArrayList<>();
        workspace.team().deliver(options, id -> true, (id, receipt) -> receipts.add(receipt), Progress.NONE);
        return receipts;
    }

    /** Records the project file as it is on disk now. Returns what that changes. */
    static List<String> deploy(Workspace workspace) {
        workspace.reloadProject();
        return workspace.teamAdministration().team().deploy(workspace.projectFile(), "", true);
    }

    /** Runs each on a thread of its own, all at once. Gives their failures' messages. */
    static List<String> atOnce(Runnable... works) {
        CyclicBarrier start = new CyclicBarrier(works.length);
        List<CompletableFuture<String>> running = Stream.of(works)
                .map(work -> CompletableFuture.supplyAsync(
                        () -> {
                            try {
                                start.await();
                                work.run();
                                return "";
                            } catch (DendroException e) {
                                return e.getMessage();
                            } catch (InterruptedException | BrokenBarrierException e) {
                                throw new IllegalStateException(e);
                            }
                        },
                        task -> new Thread(task).start()))
                .toList();
        return running.stream()
                .map(CompletableFuture::join)
                .filter(failure -> !failure.isEmpty())
                .toList();
    }

    static void sql(Studio.Person person, String statement) throws SQLException {
        try (java.sql.Connection connection = Rows.connect(person.address());
                Statement run = connection.createStatement()) {
            run.execute(statement.replace('`', '"'));
        }
    }

    void require(String approval) {
        studio.administer(
                team -> team.setup().change(new TeamSettings(null, null, null, ApprovalRules.parse(approval), null)));
    }
}
