package dendro.model.team;

import dendro.model.DendroException;
import dendro.model.journal.PushHeader;
import dendro.model.save.Unreachable;
import dendro.model.store.sql.SqlRow;
import dendro.model.store.sql.TeamDatabase;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Named locks that several machines share. One ends when it is released, when its process is known to be dead, or when
 * it hasn't been renewed for a while. Ending too early is safe: each write checks in its transaction that its leases stand.
 */
final class Leases implements AutoCloseable {
    private static final String EXPIRY = "clock_timestamp() + interval '15 s'";
    private static final int RENEWAL_SECONDS = 3;

    private final TeamDatabase database;
    private final Set<String> held = ConcurrentHashMap.newKeySet();
    /** Those that may still be in the table, because the database was away when they ended. */
    private final Set<String> unreleased = ConcurrentHashMap.newKeySet();

    private final ScheduledExecutorService renewals = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "dendro-leases");
        thread.setDaemon(true);
        return thread;
    });
    private @Nullable Future<?> renewing;
    private @Nullable String machine;

    Leases(TeamDatabase database) {
        this.database = database;
    }

    /** Returns the lease's token, or null while someone else has it. */
    @Nullable
    String tryTake(String name) {
        releaseLeftOvers();
        String token = UUID.randomUUID().toString();
        try {
            if (!insert(name, token) && !(endIfAbandoned(name, token) && insert(name, token))) {
                return null;
            }
        } catch (Unreachable e) {
            unreleased.add(token);
            throw e;
        }
        held.add(token);
        return token;
    }

    /** It never fails: a lease that can't be released now is released later, or expires. */
    void release(String token) {
        held.remove(token);
        unreleased.add(token);
        try {
            releaseLeftOvers();
        } catch (DendroException e) {
            System.getLogger("dendro").log(System.Logger.Level.DEBUG, "A lease is left to expire", e);
        }
    }

    /** Waits until every transaction that has checked a lease has ended. */
    void awaitTransactions(String token) {
        database.rows("SELECT 1 FROM dendro.leases WHERE token = ? FOR UPDATE", token);
    }

    @Override
    public void close() {
        renewals.shutdownNow();
    }

    private boolean insert(String name, String token) {
        return !database.rows(
                        "INSERT INTO dendro.leases VALUES (?, ?, ?, ?, " + EXPIRY
                                + ") ON CONFLICT DO NOTHING RETURNING 1",
                        name,
                        token,
                        start(),
                        ProcessHandle.current().pid())
                .isEmpty();
    }

    /** Returns whether the lease is free now. It may be this try's own, if the answer to its insert was lost. */
    private boolean endIfAbandoned(String name, String ownToken) {
        for (SqlRow holder : database.rows(
                "SELECT token, machine, pid, expires < clock_timestamp() FROM dendro.leases WHERE name = ?", name)) {
            boolean dead = !start().isEmpty()
                    && holder.text(1).equals(start())
                    && ProcessHandle.of(holder.number(2)).isEmpty();
            if (!dead && !holder.flag(3) && !holder.text(0).equals(ownToken)) {
                return false;
            }
            database.rows("DELETE FROM dendro.leases WHERE token = ?", holder.text(0));
        }
        return true;
    }

    private void releaseLeftOvers() {
        for (String token : List.copyOf(unreleased)) {
            database.rows("DELETE FROM dendro.leases WHERE token = ?", token);
            unreleased.remove(token);
        }
    }

    /** Starts the renewals if they aren't running. Returns what tells this machine and user from others, or nothing. */
    private synchronized String start() {
        if (renewing == null) {
            renewing = renewals.scheduleWithFixedDelay(this::renew, RENEWAL_SECONDS, RENEWAL_SECONDS, TimeUnit.SECONDS);
        }
        if (machine == null) {
            try {
                machine = PushHeader.currentUser() + "@"
                        + InetAddress.getLocalHost().getHostName();
            } catch (UnknownHostException leasesThenOnlyExpire) {
                machine = "";
            }
        }
        return machine;
    }

    private void renew() {
        try {
            releaseLeftOvers();
            if (!held.isEmpty()) {
                database.rows("UPDATE dendro.leases SET expires = " + EXPIRY + " WHERE token = ANY (?)", (Object)
                        held.toArray(String[]::new));
            }
        } catch (DendroException e) {
            // The push that has the lease reports the outage, at its next write.
            System.getLogger("dendro").log(System.Logger.Level.DEBUG, "A lease could not be renewed", e);
        }
    }
}
