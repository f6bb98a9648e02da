package dendro.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Spelling;
import dendro.model.Words;
import dendro.model.file.Folders;
import dendro.model.home.Log;
import dendro.model.json.JsonPath;
import dendro.model.query.Filter;
import dendro.model.realm.Passwords;
import dendro.model.realm.RealmNeeded;
import dendro.model.realm.Url;
import dendro.model.save.Progress;
import dendro.model.save.Unreachable;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The top command, which opens the window. */
@Command(
        name = "dendro",
        description =
                "Inspects, edits and migrates the saves of Unreal games built on Redwood. With no command, opens the window.",
        footer = {
            "",
            "Examples:",
            "  dendro MyGame",
            "  dendro check MyGame",
            "  dendro ls realm-default-dev.db --where 'metadata.level >= 10'",
            "",
            "Exit 0: success. 1: a save fails to load, or a change could not be made.",
            "2: bad usage, a bad project file, or a source that can't be opened."
        })
public final class Dendro implements Callable<Integer> {
    static final int OK = 0;
    public static final int FAILED = 1;
    public static final int UNUSABLE = 2;

    private final Streams streams;
    private final Path home;
    private final WindowOpener window;
    private final Passwords passwords = Passwords.ofSystem();

    @Spec
    @SuppressWarnings("NullAway.Init")
    private CommandSpec spec;

    @Parameters(
            arity = "0..1",
            paramLabel = "SOURCE",
            description = "A folder, database, Director or @connection to open in the window.")
    private @Nullable String source;

    @CommandLine.ArgGroup(validate = false, heading = "%nFor a realm:%n")
    private RealmOptions realm = new RealmOptions();

    @Option(names = "--project", paramLabel = "FILE", description = "The dendro.json to use.")
    private @Nullable Path project;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            description = "Shows the version.")
    private boolean showsVersion;

    /** Shows the window, and returns once it is closed. */
    public interface WindowOpener {
        void open(Settings settings, Passwords passwords, @Nullable Source source, @Nullable Path projectFile);
    }

    /** The standard streams, and where long work shows how far it has come. */
    public record Streams(InputStream in, PrintWriter out, PrintWriter err, Progress progress) {}

    private Dendro(Streams streams, Path home, WindowOpener window) {
        this.streams = streams;
        this.home = home;
        this.window = window;
    }

    /** Runs one command line and returns its exit code. */
    public static int run(String[] typed, Streams streams, Path home, WindowOpener window) {
        PrintWriter out = streams.out();
        PrintWriter err = streams.err();
        String[] arguments = typed.length > 0 && typed[0].equals("help")
                ? Stream.concat(Stream.of(typed).skip(1).limit(1), Stream.of("--help"))
                        .toArray(String[]::new)
                : typed;
        Terminal terminal = new Terminal(streams, false);
        try {
            if (Arrays.stream(arguments).anyMatch(Dendro::isDamaged)) {
                terminal.note(
                        "Some characters of an argument were lost in this console's encoding. Use a UTF-8 locale, or JSON's \\uXXXX escapes");
                return UNUSABLE;
            }
            return new Dendro(streams, home, window)
                    .with(Commands.needed(arguments))
                    .setOut(out)
                    .setErr(err)
                    .setExpandAtFiles(false)
                    .setColorScheme(CommandLine.Help.defaultColorScheme(CommandLine.Help.Ansi.OFF))
                    .setParameterExceptionHandler((error, given) -> {
                        terminal.note(Url.redacted(String.valueOf(error.getMessage())));
                        if (error.getCommandLine().getParent() == null
                                && arguments[0].matches("[a-z-]+")
                                && !arguments[0].startsWith("-")) {
                            terminal.note(arguments[0] + " is not a command; "
                                    + Spelling.hint(
                                            arguments[0],
                                            error.getCommandLine()
                                                    .getSubcommands()
                                                    .keySet()));
                        }
                        terminal.note(
                                "See " + error.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                        return UNUSABLE;
                    })
                    .setExecutionStrategy(Dendro::execute)
                    .registerConverter(JsonPath.class, converter(JsonPath::parse))
                    .registerConverter(Filter.class, converter(Filter::parse))
                    .registerConverter(Path.class, converter(Folders::typed))
                    .setExecutionExceptionHandler((failure, command, parsed) -> {
                        if (!(failure instanceof DendroException)) {
                            Log log = new Log(home);
                            terminal.note("Unexpected error: " + Url.redacted(failure.toString()));
                            log.write(version() + " failed in " + command.getCommandName(), failure);
                            terminal.note("The details are in " + log.file());
                            return FAILED;
                        }
                        terminal.note(Url.redacted(NextStep.of(failure)));
                        return failure instanceof Unusable
                                        || failure instanceof Unreachable
                                        || failure instanceof RealmNeeded
                                ? UNUSABLE
                                : FAILED;
                    })
                    .execute(arguments);
        } catch (OutOfMemoryError e) {
            terminal.note("Dendro ran out of memory; " + Words.MORE_MEMORY);
            return FAILED;
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** What stands before a command would be ignored, as in "dendro preview add … --apply", which then writes. */
    private static int execute(CommandLine.ParseResult parsed) {
        if (parsed.hasSubcommand()
                && !parsed.isUsageHelpRequested()
                && !parsed.matchedArgs().isEmpty()) {
            throw new CommandLine.ParameterException(
                    parsed.commandSpec().commandLine(),
                    "The command " + parsed.subcommand().commandSpec().name() + " must be the first word");
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** Whether the JVM could not decode an argument. Writing it to a save would store the damage. */
    private static boolean isDamaged(String argument) {
        return argument.indexOf(0xfffd) >= 0;
    }

    /** As in "Dendro 1.2.0". */
    public static String version() {
        try (InputStream in = requireNonNull(Dendro.class.getResourceAsStream("version.txt"))) {
            return new String(in.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    CommandLine withEveryCommand() {
        return new Dendro(streams, home, window).with(Commands.all());
    }

    private CommandLine with(List<Class<? extends Subcommand>> commands) {
        CommandLine line = new CommandLine(this);
        commands.forEach(line::addSubcommand);
        return line.setCaseInsensitiveEnumValuesAllowed(true);
    }

    @Override
    public Integer call() {
        if (showsVersion) {
            spec.commandLine().getOut().println(version());
            return OK;
        }
        return Unusable.unless(() -> {
            Settings settings = settings();
            Source named = source == null
                    ? null
                    : realm.applyTo(Source.parse(source, settings, passwords), settings, passwords);
            if (named instanceof Source.OfFolder folder && !Files.exists(folder.path())) {
                throw new Unusable(source + " is neither a source nor a command; "
                        + Spelling.hint(
                                String.valueOf(source), spec.subcommands().keySet()));
            }
            window.open(settings, passwords, named, project);
            return OK;
        });
    }

    Streams streams() {
        return streams;
    }

    Passwords passwords() {
        return passwords;
    }

    Settings settings() {
        return Settings.in(home);
    }

    private static <T> CommandLine.ITypeConverter<T> converter(Function<String, T> parse) {
        return text -> {
            try {
                return parse.apply(text);
            } catch (DendroException e) {
                throw (CommandLine.TypeConversionException)
                        new CommandLine.TypeConversionException(e.getMessage()).initCause(e);
            }
        };
    }
}
