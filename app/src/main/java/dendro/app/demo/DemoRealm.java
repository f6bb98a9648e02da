package dendro.app.demo;

import static java.util.Objects.requireNonNull;

import dendro.app.Sample;
import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.file.Folders;
import dendro.model.file.Pause;
import dendro.model.json.JsonPath;
import dendro.model.realm.Connection;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** A running demo realm. Closing it removes its data. */
public final class DemoRealm implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(500);
    private static final int INTERVALS_IN_PLAY = 60;

    /** Well over the usual quiet time, so that a held change gets its turn. */
    private static final int INTERVALS_AWAY = 30;

    private static final int REALM_OFFSET = 10;
    private static final int SIDECAR_OFFSET = 19;

    private final Deque<Runnable> cleanUps = new ArrayDeque<>();
    private final Consumer<String> news;
    private final Connection connection;
    private final Backend backend;
    private final GameServer game;
    private volatile boolean closed;

    private DemoRealm(Path home, int port, Consumer<String> news) {
        this.news = news;
        Path scratch = home.resolve("demo").resolve(UUID.randomUUID().toString().substring(0, 8));
        cleanUps.push(() -> Folders.delete(scratch));
        try {
            Path folder = Sample.copy(scratch);
            Path realmFile = folder.resolve("realm-default-dev.db");
            Path directorFile = folder.resolve("director-dev.db");
            backend = new Backend(realmFile, directorFile);
            cleanUps.push(backend::close);
            Checker checker;
            try (Workspace sample = Workspace.open(folder, null, Settings.in(scratch))) {
                checker = sample.checker();
                Seed.fill(backend, sample);
            }
            Listener realm =
                    listen(port == 0 ? 0 : port + REALM_OFFSET, listener -> RealmService.serve(listener, backend));
            Listener director = listen(port, listener -> DirectorService.serve(listener, backend, realm.address()));
            Listener sidecar =
                    listen(port == 0 ? 0 : port + SIDECAR_OFFSET, listener -> SidecarService.serve(listener, backend));
            game = new GameServer(backend, checker, sidecar.address());
            cleanUps.push(game::close);
            connection = Connection.EMPTY
                    .with(Connection.Part.NAME, "demo")
                    .with(Connection.Part.DIRECTOR, director.address().replace("://", "://admin@"))
                    .with(Connection.Part.DATABASE, realmFile.toString())
                    .with(Connection.Part.DIRECTOR_DATABASE, directorFile.toString())
                    .with(Connection.Part.SIDECARS, Backend.PROXY + "/" + Backend.ZONE + "=" + sidecar.address())
                    .with(Connection.Part.BLOBS, DemoBlobs.fill(folder).toString())
                    .with(Connection.Part.SAVE_INTERVAL, "0.5")
                    .with(Connection.Part.ARCHIVAL_DAYS, "1")
                    .asDemo();
            propose(home);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /**
     * Starts the servers, with no one playing yet.
     *
     * @param port the Director's; 0 for free ones
     * @param news hears what happens in the game
     */
    public static DemoRealm start(Path home, int port, Consumer<String> news) {
        return new DemoRealm(home, port, news);
    }

    /** With every route. */
    public Connection connection() {
        return connection;
    }

    /** Has the player come and go in the background. */
    public void playOn() {
        Thread thread = new Thread(
                () -> {
                    try {
                        for (int interval = 0;
                                !closed;
                                interval = (interval + 1) % (INTERVALS_IN_PLAY + INTERVALS_AWAY)) {
                            if (interval == 0) {
                                join();
                            } else if (interval == INTERVALS_IN_PLAY) {
                                leave();
                            }
                            play();
                            Pause.of(INTERVAL);
                        }
                    } catch (RuntimeException e) {
                        if (!closed) {
                            news.accept("The demo's game server stopped: " + e.getMessage());
                        }
                    }
                },
                "dendro-demo");
        thread.setDaemon(true);
        thread.start();
    }

    public void join() {
        news.accept(game.join());
    }

    /** One save interval: the player earns renown and is saved, a beacon drifts, and what was archived long enough ago goes. */
    public void play() {
        game.play();
        backend.deleteArchived();
    }

    public void leave() {
        String sentence = game.leave();
        if (!sentence.isEmpty()) {
            news.accept(sentence);
        }
    }

    /** Leaves a proposal in the inbox, for a character that the game server doesn't play. */
    private void propose(Path home) {
        Connection database =
                connection.withoutRoutes().with(Connection.Part.DATABASE, connection.get(Connection.Part.DATABASE));
        try (Workspace realm =
                Workspace.open(new Source.OfRealm(database), null, Settings.in(home), Passwords.none())) {
            Change change = BulkEdit.of(BulkEdit.Verb.ADD, JsonPath.parse("metadata.purse"), "250")
                    .applyTo(Change.of(realm.find("character/008").get(0)), realm.checker())
                    .change();
            requireNonNull(realm.team())
                    .proposeToDemo(
                            "support-desk", "Refund 250 coins that the harbor shop charged twice", List.of(change));
        }
    }

    private Listener listen(int port, Consumer<Listener> events) {
        Listener listener = new Listener(port);
        events.accept(listener);
        listener.start();
        cleanUps.push(listener::close);
        return listener;
    }

    @Override
    public synchronized void close() {
        closed = true;
        while (!cleanUps.isEmpty()) {
            cleanUps.pop().run();
        }
    }
}
