package dendro.model.propose;

import dendro.model.Spelling;
import dendro.model.schema.StructType;
import org.jspecify.annotations.Nullable;

/**
 * How well a new member would explain one that is gone.
 *
 * @param proof why they are one member for certain, or null
 */
record MemberMatch(ValuePlace old, ValuePlace now, @Nullable String proof, double score) {
    private static final double STRONG = 100;

    /** Null if the new member can't take the old one's value. */
    static @Nullable MemberMatch of(ValuePlace old, ValuePlace now, RenameProofs identities) {
        boolean sameOwner = old.owner().equals(now.owner());
        String proof = identities.proof(old, now);
        double likeness = likeness(old, now);
        boolean sure = proof != null || likeness == 1;
        if (!(sure ? TypeChanges.canBecome(old.type(), now.type()) : TypeChanges.isPlausible(old.type(), now.type()))
                || (!sameOwner && likeness == 0)
                || (sameOwner && old.path().equals(now.path()))) {
            return null;
        }
        double score = (proof != null ? 10 * STRONG : 0)
                + (likeness == 1 ? STRONG : 40 * likeness)
                // A struct goes as a whole before its members go one by one.
                + (old.type() instanceof StructType && TypeChanges.isPlausible(old.type(), now.type())
                        ? STRONG + 50
                        : 0)
                + (old.isBeside(now) ? 20 : 0)
                + (old.isBeside(now) && old.position() == now.position() ? 5 : 0)
                + (old.type().toString().equals(now.type().toString()) ? 10 : 0)
                + (sameOwner ? 1 : 0);
        return new MemberMatch(old, now, proof, score);
    }

    /** {@code vitalsHealth} is as good as {@code vitals.health}. */
    static double likeness(ValuePlace old, ValuePlace now) {
        return Math.max(
                Spelling.likeness(old.name(), now.name()),
                old.isBeside(now)
                        ? 0
                        : Math.floor(Spelling.likeness(
                                old.stored().toString(), now.path().toString())));
    }

    boolean isStrong() {
        return score >= STRONG;
    }

    /** @param alone whether neither member has another match */
    StepProposal.Sureness sureness(boolean alone) {
        if (proof != null) {
            return StepProposal.Sureness.CERTAIN;
        }
        return isStrong()
                        || (alone && old.isBeside(now) && (likeness(old, now) > 0 || old.position() == now.position()))
                ? StepProposal.Sureness.LIKELY
                : StepProposal.Sureness.GUESS;
    }

    String reason() {
        if (proof != null) {
            return proof;
        }
        double likeness = likeness(old, now);
        String evidence = likeness > 0 ? "a similar name" : "a type that fits";
        return "It is gone, and " + now + " is new, with " + (likeness == 1 ? "the same name" : evidence) + ".";
    }

    StepProposal.Option option() {
        if (old.isBeside(now)) {
            return StepProposal.Option.of("Rename to " + now.name(), "rename", old.path(), "newName", now.name());
        }
        return old.owner().equals(now.owner())
                ? StepProposal.Option.of(
                        "Move to " + now,
                        "move",
                        old.path(),
                        "newPath",
                        now.path().toString())
                : StepProposal.Option.of(
                        "Move to " + now,
                        "move",
                        old.path(),
                        "toField",
                        now.owner().title(),
                        "newPath",
                        now.path().toString());
    }
}
