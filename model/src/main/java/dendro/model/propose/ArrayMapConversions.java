package dendro.model.propose;

import dendro.model.json.JsonBool;
import dendro.model.json.JsonString;
import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.Step;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The ways in which an array of structs and a map can stand for each other. */
final class ArrayMapConversions {
    private ArrayMapConversions() {}

    /** The likeliest first. None unless one type is such an array and the other a map. */
    static List<Step.Keying> between(Type one, Type other) {
        if (one instanceof Type.Dictionary && other instanceof Type.Sequence) {
            return between(other, one);
        }
        if (!(one instanceof Type.Sequence array
                && array.element() instanceof StructType element
                && other instanceof Type.Dictionary map)) {
            return List.of();
        }
        List<Member> keys = new ArrayList<>(element.members().stream()
                .filter(member -> TypeChanges.isSingle(member.type()) && member.type() != Scalar.BOOL)
                .toList());
        keys.sort(Comparator.comparing(
                        (Member key) -> map.element() instanceof StructType value && value.member(key.name()) != null)
                .thenComparing(key -> !TypeChanges.isPlausible(key.type(), map.key()))
                .thenComparing(key -> !key.name().matches("(?i).*(id|key|name|tag)")));
        List<Step.Keying> keyings = new ArrayList<>();
        for (Member key : keys) {
            Scalar keyType = key.type() instanceof Scalar scalar && scalar.isNumber() ? scalar : null;
            List<Member> rest = element.members().stream()
                    .filter(member -> !member.equals(key))
                    .toList();
            if (map.element() instanceof StructType value
                    && (rest.isEmpty() || rest.stream().anyMatch(member -> value.member(member.name()) != null))) {
                keyings.add(new Step.Keying(key.key(), null, value.member(key.name()) != null, keyType));
            } else if (rest.size() == 1 && TypeChanges.isPlausible(rest.get(0).type(), map.element())) {
                keyings.add(new Step.Keying(key.key(), rest.get(0).key(), false, keyType));
            }
        }
        return keyings;
    }

    static StepProposal.Option option(ValuePlace old, Step.Keying keying) {
        boolean toMap = old.type() instanceof Type.Sequence;
        StepProposal.Option option = StepProposal.Option.of(
                toMap ? "Turn into a map by " + keying.key() : "Turn into an array, with each key as " + keying.key(),
                toMap ? "toMap" : "toArray",
                old.path(),
                "key",
                keying.key());
        if (keying.value() != null) {
            option = option.with("value", new JsonString(keying.value()));
        }
        if (keying.keyInValue()) {
            option = option.with("keyInValue", JsonBool.TRUE);
        }
        return keying.keyType() == null
                ? option
                : option.with("keyType", new JsonString(keying.keyType().toString()));
    }
}
