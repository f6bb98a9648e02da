package dendro.model.workspace;

import dendro.model.plan.ResumedPlans;
import dendro.model.push.PushOptions;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.save.Key;
import dendro.model.save.Progress;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The pushes that broke off: finding them, and resuming or abandoning them. */
public final class Interrupted {
    private final Wiring wiring;

    Interrupted(Wiring wiring) {
        this.wiring = wiring;
    }

    /**
     * The pushes that broke off and that no one is working on. For each, this records what was and wasn't written,
     * and removes its temporary files from the source.
     */
    public List<PushRecord> recover() {
        return wiring.recovery().tidyUp().stream().map(PushRecord::of).toList();
    }

    /** As {@link #recover}, but the source is not touched. */
    public List<PushRecord> list() {
        return wiring.recovery().broken().stream().map(PushRecord::of).toList();
    }

    /**
     * Finishes a push that broke off. A save whose outcome is unknown is reported so, unless the options force it: that
     * is the user's word that it was not written, and overrides no other rule.
     */
    public void resume(String id, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        resume(id, key -> true, options, sink, progress);
    }

    /** @param missing which of the saves whose outcome is unknown count as not written, if the options force it */
    public void resume(
            String id, Predicate<Key> missing, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushRunner runner = wiring.runner();
        runner.resume(
                id,
                push -> ResumedPlans.of(runner.target(), push, options.forced(), progress),
                key -> options.forced() && missing.test(key),
                options,
                sink,
                progress);
    }

    /** Closes a push that broke off, and leaves the saves as they are. What it wrote can still be reverted. */
    public void abandon(String id) {
        TeamRules team = wiring.teamRules();
        if (team != null) {
            team.require(Role.ADMIN, "abandon a push");
        }
        wiring.recovery().abandon(id, "The push was abandoned");
    }
}
