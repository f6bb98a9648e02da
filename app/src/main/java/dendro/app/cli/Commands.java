package dendro.app.cli;

import java.util.List;
import picocli.CommandLine.Command;

/** Every command. Reading one's annotations takes a while, so a command line gets only the one that it names. */
final class Commands {
    private static final List<Class<? extends Subcommand>> ALL = List.of(
            Ls.class,
            Get.class,
            SetValue.class,
            Add.class,
            Append.class,
            Remove.class,
            RunScript.class,
            Patch.class,
            DoAction.class,
            MakeLoadable.class,
            Stats.class,
            Check.class,
            Migrate.class,
            Diff.class,
            Copy.class,
            ExportFile.class,
            ImportFile.class,
            ListHistory.class,
            Revert.class,
            Resume.class,
            TakeSnapshot.class,
            Reset.class,
            Forget.class,
            Init.class,
            Types.class,
            LintGame.class,
            Generate.class,
            KeepRelease.class,
            Connect.class,
            Players.class,
            TeamCommand.class,
            ListProposals.class,
            Approve.class,
            Reject.class,
            Deliver.class,
            Deployed.class,
            ServeDemo.class,
            Completion.class);

    private Commands() {}

    /** The command that the first argument names; none for the window by itself, and otherwise all. */
    static List<Class<? extends Subcommand>> needed(String[] arguments) {
        if (arguments.length == 0) {
            return List.of();
        }
        return ALL.stream()
                .filter(command -> name(command).equals(arguments[0]))
                .findFirst()
                .<List<Class<? extends Subcommand>>>map(List::of)
                .orElse(ALL);
    }

    static List<Class<? extends Subcommand>> all() {
        return ALL;
    }

    private static String name(Class<?> command) {
        return command.getAnnotation(Command.class).name();
    }
}
