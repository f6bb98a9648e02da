package dendro.dist;

import dendro.app.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives a runtime the shared class data that makes the app start quickly. */
final class SharedClasses {
    /** A build may have no display, so what the window loads is taken by name and not from a trial run. */
    private static final Pattern WINDOW =
            Pattern.compile("(dendro|javafx|com/sun/(javafx|glass|prism|marlin|scenario)|atlantafx|org/kordamp)/.*");

    private static final String MAIN = "dendro/dendro.app.Main";
    private static final String ID = "character/000";

    private SharedClasses() {}

    static void dump(Path runtime, List<String> appClasses, Path work) throws IOException, InterruptedException {
        String java = runtime.resolve("bin/java").toString();
        String game = Sample.copy(work.resolve("game")).toString();
        Set<String> names = new LinkedHashSet<>(Files.readAllLines(runtime.resolve("lib/classlist")));
        for (List<String> command : List.of(
                List.of("get", game, ID),
                List.of("ls", game, "--json"),
                List.of("ls", game, "--where", "metadata.purse > 0"),
                List.of("add", game, ID, "metadata.purse", "1", "--apply"))) {
            Path list = work.resolve("loaded.txt");
            ProcessBuilder trial = new ProcessBuilder(Stream.concat(
                            Stream.of(java, "-XX:DumpLoadedClassList=" + list, "--module", MAIN), command.stream())
                    .toList());
            trial.environment().put("DENDRO_HOME", work.resolve("home").toString());
            JdkTools.run(trial);
            Files.readAllLines(list).forEach(line -> names.add(line.replaceFirst(" id: .*", "")));
        }
        appClasses.stream().filter(WINDOW.asMatchPredicate()).forEach(names::add);
        Path all = Files.write(work.resolve("classes.txt"), names);
        JdkTools.run(new ProcessBuilder(java, "-Xshare:dump", "-XX:SharedClassListFile=" + all, "--module", MAIN));
    }
}
