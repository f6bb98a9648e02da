package dendro.app.cli;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.file.Pause;
import dendro.model.journal.JournalEntry;
import dendro.model.json.Clash;
import dendro.model.json.JsonObject;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.realm.Url;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "deliver",
        description =
                "Writes the team's held changes whose saves are no longer in play. It needs no --apply, and several copies can run at once.",
        footer = {
            "%nExamples:",
            "  dendro deliver @live --watch",
            "  dendro deliver @live --list",
            "  dendro deliver @live --cancel 281a71"
        })
final class Deliver extends SourceCommand {
    private static final Duration REST = Duration.ofSeconds(2);

    @Option(names = "--watch", description = "Keeps delivering until you stop it, also through outages.")
    private boolean watch;

    @Option(names = "--list", description = "Only lists what is held, and why.")
    private boolean list;

    @Option(names = "--push", paramLabel = "PUSH_ID", description = "Delivers only this push's held changes.")
    private @Nullable String push;

    @Option(names = "--cancel", paramLabel = "PUSH_ID", description = "Drops this push's held changes instead.")
    private @Nullable String cancel;

    @Option(
            names = "--servers-stopped",
            description = "Confirms that no game server is running, so that nothing has to wait.")
    private boolean serversStopped;

    @Option(names = "--apply", description = "Has no effect: held changes were applied when they were pushed.")
    boolean apply;

    @Option(
            names = "--confirm",
            paramLabel = "NAME",
            description = "Has no effect: held changes were confirmed when they were pushed.")
    String confirmation = "";

    @Option(
            names = "--keep-stored",
            description =
                    "With --push: keeps the stored values where they conflict, and writes the rest of the change.")
    private boolean keepsStored;

    @Override
    int run(Workspace workspace, Terminal terminal) {
        Team team = TeamCommand.of(workspace);
        if (Stream.of(watch, list, cancel != null).filter(given -> given).count() > 1) {
            throw new Unusable("Give only one of --watch, --list and --cancel");
        } else if (watch && (serversStopped || keepsStored)) {
            throw new Unusable(
                    "--servers-stopped and --keep-stored are decisions for one moment, so they can't be used with --watch");
        } else if (keepsStored && push == null) {
            throw new Unusable("--keep-stored needs --push, so that it decides for only one push");
        }
        if (list) {
            list(team, terminal);
            return Dendro.OK;
        } else if (cancel != null) {
            terminal.note("Dropped " + Words.count(team.cancelHeld(wholeId(workspace, cancel)), "held change") + ".");
            return Dendro.OK;
        }
        Predicate<String> chosen = push == null ? id -> true : wholeId(workspace, push)::equals;
        PushOptions options = PushOptions.APPLY
                .withServersStopped(serversStopped)
                .withPreference(keepsStored ? Clash.Side.THEIRS : null);
        if (watch) {
            team.rules().require(Role.ADMIN, "deliver held changes");
            watch(workspace, team, chosen, terminal);
        }
        OutcomeCounts counts = new OutcomeCounts();
        team.deliver(
                options,
                chosen,
                (id, receipt) -> {
                    counts.accept(receipt);
                    print(id, receipt, terminal);
                },
                terminal.progress());
        terminal.note(counts.total() == 0 ? "Nothing to deliver." : counts + ".");
        return counts.leftOut() ? Dendro.FAILED : Dendro.OK;
    }

    /** Only a signal ends it. Each problem is told once, for as long as it lasts. */
    private static void watch(Workspace workspace, Team team, Predicate<String> chosen, Terminal terminal) {
        terminal.note("Delivering held changes as their saves go quiet. Ctrl+C stops.");
        Set<Object> told = Set.of();
        while (true) {
            Set<Object> before = told;
            Set<Object> now = new HashSet<>();
            try {
                workspace.reloadProject();
                team.deliver(
                        PushOptions.APPLY,
                        chosen,
                        (id, receipt) -> {
                            Object news = List.of(id, receipt.key(), receipt.outcome(), receipt.reason());
                            if (now.add(news) && !before.contains(news)) {
                                print(id, receipt, terminal);
                            }
                        },
                        terminal.progress());
            } catch (DendroException e) {
                String failure = Url.redacted(NextStep.of(e)) + ". Trying again.";
                if (now.add(failure) && !before.contains(failure)) {
                    terminal.note(failure);
                }
            }
            workspace.takeWarnings().forEach(terminal::note);
            terminal.out().flush();
            told = now;
            Pause.of(REST);
        }
    }

    private static void list(Team team, Terminal terminal) {
        List<Team.HeldPush> held = team.held();
        for (Team.HeldPush each : held) {
            if (!terminal.json()) {
                terminal.line(
                        each.push().id() + "  " + Terminal.column(each.push().user(), 12)
                                + each.push().message() + each.push().credit().note());
                String otherSteps = team.otherSteps(each);
                if (otherSteps != null) {
                    terminal.note("Warning: " + otherSteps + ".");
                }
            }
            for (JournalEntry save : each.saves()) {
                if (terminal.json()) {
                    terminal.line(JsonObject.builder()
                            .add("push", save.pushId())
                            .add("key", save.key().toString())
                            .add("reason", save.reason().toString())
                            .add("message", save.message())
                            .build());
                } else {
                    terminal.line("    " + save.key() + ": " + save.message());
                }
            }
        }
        if (held.isEmpty()) {
            terminal.note("Nothing is held.");
        }
    }

    private static void print(String id, Receipt receipt, Terminal terminal) {
        boolean stuck = receipt.outcome() == Outcome.CONFLICT || receipt.outcome() == Outcome.REFUSED;
        String choices = receipt.reason() == Reason.CLASH
                ? "To keep the stored values, use --push " + id
                        + " --keep-stored: the rest of an edit is then written, and an action is dropped. To overwrite, use --cancel "
                        + id + ", and make the change again"
                : "To drop it, use --cancel " + id;
        terminal.receipt(
                stuck ? receipt.withMessage(receipt.message() + ". The change stays held. " + choices) : receipt);
    }

    private static String wholeId(Workspace workspace, String id) {
        return Unusable.unless(() -> workspace.history().push(id)).id();
    }
}
