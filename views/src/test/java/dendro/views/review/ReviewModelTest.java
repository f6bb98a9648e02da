package dendro.views.review;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.Clash;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import dendro.model.save.Progress;
import dendro.model.workspace.Workspace;
import dendro.views.session.Notices;
import dendro.views.session.Session;
import dendro.views.task.Tasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The review without a window. The test's thread stands in for the JavaFX thread. */
class ReviewModelTest {
    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private final Tasks tasks = new Tasks(posted::add, failure -> {
        throw new AssertionError(failure);
    });
    private Game game;
    private Workspace workspace;
    private Session session;
    private ReviewModel model;

    @BeforeEach
    void open(@TempDir Path temp) {
        game = new Game(temp);
        Stream.of("000", "001", "002", "003")
                .forEach(id -> game.character(
                        id,
                        "{'id':'" + id + "','name':'N" + id
                                + "','metadata':{'schemaVersion':0,'gold':1},'data':{'schemaVersion':0,'containerType':'Bag','maxSlots':2,'entryArray':[{'instanceId':'I"
                                + id + "','itemId':'gem','count':1,'slot':0}]}}"));
        workspace = game.open();
        session = Session.open(workspace, tasks, new Notices());
        session.source().catalog().load(Progress.NONE);
        model = new ReviewModel(session.source(), session.edits(), session.notices());
    }

    @AfterEach
    void close() {
        tasks.close();
    }

    @Test
    void conflictsAreCountedFilteredAndResolvedForASelectionOrAllAtOnce() {
        Stream.of("000", "001", "002", "003").forEach(id -> stage(id, "metadata.gold", "5"));
        Stream.of("001", "002", "003").forEach(id -> game.play(game.characterFile(id), "metadata.gold", "9"));
        reload();
        assertThat(model.counts())
                .isEqualTo(
                        Map.of(ReviewRow.Category.ALL, 4, ReviewRow.Category.READY, 1, ReviewRow.Category.CONFLICT, 3));

        model.search.set("n001");
        awaitIdle();
        model.resolveAll(model.conflicts(List.of()), Clash.Side.MINE);
        model.search.set("");
        reload();
        assertThat(model.conflicts(model.rows().get().subList(1, 3))).hasSize(1);
        model.resolveAll(model.conflicts(List.of()), Clash.Side.THEIRS);
        reload();
        model.push(model.options());
        awaitIdle();

        assertThat(Stream.of("000", "001", "002", "003")
                        .map(id -> game.stored(game.characterFile(id), "metadata.gold")))
                .containsExactly("5", "5", "9", "9");
    }

    @Test
    void rowsThatAreOlderThanTheStageCannotBePushed() {
        stage("000", "metadata.gold", "5");
        reload();
        assertThat(model.state().get()).isEqualTo(ReviewModel.State.CURRENT);

        stage("001", "metadata.gold", "5");
        session.source().refresh();
        awaitIdle();
        model.reload();

        assertThat(model.state().get()).isEqualTo(ReviewModel.State.READING);
    }

    @Test
    void anItemThatAnotherSaveHasIsShownBeforeThePush() {
        stage("000", "data.entryArray[0].instanceId", "'I001'");
        reload();
        List<Problem> problems = new ArrayList<>();
        model.open(model.rows().get().get(0), detail -> problems.addAll(detail.problems()));
        awaitIdle();

        assertThat(model.rows().get().get(0).duplicates()).isTrue();
        assertThat(problems).extracting(Problem::kind).contains(ProblemKind.DUPLICATE_INSTANCE);
    }

    private void stage(String id, String path, String json) {
        workspace.staging().edit(Key.character("", id), Edit.set(JsonPath.parse(path), Fixtures.json(json)));
    }

    private void reload() {
        awaitIdle();
        session.source().refresh();
        awaitIdle();
        model.reload();
        awaitIdle();
    }

    private void awaitIdle() {
        Fixtures.await("the tasks", () -> {
            Stream.generate(posted::poll).takeWhile(Objects::nonNull).forEach(Runnable::run);
            return tasks.isIdle();
        });
    }
}
