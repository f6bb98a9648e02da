package dendro.app.cli;

import dendro.model.push.PushOptions;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.workspace.Realm;
import java.util.ArrayList;
import java.util.List;

/** What to do about a reason, in the command line's terms. The core names no flag. */
final class NextStep {
    private NextStep() {}

    /** The message, followed by its next step if it has one. */
    static String after(String message, Reason reason, boolean canPrefer) {
        String step = switch (reason) {
            case WONT_LOAD, OUT_OF_RANGE, UNKNOWN_VERSION -> "Fix the problem, or add --force";
            case KEY_TAKEN -> "Choose another id, or add --force";
            case NEEDS_APPROVAL -> "Use --propose in place of --apply";
            case ALREADY_HELD -> "If it is meant to be written twice, add --force";
            case FILE_EXISTS -> "To replace the file, add --force";
            case STEPS_CHANGED -> "To go on despite that, add --force";
            case MAYBE_REVERTED -> "Check the save. If it still has the change, add --force";
            case OUTDATED_FIELD -> "Migrate the save first, or add --migrate to migrate it in the same write";
            case DEPLOYED_UNKNOWN -> "Use --deployed FILE";
            case PLAYERS_UNKNOWN -> "If the servers are stopped, add --servers-stopped";
            case SERVERS_RUNNING -> "Stop the servers, or leave out --servers-stopped";
            case AMBIGUOUS_TARGET -> "Use --as KEY";
            case UNFINISHED_PUSH -> "See dendro resume --help";
            case MOVED_SOURCE -> "See dendro history --help";
            case CLASH ->
                canPrefer ? "To keep the stored values, add --prefer theirs. To overwrite them, add --prefer mine" : "";
            default -> "";
        };
        return step.isEmpty() ? message : message + ". " + step;
    }

    /** The message of a failure, with its next step. */
    static String of(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Refused refused) {
                return after(message, refused.reason(), false);
            }
        }
        return message;
    }

    /** The flags that a push to production still lacks. */
    static String toConfirm(Realm realm, PushOptions options, boolean hasMessage) {
        String name = realm.connection().name();
        List<String> flags = new ArrayList<>();
        if (!hasMessage && !options.hasOwnMessage()) {
            flags.add("--message TEXT");
        }
        if (!name.equals(options.confirmation())) {
            flags.add(confirmFlag(realm));
        }
        if (!realm.hasDirector() && !realm.connection().saving().isStated() && !options.serversStopped()) {
            flags.add("--servers-stopped (or, if servers are running, --save-interval SECONDS)");
        }
        return "Add " + String.join(" ", flags);
    }

    static String confirmFlag(Realm realm) {
        String name = realm.connection().name();
        return "--confirm " + (name.contains(" ") ? '"' + name + '"' : name);
    }
}
