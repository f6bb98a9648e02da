package dendro.views.kit;

import dendro.model.realm.PasswordNeeded;
import dendro.model.realm.Passwords;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Opens sources beside the one in the window, as comparing and copying need. Only the last two stay open. */
public final class OtherSources {
    private static final int MOST_OPEN = 2;

    private final Tasks tasks;
    private final Dialogs dialogs;
    private final Settings settings;
    private final Passwords passwords;
    private final Deque<Workspace> open = new ArrayDeque<>();

    public OtherSources(Tasks tasks, Dialogs dialogs, Settings settings, Passwords passwords) {
        this.tasks = tasks;
        this.dialogs = dialogs;
        this.settings = settings;
        this.passwords = passwords;
    }

    public Settings settings() {
        return settings;
    }

    /** Blocks. */
    public Source parse(String typed) {
        return Source.parse(typed, settings, passwords);
    }

    /** Asks for a password if one is needed. */
    public void open(String typed, Consumer<Workspace> opened, Consumer<String> failed) {
        open(() -> parse(typed), opened, failed);
    }

    /** Blocks. */
    public void close() {
        keepOnly(0);
    }

    private void open(Supplier<Source> naming, Consumer<Workspace> opened, Consumer<String> failed) {
        tasks.lane()
                .<Runnable>run(
                        () -> {
                            Source source = naming.get();
                            try {
                                Workspace workspace = Workspace.open(source, null, settings, passwords);
                                keep(workspace);
                                return () -> opened.accept(workspace);
                            } catch (PasswordNeeded needed) {
                                return PasswordForm.prepare(
                                        dialogs, passwords, source, needed, again -> open(again, opened, failed));
                            }
                        },
                        Runnable::run,
                        failed);
    }

    private synchronized void keep(Workspace workspace) {
        open.addLast(workspace);
        keepOnly(MOST_OPEN);
    }

    private synchronized void keepOnly(int most) {
        while (open.size() > most) {
            open.removeFirst().close();
        }
    }
}
