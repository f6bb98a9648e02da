package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.file.OwnFolders;
import dendro.model.home.FormerPaths;
import dendro.model.home.SnapshotFiles;
import dendro.model.home.SnapshotStorage;
import dendro.model.home.StoredSnapshots;
import dendro.model.journal.FileJournal;
import dendro.model.journal.Journal;
import dendro.model.journal.PushHeader;
import dendro.model.live.CharacterEdits;
import dendro.model.live.GameWrites;
import dendro.model.live.Links;
import dendro.model.live.StageEditor;
import dendro.model.plan.StagePushes;
import dendro.model.push.ApprovalRules;
import dendro.model.push.InPlay;
import dendro.model.push.Inbox;
import dendro.model.push.ProductionRules;
import dendro.model.push.PushPolicy;
import dendro.model.push.PushRunner;
import dendro.model.push.PushTarget;
import dendro.model.push.Recovery;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.realm.Connection;
import dendro.model.realm.GameSaving;
import dendro.model.scan.OpenSource;
import dendro.model.team.DemoInbox;
import dendro.model.team.TeamSchema;
import dendro.model.transfer.SaveCopier;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Makes the parts that the classes of one workspace delegate to. What depends on a setting is made anew for each call. */
final class Wiring {
    private final OpenSource source;
    private final Settings settings;
    private final @Nullable Connection connection;
    private final TeamLink teamLink;
    private final boolean interactive;
    private final Runnable flushStage;
    private final Links links;
    private final GameWrites gameWrites = new GameWrites();
    private final Queue<Runnable> unendedPushes = new ConcurrentLinkedQueue<>();
    private final Map<Path, Journal> journals = new ConcurrentHashMap<>();

    /**
     * @param connection null for a folder
     * @param interactive whether a person works in it, so that the lock stops every push and not only the staged ones
     */
    Wiring(
            OpenSource source,
            Settings settings,
            @Nullable Connection connection,
            TeamLink teamLink,
            boolean interactive,
            Runnable flushStage) {
        this.teamLink = teamLink;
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

    /** With what the team says of the realm. Null for a folder. It never waits. */
    @Nullable
    Connection connection() {
        return connection == null ? null : teamLink.applyTo(connection);
    }

    /** Null unless the realm's database has a team. */
    @Nullable
    TeamSchema team() {
        return teamLink.schema();
    }

    void refreshTeam() {
        teamLink.refresh();
    }

    /** Null without a team. The demo has one of its own, in which the user is an admin. It never waits. */
    @Nullable
    TeamRules teamRules() {
        TeamSchema team = team();
        if (team != null) {
            return team.rules();
        } else if (connection == null
                || !connection.isDemo()
                || connection.get(Connection.Part.DATABASE).isEmpty()) {
            return null;
        }
        String user = PushHeader.currentUser();
        return new TeamRules(user, Role.ADMIN, ApprovalRules.NONE, demoInbox(user));
    }

    Inbox demoInbox(String user) {
        return new DemoInbox(
                requireNonNull(requireNonNull(connection).file(Connection.Part.DATABASE))
                        .resolveSibling("proposals"),
                user,
                journal());
    }

    Journal journal() {
        TeamSchema team = team();
        return team != null ? team.journal() : personalJournal();
    }

    /** The one in files, which a team's replaces. */
    Journal personalJournal() {
        return journals.computeIfAbsent(
                settings.journalFolder(),
                folder -> new FileJournal(folder, source.store().identity(), source::newSpool, source.warnings()));
    }

    Recovery recovery() {
        return new Recovery(source.store(), journal(), source.warnings());
    }

    InPlay inPlay() {
        Connection marked = connection();
        return new InPlay(
                source.store(), journal(), settings.quietTime(), marked == null ? GameSaving.UNKNOWN : marked.saving());
    }

    ProductionRules production() {
        Connection marked = connection();
        return marked == null ? ProductionRules.NONE : ProductionRules.of(marked);
    }

    FormerPaths formerPaths() {
        return new FormerPaths(source, settings.journalFolder(), settings.home());
    }

    PushRunner runner() {
        return runner(interactive);
    }

    StagePushes stagePushes() {
        return new StagePushes(source, () -> runner(true), flushStage, unendedPushes);
    }

    StageEditor editor() {
        return new StageEditor(source, links, () -> source.rules().rebase(journal(), source.warnings()));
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

    StoredSnapshots snapshots() {
        TeamSchema team = team();
        if (team != null) {
            return new StoredSnapshots(source, team.snapshots());
        }
        ownFolder("snapshots");
        return new StoredSnapshots(source, personalSnapshots());
    }

    SnapshotStorage personalSnapshots() {
        return new SnapshotFiles(settings.home(), source.store().identity(), source.warnings());
    }

    GameWrites gameWrites() {
        return gameWrites;
    }

    private PushRunner runner(boolean heedsLock) {
        // A team may have been created, or have changed its rules, since the source was opened.
        refreshTeam();
        // A journal in another place may be a team's, with permissions that someone chose.
        if (team() == null && settings.journalFolder().equals(settings.home().resolve("journal"))) {
            ownFolder("journal");
        }
        Journal journal = journal();
        PushPolicy policy = new PushPolicy(
                production(),
                teamRules(),
                heedsLock ? source.stage().lock() : null,
                journal,
                source.store(),
                formerPaths()::withUnfinishedPush);
        return new PushRunner(new PushTarget(
                source,
                source.rules().checker(),
                source.rules().rebase(journal, source.warnings()),
                journal,
                inPlay(),
                policy,
                settings.retention()));
    }
}
