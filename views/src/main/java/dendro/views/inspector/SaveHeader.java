package dendro.views.inspector;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Change;
import dendro.model.change.Conflict;
import dendro.model.check.Report;
import dendro.model.edit.IgnoredEdit;
import dendro.model.json.JsonSyntaxException;
import dendro.model.live.Inspection;
import dendro.model.live.ListedSave;
import dendro.model.save.Key;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected save's name and place, and a sentence on what the game will do with it. */
public final class SaveHeader extends VBox {
    private final Session session;
    private final HBox title = Controls.grow(Controls.row());
    private final VBox banners = new VBox();
    private final PauseTransition ticking = new PauseTransition(Duration.seconds(1));
    private final Button discard;
    private @Nullable Object drawn;
    private int position;

    public SaveHeader(Session session, List<List<Action>> saveActions) {
        this.session = session;
        discard = Controls.named(
                "discard-save",
                new Action(
                                "Discard",
                                Feather.ROTATE_CCW,
                                () -> session.discard(
                                        Stream.ofNullable(session.selected().get())
                                                .toList()))
                        .button(Styles.FLAT));
        ContextMenu menu = new ContextMenu(Action.items(saveActions).toArray(MenuItem[]::new));
        Button more =
                Controls.named("save-actions", new Action("More", Feather.MORE_HORIZONTAL, () -> {}).iconButton());
        more.setOnAction(event -> menu.show(more, Side.BOTTOM, 0, 0));
        title.setMinWidth(0);
        ticking.setOnFinished(event -> {
            if (getScene() != null) {
                show();
            }
        });
        getChildren().addAll(Controls.styled(Controls.row(title, discard, more), "save-title"), banners);
        Stream.of(session.inspection(), session.entries())
                .forEach(value -> value.addListener((unused, old, now) -> show()));
    }

    private void show() {
        Inspection seen = session.inspection().get();
        if (seen == null) {
            return;
        }
        Report report = seen.report();
        ListedSave entry = entry(seen.key());
        boolean held = entry != null && entry.held();
        title.getChildren()
                .setAll(
                        Controls.named("save-name", Controls.oneLine(name(seen), "heading")),
                        Controls.oneLine(seen.key().toString(), "muted", "mono", "save-key"));
        add(report.slot() >= 0, "slot " + report.slot(), Tone.QUIET);
        add(report.typeId() != null, String.valueOf(report.typeId()), Tone.QUIET);
        add(Characters.isArchived(seen.save()), "archived", Tone.QUIET);
        add(Realm.isDestroyed(seen.save()), "destroyed", Tone.DANGER);
        String where = session.catalog().playedIn(seen.key());
        Instant modified = seen.save().origin().modified();
        boolean inPlay = entry != null && entry.inPlay();
        boolean guessed = inPlay
                && where == null
                && modified != null
                && seen.save().origin().onRealm();
        if (guessed) {
            add(
                    true,
                    "saved " + Words.secondsAgo(requireNonNull(modified), Instant.now()) + ", so probably playing",
                    Tone.WARNING);
            ticking.playFromStart();
        } else {
            add(inPlay, where == null ? "in play" : "in play: " + where.replaceFirst(",.*", ""), Tone.WARNING);
        }
        add(seen.isDirty(), held ? "held" : "changed", held ? Tone.WARNING : Tone.INFO);
        title.getChildren()
                .addAll(
                        Controls.spacer(),
                        Controls.rigid(Controls.label(
                                modified == null || guessed ? "" : "saved " + Words.ago(modified, Instant.now()),
                                "muted",
                                "fine")));
        Controls.show(discard, seen.isDirty());
        Conflict conflict = seen.conflict();
        String sentence = sentence(seen);
        Realm realm = session.realm();
        String deletion = realm != null && Characters.isArchived(seen.save())
                ? realm.connection().archiving().fate(seen.save().document()) + "."
                : null;
        Object content = Arrays.asList(
                sentence,
                Tone.of(report),
                conflict == null ? null : conflict.reason(),
                seen.ignored(),
                deletion,
                seen.key());
        if (!content.equals(drawn)) {
            drawn = content;
            banners.getChildren().setAll(Controls.named("verdict", Controls.banner(Tone.of(report), sentence)));
            if (deletion != null) {
                banners.getChildren().add(Controls.named("deletion", Controls.banner(Tone.WARNING, deletion)));
            }
            IgnoredEdit ignored = seen.ignored();
            if (ignored != null) {
                banners.getChildren().add(ignoredBanner(ignored, seen.key()));
            }
            if (conflict != null) {
                banners.getChildren()
                        .add(Controls.named(
                                "conflict",
                                Controls.banner(
                                        Tone.DANGER,
                                        conflict.reason() + ".",
                                        new Action(
                                                        "Resolve in Review",
                                                        null,
                                                        () -> session.screen().set(Screen.REVIEW))
                                                .button())));
            }
        }
    }

    private Node ignoredBanner(IgnoredEdit ignored, Key key) {
        String offer = ignored.offer();
        Node[] actions = offer == null
                ? new Node[0]
                : new Node[] {
                    Controls.named(
                            "make-loadable",
                            new Action(
                                            offer,
                                            null,
                                            () -> session.change(
                                                    workspace -> workspace
                                                            .placement()
                                                            .makeLoadable(key),
                                                    count -> session.notices()
                                                            .show(
                                                                    Tone.GOOD,
                                                                    "Staged for " + Words.count(count, "save")
                                                                            + ". Once pushed, it holds until the game saves the file again.")))
                                    .button(Styles.SMALL))
                };
        return Controls.named("ignored", Controls.banner(Tone.WARNING, ignored.message() + ".", actions));
    }

    /** The list may be long and seldom shifts, so the search starts where the last one ended. */
    private @Nullable ListedSave entry(Key key) {
        List<ListedSave> entries = session.entries().get();
        for (int i = 0; i < entries.size(); i++) {
            int at = (position + i) % entries.size();
            if (entries.get(at).key().id().equals(key.id())
                    && entries.get(at).key().equals(key)) {
                position = at;
                return entries.get(at);
            }
        }
        return null;
    }

    private static String sentence(Inspection seen) {
        Change change = seen.change();
        if (change.after() == null) {
            return "Staged: " + change.summary() + ".";
        }
        // The reason is in the list below. Here it would wrap, and move the text under the user's typing.
        String verdict = seen.save().document().error() instanceof JsonSyntaxException error
                ? "The game can't read this save: its JSON breaks at " + error.position() + "."
                : seen.report().sentence();
        return change.intent().note().isEmpty() ? verdict : "Staged: " + change.summary() + ". " + verdict;
    }

    private void add(boolean wanted, String text, Tone tone) {
        if (wanted) {
            title.getChildren().add(Controls.badge(text, tone));
        }
    }

    private static String name(Inspection seen) {
        return switch (seen.key().kind()) {
            case WORLD -> "World data";
            case ZONE -> "Zone data";
            case GLOBAL -> "Global data of the " + (seen.key().id().equals("director") ? "Director" : "realm");
            case CHARACTER, ITEM, PLAYER -> seen.report().name();
        };
    }
}
