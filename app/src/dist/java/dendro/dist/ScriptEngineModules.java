package dendro.dist;

import java.io.File;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** GraalJS, which stays in its own modules: it checks their exports when it starts. */
final class ScriptEngineModules {
    static final String API = "org.graalvm.polyglot";
    static final String LANGUAGE = "org.graalvm.js";

    /** Dendro uses the engine's parser too. */
    static final List<String> EXPORTS = Stream.of("", ".ir", ".ir.visitor")
            .map(part -> "--add-exports=" + LANGUAGE + "/com.oracle.js.parser" + part + "=dendro")
            .toList();

    private final List<String> jars;
    private final Set<String> entries = new HashSet<>();

    ScriptEngineModules(String classPath) throws IOException {
        jars = Stream.of(classPath.split(File.pathSeparator))
                .filter(jar -> jar.contains("graalvm" + File.separator))
                .toList();
        for (String jar : jars) {
            try (ZipFile zip = new ZipFile(jar)) {
                zip.stream().forEach(entry -> entries.add(entry.getName()));
            }
        }
    }

    String path() {
        return String.join(File.pathSeparator, jars);
    }

    /** Whether an entry of Dendro's jar comes from these modules. */
    boolean has(String entry) {
        return entries.contains(entry);
    }
}
