package dendro.app.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.check.Checker;
import dendro.model.edit.Edited;
import dendro.model.game.LastLocation;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Save;
import dendro.model.save.Unreachable;
import dendro.model.schema.SchemaVersion;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Team;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that changes data. It only previews unless it is given {@code --apply}. */
abstract class WritingCommand extends SourceCommand {
    private static final int MOST_NAMED = 5;

    @Option(names = "--apply", description = "Writes the change. Without --apply, the change is only previewed.")
    private boolean apply;

    @Option(
            names = "--propose",
            description = "In place of --apply: sends the change to the realm's team for approval.")
    private boolean propose;

    @Option(
            names = {"-m", "--message"},
            paramLabel = "TEXT",
            description = "The reason for the change, shown in the history.")
    private @Nullable String message;

    @Option(
            names = "--force",
            description = "Writes the change even if the save won't load afterwards, or a value is out of range.")
    private boolean force;

    @Option(
            names = "--wait",
            description = "Waits until a save is no longer in play, instead of reporting the change as held.")
    private boolean waits;

    @Option(
            names = "--confirm",
            paramLabel = "NAME",
            description = "The connection's name, which a push to production needs.")
    private String confirmation = "";

    @Option(
            names = "--servers-stopped",
            description =
                    "Confirms that no game server is running. The push is refused if the proxy list shows a running server.")
    private boolean serversStopped;

    @Option(
            names = "--keep-updated-at",
            description =
                    "In a database, leaves each row's updatedAt as it is, so that it still says when the player last played.")
    private boolean keepsTimes;

    private final OutcomeCounts outcomes = new OutcomeCounts();
    private int withProblems;
    private final List<Key> stillFailing = new ArrayList<>();
    private boolean leavesFailingAtOtherVersion;
    private @Nullable Realm realm;
    private @Nullable Team team;
    private @Nullable Key unloaded;
    private @Nullable String proposal;

    abstract int write(Workspace workspace, Terminal terminal);

    /** True for a command that has {@code --prefer}, and wasn't given it. */
    boolean offersPreference() {
        return false;
    }

    /** False for a command that goes on with a change that was decided before. */
    boolean canBeProposed() {
        return true;
    }

    /** True for a command whose push has its message from elsewhere. */
    boolean hasMessage() {
        return false;
    }

    @Override
    final int run(Workspace workspace, Terminal terminal) {
        if (propose && (apply || !canBeProposed())) {
            throw new Unusable(
                    apply
                            ? "Give --apply or --propose, not both"
                            : "This command has nothing to propose. Leave out --propose");
        }
        writesTo(workspace);
        noteFormerPaths(workspace, terminal, true);
        String readOnly = realm == null ? null : realm.readOnlyDatabase();
        if (readOnly != null) {
            terminal.note("Warning: " + readOnly + ". This login can preview, but not write.");
        }
        try {
            return write(workspace, terminal);
        } catch (Refused refused) {
            throw refused.reason() == Reason.UNCONFIRMED
                    ? new DendroException(advised(String.valueOf(refused.getMessage()), refused.reason()), refused)
                    : refused;
        } catch (Unreachable e) {
            if (outcomes.total() > 0) {
                finish(terminal);
            }
            throw e;
        }
    }

    /** Says which source the push goes to, if it isn't the command's first. */
    final Workspace writesTo(Workspace workspace) {
        realm = workspace.realm();
        team = workspace.team();
        return workspace;
    }

    /** @param usualMessage what the history says if the user gave no message */
    final PushOptions options(String usualMessage) {
        PushOptions mode = apply ? PushOptions.APPLY : PushOptions.PREVIEW;
        return (propose ? mode.proposing(id -> proposal = id) : mode)
                .withMessage(requireNonNullElse(message, ""))
                .orMessage(usualMessage)
                .withConfirmation(confirmation)
                .withServersStopped(serversStopped)
                .withKeptTimes(keepsTimes)
                .withForce(force)
                .withWait(waits);
    }

    final Consumer<Receipt> printer(Terminal terminal) {
        return receipt -> {
            outcomes.accept(receipt);
            if (receipt.outcome().succeeded() && !receipt.problems().isEmpty()) {
                withProblems++;
                if (!receipt.changes().isEmpty() && receipt.problems().stream().anyMatch(Problem::isError)) {
                    stillFailing.add(receipt.key());
                    leavesFailingAtOtherVersion |= !force
                            && receipt.changes().stream()
                                    .anyMatch(change -> SchemaVersion.KEY.equalsIgnoreCase(
                                            change.path().lastName()));
                }
            }
            unloaded = unloaded == null && isUnloaded(receipt) ? receipt.key() : unloaded;
            terminal.receipt(
                    receipt.outcome().succeeded()
                            ? receipt
                            : receipt.withMessage(advised(receipt.message(), receipt.reason())));
        };
    }

    final int push(Workspace workspace, Terminal terminal, List<Change> changes, String usualMessage) {
        workspace
                .pushing()
                .push(changes, options(usualMessage), terminal.progress())
                .forEach(printer(terminal));
        return finish(terminal);
    }

