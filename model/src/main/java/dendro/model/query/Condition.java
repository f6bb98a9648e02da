package dendro.model.query;

import static java.util.Objects.requireNonNullElse;

import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.json.JsonNull;
import dendro.model.json.JsonNumber;
import dendro.model.json.JsonString;
import dendro.model.json.Merge;
import dendro.model.save.Kind;
import dendro.model.save.Prefilter;
import dendro.model.save.Prefilter.Relation;
import dendro.model.schema.Project;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A filter's expression, or a part of it. */
sealed interface Condition {
    /** @param values gives a term's values in the save at hand */
    boolean holds(Function<Term, List<Json>> values);

    /** What a store can tell from a stored save of one kind. */
    Prefilter prefilter(Kind kind, Project project);

    Stream<Term> terms();

    record Joined(boolean all, List<Condition> parts) implements Condition {
        @Override
        public boolean holds(Function<Term, List<Json>> values) {
            for (Condition part : parts) {
                if (part.holds(values) != all) {
                    return !all;
                }
            }
            return all;
        }

        @Override
        public Prefilter prefilter(Kind kind, Project project) {
            Prefilter decisive = all ? Prefilter.NONE : Prefilter.ANY;
            List<Prefilter> prefilters = parts.stream()
                    .map(part -> part.prefilter(kind, project))
                    .filter(prefilter -> !prefilter.equals(all ? Prefilter.ANY : Prefilter.NONE))
                    .toList();
            return prefilters.contains(decisive)
                    ? decisive
                    : all ? new Prefilter.All(prefilters) : new Prefilter.Either(prefilters);
        }

        @Override
        public Stream<Term> terms() {
            return parts.stream().flatMap(Condition::terms);
        }
    }

    record Not(Condition negated) implements Condition {
        @Override
        public boolean holds(Function<Term, List<Json>> values) {
            return !negated.holds(values);
        }

        @Override
        public Prefilter prefilter(Kind kind, Project project) {
            return negated instanceof Comparison test && test.term.word().equals("kind") && test.isOf(kind)
                    ? Prefilter.NONE
                    : Prefilter.ANY;
        }

        @Override
        public Stream<Term> terms() {
            return negated.terms();
        }
    }

    /** A term by itself: it has a value that is neither null nor false. */
    record Present(Term term) implements Condition {
        @Override
        public boolean holds(Function<Term, List<Json>> values) {
            return values.apply(term).stream().anyMatch(value -> value != JsonNull.NULL && value != JsonBool.FALSE);
        }

        @Override
        public Prefilter prefilter(Kind kind, Project project) {
            return Prefilter.ANY;
        }

        @Override
        public Stream<Term> terms() {
            return Stream.of(term);
        }
    }

    record Comparison(Term term, Relation relation, Json literal, SearchText needle) implements Condition {
        Comparison(Term term, Relation relation, Json literal) {
            this(
                    term,
                    relation,
                    literal,
                    new SearchText(literal instanceof JsonString text ? text.value() : literal.toString()));
        }

        @Override
        public boolean holds(Function<Term, List<Json>> values) {
            List<Json> found = values.apply(term);
            for (Json value : found) {
                if (fits(value)) {
                    return true;
                }
            }
            return found.isEmpty() && isForMissing();
        }

        @Override
        public Prefilter prefilter(Kind kind, Project project) {
            if (term.word().equals("kind")) {
                return isOf(kind) ? Prefilter.ANY : Prefilter.NONE;
            } else if (term.isMadeUp(kind)
                    || isForMissing()
                    || relation == Relation.UNEQUAL
                    || term.path().isRoot()) {
                return Prefilter.ANY;
            }
            String field = kind.field(term.path().head(1).lastName());
            String spec = kind == Kind.ITEM ? "item" : field == null ? "" : Project.specName(kind, field, null);
            int trustedFrom = project.fields().stream()
                    .filter(each -> field != null
                            && (kind == Kind.ITEM
                                    ? each.name().startsWith(spec)
                                    : each.name().equals(spec)))
                    .mapToInt(each -> requireNonNullElse(each.latest(), 0))
                    .max()
                    .orElse(0);
            return new Prefilter.Value(term.path(), relation, literal, trustedFrom);
        }

        @Override
        public Stream<Term> terms() {
            return Stream.of(term);
        }

        private boolean isOf(Kind kind) {
            return fits(new JsonString(kind.toString()));
        }

        private boolean isForMissing() {
            return literal == JsonNull.NULL && relation == Relation.EQUAL;
        }

        private boolean fits(Json stored) {
            if (relation == Relation.CONTAINS) {
                return needle.isIn(stored);
            }
            // Unreal writes a large integer as a string.
            Json value = literal instanceof JsonNumber && stored instanceof JsonString text
                    ? requireNonNullElse(JsonNumber.tryParse(text.value()), stored)
                    : stored;
            boolean equal = Merge.alike(value, literal);
            if (equal || relation == Relation.EQUAL || relation == Relation.UNEQUAL) {
                return equal
                        ? relation == Relation.EQUAL || relation == Relation.AT_MOST || relation == Relation.AT_LEAST
                        : relation == Relation.UNEQUAL;
            }
            int order = value instanceof JsonNumber a && literal instanceof JsonNumber b
                    ? Sorting.compare(a, b)
                    : value instanceof JsonString a && literal instanceof JsonString b
                            ? a.value().compareTo(b.value())
                            : 0;
            return (relation == Relation.LESS || relation == Relation.AT_MOST) ? order < 0 : order > 0;
        }
    }
}
