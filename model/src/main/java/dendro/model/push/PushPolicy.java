package dendro.model.push;

import dendro.model.Internal;
import dendro.model.change.Change;
import dendro.model.journal.Journal;
import dendro.model.journal.PushHeader;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a push may do, beyond what each save allows: the rules of production, the lock, and that a change which isn't
 * safe to repeat waits while its past is in doubt. One serves one push, on one thread.
 */
@Internal
public final class PushPolicy {
    private final ProductionRules production;
    private final @Nullable String lock;
    private final Journal journal;
    private final Store store;
    private final Supplier<@Nullable String> formerPath;
    private final Map<Key, Key> claimedKeys = new HashMap<>();
    private final @Nullable TeamRules team;
    private EarlierPushes earlier;
    private @Nullable Doubts doubts;
    private @Nullable Refused teamObstacle;

    /**
     * @param unfinished the saves of the pushes that broke off, each with its push's id
     * @param general what puts every save in doubt
     */
    private record Doubts(
            Map<Key, String> unfinished, @Nullable Refused general) {}

    /**
     * @param team null if the source has none
     * @param lock why the source is read-only; null if it isn't
     * @param formerPath gives a path that the source seems to have had, if a push to it is unfinished
     */
    public PushPolicy(
            ProductionRules production,
            @Nullable TeamRules team,
            @Nullable String lock,
            Journal journal,
            Store store,
            Supplier<@Nullable String> formerPath) {
        this.team = team;
        this.production = production;
        this.lock = lock;
        this.journal = journal;
        this.store = store;
        this.formerPath = formerPath;
        earlier = new EarlierPushes(journal, store, team);
    }

    public ProductionRules production() {
        return production;
    }

    @Nullable
    TeamRules team() {
        return team;
    }

    /** Finds out whether the team lets the login make this push by itself. If it doesn't, each change is refused. */
    void askTeam(PushOptions options, IntUnaryOperator saves) {
        teamObstacle = team == null || !options.applies() ? null : team.obstacle(options.forced(), saves);
    }

    /** Whether every change will be refused, so that there is no need to wait or to take the journal's lock. */
    boolean refusesAll(PushOptions options) {
        return teamObstacle != null || production.unconfirmed(options) != null;
    }

    void requireAdmin(String action) {
        if (team != null) {
            team.require(Role.ADMIN, action);
        }
    }

    void require(PushOptions options) {
        requireUnlocked(options);
        askTeam(options, most -> 0);
        if (teamObstacle != null) {
            throw teamObstacle;
        }
        String unconfirmed = production.unconfirmed(options);
        if (unconfirmed != null) {
            throw new Refused(Reason.UNCONFIRMED, "The push is refused. " + unconfirmed);
        }
    }

    void requireUnlocked(PushOptions options) {
        if (lock != null && options.applies()) {
            throw new Refused(Reason.LOCKED, lock);
        }
    }

    /** @throws Refused unless the push can be resumed with these options */
    void requireResumable(BrokenPush push, PushOptions options) {
        String id = push.header().id();
        if (push.damage() != null) {
            throw new Refused(
                    Reason.DAMAGED_RECORD,
                    "Push " + id + " can't be resumed. " + push.damage() + ". Check its saves, then abandon the push");
        }
        requireKnowsWhoPlays(push.header(), options);
    }

    /** @throws Refused if the push began with a way to tell who is playing, and this connection has none */
    void requireKnowsWhoPlays(PushHeader push, PushOptions options) {
        if (push.askedDirector() && !production.tellsWhoPlays() && !options.serversStopped()) {
            throw new Refused(
                    Reason.PLAYERS_UNKNOWN,
                    "Push " + push.id()
                            + " asked the Director who is playing. Resume it through a connection that has the Director");
        }
    }

    /** Says that another push has written since, so that the journal is asked again. */
    void forget() {
        doubts = null;
        earlier = new EarlierPushes(journal, store, team);
    }

    /**
     * Refuses what the batch's saves alone wouldn't. If one change of a group isn't ready, none is.
     *
     * @param isResumed a resumed push repeats nothing, and two that broke off must not wait for each other
     * @param broken gives the pushes that broke off; called only if that matters
     */
    List<Reviewed> apply(
            List<Reviewed> batch,
            String pushId,
            boolean isResumed,
            PushOptions options,
            Supplier<List<BrokenPush>> broken) {
        return wholeGroups(batch.stream()
                .map(each -> apply(each, pushId, isResumed, options, isResumed ? List::of : broken))
                .toList());
    }

