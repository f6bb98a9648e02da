package dendro.model.push;

import static java.util.Objects.requireNonNull;

import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.change.Intent;
import dendro.model.change.Rebase;
import dendro.model.check.Checker;
import dendro.model.edit.IgnoredEdit;
import dendro.model.journal.Journal;
import dendro.model.json.Clash;
import dendro.model.save.Capability;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Reason;
import dendro.model.save.Revision;
import dendro.model.save.Save;
import dendro.model.save.Store;
import dendro.model.save.Write;
import dendro.model.scan.PushedSteps;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries planned changes over to their saves as they are now, and judges each by itself. Safe for several threads. */
final class ChangeReview {
    private final Store store;
    private final Journal journal;
    private final Rebase rebase;
    private final Checker checker;
    private final ProductionRules production;
    private final PushOptions options;
    private final IdentityCautions identities;
    private final GapCautions gaps;
    private final String steps;

    ChangeReview(PushTarget target, PushOptions options) {
        store = target.store();
        journal = target.journal();
        rebase = target.rebase();
        checker = target.checker();
        production = target.policy().production();
        this.options = options;
        identities = new IdentityCautions(store);
        gaps = new GapCautions(store, target.source().stage());
        steps = PushedSteps.digest(target.source().rules().file());
    }

    List<Reviewed> review(List<Planned> part) {
        List<Planned> loaded = part.stream().map(ChangeReview::loaded).toList();
        FreshSaves fresh = new FreshSaves(
                store,
                loaded.stream().filter(this::needsReading).map(Planned::change).toList());
        return loaded.stream()
                .map(planned -> review(planned, needsReading(planned) ? fresh : null))
                .toList();
    }

    /** Reads some of a batch's saves again, and reviews anew those that have changed. */
    List<Reviewed> again(List<Reviewed> batch, Predicate<Reviewed> doubted) {
        Predicate<Reviewed> wanted = each -> each.landing() != null && store.covers(each.key()) && doubted.test(each);
        Set<Key> keys = batch.stream().filter(wanted).map(Reviewed::key).collect(Collectors.toSet());
        if (keys.isEmpty()) {
            return batch;
        }
        FreshSaves fresh = new FreshSaves(
                store,
                batch.stream()
                        .filter(each -> keys.contains(each.key()))
                        .map(each -> each.planned().change())
                        .toList());
        return batch.stream()
                .map(each ->
                        keys.contains(each.key()) && !isCurrent(each, fresh) ? review(each.planned(), fresh) : each)
                .toList();
    }

    private static boolean isCurrent(Reviewed reviewed, FreshSaves fresh) {
        Change landing = requireNonNull(reviewed.landing());
        Save was = landing.before();
        Save is = fresh.fresh(landing);
        return was != null
                && is != null
                && landing.keyAfter().equals(landing.key())
                && was.origin().ambiguous() == is.origin().ambiguous()
                && was.origin().position() == is.origin().position()
                && Write.same(was.document(), is.document());
    }

    private static Planned loaded(Planned planned) {
        Change change = planned.change();
        return change == null || change.spilled() == null ? planned : Planned.earlier(change.loaded());
    }

    /** An item that gets another id must not take one that is in use. */
    private boolean needsReading(Planned planned) {
        Change change = planned.change();
        return change != null && (!planned.justRead() || !change.keyAfter().equals(change.key()));
    }

