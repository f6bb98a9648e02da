package dendro.views.compare;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.compare.Anonymous;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Url;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.Copying;
import dendro.model.workspace.LoneCopy;
import dendro.model.workspace.Realm;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.OtherSources;
import dendro.views.kit.Session;
import dendro.views.kit.Tone;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;

/** Copies a stored save to another source or into a file, after saying what that will do. */
public final class CopyDialog {
    private final Session session;
    private final Dialogs dialogs;
    private final OtherSources others;
    private String lastTarget = "";

    public CopyDialog(Session session, Dialogs dialogs, OtherSources others) {
        this.session = session;
        this.dialogs = dialogs;
        this.others = others;
    }

    public void show(Key key) {
        boolean character = key.kind() == Kind.CHARACTER;
        Form form = new Form(
                dialogs,
                "It is copied as it is stored" + (character ? ", and starts where it stood. " : ". ")
                        + Copying.LEFT_BEHIND);
        TextField target = form.folder(
                "To: a project's folder, a database, @connection, or a new file that ends in .json", lastTarget);
        target.setId("copy-target");
        TextField slot = Controls.named("copy-slot", new TextField());
        slot.setPromptText("the next free one");
        CheckBox anonymise = Controls.named("copy-anonymise", new CheckBox("Replace its ids and name"));
        if (character) {
            form.add("Editor slot, if it goes to a folder. Slot 0 is the first client's", slot);
            form.add(anonymise);
        }
        form.show("Copy " + key, "Next", () -> {
            String typed = target.getText().strip();
            if (typed.isEmpty()) {
                throw new DendroException("Name where it goes");
            }
            int wanted = slot.getText().isBlank() ? -1 : Form.wholeNumber(slot);
            boolean anonymous = anonymise.isSelected();
            lastTarget = Url.redacted(typed).equals(typed) ? typed : "";
            Consumer<String> failed = message -> {
                if (dialogs.isOpen()) {
                    form.fail(message);
                } else {
                    session.notices().error(message);
                }
            };
            session.tasks()
                    .<Runnable>inOrder(
                            () -> {
                                Save stored =
                                        session.workspace().find(key.toString()).get(0);
                                Save save = anonymous
                                        ? Anonymous.of(
                                                stored, session.workspace().checker())
                                        : stored;
                                LoneCopy lone = others.parse(typed) instanceof Source.OfFolder folder
                                        ? LoneCopy.of(save, folder.path(), wanted)
                                        : null;
                                return lone != null
                                        ? confirming(
                                                lone.write(PushOptions.PREVIEW),
                                                "This writes " + lone.file() + ".",
                                                () -> lone.write(PushOptions.APPLY))
                                        : () -> others.open(
                                                typed,
                                                into -> session.tasks()
                                                        .inOrder(() -> plan(save, into, wanted), Runnable::run, failed),
                                                failed);
                            },
                            Runnable::run,
                            failed);
        });
    }

    /** Blocks. */
    private Runnable plan(Save save, Workspace into, int slot) {
        Realm realm = into.realm();
        if (realm != null && realm.connection().isProduction()) {
            throw new DendroException(into.title()
                    + " is production. Open it, and take the save in through Compare, or use the command line");
        }
        Change change =
                slot >= 0 ? into.copying().intoSlot(save, slot) : into.copying().of(save);
        Function<PushOptions, Receipt> push = options -> into
                .pushing()
                .push(
                        List.of(change),
                        options.withMessage("Copy " + save.name() + " from "
                                + session.workspace().title()),
                        Progress.NONE)
                .stream()
                .findFirst()
                .orElseThrow(() -> new DendroException(change.key() + " in " + into.title() + " already is the same"));
        Save old = change.before();
        return confirming(
                push.apply(PushOptions.PREVIEW),
                (old == null ? "This creates " : "This replaces " + old.name() + " in ") + change.key() + " of "
                        + into.title() + ". That source's history can take it back.",
                () -> push.apply(PushOptions.APPLY));
    }

    private Runnable confirming(Receipt preview, String what, Supplier<Receipt> write) {
        if (!preview.outcome().succeeded()) {
            throw new DendroException(preview.message());
        }
        String problem = preview.problems().stream()
                .filter(Problem::isError)
                .limit(1)
                .map(each -> " It won't load there: " + each.clause() + ".")
                .collect(Collectors.joining());
        return () -> dialogs.ask(
                "Copy it?",
                what + problem,
                new Action(
                        "Copy",
                        null,
                        () -> session.tasks().job("Copying", true, progress -> write.get(), receipt -> {
                            session.notices()
                                    .show(
                                            Tone.of(receipt.outcome()),
                                            receipt.outcome() == Outcome.WRITTEN
                                                    ? "Copied, as " + receipt.key() + "."
                                                    : "Not copied. " + receipt.message() + ".");
                            session.journalChanged();
                        })));
    }
}
