package dendro.model.edit;

import dendro.model.Internal;
import dendro.model.schema.Member;
import dendro.model.schema.Project;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds what in a project could be marked as an inventory, and guesses which member is which. */
@Internal
public final class InventoryCandidates {
    private static final Map<String, String> ENTRY = Map.of(
            "item",
            "item(id|name|type|class|row)?|id|row(name)?",
            "count",
            "count|quantity|qty|amount|stack(count|size)?",
            "slot",
            "slot(index)?|index",
            "instance",
            "instance(id)?|guid|uid");

    private InventoryCandidates() {}

    /**
     * An array of structs.
     *
     * @param name as {@code Struct.member}
     * @param members those of an entry
     */
    public record Candidate(String name, List<String> members) {
        /** The member that is likely an entry's {@code item}, {@code count}, {@code slot} or {@code instance}; empty if none is. */
        public String guess(String part) {
            return members.stream()
                    .filter(member -> member.replace(" ", "").matches("(?i)" + ENTRY.get(part)))
                    .findFirst()
                    .orElse("");
        }
    }

    /** Leaves out the arrays that are inventories already, or that hold them. */
    public static List<Candidate> of(Project project) {
        List<Candidate> found = new ArrayList<>();
        Set<StructType> seen = new HashSet<>();
        project.fields()
                .forEach(field ->
                        collect(field.type(), project.game().containers().keySet(), seen, found));
        return found;
    }

    private static void collect(Type type, Set<String> marked, Set<StructType> seen, List<Candidate> found) {
        if (type instanceof Type.Sequence sequence) {
            collect(sequence.element(), marked, seen, found);
        } else if (type instanceof Type.Dictionary map) {
            collect(map.element(), marked, seen, found);
        } else if (type instanceof StructType struct
                && struct != StructType.TAGS
                && !marked.contains(struct.toString())
                && seen.add(struct)) {
            for (Member member : struct.members()) {
                String name = struct + "." + member.name();
                if (member.type() instanceof Type.Sequence array
                        && array.element() instanceof StructType entry
                        && entry != StructType.VECTOR
                        && !marked.contains(name)
                        && !marked.contains(entry.toString())) {
                    found.add(new Candidate(
                            name, entry.members().stream().map(Member::key).toList()));
                }
                collect(member.type(), marked, seen, found);
            }
        }
    }
}
