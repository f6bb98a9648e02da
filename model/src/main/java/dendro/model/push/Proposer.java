package dendro.model.push;

import dendro.model.change.Change;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonObject;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.scan.PushedSteps;
import dendro.model.stored.Spool;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Previews a plan, and puts what it would write into the team's inbox. */
final class Proposer {
    private Proposer() {}

    /** Nothing is proposed if the plan would write nothing. */
    static void propose(
            PushTarget target, PushPlan plan, PushOptions options, Consumer<Reviewed> sink, Progress progress) {
        TeamRules team = target.policy().team();
        if (team == null) {
            throw new Refused(
                    Reason.UNSUPPORTED,
                    "Proposals need a team, and this source has none. A team is set up in a realm's PostgreSQL database");
        }
        team.require(Role.PROPOSER, "propose changes");

        Spool spool = target.source().newSpool();
        List<Change> changes = new ArrayList<>();
        List<Change> idle = new ArrayList<>();
        Set<String> groups = new HashSet<>();
        PushRun.preview(
                target,
                plan,
                options,
                each -> {
                    Change change = each.planned().change();
                    if (change != null && each.writes()) {
                        changes.add(spool.keep(change));
                        groups.add(each.group());
                    } else if (change != null && each.isReady() && each.group() != null) {
                        idle.add(change);
                    }
                    sink.accept(each);
                },
                progress);
        // A change that writes nothing still holds its group to the state of its save.
        idle.stream().filter(change -> groups.contains(change.intent().group())).forEach(changes::add);
        if (changes.isEmpty()) {
            return;
        }
        Recipe.Kind kind = plan.recipe().kind();
        Recipe recipe = new Recipe(
                kind == Recipe.Kind.COPY || kind == Recipe.Kind.RESET ? kind : Recipe.Kind.EDIT,
                JsonObject.EMPTY,
                List.of());
        if (changes.stream().anyMatch(change -> change.intent().runsSteps())) {
            recipe = PushedSteps.addTo(recipe, target.source().rules().file());
        }

        options.onProposal()
                .accept(team.inbox()
                        .add(recipe.keepingTimes(options.keepsTimes()), changes, options)
                        .id());
    }
}
