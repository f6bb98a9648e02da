package dendro.views.text;

import dendro.model.edit.Edit;
import dendro.model.json.Document;
import dendro.model.json.JsonSyntaxException;
import dendro.model.json.Position;
import dendro.model.json.TextPage;
import dendro.model.live.Inspection;
import dendro.model.save.Problem;
import dendro.views.kit.CodeEditor;
import dendro.views.kit.Tone;
import dendro.views.session.Edits;
import dendro.views.session.Notices;
import dendro.views.session.SourceState;
import dendro.views.task.Tasks;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The page of a save's text that is being edited, and the staging of what is typed into it. */
final class TextModel {

    private final Edits edits;
    private final Notices notices;
    private final Tasks.Lane lane;
    private @Nullable Page page;
    private int unanswered;
    private @Nullable Document typed;
    private int wanted;

    /**
     * What the editor should show.
     *
     * @param text null if it is the user's own typing, which must be left as it is
     * @param marks by their place in the whole document
     * @param fresh whether it is another save or page than before
     */
    record Page(
            Inspection seen,
            TextPage page,
            int index,
            int count,
            @Nullable String text,
            List<CodeEditor.Mark> marks,
            boolean fresh) {}

    TextModel(SourceState source, Edits edits, Notices notices) {

        this.edits = edits;
        this.notices = notices;
        lane = source.tasks().lane();
    }

    @Nullable
    Page page() {
        return page;
    }

    /** Whether typing is on its way to the stage, so that any inspection at hand is older than the editor's text. */
    boolean isSending() {
        return unanswered > 0;
    }

    void turnTo(int index) {
        wanted = index;
    }

    /** @param busy asked when the page is ready: true if the user has typed since, which makes it useless */
    void load(Inspection seen, BooleanSupplier busy, Consumer<Page> show) {
        Page before = page;
        Document own = typed;
        int index = wanted;
        lane.run(() -> read(seen, before, own, index), read -> {
            if (!busy.getAsBoolean() && !isSending()) {
                page = read;
                wanted = read.index;
                typed = read.text == null ? typed : null;
                show.accept(read);
            }
        });
    }

    void send(String text) {
        Page from = page;
        if (from == null) {
            return;
        }
        unanswered++;
        lane.cancel();
        edits.change(
                workspace -> {
                    Document document = from.page.withText(text);
                    workspace.staging().edit(from.seen, Edit.text(document));
                    return document;
                },
                document -> {
                    unanswered--;
                    typed = document;
                },
                message -> {
                    unanswered--;
                    notices.error(message);
                });
    }

    private static Page read(Inspection seen, @Nullable Page before, @Nullable Document typed, int wanted) {
        Document document = seen.save().document();
        boolean sameSave = before != null && before.seen.key().equals(seen.key());
        if (before != null && sameSave && wanted == before.index && typed != null && typed.sameAs(document)) {
            return new Page(seen, before.page, before.index, before.count, null, marks(seen, typed), false);
        }
        List<TextPage> pages = TextPage.of(document);
        List<CodeEditor.Mark> marks = marks(seen, document);
        int index = sameSave
                ? Math.min(wanted, pages.size() - 1)
                : marks.isEmpty()
                        ? 0
                        : (int) pages.stream()
                                        .filter(each -> each.startsAtOrBefore(
                                                marks.get(0).position()))
                                        .count()
                                - 1;
        return new Page(
                seen,
                pages.get(index),
                index,
                pages.size(),
                pages.get(index).text(),
                marks,
                before == null || !sameSave || index != before.index);
    }

    private static List<CodeEditor.Mark> marks(Inspection seen, Document document) {
        if (document.root() == null) {
            return document.error() instanceof JsonSyntaxException error
                    ? List.of(new CodeEditor.Mark(error.position(), Tone.DANGER))
                    : List.of();
        }
        List<Problem> problems = seen.report().problems().stream()
                .filter(problem -> !problem.path().isRoot())
                .limit(200)
                .toList();
        List<Position> positions =
                document.locate(problems.stream().map(Problem::path).toList());
        return IntStream.range(0, problems.size())
                .mapToObj(i -> new CodeEditor.Mark(positions.get(i), Tone.of(problems.get(i))))
                .toList();
    }
}
