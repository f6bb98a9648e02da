package dendro.views.navigator;

import dendro.model.check.Report;
import dendro.model.check.Verdict;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.ProblemKind;
import dendro.model.workspace.Catalog;
import dendro.views.kit.Session;
import dendro.views.kit.Tasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Turns the catalog into the navigator's rows. */
public final class NavigatorModel {
    private final Session session;
    private final Tasks.Lane lane;
    private final StringProperty filter = new SimpleStringProperty("");
    private final ObjectProperty<Only> only = new SimpleObjectProperty<>(Only.ALL);
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final Set<String> folded = new HashSet<>();

    /** A filter by state. */
    public enum Only {
        ALL("All"),
        PROBLEMS("Problems"),
        OUTDATED("Outdated"),
        DIRTY("Dirty");

        private final String title;

        Only(String title) {
            this.title = title;
        }

        boolean admits(Catalog.Entry entry) {
            Report report = entry.report();
            return switch (this) {
                case ALL -> true;
                case PROBLEMS -> report != null && !report.problems().isEmpty();
                case OUTDATED ->
                    report != null
                            && (report.has(ProblemKind.NEEDS_MIGRATION)
                                    || report.fields().stream().anyMatch(field -> field.verdict() == Verdict.OUTDATED));
                case DIRTY -> entry.staged() != null;
            };
        }

        @Override
        public String toString() {
            return title;
        }
    }

    /** A line of the list. */
    public sealed interface Row {
        Object identity();
    }

    public record Group(String identity, String title, boolean characters, int saves, int failing, boolean folded)
            implements Row {}

    public record Item(Catalog.Entry entry) implements Row {
        @Override
        public Object identity() {
            return entry.key();
        }

        public String title() {
            Report report = entry.report();
            return switch (entry.key().kind()) {
                case WORLD -> report != null && report.fields().isEmpty() ? "The map's file" : "World data";
                case ZONE -> "Zone data";
                case GLOBAL -> entry.key().id().equals("director") ? "Director" : "Realm";
                case CHARACTER, ITEM, PLAYER -> report == null ? entry.key().id() : report.name();
            };
        }
    }

    public NavigatorModel(Session session) {
        this.session = session;
        lane = session.tasks().lane();
        Stream.of(session.entries(), filter, only).forEach(value -> value.addListener((unused, old, now) -> rebuild()));
        rebuild();
    }

    public StringProperty filter() {
        return filter;
    }

    public ObjectProperty<Only> only() {
        return only;
    }

    public ReadOnlyObjectProperty<List<Row>> rows() {
        return rows.getReadOnlyProperty();
    }

    public void setFolded(Group group, boolean fold) {
        if (fold ? folded.add(group.identity) : folded.remove(group.identity)) {
            rebuild();
        }
    }

    private void rebuild() {
        List<Catalog.Entry> entries = session.entries().get();
        List<String> words = Arrays.stream(filter.get().toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        Only state = only.get();
        // A match must never hide in a folded group.
        Set<String> closed = words.isEmpty() && state == Only.ALL ? Set.copyOf(folded) : Set.of();
        lane.run(() -> build(entries, words, state, closed), built -> {
            rows.set(built);
            if (session.selected().get() == null && !entries.isEmpty()) {
                session.select(entries.get(0).key());
            }
        });
    }

    private static List<Row> build(List<Catalog.Entry> entries, List<String> words, Only state, Set<String> closed) {
        Map<String, List<Catalog.Entry>> groups = new LinkedHashMap<>();
        for (Catalog.Entry entry : entries) {
            if (state.admits(entry) && (words.isEmpty() || words.stream().allMatch(searchable(entry)::contains))) {
                groups.computeIfAbsent(entry.key().release() + "/" + entry.key().place(), unused -> new ArrayList<>())
                        .add(entry);
            }
        }
        List<Row> built = new ArrayList<>();
        groups.forEach((identity, members) -> {
            Key first = members.get(0).key();
            boolean characters = first.kind() == Kind.CHARACTER;
            String title = (first.release().isEmpty() ? "" : first.release() + " / ")
                    + (characters ? "Characters" : first.place());
            int failing = (int) members.stream()
                    .map(Catalog.Entry::report)
                    .filter(report -> report != null && !report.loads())
                    .count();
            built.add(new Group(identity, title, characters, members.size(), failing, closed.contains(identity)));
            if (!closed.contains(identity)) {
                members.forEach(member -> built.add(new Item(member)));
            }
        });
        return built;
    }

    private static String searchable(Catalog.Entry entry) {
        Report report = entry.report();
        String more = report == null
                ? ""
                : report.name() + " " + report.status() + " " + Objects.requireNonNullElse(report.typeId(), "") + " "
                        + report.problems().stream()
                                .map(problem -> problem.kind().toString())
                                .collect(Collectors.joining(" "));
        return (entry.key() + " " + more).toLowerCase(Locale.ROOT);
    }
}
