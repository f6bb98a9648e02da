package dendro.views.session;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.edit.Edit;
import dendro.model.fixtures.Fixtures;
import dendro.model.fixtures.Game;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import dendro.views.task.TestThread;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the sample, open without a window. The test's thread stands in for the JavaFX thread. */
public abstract class SampleSession {
    protected static final Key MAREN = Key.character("", "000");
    protected static final Key OSRIC = Key.character("", "001");
    protected static final Key PIP = Key.character("", "003");
    protected static final Key JORY = Key.character("", "008");

    protected final TestThread ui = new TestThread();
    protected final Notices notices = new Notices();
    protected Game game;
    protected Workspace workspace;
    protected Session session;
    protected SourceState source;
    protected Selection selection;
    protected Edits edits;
    protected Navigation navigation;

    @BeforeEach
    final void openSample(@TempDir Path temp) {
        game = new Game(temp);
        Fixtures.sample(game.root());
        Settings.in(game.home()).setSafety("", Duration.ofDays(90), Duration.ZERO);
        workspace = game.open();
        session = Session.open(workspace, ui.tasks, notices);
        source = session.source();
        selection = session.selection();
        edits = session.edits();
        navigation = session.navigation();
        source.catalog().load(Progress.NONE);
        source.setLoading(false);
        source.refresh();
        ui.awaitIdle();
    }

    @AfterEach
    final void closeSample() {
        ui.close();
        workspace.close();
    }

    /** Does something as a user would, and waits for all that follows from it. */
    protected void after(Runnable action) {
        action.run();
        ui.awaitIdle();
    }

    protected Inspection select(Key key) {
        after(() -> navigation.show(key));
        return selection.inspection().get();
    }

    protected void stage(Key key, String path, String json) {
        after(() -> edits.run(open -> open.staging().edit(key, Edit.set(JsonPath.parse(path), Fixtures.json(json)))));
    }

    protected void pushAll() {
        after(() -> edits.job(
                "Pushing",
                progress -> edits.push(
                        sink -> workspace.pushing().pushStaged(stagedKeys(), PushOptions.APPLY, sink, progress)),
                counts -> assertThat(counts.allSucceeded()).isTrue()));
    }

    protected List<Key> stagedKeys() {
        return source.stage().get().changes().stream().map(Change::key).toList();
    }

    /** A value with the staged changes, as compact JSON with single quotes. */
    protected String staged(Key key, String path) {
        return String.valueOf(JsonPath.parse(path)
                        .get(workspace.staging().inspect(key).save().root()))
                .replace('"', '\'');
    }

    protected String stored(Key key, String path) {
        return game.stored(game.characterFile(key.id()), path);
    }

    protected List<String> noticeTexts() {
        return notices.shown().stream().map(Notices.Notice::text).toList();
    }
}
