package dendro.model.schema;

import dendro.model.Internal;
import dendro.model.json.JsonPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Where a struct is used inside a field's type. */
@Internal
public final class StructPlaces {
    /** How often a struct that contains itself is entered on the way to a place. */
    static final int MOST_NESTED = 8;

    static final int MOST_PLACES = 1_000;

    private final String struct;
    private final List<JsonPath> places = new ArrayList<>();
    private final List<StructType> entered = new ArrayList<>();

    private StructPlaces(String struct) {
        this.struct = struct;
    }

    /** Paths with a wildcard for each array and map. It stops once there are more than {@link #MOST_PLACES}. */
    public static List<JsonPath> of(String struct, Type field) {
        StructPlaces search = new StructPlaces(struct);
        search.visit(field, JsonPath.ROOT);
        return search.places;
    }

    private void visit(Type type, JsonPath path) {
        if (places.size() > MOST_PLACES || !reaches(type, new HashSet<>())) {
            return;
        }
        if (type instanceof Type.Sequence sequence) {
            visit(sequence.element(), path.then(new JsonPath.Wildcard(true)));
        } else if (type instanceof Type.Dictionary map) {
            visit(map.element(), path.then(new JsonPath.Wildcard(false)));
        } else if (type instanceof StructType owner && Collections.frequency(entered, owner) < MOST_NESTED) {
            if (owner.toString().equals(struct)) {
                places.add(path);
            }
            entered.add(owner);
            owner.members().forEach(member -> visit(member.type(), path.key(member.key())));
            entered.remove(entered.size() - 1);
        }
    }

    private boolean reaches(Type type, Set<StructType> seen) {
        if (type instanceof StructType owner) {
            return owner.toString().equals(struct)
                    || (seen.add(owner) && owner.members().stream().anyMatch(member -> reaches(member.type(), seen)));
        }
        Member element = type.child(new JsonPath.Wildcard(true));
        return element != null && reaches(element.type(), seen);
    }
}
