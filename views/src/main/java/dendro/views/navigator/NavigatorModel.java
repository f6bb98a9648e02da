package dendro.views.navigator;

import dendro.model.check.Report;
import dendro.model.check.Verdict;
import dendro.model.live.ListedSave;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.ProblemKind;
import dendro.model.save.Save;
import dendro.model.workspace.Realm;
import dendro.views.kit.Lists;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import dendro.views.task.Debouncer;
import dendro.views.task.Tasks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Turns the catalog into the navigator's rows. */
public final class NavigatorModel {
    private final SourceState source;
    private final Selection selection;
    private final Tasks.Lane lane;
    private final StringProperty filter = new SimpleStringProperty("");
    private final ObjectProperty<Only> only = new SimpleObjectProperty<>(Only.ALL);
    private final ReadOnlyObjectWrapper<List<Row>> rows = new ReadOnlyObjectWrapper<>(List.of());
    private final Set<String> folded = new HashSet<>();
    private final Tasks.Lane asking;
    private final ReadOnlyStringWrapper searched = new ReadOnlyStringWrapper("");
    private Set<Key> found = Set.of();

    /** A filter by state. */
    public enum Only {
        ALL("All"),
        PROBLEMS("Problems"),
        OUTDATED("Outdated"),
        CHANGED("Changed");

        private final String title;

        Only(String title) {
            this.title = title;
        }

        boolean admits(ListedSave entry) {
            Report report = entry.report();
            return switch (this) {
                case ALL -> true;
                case PROBLEMS -> report != null && !report.problems().isEmpty();
                case OUTDATED ->
                    report != null
                            && (report.has(ProblemKind.NEEDS_MIGRATION)
                                    || report.fields().stream().anyMatch(field -> field.verdict() == Verdict.OUTDATED));
                case CHANGED -> entry.staged() != null;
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

    /** @param partial whether the realm has more of them than are listed */
    public record Group(
            String identity, String title, Kind kind, int saves, boolean partial, int failing, boolean folded)
            implements Row {}

    /** The way to the next page of a realm. */
    public record More(String identity) implements Row {}

    public record Item(ListedSave entry) implements Row {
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
                case SAVEGAME, BLOB -> entry.key().id();
                case CHARACTER, ITEM, PLAYER -> report == null ? entry.key().id() : report.name();
            };
        }
    }

    public NavigatorModel(SourceState source, Selection selection) {
        this.source = source;
        this.selection = selection;
        lane = source.tasks().lane();
        asking = source.tasks().lane();
        Debouncer typing = new Debouncer(source.tasks(), this::askRealm);
        filter.addListener((unused, old, now) -> {
            asking.cancel();
            found = Set.of();
            searched.set(source.realm() == null || now.isBlank() ? "" : "Asking the realm…");
            typing.restart();
        });
        Stream.of(source.entries(), filter, only).forEach(value -> value.addListener((unused, old, now) -> rebuild()));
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

    /** How the realm's own search for the filter's text is going; empty if there is nothing to tell. */
    public ReadOnlyStringProperty searched() {
        return searched.getReadOnlyProperty();
    }

    /** What to say while the list has no rows. */
    public String whyEmpty() {
        if (!searched.get().isEmpty()) {
            return searched.get();
        }
        if (source.loading().get()) {
            return "Reading the saves…";
        }
        return source.entries().get().isEmpty() ? "There are no saves yet." : "No save matches.";
    }

    public void showMore() {
        Realm realm = source.realm();
        if (realm != null) {
            source.tasks()
                    .inOrder(
                            () -> {
                                realm.listMore();
                                return realm;
                            },
                            unused -> {});
        }
    }

    /** What the realm finds shows whatever the words say, since it also searches by player. */
    private void askRealm() {
        Realm realm = source.realm();
        String text = filter.get();
        if (realm != null && !text.isBlank()) {
            asking.run(
                    () -> realm.search(text),
                    saves -> {
                        found = saves.stream().map(Save::key).collect(Collectors.toSet());
                        searched.set("");
                        rebuild();
                    },
                    searched::set);
        }
    }

    public void setFolded(Group group, boolean fold) {
        if (fold ? folded.add(group.identity) : folded.remove(group.identity)) {
            rebuild();
        }
    }

    private void rebuild() {
        List<ListedSave> entries = source.entries().get();
        List<String> words = Arrays.stream(filter.get().toLowerCase(Locale.ROOT).split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
        Only state = only.get();
        // A match must never hide in a folded group.
        Set<String> closed = words.isEmpty() && state == Only.ALL ? Set.copyOf(folded) : Set.of();
        Set<Key> asked = found;
        Realm realm = source.realm();
        Set<Kind> partial = realm == null || !words.isEmpty() ? Set.of() : realm.partial();
        Predicate<ListedSave> wanted = entry -> state.admits(entry)
                && (words.isEmpty()
                        || asked.contains(entry.key())
                        || words.stream().allMatch(searchable(entry)::contains));
        List<Row> shown = rows.get();
        lane.run(() -> Lists.reusing(shown, build(entries, wanted, closed, partial)), built -> {
            rows.set(built);
            if (selection.selected().get() == null && !entries.isEmpty()) {
                selection.select(entries.get(0).key());
            }
        });
    }

    private static List<Row> build(
            List<ListedSave> entries, Predicate<ListedSave> wanted, Set<String> closed, Set<Kind> partial) {
        Map<String, List<ListedSave>> groups = new LinkedHashMap<>();
        entries.stream()
                .filter(wanted)
                .forEach(entry -> groups.computeIfAbsent(title(entry.key()), unused -> new ArrayList<>())
                        .add(entry));
        List<Row> built = new ArrayList<>();
        groups.forEach((title, members) -> {
            Kind kind = members.get(members.size() - 1).key().kind();
            int failing = (int) members.stream()
                    .map(ListedSave::report)
                    .filter(report -> report != null && !report.loads())
                    .count();
            built.add(new Group(
                    title, title, kind, members.size(), partial.contains(kind), failing, closed.contains(title)));
            if (!closed.contains(title)) {
                members.forEach(member -> built.add(new Item(member)));
                built.addAll(partial.contains(kind) ? List.of(new More("more " + title)) : List.of());
            }
        });
        return built;
    }

    private static String title(Key key) {
        return (key.release().isEmpty() ? "" : key.release() + " / ")
                + switch (key.kind()) {
                    case CHARACTER -> "Characters";
                    case PLAYER -> "Players";
                    case GLOBAL -> "Global data";
                    case SAVEGAME -> "SaveGames";
                    case BLOB -> "Blobs";
                    case WORLD, ZONE, ITEM -> key.place();
                };
    }

    private static String searchable(ListedSave entry) {
        Report report = entry.report();
        String more = report == null
                ? ""
                : report.name() + " " + report.status() + " " + report.title() + " "
                        + Objects.requireNonNullElse(report.typeId(), "") + " "
                        + report.problems().stream()
                                .map(problem -> problem.kind().toString())
                                .collect(Collectors.joining(" "));
        return (entry.key() + " " + more).toLowerCase(Locale.ROOT);
    }
}
