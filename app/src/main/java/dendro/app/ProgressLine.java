package dendro.app;

import dendro.model.save.Progress;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.function.IntPredicate;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on the terminal's last line. Whatever is printed through {@link #out} or {@link #err} erases it first. */
final class ProgressLine implements Progress, AutoCloseable {
    private static final Duration SHORT_COMMAND = Duration.ofSeconds(1);
    private static final int WIDTH = 76;
    private static final int MILLIS_BETWEEN_DRAWS = 200;

    private final PrintWriter out;
    private final PrintWriter err;
    private final IntPredicate isTerminal;
    private final long showsAt;
    private boolean outputIsOnScreen;
    private boolean lineIsUnfinished;
    private boolean drawn;
    private boolean closed;
    private @Nullable ProgressBar bar;

    /** @param isTerminal takes a constant of {@link StandardStreams}. It is slow, so a short command never asks. */
    ProgressLine(PrintWriter out, PrintWriter err, IntPredicate isTerminal) {
        this(out, err, isTerminal, SHORT_COMMAND);
    }

    ProgressLine(PrintWriter out, PrintWriter err, IntPredicate isTerminal, Duration delay) {
        this.out = out;
        this.err = err;
        this.isTerminal = isTerminal;
        showsAt = System.nanoTime() + delay.toNanos();
    }

    PrintWriter out() {
        return new PrintWriter(new ErasingWriter(out));
    }

    PrintWriter err() {
        return new PrintWriter(new ErasingWriter(err));
    }

    @Override
    public void update(int done, int total) {
        ProgressBar shown = bar(done, total);
        if (shown != null) {
            shown.maxHint(total).stepTo(done);
        }
    }

    private synchronized @Nullable ProgressBar bar(int done, int total) {
        if (bar == null && !closed && done < total && System.nanoTime() - showsAt >= 0) {
            closed = !isTerminal.test(StandardStreams.ERROR);
            if (!closed) {
                outputIsOnScreen = isTerminal.test(StandardStreams.OUTPUT);
                bar = new ProgressBarBuilder()
                        .setStyle(ProgressBarStyle.ASCII)
                        .setInitialMax(total)
                        .startsFrom(done, Duration.ZERO)
                        .setUpdateIntervalMillis(MILLIS_BETWEEN_DRAWS)
                        .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                        .build();
            }
        }
        return bar;
    }

    private synchronized void draw(String text) {
        if (!closed && !lineIsUnfinished) {
            out.flush();
            err.append('\r').append(text).flush();
            drawn = true;
        }
    }

    private void erase() {
        if (drawn) {
            err.append('\r').append(" ".repeat(WIDTH)).append('\r').flush();
            drawn = false;
        }
    }

    /** The library's thread is left to end with the process: closing the bar would only draw it once more. */
    @Override
    public synchronized void close() {
        closed = true;
        erase();
    }

    private final class ErasingWriter extends Writer {
        private final PrintWriter target;

        ErasingWriter(PrintWriter target) {
            this.target = target;
        }

        @Override
        public void write(char[] text, int start, int length) {
            synchronized (ProgressLine.this) {
                if (length > 0 && (target.equals(err) || outputIsOnScreen)) {
                    erase();
                    lineIsUnfinished = text[start + length - 1] != '\n';
                }
                target.write(text, start, length);
            }
        }

        @Override
        public void flush() {
            target.flush();
        }

        @Override
        public void close() {
            target.close();
        }
    }
}
