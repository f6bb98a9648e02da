package dendro.model.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.bulk.BulkEdit;
import dendro.model.change.Change;
import dendro.model.change.Stage;
import dendro.model.check.Checker;
import dendro.model.edit.Edited;
import dendro.model.journal.ChangeFile;
import dendro.model.journal.PushLog;
import dendro.model.journal.Stored;
import dendro.model.json.JsonString;
import dendro.model.push.Push;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.query.Filter;
import dendro.model.query.Query;
import dendro.model.query.Subject;
import dendro.model.save.Key;
import dendro.model.save.LoneSave;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.save.Store;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One edit to many saves, as one push. */
public final class Bulk {
    private static final int SAVES_PER_BATCH = 256;
    private static final int ATTEMPTS = 3;

    private final Core core;
    private final Search search;

    /** @param unknown what named no save */
    public record Named(List<Key> keys, List<String> unknown) {}

    /** A change to send, or else a receipt; or neither, if the save stays as it is. */
    private record Planned(
            @Nullable Change change, @Nullable Receipt receipt, String notice) {}

    Bulk(Core core) {
        this.core = core;
        this.search = new Search(core);
    }

    /** The saves that a pasted list names: keys or characters' ids, a line each or between commas. Each counts once. */
    public Named named(String list) {
        List<String> texts = Stream.of(list.split("[\\r\\n\\t,;]+", -1))
                .map(text -> text.replaceAll("^[\\s\ufeff\u00a0\"']+|[\\s\u00a0\"']+$", ""))
                .filter(text -> !text.isEmpty())
                .distinct()
                .toList();
        Map<Key, Save> byId = new HashMap<>();
        Set<Key> keys = new TreeSet<>();
        List<String> unknown = new ArrayList<>();
        for (int start = 0; start < texts.size(); start += SAVES_PER_BATCH) {
            List<String> some = texts.subList(start, Math.min(texts.size(), start + SAVES_PER_BATCH));
            byId.putAll(core.store().read(some.stream().map(Bulk::asCharacter).toList()));
            for (String text : some) {
                List<Save> found = byId.containsKey(asCharacter(text))
                        ? List.of(byId.get(asCharacter(text)))
                        : text.contains("/") ? core.store().find(text) : List.of();
                found.forEach(save -> keys.add(save.key()));
                unknown.addAll(found.isEmpty() ? List.of(text) : List.of());
            }
            byId.clear();
        }
        return new Named(List.copyOf(keys), unknown);
    }

    /** Edits every save that a filter lets through. One that it no longer lets through when its turn comes is left alone. */
    public void run(Filter filter, BulkEdit edit, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        core.gate().require(options);
        Function<Save, Subject> subjects = search.subjects(new Query(filter, List.of()), progress);
        run(new Job(search.keys(filter, subjects, progress), filter, subjects, edit), options, sink, progress);
    }

    /** Edits those of some saves that a filter lets through. A save that stays as it is gets no receipt. */
    public void run(
            List<Key> keys,
            Filter filter,
            BulkEdit edit,
            PushOptions options,
            Consumer<Receipt> sink,
            Progress progress) {
        run(
                new Job(
                        keys.stream().distinct().toList(),
                        filter,
                        search.subjects(new Query(filter, List.of()), progress),
                        edit),
                options,
                sink,
                progress);
    }

    /** Why an edit must not be done to a save now; null if it may. */
    @Internal
    public @Nullable String objection(Key key, BulkEdit edit) {
        return edit.isRepeatable()
                ? null
                : unrepeatable(new Interrupted(core).savesOfUnfinished().get(key));
    }

    /**
     * Stages the edit of saves that were in play, to be pushed once they are quiet. Those of an unfinished push are left
     * for its resumption. Returns a receipt for each of the others that can't be held.
     */
    @Internal
    public List<Receipt> hold(List<Key> keys, Filter filter, BulkEdit edit, PushOptions options) {
        Map<Key, String> unfinished = keys.isEmpty() ? Map.of() : new Interrupted(core).savesOfUnfinished();
        Checker checker = core.rules().checker();
        Job job = new Job(
                keys, filter.looksAtProblems() ? Filter.ALL : filter, save -> new Subject(save, checker, null), edit);
        List<Planned> planned = core.store().read(keys).values().stream()
                .filter(save -> !unfinished.containsKey(save.key()))
                .map(save -> core.stage().get(save.key()) == null
                        ? job.plan(save, checker, null, options.forced())
                        : new Planned(null, Receipt.failed(save.key(), List.of(), "It has other staged changes"), ""))
                .toList();
        List<Change> changes =
                planned.stream().flatMap(each -> Stream.ofNullable(each.change)).toList();
        if (!changes.isEmpty()) {
            core.stage().put(edit.label(), changes, false);
        }
        changes.forEach(change -> core.stage()
                .hold(
                        change.key(),
                        new Stage.Hold(options.orMessage(edit.label()).message(), options.forced())));
        return planned.stream().flatMap(each -> Stream.ofNullable(each.receipt)).toList();
    }

