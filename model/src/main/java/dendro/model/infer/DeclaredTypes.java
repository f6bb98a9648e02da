package dendro.model.infer;

import dendro.model.schema.Member;
import dendro.model.schema.Scalar;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks into the types of a project file that is already there. */
final class DeclaredTypes {
    private DeclaredTypes() {}

    /** A type and every type inside it. */
    static Set<Type> within(Type type) {
        Set<Type> found = new LinkedHashSet<>();
        collect(type, found);
        return found;
    }

    /** What an array, set or map holds; null for any other type. */
    static @Nullable Type element(Type type) {
        return type instanceof Type.Sequence sequence
                ? sequence.element()
                : type instanceof Type.Dictionary map ? map.element() : null;
    }

    /** The same kind of array, set or map, of another element. */
    static String holding(Type holder, String element) {
        if (holder instanceof Type.Dictionary map && map.key() != Scalar.STRING) {
            return "map<" + map.key() + "," + element + ">";
        }
        String text = holder.toString();
        return text.substring(0, text.indexOf('<') + 1) + element + ">";
    }

    static List<String> keys(Type type) {
        return type instanceof StructType struct
                ? struct.members().stream().map(Member::name).toList()
                : List.of();
    }

    /** The kind of JSON value that the game writes for a type. */
    static ValueTrait kind(Type type) {
        if (type instanceof Scalar scalar) {
            return scalar == Scalar.BOOL ? ValueTrait.BOOL : scalar.isNumber() ? ValueTrait.NUMBER : ValueTrait.STRING;
        }
        return type instanceof Type.Choice
                ? ValueTrait.STRING
                : type instanceof Type.Sequence ? ValueTrait.ARRAY : ValueTrait.OBJECT;
    }

    private static void collect(@Nullable Type type, Set<Type> found) {
        if (type != null && found.add(type)) {
            collect(element(type), found);
            collect(type instanceof Type.Dictionary map ? map.key() : null, found);
            if (type instanceof StructType struct) {
                struct.members().forEach(member -> collect(member.type(), found));
            }
        }
    }

    /** The structs that lie inside some others, at any depth. */
    static Set<InferredType> nestedIn(List<InferredType.Struct> outer) {
        Set<InferredType> nested = new HashSet<>();
        Deque<InferredType.Struct> waiting = new ArrayDeque<>(outer);
        while (!waiting.isEmpty()) {
            for (Property member : waiting.pop().members()) {
                if (member.form().innermost() instanceof InferredType.Struct inner && nested.add(inner)) {
                    waiting.add(inner);
                }
            }
        }
        return nested;
    }
}