    /** @param fresh null if the planned change is known to be against the save as it is now */
    private Reviewed review(Planned planned, @Nullable FreshSaves fresh) {
        Change original = planned.change();
        if (original == null) {
            return new Reviewed(planned, null, null, requireNonNull(planned.receipt()));
        }
        if (!store.covers(original.key())) {
            return stopped(
                    planned,
                    original,
                    Outcome.REFUSED,
                    Reason.OUTSIDE_SOURCE,
                    "The save is outside what is open. Open the whole persistence folder");
        }
        String stagedSteps = original.intent().steps();
        if (!options.forced() && !stagedSteps.isEmpty() && !stagedSteps.equals(steps)) {
            return stopped(
                    planned,
                    original,
                    Outcome.REFUSED,
                    Reason.STEPS_CHANGED,
                    "dendro.json or a script has changed since this change was staged, so it has the results of the old migration steps. Discard the change, and stage it again");
        }
        if (fresh == null) {
            return judged(planned, original, planned.faultless(), "");
        }
        if (!options.forced() && fresh.takesId(original)) {
            return stopped(planned, original, Outcome.REFUSED, Reason.KEY_TAKEN, PushPolicy.keyTaken(original));
        }
        if (original.intent().purpose() == Intent.Purpose.RESET && options.preference() == Clash.Side.THEIRS) {
            // Whoever asks to keep the stored values wants the reset merged after all.
            original = original.with(original.intent().withPurpose(Intent.Purpose.RESTORE));
        }
        Rebase.Result rebased = rebase.onto(original, fresh.fresh(original), Map.of());
        Conflict conflict = rebased.conflict();
        Clash.Side preferred = options.preference();
        if (conflict != null && preferred != null) {
            rebased = rebase.onto(original, fresh.fresh(original), conflict, preferred);
        }
        Change resolved = rebased.change();
        if (conflict != null && rebased.conflict() != null) {
            Receipt clash = new Receipt(
                    original.key(),
                    Outcome.CONFLICT,
                    resolved.differences(),
                    List.of(),
                    conflict.reason(),
                    Rebase.otherCharacter(original, fresh.fresh(original)) == null
                            ? Reason.CLASH
                            : Reason.OTHER_CHARACTER);
            return new Reviewed(planned, resolved, conflict, clash);
        }
        if (conflict == null || resolved.writes() || preferred == Clash.Side.MINE) {
            // One decision for many was made unseen, so a revert says what it has kept.
            boolean keeps = preferred == Clash.Side.THEIRS && original.intent().reverts() != null;
            return judged(planned, resolved, false, conflict != null && keeps ? conflict.reason() : "");
        }
        return new Reviewed(
                planned,
                resolved,
                null,
                Receipt.of(
                        original.key(),
                        Outcome.KEPT,
                        Reason.CLASH,
                        conflict.reason() + ". The stored values are kept"));
    }

    private Reviewed judged(Planned planned, Change change, boolean faultless, String kept) {
        if (!change.writes()) {
            return new Reviewed(planned, change, null, Receipt.of(change.key(), Outcome.PREVIEW, Reason.NONE, ""));
        }
        Receipt receipt = production.judge(checker, change, options.forced(), faultless);
        Write write = change.toWrite();
        String objection = store.objection(write);
        String denial = options.applies() ? store.denial(write) : null;
        if (objection != null) {
            receipt = receipt.with(Outcome.REFUSED, Reason.UNSUPPORTED, objection);
        } else if (denial != null) {
            receipt = receipt.with(Outcome.REFUSED, Reason.NO_RIGHT, denial);
        } else if (receipt.outcome() == Outcome.PREVIEW) {
            IgnoredEdit ignored = IgnoredEdit.of(change, checker.project());
            String caution = joined(
                    kept,
                    leftNewer(planned, change),
                    ignored == null ? "" : ignored.message(),
                    identities.of(change),
                    gaps.of(change),
                    store.caution(write));
            receipt = receipt.withMessage(caution.isEmpty() ? planned.notice() : caution);
        }
        boolean willWrite = options.applies() && receipt.outcome() == Outcome.PREVIEW;
        return new Reviewed(planned, change, null, receipt, willWrite ? prepared(change) : null);
    }

    /** Names a field that the revert of a migration can't take back, because the game has created it since. */
    private static String leftNewer(Planned planned, Change landing) {
        Change revert = requireNonNull(planned.change());
        if (revert.intent().reverts() == null
                || FieldVersions.raised(revert.after(), revert.beforeDocument(), revert.key())
                        .isEmpty()) {
            return "";
        }
        List<String> fields = FieldVersions.raised(revert.after(), landing.after(), revert.key());
        return fields.isEmpty()
                ? ""
                : "The game has saved " + String.join(" and ", fields)
                        + " with the newer build since, and the revert keeps that version. Before the older build loads this save, run dendro migrate --down-to";
    }

    /** Does on this thread what would otherwise hold up the one that writes. Null if the store must be asked first. */
    private @Nullable Change prepared(Change change) {
        Save before = change.before();
        Revision revision = before == null ? null : before.origin().revision();
        if (change.intent().newPlace() != null || (revision == null && !isCharacterFile(change))) {
            return null;
        }
        return journal.prepare(change.with(
                change.intent().withLayout(change.intent().position(), revision == null ? null : revision.layout())));
    }

    private static String joined(String... cautions) {
        return Stream.of(cautions).filter(caution -> !caution.isEmpty()).collect(Collectors.joining(". "));
    }

    private boolean isCharacterFile(Change change) {
        return change.key().kind() == Kind.CHARACTER && !store.can(Capability.ROW_SHAPE);
    }

    private static Reviewed stopped(Planned planned, Change change, Outcome outcome, Reason reason, String message) {
        return new Reviewed(
                planned,
                change,
                null,
                new Receipt(change.key(), outcome, change.differences(), List.of(), message, reason));
    }
}
