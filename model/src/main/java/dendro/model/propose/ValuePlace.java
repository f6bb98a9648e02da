package dendro.model.propose;

import static java.util.Objects.requireNonNull;

import dendro.model.json.JsonPath;
import dendro.model.schema.Member;
import dendro.model.schema.SchemaVersion;
import dendro.model.schema.StepPaths;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value of an old or a new type, and where it lies in its owner.
 *
 * @param stored its path in the stored saves; for a new value, its path today
 * @param path its path once the steps that are proposed so far have run
 * @param holder the struct that declares it; null for a whole field, or an element
 */
record ValuePlace(
        StepOwner owner,
        JsonPath stored,
        JsonPath path,
        Member member,
        @Nullable StructType holder) {
    static ValuePlace root(StepOwner owner, Type type) {
        return new ValuePlace(owner, JsonPath.ROOT, JsonPath.ROOT, Member.of("", type), null);
    }

    Type type() {
        return member.type();
    }

    String name() {
        return member.key();
    }

    ValuePlace child(Member child) {
        return new ValuePlace(owner, stored.key(child.key()), path.key(child.key()), child, (StructType) type());
    }

    ValuePlace elements() {
        JsonPath.Segment all = new JsonPath.Wildcard(type() instanceof Type.Sequence);
        return new ValuePlace(owner, stored.then(all), path.then(all), requireNonNull(type().child(all)), null);
    }

    ValuePlace at(JsonPath other) {
        return new ValuePlace(owner, stored, other, member, holder);
    }

    /** Its members, unless it isn't a struct. The version is no value to migrate. */
    List<ValuePlace> children() {
        return type() instanceof StructType struct
                ? struct.members().stream()
                        .filter(each -> !path.isRoot() || !each.name().equalsIgnoreCase(SchemaVersion.KEY))
                        .map(this::child)
                        .toList()
                : List.of();
    }

    /** Whether it is the other value, or lies inside it. */
    boolean isWithin(ValuePlace other) {
        return owner.equals(other.owner) && StepPaths.startsWith(path, other.path);
    }

    boolean isBeside(ValuePlace other) {
        return owner.equals(other.owner) && path.parent().equals(other.path.parent());
    }

    int position() {
        return holder == null ? -1 : holder.members().indexOf(member);
    }

    @Override
    public String toString() {
        return owner.spell(stored);
    }
}
