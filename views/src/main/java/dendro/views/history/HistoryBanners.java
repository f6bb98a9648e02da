package dendro.views.history;

import dendro.model.Words;
import dendro.model.home.FormerPaths;
import dendro.model.json.Clash;
import dendro.model.push.PushOptions;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Confirmation;
import dendro.views.session.Session;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strips about pushes that were interrupted, and about a history under another path. */
final class HistoryBanners extends VBox {
    private static final int MOST_SHOWN = 3;

    private final Session session;
    private final HistoryModel model;
    private final Dialogs dialogs;

    HistoryBanners(Session session, HistoryModel model, Dialogs dialogs) {
        this.session = session;
        this.model = model;
        this.dialogs = dialogs;
        Controls.follow(
                session.source().journalRevision(),
                unused -> model.findWaiting(found -> getChildren()
                        .setAll(Stream.concat(
                                        found.unfinished().stream().map(this::unfinished),
                                        found.former().stream().map(this::former))
                                .limit(MOST_SHOWN)
                                .toList())));
    }

    private Node unfinished(PushRecord push) {
        String what = push.message().isEmpty() ? "A push" : "The push \"" + push.message() + "\"";
        String text = what + " of " + Words.time(push.time()) + " was interrupted: " + push.progress() + ".";
        Node abandon = new Action("Abandon…", null, () -> abandon(push)).button();
        return Controls.named(
                "unfinished",
                push.damaged()
                        ? Controls.banner(Tone.DANGER, text + " Check its saves, and then abandon the push.", abandon)
                        : Controls.banner(
                                Tone.WARNING,
                                text,
                                new Action("Resume", Feather.PLAY, () -> askThenResume(push)).button(),
                                abandon));
    }

    private Node former(FormerPaths.Former former) {
        return Controls.named(
                "former-path",
                Controls.banner(
                        former.unfinished() > 0 ? Tone.WARNING : Tone.INFO,
                        former.sentence() + ".",
                        new Action("Adopt its history", null, () -> model.adopt(former)).button(),
                        new Action("That was another source", null, () -> model.dismiss(former)).button()));
    }

    private void askThenResume(PushRecord push) {
        if (push.unknown() == 0 || push.migration()) {
            confirmThenResume(push, false);
            return;
        }
        dialogs.ask(
                "Did these changes arrive?",
                "Dendro can't tell whether the push reached " + Words.count(push.unknown(), "save")
                        + ", because something else has written to the same saves since. Check them in History. If an amount was already added, writing it again adds it twice.",
                new Action("Write them again", null, () -> confirmThenResume(push, true)),
                new Action("Resume the others only", null, () -> confirmThenResume(push, false)));
    }

    private void confirmThenResume(PushRecord push, boolean unknownToo) {
        Confirmation.before(
                session,
                dialogs,
                "the rest of this push",
                PushOptions.APPLY.withMessage(push.message()).withForce(unknownToo),
                options -> resume(push, options));
    }

    private void resume(PushRecord push, PushOptions options) {
        PushOptions unforced = options.withForce(false);
        model.resume(
                push,
                options,
                conflicts -> dialogs.ask(
                        "Resolve " + Words.count(conflicts, "conflict") + "?",
                        "The game or someone else has changed the same values since the push began. Until you choose, the push stays unfinished.",
                        new Action(
                                "Overwrite them", null, () -> resume(push, unforced.withPreference(Clash.Side.MINE))),
                        new Action(
                                "Keep the stored values",
                                null,
                                () -> resume(push, unforced.withPreference(Clash.Side.THEIRS)))));
    }

    private void abandon(PushRecord push) {
        dialogs.ask(
                "Abandon this push?",
                "The saves stay as they are now. What the push wrote stays in History, and can be reverted.",
                new Action("Abandon", null, () -> model.abandon(push)));
    }
}
