package dendro.model.store.sql;

import dendro.model.DendroException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Fetches the next page while the caller works on this one. It is never more than one ahead, so a walk that is
 * abandoned needs no closing.
 */
final class ReadAhead implements Iterator<List<Row>> {
    /** After a page of this many characters, memory counts for more than time. */
    private static final long LARGE_PAGE = Column.MOST_BYTES / 4;

    private final Iterator<List<Row>> pages;
    private @Nullable FutureTask<List<Row>> ahead;

    ReadAhead(Iterator<List<Row>> pages) {
        this.pages = pages;
    }

    @Override
    public boolean hasNext() {
        return ahead != null || pages.hasNext();
    }

    @Override
    public List<Row> next() {
        List<Row> page = ahead == null ? pages.next() : await(ahead);
        ahead = null;
        if (pages.hasNext() && page.stream().mapToLong(Row::size).sum() < LARGE_PAGE) {
            ahead = new FutureTask<>(pages::next);
            Thread thread = new Thread(ahead, "dendro-read-ahead");
            thread.setDaemon(true);
            thread.start();
        }
        return page;
    }

    private static List<Row> await(FutureTask<List<Row>> page) {
        try {
            return page.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            } else if (e.getCause() instanceof Error failure) {
                throw failure;
            }
            throw new DendroException("Reading the database failed: " + e.getCause(), e);
        }
    }
}
