package dendro.views.history;

import dendro.model.Words;
import dendro.model.home.FormerPaths;
import dendro.model.json.Clash;
import dendro.model.push.PushOptions;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.workspace.History;
import dendro.model.workspace.PushRecord;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Confirmation;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import dendro.views.task.NextStep;
import java.util.List;
import java.util.function.Consumer;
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
        String text = what + " of " + Words.time(push.time()) + " broke off: " + push.progress() + ".";
        Node abandon = new Action("Abandon…", null, () -> abandon(push)).button();
        return Controls.named(
                "unfinished",
                push.damaged()
                        ? Controls.banner(Tone.DANGER, text + " Look at its saves, and then abandon it.", abandon)
                        : Controls.banner(
                                Tone.WARNING,
                                text,
                                new Action("Resume", Feather.PLAY, () -> askThenResume(push)).button(),
                                abandon));
    }

    /** A strip that offers the history which the source seems to have left under another path. */
    public Node former(FormerPaths.Former former) {
        return Controls.named(
                "former-path",
                Controls.banner(
                        former.unfinished() > 0 ? Tone.WARNING : Tone.INFO,
                        former.sentence() + ".",
                        new Action(
                                        "Adopt its history",
                                        null,
                                        () -> changeJournal(
                                                history -> history.formerPaths().adopt(former.path())))
                                .button(),
                        new Action(
                                        "That was another source",
                                        null,
                                        () -> changeJournal(
                                                history -> history.formerPaths().dismiss(former.path())))
                                .button()));
    }

    /** @param keys none for the whole push */
    void revert(PushRecord push, List<Key> keys) {
        session.sendEdits();
        session.tasks()
                .job(
                        "Staging the revert",
                        true,
                        progress -> session.workspace().history().stageRevert(push.id(), keys, progress),
                        count -> {
                            session.refresh();
                            if (count == 0) {
                                session.notices().show(Tone.INFO, "There is nothing left to revert.");
                            } else {
                                session.screen().set(Screen.REVIEW);
                            }
                        });
    }

    private void changeJournal(Consumer<History> change) {
        session.change(
                workspace -> {
                    change.accept(workspace.history());
                    return workspace;
                },
                unused -> session.journalChanged());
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
                        progress -> session.push(
                                sink -> session.workspace().interrupted().resume(push.id(), options, sink, progress)),
                        counts -> {
                            session.notices()
                                    .show(counts.allSucceeded() ? Tone.GOOD : Tone.WARNING, NextStep.summary(counts));
                            if (counts.of(Outcome.CONFLICT) > 0) {
                                askForSide(push, options.withForce(false), counts.of(Outcome.CONFLICT));
                            }
                        });
    }

    private void askForSide(PushRecord push, PushOptions options, int conflicts) {
        dialogs.ask(
                "Resolve " + Words.count(conflicts, "conflict") + "?",
                "The game or someone else has changed the same values since the push began. Until you choose, the push stays unfinished.",
                new Action("Overwrite them", null, () -> resume(push, options.withPreference(Clash.Side.MINE))),
                new Action(
                        "Keep the stored values", null, () -> resume(push, options.withPreference(Clash.Side.THEIRS))));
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
