package dendro.model.propose;

import dendro.model.json.JsonPath;
import dendro.model.propose.StepProposal.Option;
import dendro.model.propose.StepProposal.Sureness;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The members that are gone and those that are new, among which a value can move. No move leaves an array or a map. */
final class LooseMembers {
    private static final int MOST_ALTERNATIVES = 6;

    private final StructDiff diff;
    private final RenameProofs identities;
    private final FoundChanges found;
    private final List<ValuePlace> gone = new ArrayList<>();
    private final List<ValuePlace> fresh = new ArrayList<>();
    /** The structs that are gone, and that some member was moved out of. */
    private final List<ValuePlace> emptied = new ArrayList<>();

    LooseMembers(StructDiff diff, RenameProofs identities, FoundChanges found) {
        this.diff = diff;
        this.identities = identities;
        this.found = found;
    }

    void addGone(ValuePlace spot) {
        gone.add(spot);
        spot.children().forEach(this::addGone);
    }

    void addFresh(ValuePlace spot) {
        fresh.add(spot);
        spot.children().forEach(this::addFresh);
    }

    /** The new members that no value has moved to. */
    List<ValuePlace> fresh() {
        return List.copyOf(fresh);
    }

    /** Pairs them off, the surest first, and then says what becomes of the rest. */
    void resolve() {
        for (List<MemberMatch> matches = matches(); !matches.isEmpty(); matches = matches()) {
            take(matches);
        }
        for (ValuePlace old : gone) {
            if (!isInsideAnother(old)) {
                remove(old);
            }
        }
        emptied.forEach(old -> found.add(
                old,
                null,
                Sureness.LIKELY,
                "It is gone, and the steps above have emptied it.",
                List.of(Option.of("Remove the empty struct", "remove", old.path()))));
    }

    private boolean isInsideAnother(ValuePlace old) {
        return gone.stream().anyMatch(other -> !other.equals(old) && old.isWithin(other));
    }

    private List<MemberMatch> matches() {
        return gone.stream()
                .flatMap(old -> fresh.stream()
                        .map(now -> MemberMatch.of(old, now, identities))
                        .filter(Objects::nonNull)
                        .filter(match -> !isInsideAnother(old)
                                || match.now().path().equals(old.path().parent())
                                || MemberMatch.likeness(old, match.now()) > 0))
                .sorted(Comparator.comparingDouble(MemberMatch::score).reversed())
                .toList();
    }

    private void take(List<MemberMatch> matches) {
        MemberMatch best = matches.get(0);
        ValuePlace old = best.old();
        ValuePlace now = best.now();
        ValuePlace blocker = gone.stream()
                .filter(other -> !other.equals(old) && now.isWithin(other))
                .findFirst()
                .orElse(null);
        if (blocker != null) {
            setAside(blocker, best.sureness(true));
            return;
        }
        List<MemberMatch> own =
                matches.stream().filter(match -> match.old().equals(old)).toList();
        List<Option> options = new ArrayList<>(
                own.stream().limit(MOST_ALTERNATIVES).map(MemberMatch::option).toList());
        List<ValuePlace> parts = own.stream()
                .map(MemberMatch::now)
                .filter(each -> MemberMatch.likeness(old, each) > 0
                        && matches.stream()
                                .noneMatch(other -> other.now().equals(each)
                                        && !other.old().equals(old)
                                        && MemberMatch.likeness(other.old(), each) > 0))
                .toList();
        boolean isSplit = !best.isStrong() && parts.size() > 1;
        String names = parts.stream().map(each -> each.path().toString()).collect(Collectors.joining(" and "));
        options.add(
                isSplit ? 0 : options.size(),
                found.script(old, isSplit ? "split " + old.path() + " into " + names : "migrate " + old.path()));
        options.add(dropping(old));
        gone.removeIf(other -> other.isWithin(old));
        gone.stream().filter(old::isWithin).forEach(outer -> emptied.add(0, outer));
        gone.removeIf(old::isWithin);
        if (isSplit) {
            fresh.removeAll(parts);
            found.add(old, null, Sureness.GUESS, "It is gone, and " + names + " are new, with similar names.", options);
            return;
        }
        fresh.removeIf(other -> other.isWithin(now) || now.isWithin(other));
        Sureness sureness = best.sureness(matches.stream()
                        .filter(match -> match.old().equals(old) || match.now().equals(now))
                        .count()
                == 1);
        if (old.owner().equals(now.owner())) {
            found.add(old, null, sureness, best.reason(), options);
            diff.compare(old.at(now.path()), now.type(), this);
        } else {
            // The value arrives after the other field's steps, so it must have its new form when it leaves.
            diff.compareInPlace(old, now.type());
            found.add(old, null, sureness, best.reason(), options);
        }
    }

    /** A member whose name another value needs waits under a third name. */
    private void setAside(ValuePlace blocker, Sureness sureness) {
        String name = blocker.name() + "Before";
        JsonPath aside = blocker.path().parent().key(name);
        found.add(
                blocker,
                null,
                sureness,
                "Another value takes its name.",
                List.of(Option.of("Rename to " + name + " for the moment", "rename", blocker.path(), "newName", name)));
        gone.replaceAll(each ->
                each.isWithin(blocker) ? each.at(aside.resolve(each.path().from(aside.size()))) : each);
    }

    private void remove(ValuePlace old) {
        ValuePlace namesake = fresh.stream()
                .filter(now -> now.isWithin(old) && old.isWithin(now))
                .findFirst()
                .orElse(null);
        Option script = found.script(old, "migrate " + old.path());
        if (namesake != null) {
            found.add(
                    old,
                    null,
                    Sureness.LIKELY,
                    "Its type changed from " + old.type() + " to " + namesake.type() + ", which no built-in step does.",
                    List.of(script, dropping(old)));
        } else if (fresh.stream().filter(old::isBeside).count() > 1) {
            found.add(
                    old,
                    null,
                    Sureness.GUESS,
                    "It is gone, and may have been split into the new members beside it.",
                    List.of(script, dropping(old)));
        } else {
            found.add(
                    old,
                    null,
                    fresh.stream().anyMatch(old::isBeside) ? Sureness.GUESS : Sureness.LIKELY,
                    "It is gone, and no new member can take its value.",
                    List.of(dropping(old), script));
        }
    }

    private static Option dropping(ValuePlace old) {
        return Option.of("Remove the value", "remove", old.path());
    }
}
