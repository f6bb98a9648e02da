package dendro.views.team;

import static java.util.Objects.requireNonNull;

import dendro.model.Words;
import dendro.model.json.Clash;
import dendro.model.push.OutcomeCounts;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.push.Role;
import dendro.model.push.TeamRules;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Unreachable;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Team;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Job;
import dendro.views.task.NextStep;
import dendro.views.task.Tasks;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** Follows the team's proposals and held changes, decides on them, and delivers what has gone quiet. */
final class TeamModel {
    private static final Duration REST = Duration.ofSeconds(3);
    private static final int MOST_DECIDED = 200;

    private final SourceState source;
    private final Edits edits;
    private final Notices notices;
    private final Team team;
    private final Tasks.Lane reading;
    private final ReadOnlyObjectWrapper<List<Proposal>> proposals = new ReadOnlyObjectWrapper<>(List.of());
    private final ReadOnlyObjectWrapper<List<Team.HeldPush>> held = new ReadOnlyObjectWrapper<>(List.of());
    private @Nullable Reading last;

    /** @param history changes when anyone pushes */
    private record Reading(
            TeamRules rules, long deployment, List<Proposal> proposals, List<Team.HeldPush> held, Object history) {}

    TeamModel(SourceState source, Edits edits, Notices notices, Team team) {
        this.source = source;
        this.edits = edits;
        this.notices = notices;
        this.team = team;
        reading = source.tasks().lane();
        source.journalRevision().addListener((unused, old, now) -> reload());
    }

    /** The pending ones first. */
    ReadOnlyObjectProperty<List<Proposal>> proposals() {
        return proposals.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<List<Team.HeldPush>> held() {
        return held.getReadOnlyProperty();
    }

    /** From now on, notices what colleagues do. An outage is shown by the realm's banner. */
    void follow() {
        reload();
        source.tasks()
                .repeat(
                        REST,
                        this::readUnlessAway,
                        found -> found.ifPresent(now -> {
                            show(now);
                            deliver();
                        }));
    }

    void reload() {
        reading.run(this::readUnlessAway, found -> found.ifPresent(this::show));
    }

    boolean isOwn(Proposal proposal) {
        return proposal.user().equals(team.rules().login());
    }

    boolean mayApprove(Proposal proposal) {
        return proposal.state() == Proposal.State.PENDING && source.hasRole(Role.ADMIN) && !isOwn(proposal);
    }

    boolean mayReject(Proposal proposal) {
        return proposal.state() == Proposal.State.PENDING
                && source.hasRole(isOwn(proposal) ? Role.PROPOSER : Role.ADMIN);
    }

    void approve(Proposal proposal, PushOptions options) {
        Job job = edits.job(
                "Pushing proposal " + proposal.id(),
                progress -> edits.push(sink -> team.approve(proposal.id(), options, sink, progress)),
                counts -> notices.show(
                        counts.total() > 0 && counts.allSucceeded() ? Tone.GOOD : Tone.WARNING,
                        NextStep.summaryOfApproval(counts)));
        job.running().addListener((unused, was, running) -> reload());
    }

    void reject(Proposal proposal, String reason, Runnable done, Consumer<String> failed) {
        edits.change(
                workspace -> team.reject(proposal.id(), reason),
                rejected -> {
                    done.run();
                    reload();
                },
                failed);
    }

    void cancel(Team.HeldPush push) {
        edits.change(
                workspace -> team.cancelHeld(push.push().id()),
                count -> notices.show(Tone.GOOD, "Dropped " + Words.count(count, "held change") + "."));
    }

    /** Tries one push's held changes now, and leaves out the values that conflict. */
    void keepStoredValues(Team.HeldPush push) {
        edits.job(
                "Delivering held changes",
                progress -> edits.push(sink -> team.deliver(
                        PushOptions.APPLY.withPreference(Clash.Side.THEIRS),
                        push.push().id()::equals,
                        (id, receipt) -> sink.accept(receipt),
                        progress)),
                counts -> notices.show(counts.allSucceeded() ? Tone.GOOD : Tone.WARNING, NextStep.summary(counts)));
    }

    /** An admin's window delivers too, unless it is locked. */
    private void deliver() {
        Set<String> waiting = held.get().stream()
                .filter(push -> push.stuck().size() < push.saves().size())
                .map(push -> push.push().id())
                .collect(Collectors.toSet());
        if (waiting.isEmpty()
                || !source.hasRole(Role.ADMIN)
                || source.locked().get()
                || !source.tasks().isIdle()) {
            return;
        }
        source.tasks()
                .inOrder(
                        () -> {
                            OutcomeCounts counts = new OutcomeCounts();
                            team.deliver(
                                    PushOptions.APPLY,
                                    waiting::contains,
                                    (id, receipt) -> counts.accept(receipt),
                                    Progress.NONE);
                            return counts.of(Outcome.WRITTEN);
                        },
                        written -> {
                            if (written > 0) {
                                notices.show(Tone.GOOD, "Delivered " + Words.count(written, "held change") + ".");
                                source.refresh();
                            }
                        });
    }

    private Optional<Reading> readUnlessAway() {
        try {
            team.refresh();
            source.workspace().pushing().endLostPushes();
            List<Proposal> all = team.rules().role() == Role.NONE ? List.of() : team.proposals(MOST_DECIDED);
            return Optional.of(new Reading(
                    team.rules(),
                    team.deployment(),
                    all.stream()
                            .sorted(Comparator.comparing(proposal -> proposal.state() != Proposal.State.PENDING))
                            .toList(),
                    team.held(),
                    source.workspace().history().log().revision()));
        } catch (Unreachable shownByItsLink) {
            return Optional.empty();
        }
    }

    private void show(Reading now) {
        Reading before = last;
        last = now;
        if (before != null && before.rules.role() != now.rules.role()) {
            Realm realm = requireNonNull(source.realm());
            edits.run(workspace -> realm.setLocked(realm.connection().isProduction()));
            notices.show(
                    Tone.WARNING,
                    now.rules.role().describe(now.rules.login())
                            + " now. Open the realm again to use new rights on its tables.");
        } else if (before != null && before.deployment != now.deployment) {
            notices.show(Tone.WARNING, "A new deployed build was recorded, and pushes are checked against it.");
            source.refresh();
        } else if (before != null && !before.history.equals(now.history)) {
            source.refresh();
        }
        if (!now.proposals.equals(proposals.get())) {
            proposals.set(now.proposals);
        }
        if (!now.held.equals(held.get())) {
            held.set(now.held);
        }
    }
}
