package dendro.model.workspace;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.JournalEntry;
import dendro.model.journal.PushHeader;
import dendro.model.journal.Recipe;
import dendro.model.json.JsonObject;
import dendro.model.plan.ChangesPlan;
import dendro.model.push.Delivery;
import dendro.model.push.Inbox;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.push.PushPlan;
import dendro.model.push.PushRunner;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.scan.PushedSteps;
import dendro.model.team.TeamSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The team that shares a realm: the login's role, the proposals, and the changes that are held for saves in play. */
@Internal
public final class Team {
    private final Wiring wiring;

    /**
     * A push that has changes waiting for their saves.
     *
     * @param saves an entry for each, which says why it still waits
     */
    public record HeldPush(PushHeader push, List<JournalEntry> saves) {
        /** Those that won't be written just by waiting, such as conflicts. */
        public List<JournalEntry> stuck() {
            return saves.stream()
                    .filter(entry -> entry.reason() != Reason.IN_PLAY)
                    .toList();
        }
    }

    Team(Wiring wiring) {
        this.wiring = wiring;
    }

    /** The login, its role and the rules for approval, as they were last read. It never waits. */
    public TeamRules rules() {
        return requireNonNull(wiring.teamRules());
    }

    /** Whether the team keeps held changes. The demo's doesn't. It never waits. */
    public boolean holdsChanges() {
        return wiring.team() != null;
    }

    /** Changes when a deployed build is recorded. It never waits. */
    public long deployment() {
        TeamSchema schema = wiring.team();
        return schema == null ? 0 : schema.state().deployment();
    }

    /** Reads the role and the settings again. */
    public void refresh() {
        wiring.refreshTeam();
    }

    /** Every pending proposal and the latest of the others, newest first. */
    public List<Proposal> proposals(int mostDecided) {
        return inbox().list(mostDecided);
    }

    /** @throws DendroException if there is none */
    public Proposal proposal(String id) {
        return inbox().get(id.strip().replaceFirst("^#", ""));
    }

    /** @throws DendroException if its changes can't be read, or it migrates with another project than this source has */
    public ProposalReview review(Proposal proposal) {
        boolean pending = proposal.state() == Proposal.State.PENDING;
        return new ProposalReview(
                wiring,
                pending ? plan(proposal).changes() : inbox().changes(proposal.id()),
                proposal.applyTo(PushOptions.PREVIEW),
                pending,
                proposal.push());
    }

    /** Why this source's project file can't deliver a held push; null if it can. */
    public @Nullable String otherSteps(HeldPush held) {
        return Delivery.otherSteps(
                held.push,
                wiring.journal().recipe(held.push),
                wiring.source().rules().file(),
                wiring.production());
    }

    /** @throws DendroException if it migrates with another project than this source has */
    public ProposalReview review(HeldPush held) {
        String otherSteps = otherSteps(held);
        if (otherSteps != null) {
            throw new DendroException(otherSteps);
        }
        return new ProposalReview(
                wiring,
                Delivery.changes(wiring.journal(), held.push, held.saves),
                PushOptions.PREVIEW.withForce(held.push.forced()).withPreference(held.push.preferred()),
                true,
                held.push.id());
    }

    /**
     * Pushes a proposal, with the message, the force and the preference that it was proposed with. If nothing of it can
     * be written, it stays pending.
     *
     * @return the proposal as it is afterwards
     * @throws DendroException if it is the login's own, or someone else has decided on it, be it during this call
     */
    public Proposal approve(String id, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        PushRunner runner = wiring.runner();
        Proposal proposal = proposal(id);
        proposal.requirePending();
        if (options.applies()) {
            rules().require(Role.ADMIN, "approve proposals");
            if (proposal.user().equals(rules().login())) {
                throw new Refused(
                        Reason.NO_RIGHT,
                        "Proposal " + proposal.id() + " is your own, so another admin must approve it");
            }
        }
        runner.run(
                plan(proposal),
                proposal.applyTo(options)
                        .withKeptTimes(inbox().recipe(proposal.id()).keepsTimes()),
                sink,
                progress);
        Proposal now = proposal(id);
        if (options.applies() && !now.push().equals(runner.id())) {
            now.requirePending();
        }
        return now;
    }

    /** An admin can reject any proposal, and anyone their own. */
    public Proposal reject(String id, String reason) {
        Proposal proposal = proposal(id);
        rules().require(proposal.user().equals(rules().login()) ? Role.PROPOSER : Role.ADMIN, "reject this proposal");
        if (reason.isBlank()) {
            throw new DendroException("Give a reason, so that " + proposal.user() + " knows why");
        }
        proposal.requirePending();
        inbox().reject(proposal.id(), reason.strip());
        return proposal(id);
    }

    /** Oldest first. */
    public List<HeldPush> held() {
        Journal journal = wiring.journal();
        return journal.held().stream()
                .collect(Collectors.groupingBy(JournalEntry::pushId, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(push -> new HeldPush(journal.push(push.getKey()), push.getValue()))
                .toList();
    }

    /** See {@link Delivery#run}. */
    public void deliver(
            PushOptions options, Predicate<String> pushes, BiConsumer<String, Receipt> sink, Progress progress) {
        new Delivery(wiring.runner().target(), changes -> new ChangesPlan(Recipe.Kind.EDIT, changes))
                .run(options, pushes, sink, progress);
    }

    /** Drops the held changes of a push. Returns how many there were. */
    public int cancelHeld(String pushId) {
        rules().require(Role.ADMIN, "cancel held changes");
        return wiring.recovery().cancelHeld(pushId, key -> true, "Cancelled by " + rules().login());
    }

    /** Proposes changes to the demo's inbox in another's name, so that the user has something to approve. */
    public void proposeToDemo(String user, String message, List<Change> changes) {
        wiring.demoInbox(user)
                .add(
                        new Recipe(Recipe.Kind.EDIT, JsonObject.EMPTY, List.of()),
                        changes,
                        PushOptions.PREVIEW.withMessage(message));
    }

    private PushPlan plan(Proposal proposal) {
        Recipe recipe = inbox().recipe(proposal.id());
        String field = wiring.production().otherStepsThanDeployed(PushedSteps.of(recipe, "proposal " + proposal.id()));
        if (field != null) {
            throw new DendroException(
                    "Proposal " + proposal.id() + " migrates " + field
                            + " with other steps than the deployed build has. Reject it, and ask for a proposal with the deployed build's dendro.json. If the proposal has the right steps, record its dendro.json as deployed instead");
        }
        if (PushedSteps.differ(recipe, wiring.source().rules().file())) {
            throw new DendroException("Proposal " + proposal.id()
                    + " migrates saves with another dendro.json or other scripts than yours, so the result would differ from what was proposed."
                    + " Get the project that " + proposal.user() + " used");
        }
        return new ChangesPlan(recipe.kind(), inbox().changes(proposal.id()), proposal);
    }

    private Inbox inbox() {
        rules().require(Role.VIEWER, "read proposals");
        return rules().inbox();
    }
}
