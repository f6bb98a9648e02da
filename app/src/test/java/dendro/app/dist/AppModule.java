package dendro.app.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The jar with all its libraries as one open module, without the native code of other systems. */
final class AppModule {
    /** Listed by hand, since jdeps can't read these libraries. */
    private static final List<String> REQUIRED = List.of(
            "java.desktop",
            "java.logging",
            "java.management",
            "java.naming",
            "java.security.sasl",
            "java.sql",
            "java.xml",
            "jdk.charsets",
            "jdk.crypto.ec",
            "jdk.net",
            "jdk.security.auth",
            "jdk.unsupported",
            "jdk.zipfs");

    /** The services that a library looks for, and that nothing here provides. */
    private static final List<String> UNPROVIDED = List.of(
            "org.mozilla.javascript.NullabilityDetector",
            "org.mozilla.javascript.config.RhinoPropertiesLoader",
            "org.mozilla.javascript.xml.XMLLoader",
            "com.fasterxml.jackson.databind.Module");

    private static final String SERVICES = "META-INF/services/";

    /** A library's folder of native code for some system, which it names in its own way. */
    private static final Pattern NATIVE =
            Pattern.compile("(?i)(?:org/sqlite/native|com/sun/jna)/(.+)/[^/]+\\.(so|a|dll|dylib|jnilib)");

    private final Path file;
    private final List<String> classes = new ArrayList<>();

    AppModule(Path jar, Path work) throws IOException {
        file = work.resolve("dendro.jar");
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out =
                        new ZipOutputStream(new java.io.BufferedOutputStream(Files.newOutputStream(file)))) {
            out.setLevel(0);
            for (ZipEntry entry : in.stream()
                    .filter(each -> !each.isDirectory() && isWanted(each.getName()))
                    .toList()) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                in.getInputStream(entry).transferTo(out);
                Stream.of(entry.getName())
                        .filter(name -> name.endsWith(".class"))
                        .forEach(name -> classes.add(name.replaceFirst("\\.class$", "")));
            }
            Files.writeString(work.resolve("module-info.java"), descriptor(in));
        }
        Dist.tool("javac", "-nowarn", "--patch-module", "dendro=" + file, "-d", work, work.resolve("module-info.java"));
        Dist.tool("jar", "--update", "--no-compress", "--file", file, "-C", work, "module-info.class");
    }

    Path file() {
        return file;
    }

    /** With slashes, as a class list has them. */
    List<String> classes() {
        return classes;
    }

    private String descriptor(ZipFile jar) throws IOException {
        Set<String> used = new TreeSet<>(UNPROVIDED);
        StringBuilder text = new StringBuilder("open module dendro {\n");
        REQUIRED.forEach(module -> text.append("requires ").append(module).append(";\n"));
        for (ZipEntry entry : jar.stream()
                .filter(each -> each.getName().startsWith(SERVICES) && !each.isDirectory())
                .toList()) {
            String service = entry.getName().substring(SERVICES.length());
            List<String> providers = new String(jar.getInputStream(entry).readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.replaceFirst("#.*", "").strip())
                    .filter(line -> !line.isEmpty())
                    .distinct()
                    .toList();
            // Some are for libraries that aren't here.
            if (classes.contains(service.replace('.', '/'))) {
                used.add(service);
                text.append(
                        ("provides " + service + " with " + String.join(", ", providers) + ";\n").replace('$', '.'));
            }
        }
        used.forEach(service ->
                text.append("uses ").append(service.replace('$', '.')).append(";\n"));
        return text + "}\n";
    }

    private static boolean isWanted(String name) {
        Matcher library = NATIVE.matcher(name);
        if (!library.matches()) {
            return !name.startsWith("META-INF/versions/") && !name.startsWith("META-INF/maven/");
        }
        String system = System.getProperty("os.name").substring(0, 3).replace("Mac", "mac|darwin");
        String processor = System.getProperty("os.arch").replaceFirst("amd64|x86_64", "x86.64");
        return library.group(1).matches("(?i)(" + system + ").*" + processor);
    }
}