    static List<Reviewed> wholeGroups(List<Reviewed> batch) {
        Map<String, Receipt> obstacles = new HashMap<>();
        for (Reviewed each : batch) {
            if (each.group() != null && !each.isReady()) {
                obstacles.putIfAbsent(each.group(), each.receipt());
            }
        }
        List<Reviewed> result = new ArrayList<>(batch);
        result.replaceAll(each -> {
            Receipt obstacle = each.isReady() ? obstacles.get(each.group()) : null;
            return obstacle == null
                    ? each
                    : each.with(
                            obstacle.outcome(),
                            Reason.GROUP,
                            "This change is linked to " + obstacle.key() + ", which can't be written");
        });
        return result;
    }

    private Reviewed apply(
            Reviewed reviewed,
            String pushId,
            boolean isResumed,
            PushOptions options,
            Supplier<List<BrokenPush>> broken) {
        Change change = reviewed.planned().change();
        if (change == null || !reviewed.isMeantToWrite()) {
            return reviewed;
        }
        if (teamObstacle != null) {
            return reviewed.with(Outcome.REFUSED, teamObstacle.reason(), String.valueOf(teamObstacle.getMessage()));
        }
        String unconfirmed = production.unconfirmed(options);
        if (unconfirmed != null) {
            return reviewed.with(Outcome.REFUSED, Reason.UNCONFIRMED, unconfirmed);
        }
        if (!options.forced() && takesKeyOfAnother(change)) {
            return reviewed.with(Outcome.REFUSED, Reason.KEY_TAKEN, keyTaken(change));
        }
        String reference = change.intent().reverts();
        String repeated = reference == null ? null : earlier.repeatedRevert(change.key(), reference, pushId, isResumed);
        if (repeated != null) {
            return reviewed.with(Outcome.REFUSED, Reason.ALREADY_REVERTED, repeated);
        }
        if (change.intent().isRepeatable()) {
            return reviewed;
        }
        if (doubts == null) {
            doubts = doubts(broken.get());
        }
        Doubts known = doubts;
        if (known.general != null) {
            return reviewed.with(Outcome.REFUSED, known.general.reason(), String.valueOf(known.general.getMessage()));
        }
        if (reference != null) {
            Receipt paid = options.forced() ? null : earlier.labelGivenSince(change.key(), reference, pushId);
            return paid == null
                    ? earlier.unlessMaybeReverted(reviewed, reference, pushId, options)
                    : reviewed.with(Outcome.REFUSED, paid.reason(), paid.message());
        }
        OnceLabel label = earlier.label(change.intent().once(), pushId);
        Receipt labelled = label.obstacle(change.key());
        if (labelled != null) {
            return new Reviewed(reviewed.planned(), reviewed.landing(), null, labelled);
        }
        String holder = options.forced() || isResumed || !change.intent().once().isEmpty()
                ? null
                : earlier.holderOfSame(change, pushId);
        if (holder != null) {
            return reviewed.with(
                    Outcome.REFUSED,
                    Reason.ALREADY_HELD,
                    "Push " + holder
                            + " already holds the same change for this save, and writing both would double it");
        }
        String unfinished = known.unfinished.get(change.key());
        return unfinished == null || label.isOf(unfinished)
                ? reviewed
                : reviewed.with(
                        Outcome.REFUSED,
                        Reason.UNFINISHED_PUSH,
                        "Push " + unfinished
                                + " to this save is unfinished, and this change isn't safe to repeat. Resume or abandon that push first");
    }

    static String keyTaken(Change change) {
        return "Another item already has the key " + change.keyAfter();
    }

    /** Whether an earlier change of this push gives another item the same id. */
    private boolean takesKeyOfAnother(Change change) {
        boolean arrives = change.key().kind() == Kind.ITEM
                && (change.creates() || !change.keyAfter().equals(change.key()));
        return arrives
                && !change.deletes()
                && change.save().storedId() != null
                && !claimedKeys
                        .computeIfAbsent(change.keyAfter(), unused -> change.key())
                        .equals(change.key());
    }

    private Doubts doubts(List<BrokenPush> broken) {
        Map<Key, String> unfinished = new HashMap<>();
        for (BrokenPush push : broken) {
            String id = push.header().id();
            if (push.damage() != null) {
                return new Doubts(
                        Map.of(),
                        new Refused(
                                Reason.DAMAGED_RECORD,
                                "Push " + id
                                        + " is unfinished and its record is damaged, and this change isn't safe to repeat. Check the saves, then abandon that push"));
            }
            push.keys().forEach(key -> unfinished.put(key, id));
        }
        String former = formerPath.get();
        return new Doubts(
                unfinished,
                former == null
                        ? null
                        : new Refused(
                                Reason.MOVED_SOURCE,
                                "This source seems to have moved from " + former
                                        + ", where a push is unfinished, and this change isn't safe to repeat. Adopt that history first, or dismiss it if that path was a different source"));
    }
}
