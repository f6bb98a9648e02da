package dendro.views.session;

import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Dialogs;
import dendro.views.task.Tasks;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Opens sources beside the one in the window, as comparing and copying need. Each stays open until it is released. */
public final class OtherSources {
    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Settings settings;
    private final Passwords passwords;
    private final Set<Workspace> open = ConcurrentHashMap.newKeySet();

    public OtherSources(Tasks tasks, Dialogs dialogs, Settings settings, Passwords passwords) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.settings = settings;
        this.passwords = passwords;
    }

    public Settings settings() {
        return settings;
    }

    /**
     * Does work on another source in the background. If that needs a password, it asks, and does the work again.
     *
     * @param work gets the source, which it may {@link #open}
     */
    public <T> void use(String typed, Function<Source, T> work, Consumer<T> done, Consumer<String> failed) {
        use(() -> Source.parse(typed, settings, passwords), work, done, failed);
    }

    /** Blocks. Call it inside the work of {@link #use}. */
    public Workspace open(Source source) {
        Workspace workspace = Workspace.open(source, null, settings, passwords);
        open.add(workspace);
        return workspace;
    }

    /** Closes sources that are no longer in use, after the edits that were asked for before. */
    public void release(Collection<Workspace> unused) {
        List<Workspace> closing = unused.stream().filter(open::remove).toList();
        tasks.inOrder(
                () -> {
                    closing.forEach(Workspace::close);
                    return closing;
                },
                closed -> {});
    }

    /** Blocks. */
    public void close() {
        open.forEach(Workspace::close);
        open.clear();
    }

    private <T> void use(Supplier<Source> naming, Function<Source, T> work, Consumer<T> done, Consumer<String> failed) {
        tasks.lane()
                .<Runnable>run(
                        () -> {
                            Source source = naming.get();
                            try {
                                T result = work.apply(source);
                                return () -> done.accept(result);
                            } catch (PasswordNeeded needed) {
                                return PasswordForm.prepare(
                                        dialogs, passwords, source, needed, again -> use(again, work, done, failed));
                            }
                        },
                        Runnable::run,
                        failed);
    }
}
