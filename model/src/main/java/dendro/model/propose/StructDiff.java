package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.json.JsonPath;
import dendro.model.schema.FieldSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Walks the old and the new type of every field side by side. */
final class StructDiff {
    private final Project before;
    private final Project after;
    private final RenameProofs identities;
    private final FoundChanges found;
    private final TypeChanges types;
    /** For each struct with steps of its own, the new members that none of those steps fills. */
    private final Map<String, List<ValuePlace>> shared = new HashMap<>();

    private final Set<List<Type>> entered = new HashSet<>();
    private boolean inPlace;

    StructDiff(Project before, Project after, RenameProofs identities, FoundChanges found) {
        this.before = before;
        this.after = after;
        this.identities = identities;
        this.found = found;
        types = new TypeChanges(identities, found);
    }

    void run() {
        LooseMembers ofCharacter = loose();
        for (FieldSpec now : after.fields().stream().filter(FieldSpec::enabled).toList()) {
            FieldSpec old = before.described(now.name());
            StepOwner owner = StepOwner.ofField(old, now);
            LooseMembers members = owner.isCharacterField() ? ofCharacter : loose();
            if (old == null || !old.enabled() || old.type() == Scalar.ANY) {
                ValuePlace.root(owner, now.type()).children().forEach(members::addFresh);
            } else {
                compare(ValuePlace.root(owner, old.type()), now.type(), members);
            }
            if (!owner.isCharacterField()) {
                members.resolve();
            }
        }
        ofCharacter.resolve();
    }

    /** @param loose gets the members that have no namesake */
    void compare(ValuePlace old, Type now, LooseMembers loose) {
        if (old.type() instanceof StructType && now instanceof StructType struct) {
            struct(old, struct, loose);
        } else if (TypeChanges.isSingle(old.type()) || TypeChanges.isSingle(now)) {
            types.compare(old, now);
        } else if (old.type().getClass() == now.getClass()) {
            if (old.type() instanceof Type.Dictionary from && now instanceof Type.Dictionary to) {
                types.compareKeys(old, from, to);
            }
            compareAlone(
                    old.elements(), ValuePlace.root(old.owner(), now).elements().type());
        } else {
            rekeyed(old, now);
        }
    }

    /** Makes only steps of the value's own field, since a struct's steps won't find a value that is leaving. */
    void compareInPlace(ValuePlace old, Type now) {
        inPlace = true;
        compareAlone(old, now);
        inPlace = false;
    }

    private void compareAlone(ValuePlace old, Type now) {
        LooseMembers members = loose();
        compare(old, now, members);
        members.resolve();
    }

    private void struct(ValuePlace old, StructType now, LooseMembers loose) {
        String name = now.toString();
        StepOwner owner = StepOwner.ofStruct(name, before, after);
        if (!inPlace && name.equals(old.type().toString()) && owner.hasSeveralPlaces()) {
            if (shared.putIfAbsent(name, List.of()) == null) {
                LooseMembers own = loose();
                members(ValuePlace.root(owner, old.type()), now, own);
                own.resolve();
                shared.put(name, own.fresh());
            }
            for (ValuePlace fresh : requireNonNull(shared.get(name))) {
                JsonPath path = old.path().resolve(fresh.path());
                if (fresh.path().size() == 1) {
                    loose.addFresh(new ValuePlace(old.owner(), path, path, fresh.member(), now));
                }
            }
        } else if (entered.add(List.of(old.type(), now))) {
            members(old, now, loose);
            entered.remove(List.of(old.type(), now));
        }
    }

    private void members(ValuePlace old, StructType now, LooseMembers loose) {
        members(old.children(), today(old, now).children(), loose);
    }

    private void members(List<ValuePlace> olds, List<ValuePlace> nows, LooseMembers loose) {
        List<ValuePlace> fresh = new ArrayList<>(nows);
        for (ValuePlace member : olds) {
            ValuePlace namesake = nows.stream()
                    .filter(each -> each.name().equalsIgnoreCase(member.name()))
                    .findFirst()
                    .orElse(null);
            if (namesake != null
                    && TypeChanges.canBecome(member.type(), namesake.type())
                    && (identities.proof(member, namesake) != null
                            || (nows.stream().allMatch(each -> identities.proof(member, each) == null)
                                    && olds.stream().allMatch(each -> identities.proof(each, namesake) == null)))) {
                fresh.remove(namesake);
                compare(member, namesake.type(), loose);
            } else {
                loose.addGone(member);
            }
        }
        fresh.forEach(loose::addFresh);
    }

    private void rekeyed(ValuePlace old, Type now) {
        List<Step.Keying> keyings = ArrayMapConversions.between(old.type(), now);
        if (keyings.isEmpty()) {
            return;
        }
        List<StepProposal.Option> options = new ArrayList<>(keyings.stream()
                .map(keying -> ArrayMapConversions.option(old, keying))
                .toList());
        options.add(found.script(old, "migrate " + old.path()));
        Step.Keying keying = keyings.get(0);
        found.add(
                old,
                null,
                keyings.size() > 1 && keying.keyInValue() ? StepProposal.Sureness.GUESS : StepProposal.Sureness.LIKELY,
                "Its type changed from " + old.type() + " to " + now + ".",
                options);
        ValuePlace elements = today(old, now).elements();
        ValuePlace moved = old.elements().at(elements.path());
        if (keying.value() != null) {
            return;
        }
        if (moved.type().toString().equals(elements.type().toString()) && keying.keyInValue()) {
            compareAlone(moved, elements.type());
        } else {
            Predicate<ValuePlace> isValue = member -> !member.name().equalsIgnoreCase(keying.key());
            LooseMembers loose = loose();
            members(
                    moved.children().stream().filter(isValue).toList(),
                    elements.children().stream().filter(isValue).toList(),
                    loose);
            loose.resolve();
        }
    }

    private static ValuePlace today(ValuePlace old, Type now) {
        return new ValuePlace(old.owner(), old.path(), old.path(), Member.of("", now), null);
    }

    private LooseMembers loose() {
        return new LooseMembers(this, identities, found);
    }
}
