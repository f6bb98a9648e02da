package dendro.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;

/**
 * A second JVM for the commands that only read a whole source. With the default options, compiling takes as long as
 * such a scan itself, and a jar can't name other options. A command that writes never runs here, so that killing the
 * process that was started stops its writes at once.
 */
final class ScanJvm {
    private static final Set<String> SCANS = Set.of("check", "ls", "migrate");
    private static final String FIRST_PID = "dendro.firstPid";
    private static final long YOUNG_BYTES = 48L << 20;

    /** Any other option means that the user has set up this JVM, as for a debugger, and wants it used. */
    private static final Pattern PASSED_ON = Pattern.compile("-(Xmx|Xss|D)[ !#-~]+");

    private ScanJvm() {}

    static boolean isThisOne() {
        return Long.getLong(FIRST_PID) != null;
    }

    /** In the second JVM: returns the arguments as they were typed, and sees to it that it ends with the first. */
    @SuppressWarnings("FutureReturnValueIgnored") // Exiting has no result.
    static String[] enter(String[] encoded) {
        ProcessHandle.of(Long.getLong(FIRST_PID))
                .map(ProcessHandle::onExit)
                .orElse(CompletableFuture.completedFuture(null))
                .thenRun(() -> System.exit(1));
        String[] arguments = new String[encoded.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = URLDecoder.decode(encoded[i], UTF_8);
        }
        return arguments;
    }

    static boolean suits(String[] arguments) {
        // Java can't list its options in a working folder whose name it can't decode.
        return isScan(arguments)
                && System.getProperty("user.dir").indexOf(0xfffd) < 0
                && takesOptions(options())
                && Files.isExecutable(java());
    }

    static boolean isScan(String[] arguments) {
        for (String argument : arguments) {
            // A second process has none of this one's descriptors, such as that of a shell's <(...).
            if (argument.startsWith("--apply") || argument.contains("/fd/")) {
                return false;
            }
        }
        return arguments.length > 1 && SCANS.contains(arguments[0]);
    }

    static boolean takesOptions(List<String> options) {
        for (String option : options) {
            if (!PASSED_ON.matcher(option).matches()) {
                return false;
            }
        }
        return true;
    }

    /** Returns the command's exit code. */
    static int run(String[] arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(java().toString()));
        command.add("-D" + FIRST_PID + "=" + ProcessHandle.current().pid());
        command.addAll(CompilerOptions.ALL);
        command.addAll(List.of("-XX:-UsePerfData", "-XX:+UseSerialGC"));
        command.add("-Xmn" + Math.min(YOUNG_BYTES, Runtime.getRuntime().maxMemory() / 4));
        command.addAll(options());
        Module module = Main.class.getModule();
        command.addAll(
                module.isNamed()
                        ? List.of("--module", module.getName() + "/" + Main.class.getName())
                        : List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        for (String argument : arguments) {
            // Encoded, an argument survives any locale, and Windows' quoting and wildcards.
            command.add(URLEncoder.encode(argument, UTF_8).replace("*", "%2A"));
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        // What these held is among the options by now.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process scan = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(scan::destroy));
        return scan.waitFor();
    }

    private static List<String> options() {
        List<String> options =
                new ArrayList<>(ManagementFactory.getRuntimeMXBean().getInputArguments());
        options.removeAll(CompilerOptions.ALL);
        options.remove("-Djdk.module.main=" + Main.class.getModule().getName());
        return options;
    }

    private static Path java() {

        return Path.of(System.getProperty("java.home"), "bin", WindowsConsole.isHere() ? "java.exe" : "java");
    }
}
