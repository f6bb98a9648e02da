package dendro.model.workspace;

import dendro.model.DendroException;
import dendro.model.file.OwnFolders;
import dendro.model.home.FormerPaths;
import dendro.model.home.SnapshotFiles;
import dendro.model.journal.FileJournal;
import dendro.model.journal.Journal;
import dendro.model.live.CharacterEdits;
import dendro.model.live.Links;
import dendro.model.live.StageEditor;
import dendro.model.plan.StagePushes;
import dendro.model.push.InPlay;
import dendro.model.push.ProductionRules;
import dendro.model.push.PushPolicy;
import dendro.model.push.PushRunner;
import dendro.model.push.PushTarget;
import dendro.model.push.Recovery;
import dendro.model.realm.Connection;
import dendro.model.realm.GameSaving;
import dendro.model.scan.OpenSource;
import dendro.model.transfer.SaveCopier;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes the parts that the classes of one workspace delegate to. What depends on a setting is made anew for each call. */
final class Wiring {
    private final OpenSource source;
    private final Settings settings;
    private final @Nullable Connection connection;
    private final boolean interactive;
    private final Runnable flushStage;
    private final Links links;
    private final Map<Path, Journal> journals = new ConcurrentHashMap<>();

    /**
     * @param connection null for a folder
     * @param interactive whether a person works in it, so that the lock stops every push and not only the staged ones
     */
    Wiring(
            OpenSource source,
            Settings settings,
            @Nullable Connection connection,
            boolean interactive,
            Runnable flushStage) {
        this.source = source;
        this.settings = settings;
        this.connection = connection;
        this.interactive = interactive;
        this.flushStage = flushStage;
        links = new Links(source.store());
    }

    OpenSource source() {
        return source;
    }

    Settings settings() {
        return settings;
    }

    Links links() {
        return links;
    }

    Journal journal() {
        return journals.computeIfAbsent(
                settings.journalFolder(),
                folder -> new FileJournal(folder, source.store().identity(), source::newSpool, source.warnings()));
    }

    Recovery recovery() {
        return new Recovery(source.store(), journal(), source.warnings());
    }

    InPlay inPlay() {
        return new InPlay(
                source.store(),
                journal(),
                settings.quietTime(),
                connection == null ? GameSaving.UNKNOWN : connection.saving());
    }

    ProductionRules production() {
        return connection == null ? ProductionRules.NONE : ProductionRules.of(connection);
    }

    FormerPaths formerPaths() {
        return new FormerPaths(source, settings.journalFolder(), settings.home());
    }

    PushRunner runner() {
        return runner(interactive);
    }

    StagePushes stagePushes() {
        return new StagePushes(source, () -> runner(true), flushStage);
    }

    StageEditor editor() {
        return new StageEditor(source, links, () -> source.rules().rebase(journal()));
    }

    CharacterEdits characters() {
        return new CharacterEdits(source, editor());
    }

    SaveCopier copier() {
        return new SaveCopier(source, characters());
    }

    /** A folder in the home folder that is about to get copies of saves. */
    Path ownFolder(String name) {
        Path folder = settings.home().resolve(name);
        try {
            OwnFolders.close(folder);
        } catch (DendroException e) {
            source.warnings().accept(String.valueOf(e.getMessage()));
        }
        return folder;
    }

    SnapshotFiles snapshots() {
        ownFolder("snapshots");
        return new SnapshotFiles(source, settings.home());
    }

    private PushRunner runner(boolean heedsLock) {
        // A journal in another place may be a team's, with permissions that someone chose.
        if (settings.journalFolder().equals(settings.home().resolve("journal"))) {
            ownFolder("journal");
        }
        Journal journal = journal();
        PushPolicy policy = new PushPolicy(
                production(), heedsLock ? source.stage().lock() : null, journal, formerPaths()::withUnfinishedPush);
        return new PushRunner(new PushTarget(
                source,
                source.rules().checker(),
                source.rules().rebase(journal),
                journal,
                inPlay(),
                policy,
                settings.retention()));
    }
}
