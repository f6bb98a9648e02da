package dendro.model.check;

import dendro.model.Internal;
import dendro.model.json.JsonPath;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Problem;
import dendro.model.save.ProblemKind;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A whole source's reports, summed up. It keeps no report, so its size doesn't follow the source's. For one thread. */
@Internal
public final class SourceHealth {
    private final Tally tally = new Tally();
    private final Map<List<Object>, Cause> causes = new HashMap<>();
    private final Map<String, Versions> versions = new LinkedHashMap<>();

    /** The problems of one kind at one place, with the first save that has it. */
    public record Cause(Problem example, JsonPath place, Key key, String name, int saves) {
        public ProblemKind kind() {
            return example.kind();
        }
    }

    /** @param saves how many have the field at each version */
    public record Versions(String field, int latest, SortedMap<Integer, Integer> saves) {}

    public void add(Report report) {
        add(report, report.problems());
    }

    /** @param problems those of the report that are to be listed by cause */
    public void add(Report report, List<Problem> problems) {
        tally.add(report);
        Set<List<Object>> seen = new HashSet<>();
        for (Problem problem : problems) {
            JsonPath place = problem.path().generalised();
            List<Object> cause = List.of(problem.kind(), place, report.key().kind());
            if (seen.add(cause)) {
                causes.merge(
                        cause,
                        new Cause(problem, place, report.key(), report.name(), 1),
                        (first, again) -> new Cause(first.example, place, first.key, first.name, first.saves + 1));
            }
        }
        for (FieldReport field : report.fields()) {
            Integer version = field.version();
            if (version != null && field.verdict() != Verdict.NEW && field.verdict() != Verdict.IGNORED) {
                versions.computeIfAbsent(
                                name(report, field), name -> new Versions(name, field.latest(), new TreeMap<>()))
                        .saves
                        .merge(version, 1, Integer::sum);
            }
        }
    }

    public Tally tally() {
        return tally;
    }

    /** Errors first, and then by how many saves have them. */
    public List<Cause> causes() {
        return causes.values().stream()
                .sorted(Comparator.comparing((Cause cause) -> !cause.example.isError())
                        .thenComparing(cause -> -cause.saves)
                        .thenComparing(Cause::kind)
                        .thenComparing(Cause::key)
                        .thenComparing(cause -> cause.place.toString()))
                .toList();
    }

    /** In the order that the source has them, with those first that some save has at another version than the latest. */
    public List<Versions> versions() {
        return versions.values().stream()
                .sorted(Comparator.comparing(field -> field.saves.keySet().equals(Set.of(field.latest))))
                .toList();
    }

    private static String name(Report report, FieldReport field) {
        Kind kind = report.key().kind();
        if (kind == Kind.CHARACTER) {
            return field.name();
        }
        if (kind.isBytes()) {
            return "SaveGame " + report.typeId();
        }
        return kind == Kind.ITEM ? "item " + report.typeId() : kind + " data";
    }
}
