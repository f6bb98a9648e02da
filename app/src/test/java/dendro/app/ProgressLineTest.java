package dendro.app;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Fixtures;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    private final StringWriter screen = new StringWriter();
    private final StringWriter file = new StringWriter();

    @Test
    void theBarIsErasedBeforeOutputAndAtTheEnd() {
        try (ProgressLine line =
                new ProgressLine(new PrintWriter(screen), new PrintWriter(screen), stream -> true, Duration.ZERO)) {
            line.update(25, 100);
            Fixtures.await("the bar", () -> screen.toString().contains("25/100"));
            line.out().print("character/000\n");
            line.update(50, 100);
            Fixtures.await("the bar", () -> screen.toString().contains("50/100"));
        }

        assertThat(screen.toString()).containsPattern("\r +\rcharacter/000\n").matches("(?s).*\r +\r");
    }

    @Test
    void outputThatGoesToAFileHasNoTraceOfTheBar() {
        try (ProgressLine line = new ProgressLine(
                new PrintWriter(file),
                new PrintWriter(screen),
                stream -> stream == StandardStreams.ERROR,
                Duration.ZERO)) {
            line.update(25, 100);
            line.out().print("a,b");
            Fixtures.await("the bar", () -> screen.toString().contains("25/100"));
        }

        assertThat(file).hasToString("a,b");
    }

    @Test
    void withoutATerminalThereIsNoBar() {
        try (ProgressLine line =
                new ProgressLine(new PrintWriter(file), new PrintWriter(file), stream -> false, Duration.ZERO)) {
            line.update(25, 100);
            line.err().print("A message\n");
        }

        assertThat(file).hasToString("A message\n");
    }
}
