package dendro.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dendro.model.fixtures.Game;
import dendro.model.json.Json;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonString;
import dendro.model.save.Progress;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Runs the command line on a game, in this process or in one of its own. */
final class Cli {
    private final Game game;

    record Result(int exit, String out, String err) {
        List<JsonObject> lines() {
            return out.lines().map(line -> (JsonObject) Json.parse(line)).toList();
        }

        /** One member of each JSON line. */
        List<String> each(String member) {
            return lines().stream()
                    .map(line -> line.get(member) instanceof JsonString text
                            ? text.value()
                            : String.valueOf(line.get(member)))
                    .toList();
        }
    }

    Cli(Game game) {
        this.game = game;
    }

    Result raw(String... arguments) {
        return in(game.home(), arguments);
    }

    static Result in(Path home, String... arguments) {
        return piped(new byte[0], home, arguments);
    }

    static Result piped(byte[] input, Path home, String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Dendro.run(
                arguments,
                new Dendro.Streams(
                        new ByteArrayInputStream(input), new PrintWriter(out), new PrintWriter(err), Progress.NONE),
                home,
                (settings, passwords, source, project) -> out.write("window " + source));
        return new Result(exit, out.toString(), err.toString());
    }

    /** The game's folder is the source. */
    Result run(String command, String... arguments) {
        return raw(Stream.concat(Stream.of(command, game.root().toString()), Arrays.stream(arguments))
                .toArray(String[]::new));
    }

    ProcessBuilder process(String command, String... arguments) {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                "dendro.app.Main",
                command,
                game.root().toString()));
        line.addAll(List.of(arguments));
        ProcessBuilder process = new ProcessBuilder(line).redirectErrorStream(true);
        process.environment().put("DENDRO_HOME", game.home().toString());
        return process;
    }

    static Result finish(Process process) throws IOException, InterruptedException {
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), output, "");
    }
}
