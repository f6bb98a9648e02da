package dendro.dist;

import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * The JDK modules of the package, and the check that they are enough. The jar sees the whole JDK, so no test of it
 * shows a class that needs one more.
 */
final class JdkModules {
    static final List<String> REQUIRED = List.of(
            "java.desktop",
            "java.logging",
            "java.management",
            "java.naming",
            "java.security.jgss",
            "java.security.sasl",
            "java.sql",
            "java.xml",
            "jdk.charsets",
            "jdk.crypto.ec",
            "jdk.management",
            "jdk.net",
            "jdk.security.auth",
            "jdk.unsupported",
            "jdk.zipfs");

    /** The parts of libraries that Dendro never runs, each with the module that only it needs. */
    private static final Map<String, String> UNUSED = Map.of(

            // JavaFX looks for Flight Recorder, and does without it.
            "com/sun/javafx/logging/jfr/", "jdk.jfr");

    /** A package in a class's name, as a class file spells it. jdeps can't read some of the libraries. */
    private static final Pattern PACKAGE =
            Pattern.compile("(?:javax?|jdk|sun|com|org|netscape)(?:/[a-z][a-z0-9_]*)+(?=/[A-Z])");

    private final Map<String, String> unreadable = new HashMap<>();
    private final Set<String> missing = new TreeSet<>();

    /** A module that is in the runtime only because another needs it still can't be used. */
    JdkModules() {
        ModuleFinder jdk = ModuleFinder.ofSystem();
        Set<String> readable = new TreeSet<>(Set.of("java.base"));
        REQUIRED.forEach(name -> addWithWhatItPassesOn(name, jdk, readable));
        for (ModuleReference module : jdk.findAll()) {
            String name = module.descriptor().name();
            if (!readable.contains(name)) {
                module.descriptor().packages().forEach(each -> unreadable.put(each.replace('.', '/'), name));
            }
        }
    }

    /** @param classFile its bytes, each as one character */
    void note(String name, String classFile) {
        PACKAGE.matcher(classFile).results().forEach(found -> {
            String module = unreadable.get(found.group());
            if (module != null && !isUnused(name, module)) {
                missing.add(name + " needs " + module);
            }
        });
    }

    void requireAll() {
        if (!missing.isEmpty()) {
            throw new IllegalStateException("The package would lack JDK modules. Add them to JdkModules.REQUIRED:\n"
                    + String.join("\n", missing));
        }
    }

    private static boolean isUnused(String name, String module) {
        return UNUSED.entrySet().stream()
                .anyMatch(part -> name.startsWith(part.getKey()) && module.equals(part.getValue()));
    }

    private static void addWithWhatItPassesOn(String name, ModuleFinder jdk, Set<String> readable) {
        readable.add(name);
        for (Requires other : jdk.find(name).orElseThrow().descriptor().requires()) {
            if (other.modifiers().contains(Requires.Modifier.TRANSITIVE)) {
                addWithWhatItPassesOn(other.name(), jdk, readable);
            }
        }
    }
}
