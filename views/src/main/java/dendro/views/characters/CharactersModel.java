package dendro.views.characters;

import dendro.model.DendroException;
import dendro.model.Words;
import dendro.model.check.Report;
import dendro.model.json.JsonPath;
import dendro.model.live.Inspection;
import dendro.model.live.ListedSave;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Characters;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Navigation;
import dendro.views.session.Notices;
import dendro.views.session.Selection;
import dendro.views.session.SourceState;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Stages what happens to the chosen characters. */
final class CharactersModel {
    private static final int MOST_NAMES = 8;

    private final SourceState source;
    private final Selection selection;
    private final Edits edits;
    private final Navigation navigation;
    private final Notices notices;
    private final Set<String> warnedNames = new HashSet<>();

    CharactersModel(SourceState source, Selection selection, Edits edits, Navigation navigation, Notices notices) {
        this.source = source;
        this.selection = selection;
        this.edits = edits;
        this.navigation = navigation;
        this.notices = notices;
    }

    List<Key> chosen() {
        return selection.chosen().stream()
                .filter(key -> key.kind() == Kind.CHARACTER)
                .toList();
    }

    /** Whether a command for at most this many characters can act on what is chosen. */
    boolean canActOn(int most) {
        Inspection seen = selection.inspection().get();
        return seen != null
                && seen.key().kind() == Kind.CHARACTER
                && selection.chosen().size() <= most
                && seen.change().after() != null
                && source.obstacle(seen, JsonPath.ROOT) == null;
    }

    void setArchived(List<Key> keys, boolean archived) {
        edits.run(workspace -> workspace.characters().setArchived(keys, archived));
    }

    void delete(List<Key> keys) {
        edits.run(workspace -> workspace.characters().delete(keys));
    }

    /** A name that is taken is staged only when it is given a second time. */
    void rename(Key key, String name, Runnable done, Consumer<String> refused) {
        boolean insists = !warnedNames.add(name);
        edits.change(
                workspace -> {
                    Key other = insists
                            ? null
                            : workspace
                                    .characters()
                                    .namesake(key, name, source.catalog().reports());
                    if (other != null) {
                        throw new DendroException(other
                                + " already has that name. Choose another, or press Rename again to use it anyway");
                    }
                    workspace.characters().rename(key, name);
                    return key;
                },
                unused -> {
                    warnedNames.clear();
                    done.run();
                },
                refused);
    }

    /** Stages an operation, and goes to the character that it gives. */
    void stage(Function<Characters, Key> operation, Runnable done, Consumer<String> refused) {
        edits.change(
                workspace -> operation.apply(workspace.characters()),
                key -> {
                    done.run();
                    navigation.show(key);
                },
                refused);
    }

    void closeGaps() {
        String release = release();
        edits.change(
                workspace -> workspace.characters().closeGaps(release),
                moved -> notices.show(
                        Tone.GOOD,
                        moved == 0
                                ? "The file numbers have no gaps."
                                : "Staged: " + Words.count(moved, "character") + " renumbered."));
    }

    String release() {
        Key selected = selection.selected().get();
        return selected == null ? "" : selected.release();
    }

    /** The first few names, for a question about these characters. */
    String names(List<Key> keys) {
        Set<Key> named = keys.stream().limit(MOST_NAMES).collect(Collectors.toSet());
        return source.entries().get().stream()
                        .filter(entry -> named.contains(entry.key()))
                        .map(ListedSave::report)
                        .filter(Objects::nonNull)
                        .map(Report::name)
                        .collect(Collectors.joining(", "))
                + (keys.size() > MOST_NAMES ? ", and more" : "");
    }
}
