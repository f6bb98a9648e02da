package dendro.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** The jar with its libraries as one open module, without the script engine and the native code of other systems. */
final class AppModule {

    private static final Pattern CLASS_NAME = Pattern.compile("(?:com|org|io)/[\\w/]+");

    private static final String SERVICES = "META-INF/services/";

    /** A library's folder of native code for some system, which it names in its own way. */
    private static final Pattern NATIVE =
            Pattern.compile("(?i)(?:org/sqlite/native|com/sun/jna)/(.+)/[^/]+\\.(so|a|dll|dylib|jnilib)");

    private final Path file;
    private final List<String> classes = new ArrayList<>();
    private final Set<String> mentioned = new TreeSet<>();

    AppModule(Path jar, ScriptEngineModules engine, Path work) throws IOException {
        file = work.resolve("dendro.jar");
        JdkModules modules = new JdkModules();
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.setLevel(0);
            for (ZipEntry entry : in.stream()
                    .filter(each -> !each.isDirectory() && isWanted(each.getName()) && !engine.has(each.getName()))
                    .toList()) {
                out.putNextEntry(new ZipEntry(entry.getName()));
                byte[] bytes = in.getInputStream(entry).readAllBytes();
                out.write(bytes);
                if (entry.getName().endsWith(".class")) {
                    String name = entry.getName().replaceFirst("\\.class$", "");
                    String classFile = new String(bytes, StandardCharsets.ISO_8859_1);
                    classes.add(name);
                    noteServices(classFile);
                    modules.note(name, classFile);
                }
            }
            modules.requireAll();
            Files.writeString(work.resolve("module-info.java"), descriptor(in, engine));
        }
        JdkTools.run(
                "javac",
                "-nowarn",
                "--module-path",
                engine.path(),
                "--patch-module",
                "dendro=" + file,
                "-d",
                work,
                work.resolve("module-info.java"));
        JdkTools.run("jar", "--update", "--no-compress", "--file", file, "-C", work, "module-info.class");
    }

    Path file() {
        return file;
    }

    /** With slashes, as a class list has them. */
    List<String> classes() {
        return classes;
    }

    private String descriptor(ZipFile jar, ScriptEngineModules engine) throws IOException {
        Set<String> used = new TreeSet<>();
        mentioned.stream()
                .filter(classes::contains)
                .map(name -> name.replace('/', '.'))
                .filter(AppModule::isPublicInterface)
                .forEach(used::add);
        StringBuilder text = new StringBuilder("open module dendro {\nrequires " + ScriptEngineModules.API
                + ";\nrequires " + ScriptEngineModules.LANGUAGE + ";\n");
        // For the benchmark, whose probes run on this runtime.
        classes.stream()
                .filter(name -> name.matches("(dendro|javafx)/.*"))
                .map(name -> name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
                .distinct()
                .forEach(name -> text.append("exports ").append(name).append(";\n"));
        JdkModules.REQUIRED.forEach(
                module -> text.append("requires ").append(module).append(";\n"));
        for (ZipEntry entry : jar.stream()
                .filter(each ->
                        each.getName().startsWith(SERVICES) && !each.isDirectory() && !engine.has(each.getName()))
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

    /** A module must declare each service that it looks for, even one that nothing provides. */
    private void noteServices(String classFile) {
        if (classFile.contains("java/util/ServiceLoader")) {
            CLASS_NAME.matcher(classFile).results().forEach(name -> mentioned.add(name.group()));
        }
    }

    private static boolean isPublicInterface(String name) {
        try {
            Class<?> type = Class.forName(name, false, AppModule.class.getClassLoader());
            return type.isInterface() && Modifier.isPublic(type.getModifiers());
        } catch (ClassNotFoundException | LinkageError needsALibraryThatIsntHere) {
            return false;
        }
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