    private static @Nullable String unrepeatable(@Nullable String push) {
        return push == null
                ? null
                : "Push " + push
                        + " to this save is unfinished, and this edit isn't safe to repeat. Resume or abandon that push first";
    }

    /** Does a push's edit to the saves that it never reached. */
    void resume(PushLog log, Push push, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        ChangeFile plan = requireNonNull(log.plan());
        Filter filter = Filter.parse(Stored.text(plan.header(), "where"));
        BulkEdit edit = BulkEdit.read(plan.header());
        new Job(log.unreached(), filter, search.subjects(new Query(filter, List.of()), progress), edit)
                .send(push, options, Map.of(), sink, progress);
    }

    private void run(Job job, PushOptions options, Consumer<Receipt> sink, Progress progress) {
        Pushing pushing = new Pushing(core);
        Map<Key, String> unfinished = job.edit.isRepeatable() ? Map.of() : new Interrupted(core).savesOfUnfinished();
        List<Key> targets =
                job.keys.stream().filter(key -> !unfinished.containsKey(key)).toList();
        try (Push push = pushing.start(options.orMessage(job.edit.label()), false)) {
            push.plan(job.edit.toJson().with("where", new JsonString(job.filter.toString())), targets);
            job.send(push, options, unfinished, sink, progress);
            push.complete();
        }
        pushing.prune(options);
    }

    private static Key asCharacter(String text) {
        return Key.character("", text.replaceFirst("^character/", ""));
    }

    private final class Job {
        private final List<Key> keys;
        private final Filter filter;
        private final Function<Save, Subject> subjects;
        private final BulkEdit edit;

        Job(List<Key> keys, Filter filter, Function<Save, Subject> subjects, BulkEdit edit) {
            this.keys = keys;
            this.filter = filter;
            this.subjects = subjects;
            this.edit = edit;
        }

        /** The saves of one map go together, so that its file is written once. */
        void send(
                Push push,
                PushOptions options,
                Map<Key, String> unfinished,
                Consumer<Receipt> sink,
                Progress progress) {
            for (int start = 0, end = 0; start < keys.size(); start = end) {
                end = Math.min(keys.size(), start + SAVES_PER_BATCH);
                while (end < keys.size() && Store.bundleOf(keys.get(end)).equals(Store.bundleOf(keys.get(end - 1)))) {
                    end++;
                }
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                Map<Key, Receipt> receipts = new TreeMap<>();
                List<Key> left = keys.subList(start, end);
                // A clash with the game's own write is settled by doing the edit again on what the game wrote.
                for (int attempt = 1; attempt <= ATTEMPTS && !left.isEmpty(); attempt++) {
                    left.forEach(receipts::remove);
                    batch(left, push, options, unfinished).forEach(receipt -> receipts.put(receipt.key(), receipt));
                    left = left.stream()
                            .filter(key -> receipts.containsKey(key)
                                    && receipts.get(key).outcome() == Outcome.CONFLICT)
                            .toList();
                }
                receipts.values().forEach(sink);
                progress.update(end, keys.size());
                push.requireSource();
            }
        }

        private List<Receipt> batch(List<Key> some, Push push, PushOptions options, Map<Key, String> unfinished) {
            Checker checker = core.rules().checker();
            List<Planned> planned = new ArrayList<>();
            List<Store.Bundle> saves = new TreeMap<>(core.store().read(some))
                    .values().stream().<Store.Bundle>map(LoneSave::of).toList();
            Scan.saves(
                    Store.Walk.of(saves),
                    save -> plan(save, checker, unfinished.get(save.key()), options.forced()),
                    planned::addAll,
                    Progress.NONE);
            Map<Key, String> notices = new HashMap<>();
            planned.forEach(
                    each -> Stream.ofNullable(each.change).forEach(change -> notices.put(change.key(), each.notice)));
            Stream<Receipt> sent = push
                    .send(
                            planned.stream()
                                    .flatMap(each -> Stream.ofNullable(each.change))
                                    .toList(),
                            Progress.NONE)
                    .stream()
                    .map(receipt -> receipt.message().isEmpty()
                            ? receipt.with(receipt.outcome(), notices.getOrDefault(receipt.key(), ""))
                            : receipt);
            return Stream.concat(planned.stream().flatMap(each -> Stream.ofNullable(each.receipt)), sent)
                    .toList();
        }

        private Planned plan(Save save, Checker checker, @Nullable String unfinished, boolean forced) {
            if (!filter.admits(subjects.apply(save))) {
                return new Planned(null, null, "");
            }
            String objection = unfinished != null ? unrepeatable(unfinished) : edit.objection(save, checker, forced);
            if (objection != null) {
                return new Planned(null, new Receipt(save.key(), Outcome.REFUSED, List.of(), List.of(), objection), "");
            }
            try {
                Edited edited = edit.applyToLatest(save, checker);
                return new Planned(
                        edited.change().writes() ? edited.change() : null,
                        null,
                        requireNonNullElse(edited.notice(), "").replaceFirst("\\.$", ""));
            } catch (DendroException e) {
                return new Planned(
                        null,
                        Receipt.failed(save.key(), checker.check(save).problems(), String.valueOf(e.getMessage())),
                        "");
            }
        }
    }
}