    /** Edits the save that was found for a key, as it is stored. Several are refused. */
    final int editOne(
            Workspace workspace,
            Terminal terminal,
            List<Save> found,
            String label,
            BiFunction<Change, Checker, Edited> edit) {

        Save save = found.get(0);
        if (found.size() > 1) {
            printer(terminal)
                    .accept(Receipt.of(
                            save.key(),
                            Outcome.REFUSED,
                            Reason.AMBIGUOUS_KEY,
                            found.size() + " saves have this key. Give one of them another id in the window"));
            return finish(terminal);
        }
        Edited edited;
        try {
            edited = edit.apply(Change.of(save), workspace.checker());
        } catch (DendroException e) {
            printer(terminal)
                    .accept(Receipt.failed(
                            save.key(), workspace.checker().check(save).problems(), String.valueOf(e.getMessage())));
            return finish(terminal);
        }
        String notice = edited.notice();
        if (notice != null) {
            terminal.note(notice);
        }
        return push(workspace, terminal, List.of(edited.change()), label);
    }

    /** The id of the proposal that this command has made; otherwise null. */
    final @Nullable String proposal() {
        return proposal;
    }

    /** Whether a save gets another version, and won't load with it, although nobody forced that. */
    final boolean leavesFailingAtOtherVersion() {
        return leavesFailingAtOtherVersion;
    }

    /** Whether a save was neither written nor held. */
    final boolean leftOut() {
        return outcomes.leftOut();
    }

    /** Sums up what the {@link #printer} printed, and gives the exit code. */
    final int finish(Terminal terminal) {
        String proposed = proposal;
        if (proposed != null) {
            ListProposals.print(requireNonNull(team).proposal(proposed), terminal);
        }
        terminal.note(outcomes.total() == 0 ? "Nothing to change." : outcomes + "." + afterPreview() + afterHold());
        if (withProblems > 0 && outcomes.total() > 1) {
            terminal.note("Warning: a problem is listed above for " + Words.count(withProblems, "save") + " that "
                    + (apply ? "got" : "would get") + " the change.");
        }
        if (!stillFailing.isEmpty() && outcomes.total() > 1) {
            terminal.note("Warning: " + Words.count(stillFailing.size(), "save") + " won't load after the change: "
                    + stillFailing.stream().limit(MOST_NAMED).map(Key::toString).collect(Collectors.joining(", "))
                    + (stillFailing.size() > MOST_NAMED ? " and more." : "."));
        }
        if (unloaded != null) {
            terminal.note(
                    "To make the game load this edit the next time you play, run this afterwards: dendro make-loadable "
                            + typedSource() + " " + unloaded + " --apply");
        }
        return outcomes.allSucceeded() ? Dendro.OK : Dendro.FAILED;
    }

    private String afterPreview() {
        if (proposal != null) {
            return " Proposal " + proposal + " is waiting. An admin other than you can review it with: dendro approve "
                    + typedSource() + " " + proposal;
        } else if (propose) {
            return " Nothing was proposed.";
        } else if (outcomes.of(Outcome.PREVIEW) == 0) {
            return "";
        }
        if (team != null && !team.rules().role().includes(canBeProposed() ? Role.PROPOSER : Role.ADMIN)) {
            return " This was a preview. "
                    + team.rules().role().describe(team.rules().login()) + ", and can't write it.";
        }
        boolean mustPropose =
                team != null && canBeProposed() && team.rules().obstacle(force, outcomes.of(Outcome.PREVIEW)) != null;
        boolean confirms = team != null && realm != null && realm.connection().isProduction() && confirmation.isEmpty();
        return " This was a preview: add "
                + (mustPropose
                        ? "--propose to ask for approval."
                        : "--apply"
                                + (confirms ? " and --confirm NAME" + (hasMessage() ? "" : ", with a --message,") : "")
                                + " to write.");
    }

    private String afterHold() {
        if (outcomes.of(Outcome.HELD) == 0) {
            return "";
        }
        return team != null && team.holdsChanges()
                ? " The team keeps a held change, and dendro deliver writes it once the save is no longer in play. Don't push it again."
                : " A held change is not written: add --wait to write it once the save is no longer in play.";
    }

    /** Whether a receipt warns of an item or a location that a folder's game doesn't load. */
    private boolean isUnloaded(Receipt receipt) {
        return realm == null
                && receipt.outcome().succeeded()
                && !receipt.message().isEmpty()
                && (receipt.key().kind() == Kind.ITEM
                        || receipt.changes().stream()
                                .anyMatch(change -> change.path().size() > 0
                                        && change.path().head(1).equals(LastLocation.WRITTEN)));
    }

    /** The message, followed by what to do about it. */
    String advised(String message, Reason reason) {
        if (reason == Reason.UNCONFIRMED && realm != null) {
            return message + ". " + NextStep.toConfirm(realm, options(""), hasMessage());
        }
        return NextStep.after(message, reason, offersPreference());
    }
}
