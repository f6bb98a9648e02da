package dendro.views.compare;

import dendro.model.DendroException;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.realm.Url;
import dendro.model.save.Key;
import dendro.model.save.Kind;
import dendro.model.save.Outcome;
import dendro.model.save.Problem;
import dendro.model.save.Reason;
import dendro.model.workspace.SaveCopy;
import dendro.model.workspace.Source;
import dendro.model.workspace.Workspace;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Tone;
import dendro.views.session.OtherSources;
import dendro.views.session.Session;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Copies a stored save to another source or into a file, after saying what that will do. */
public final class CopyDialog {
    private static final String SAME = "The target already has the same save";

    private final Session session;
    private final Dialogs dialogs;
    private final OtherSources others;
    private final List<Workspace> opened = new CopyOnWriteArrayList<>();
    private String lastTarget = "";

    public CopyDialog(Session session, Dialogs dialogs, OtherSources others) {
        this.session = session;
        this.dialogs = dialogs;
        this.others = others;
    }

    public void show(Key key) {
        boolean character = key.kind() == Kind.CHARACTER;
        Form form = new Form(
                dialogs, "It is copied as it is stored" + (character ? ", and starts at its last location." : "."));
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
                throw new DendroException("Enter where to copy the save");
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
            others.release(opened);
            opened.clear();
            others.use(
                    typed,
                    source -> preview(key, anonymous, new SaveCopy.Place(source, wanted, null)),
                    Runnable::run,
                    failed);
        });
    }

    /** Blocks, and returns what asks the user. */
    private Runnable preview(Key key, boolean anonymous, SaveCopy.Place place) {
        if (place.target() instanceof Source.OfRealm realm && realm.connection().isProduction()) {
            throw new DendroException(realm.connection().name()
                    + " is production. Open that realm and stage the save with Compare, or use the command line");
        }
        SaveCopy copy = SaveCopy.of(session.workspace(), key, anonymous, place, () -> {
            Workspace into = others.open(place.target());
            opened.add(into);
            return into;
        });
        Receipt preview = decisive(copy.push(PushOptions.PREVIEW));
        if (preview == null || !preview.outcome().succeeded()) {
            throw new DendroException(preview == null ? SAME : preview.message());
        }
        String problem = preview.problems().stream()
                .filter(Problem::isError)
                .limit(1)
                .map(each -> " It won't load there: " + each.clause() + ".")
                .collect(Collectors.joining());
        return () -> dialogs.ask("Copy it?", copy.effect() + problem, new Action("Copy", null, () -> write(copy)));
    }

    /** The receipt that says why the copy stopped, or else the save's own. Null if there was nothing to write. */
    private static @Nullable Receipt decisive(List<Receipt> receipts) {
        return receipts.stream()
                .min(Comparator.comparing((Receipt each) -> each.outcome().succeeded())
                        .thenComparing(each -> each.reason() == Reason.GROUP))
                .orElse(null);
    }

    private void write(SaveCopy copy) {
        session.edits()
                .<@Nullable Receipt>job("Copying", progress -> decisive(copy.push(PushOptions.APPLY)), receipt -> {
                    if (receipt == null) {
                        session.notices().show(Tone.INFO, SAME + ".");
                    } else {
                        session.notices()
                                .show(
                                        Tone.of(receipt.outcome()),
                                        receipt.outcome() == Outcome.WRITTEN
                                                ? "Copied, as " + receipt.key() + "."
                                                : "Not copied. " + receipt.message() + ".");
                    }
                });
    }
}
