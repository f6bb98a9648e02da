package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.change.Rebase;
import dendro.model.change.Stage;
import dendro.model.check.Checker;
import dendro.model.journal.Journal;
import dendro.model.journal.PushLog;
import dendro.model.push.Assessor;
import dendro.model.push.Gate;
import dendro.model.push.InPlay;
import dendro.model.push.Push;
import dendro.model.realm.Connection;
import dendro.model.save.Key;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.schema.ProjectFile;
import dendro.model.store.realm.RealmStore;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the parts of one workspace share. */
record Core(Store store, Rules rules, Stage stage, Settings settings, Consumer<String> warnings, Runnable flushStage) {

    /** Made anew each time, so that a changed setting takes effect at once. */
    Journal journal() {
        return new Journal(settings.journalFolder(), store.identity(), warnings);
    }

    InPlay inPlay() {
        return new InPlay(store, journal(), settings.quietTime());
    }

    Push.Parts parts(Supplier<Map<Key, String>> unfinished) {
        Rebase rebase = rules.rebase();
        Checker checker = rules.checker();
        Gate gate = gate();
        return new Push.Parts(
                store,
                journal(),
                rebase,
                new Assessor(
                        store,
                        rebase,
                        (change, forced) -> gate.judge(checker, change, forced, false),
                        unfinished,
                        () -> new History(this).takenBack()),
                inPlay(),
                gate);
    }

    /** The deployed project file is read each time, since a deployment changes it. */
    Gate gate() {
        if (!(store instanceof RealmStore realm)) {
            return Gate.NONE;
        }
        Connection connection = realm.connection();
        Path deployed = connection.file(Connection.Part.DEPLOYED_PROJECT);
        return new Gate(
                connection.isProduction() ? connection.name() : null,
                connection.director() != null,
                deployed == null ? null : new Checker(ProjectFile.read(deployed).project()));
    }

    @Nullable
    Save read(Key key) {
        return store.read(List.of(key)).get(key);
    }

    /** Stages changes that replace whole saves, which must not bury an edit. */
    void stageClean(String label, List<Change> changes) {
        for (Change change : changes) {
            if (stage.get(change.key()) != null) {
                throw new DendroException(change.key() + " is dirty. Push or discard its changes first");
            }
        }
        stage.put(label, changes, false);
    }

    void requireCovered(PushLog log, Stream<Key> keys) {
        keys.filter(key -> !store.covers(key)).findFirst().ifPresent(key -> {
            throw new DendroException("Push " + log.id() + " concerns " + key
                    + ", which is outside what is open. Open the whole persistence folder");
        });
    }
}
