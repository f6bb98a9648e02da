package dendro.app.cli;

import dendro.model.push.ApprovalRules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options for a team's own settings. The environment and the save interval are among a realm's options. */
final class TeamOptions {
    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The realm's name for everyone, which --confirm asks for.")
    @Nullable
    String name;

    @Option(
            names = "--require-approval",
            paramLabel = "RULE",
            description =
                    "Which pushes need a second person: all, force, a number of saves that may not be exceeded, both as in force,1000, or none.")
    private @Nullable String approval;

    @Option(
            names = "--retention-days",
            paramLabel = "DAYS",
            description =
                    "After how many days a push is removed from the history. 0 keeps every push, and is the default.")
    @Nullable
    Integer retentionDays;

    @Nullable
    ApprovalRules approval() {
        String typed = approval;
        return typed == null ? null : Unusable.unless(() -> ApprovalRules.parse(typed));
    }
}
