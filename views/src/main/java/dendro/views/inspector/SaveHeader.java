package dendro.views.inspector;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.change.Conflict;
import dendro.model.edit.IgnoredEdit;
import dendro.model.live.Inspection;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.workspace.Characters;
import dendro.model.workspace.Realm;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Tips;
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
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected save's name, its pinned values, and a sentence on what the game will do with it. */
final class SaveHeader extends VBox {
    private final Session session;
    private final HeaderModel model;
    private final Label name = Controls.named("save-name", Controls.label("", "heading"));
    private final Label key = Controls.label("", "muted", "mono", "save-key");
    private final HBox badges = Controls.rigid(Controls.styled(Controls.row(), "tight"));
    private final FlowPane glance = Controls.named("glance", new FlowPane());
    private final Label whereAndWhen = Controls.label("", "muted", "fine");
    private final VBox banners = new VBox();
    private final PauseTransition ticking = new PauseTransition(Duration.seconds(1));
    private final Button discard;
    private @Nullable Object drawnBanners;
    private @Nullable Object drawnGlance;
    private @Nullable Object drawnBadges;

    SaveHeader(Session session, List<List<Action>> saveActions, List<Node> corner) {
        this.session = session;
        model = new HeaderModel(session.source());
        discard = Controls.named(
                "discard-save",
                new Action(
                                "Discard",
                                Feather.ROTATE_CCW,
                                () -> session.edits()
                                        .discard(List.of(requireNonNull(
                                                session.selection().selected().get()))))
                        .button(Styles.FLAT));
        ContextMenu menu = new ContextMenu(Action.items(saveActions).toArray(MenuItem[]::new));
        Button more = Controls.named(
                "save-actions", new Action("More commands", Feather.MORE_HORIZONTAL, () -> {}).iconButton());
        more.setOnAction(event -> menu.show(more, Side.BOTTOM, 0, 0));
        key.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Tips.on(key, key::getText);
        Tips.on(name, name::getText);
        ticking.setOnFinished(event -> {
            if (getScene() != null) {
                show();
            }
        });
        HBox title = Controls.styled(Controls.row(name, key, badges, Controls.spacer(), discard, more), "save-title");
        title.getChildren().addAll(corner);
        getChildren().addAll(title, glance, banners);
        Stream.of(session.selection().inspection(), session.source().entries())
                .forEach(value -> value.addListener((unused, old, now) -> show()));
        show();
    }

    private void show() {
        Inspection seen = session.selection().inspection().get();
        if (seen == null) {
            return;
        }
        name.setText(HeaderModel.name(seen).replaceAll("\\p{Cntrl}", " "));
        key.setText(seen.key().toString());
        List<HeaderModel.Badge> now = model.badges(seen, Instant.now());
        if (!now.equals(drawnBadges)) {
            drawnBadges = now;
            badges.getChildren()
                    .setAll(now.stream()
                            .map(badge -> Tips.on(Controls.badge(badge.text(), badge.tone()), badge::meaning))
                            .toList());
        }
        whereAndWhen.setText(HeaderModel.whereAndWhen(seen, Instant.now()));
        Controls.show(discard, seen.isDirty());
        showGlance(seen);
        showBanners(seen);
        ticking.playFromStart();
    }

    private void showGlance(Inspection seen) {
        List<HeaderModel.Glance> values = HeaderModel.glance(seen);
        boolean hint = values.isEmpty()
                && seen.key().kind() == Kind.CHARACTER
                && session.source().projectFile().get() != null;
        if (List.of(values, hint).equals(drawnGlance)) {
            return;
        }
        drawnGlance = List.of(values, hint);
        glance.getChildren().setAll(values.stream().map(this::pinned).toList());
        glance.getChildren().add(whereAndWhen);
        if (hint) {
            glance.getChildren()
                    .add(Controls.label("Right-click a value in the tree to pin it here.", "muted", "fine"));
        }
    }

    private Node pinned(HeaderModel.Glance value) {
        HBox chip = Controls.styled(
                Controls.row(
                        Controls.oneLine(value.name(), "muted", "fine"),
                        Controls.oneLine(value.value(), value.changed() ? "changed" : "strong")),
                "pinned");
        if (!value.note().isEmpty()) {
            chip.getChildren().add(Controls.label("(" + value.note() + ")", "muted", "fine"));
        }
        chip.setOnMouseClicked(event -> session.selection().showInTree(value.path()));
        return Tips.on(chip, () -> value.path() + " is pinned. Click to go to it.");
    }

    private void showBanners(Inspection seen) {
        Conflict conflict = seen.conflict();
        String sentence = HeaderModel.sentence(seen);
        Realm realm = session.realm();
        String deletion = realm != null && Characters.isArchived(seen.save())
                ? realm.connection().archiving().fate(seen.save().document()) + "."
                : null;
        IgnoredEdit ignored = seen.ignored();
        Object content = Arrays.asList(
                sentence,
                Tone.of(seen.report()),
                conflict == null ? null : conflict.reason(),
                ignored,
                deletion,
                seen.key());
        if (content.equals(drawnBanners)) {
            return;
        }
        drawnBanners = content;
        banners.getChildren().setAll(Controls.named("verdict", Controls.banner(Tone.of(seen.report()), sentence)));
        if (deletion != null) {
            banners.getChildren().add(Controls.named("deletion", Controls.banner(Tone.WARNING, deletion)));
        }
        if (ignored != null) {
            banners.getChildren().add(ignoredBanner(ignored, seen.key()));
        }
        if (conflict != null) {
            Action resolve = new Action(
                    "Resolve in Review", null, () -> session.navigation().go(Screen.REVIEW));
            banners.getChildren()
                    .add(Controls.named(
                            "conflict",
                            Controls.banner(
                                    Tone.DANGER,
                                    conflict.reason()
                                            + ". Until that is resolved, you see the save as it was when you edited it.",
                                    resolve.button())));
        }
    }

    private Node ignoredBanner(IgnoredEdit ignored, Key save) {
        HBox banner = Controls.named("ignored", Controls.banner(Tone.WARNING, ignored.message() + "."));
        String offer = ignored.offer();
        if (offer != null) {
            Action fix = new Action(
                    offer,
                    null,
                    () -> session.edits()
                            .change(
                                    workspace -> workspace.placement().makeLoadable(save),
                                    count -> session.notices()
                                            .show(
                                                    Tone.GOOD,
                                                    "Staged for " + Words.count(count, "save")
                                                            + ". Once pushed, the fix lasts until the game saves the file again.")));
            banner.getChildren().add(Controls.named("make-loadable", fix.button(Styles.SMALL)));
        }
        return banner;
    }
}
