package dendro.views.history;

import dendro.model.Words;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Action;
import dendro.views.kit.Confirmation;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Screen;
import dendro.views.kit.Session;
import dendro.views.kit.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;

/** What can be done about a push. */
public final class HistoryActions {
    private final Session session;
    private final Dialogs dialogs;

    public HistoryActions(Session session, Dialogs dialogs) {
        this.session = session;
        this.dialogs = dialogs;
    }

    /** A strip that says how far a push got before it broke off, and offers to finish it. */
    public Node unfinished(PushRecord push) {
        String what = push.message().isEmpty() ? "A push" : "The push \"" + push.message() + "\"";
        return Controls.named(
                "unfinished",
                Controls.banner(
                        Tone.WARNING,
                        what + " of " + Words.time(push.time()) + " broke off: " + push.progress() + ".",
                        new Action("Resume", Feather.PLAY, () -> askThenResume(push)).button(),
                        new Action("Abandon…", null, () -> abandon(push)).button()));
    }

    /** @param keys none for the whole push */
    void revert(PushRecord push, List<Key> keys) {
        session.change(workspace -> workspace.history().stageRevert(push.id(), keys), count -> {
            if (count == 0) {
                session.notices().show(Tone.INFO, "There is nothing left to take back.");
            } else {
                session.screen().set(Screen.REVIEW);
            }
        });
    }

    private void askThenResume(PushRecord push) {
        if (push.unknown() == 0 || push.migration()) {
            resume(push, false);
            return;
        }
        dialogs.ask(
                "Did these changes arrive?",
                "Dendro can't tell for " + Words.count(push.unknown(), "save")
                        + ", because something else has written them since. History shows what was pushed. Writing an addition again would add it twice.",
                new Action("Write them again", null, () -> resume(push, true)),
                new Action("Resume the others only", null, () -> resume(push, false)));
    }

    private void resume(PushRecord push, boolean unknownToo) {
        Confirmation.before(
                session,
                dialogs,
                "the rest of this push",
                PushOptions.APPLY.withMessage(push.message()).withForce(unknownToo),
                options -> resume(push, options));
    }

    private void resume(PushRecord push, PushOptions options) {
        session.tasks()
                .job(
                        "Resuming the push",
                        true,
                        progress -> {
                            List<Receipt> receipts = new ArrayList<>();
                            try {
                                session.workspace().interrupted().resume(push.id(), options, receipts::add, progress);
                            } finally {
                                session.pushed(receipts);
                            }
                            return receipts;
                        },
                        receipts -> {
                            List<Receipt> left = receipts.stream()
                                    .filter(receipt -> receipt.outcome() != Outcome.WRITTEN)
                                    .toList();
                            String written = Words.count(receipts.size() - left.size(), "save") + " written.";
                            session.notices()
                                    .show(
                                            left.isEmpty() ? Tone.GOOD : Tone.WARNING,
                                            left.isEmpty()
                                                    ? written
                                                    : written + " " + Words.number(left.size()) + " not, such as "
                                                            + left.get(0).key() + ": "
                                                            + left.get(0).message() + ".");
                        });
    }

    private void abandon(PushRecord push) {
        dialogs.ask(
                "Abandon this push?",
                "The saves stay as they are now. What it wrote stays in the history, and can be reverted.",
                new Action(
                        "Abandon",
                        null,
                        () -> session.change(
                                workspace -> {
                                    workspace.interrupted().abandon(push.id());
                                    return push;
                                },
                                unused -> session.journalChanged())));
    }
}
