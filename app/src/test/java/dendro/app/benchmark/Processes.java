package dendro.app.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the processes of the cases, with the home folder of their data. */
final class Processes {
    /** A process that is short of memory may collect garbage for ever instead of failing. */
    private static final int LIMIT_MINUTES = 30;

    private Processes() {}

    /** The process exited with an error, or didn't end. */
    static final class Failure extends RuntimeException {
        Failure(String message) {
            super(message);
        }
    }

    static double seconds(List<String> command, Sources data) {
        if (Case.timesItself(command)) {
            // xvfb-run puts the messages before it.
            List<String> lines = output(command, data).lines().toList();
            return Double.parseDouble(lines.get(lines.size() - 1));
        }
        return run(command, data, Redirect.DISCARD);
    }

    static String output(List<String> command, Sources data) {
        Path output = data.root().resolve("output.txt");
        run(command, data, Redirect.to(output.toFile()));
        try {
            return Files.readString(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double run(List<String> command, Sources data, Redirect output) {
        try {
            Path messages = Files.createDirectories(data.root()).resolve("messages.txt");
            ProcessBuilder builder =
                    new ProcessBuilder(command).redirectOutput(output).redirectError(messages.toFile());
            builder.environment().put("DENDRO_HOME", data.home().toString());
            long start = System.nanoTime();
            Process process = builder.start();
            if (!process.waitFor(LIMIT_MINUTES, TimeUnit.MINUTES)) {
                process.destroyForcibly().waitFor();
                throw new Failure(command + " didn't end in " + LIMIT_MINUTES + " minutes");
            }
            long end = System.nanoTime();
            if (process.exitValue() != 0) {
                throw new Failure(command + " exited with " + process.exitValue() + ":\n" + Files.readString(messages));
            }
            return (end - start) / 1e9;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
