package dendro.model.migration;

/** A thread with the large stack that a script gets. Work that calls scripts from one saves handing each call over. */
public final class ScriptThread extends Thread {
    private static final long STACK_BYTES = 16L << 20;

    public ScriptThread(Runnable work, String name) {
        super(null, work, name, STACK_BYTES);
        setDaemon(true);
    }
}
