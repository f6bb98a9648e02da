package dendro.model.push;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dendro.model.DendroException;
import dendro.model.change.Change;
import dendro.model.file.Pause;
import dendro.model.save.Key;
import dendro.model.save.Outcome;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import dendro.model.scan.Scan;
import dendro.model.stored.Spool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One pass over a plan: it fills batches from the plan's parts, and tries again what lost a race or was in play. */
final class PushRun {
    private static final int ATTEMPTS = 3;
    private static final Duration WAITING_PAUSE = Duration.ofMillis(300);

    private final PushOptions options;
    private final ChangeReview review;
    private final BatchPusher pusher;
    private final Consumer<Reviewed> sink;
    private final Progress progress;
    private final Spool spool;
    private final List<Reviewed> batch = new ArrayList<>();

    /** What is in play waits for the end, so that one player holds up nobody else. Each list is pushed whole. */
    private final List<List<Change>> waiting = new ArrayList<>();

    private int done;

    PushRun(PushTarget target, PushOptions options, PushLog log, Consumer<Reviewed> sink, Progress progress) {
        this.options = options;
        this.sink = sink;
        this.progress = progress;
        review = new ChangeReview(target, options);
        pusher = new BatchPusher(target, review, options, log, progress);
        spool = target.source().newSpool();
    }

    /** Reviews each change of a plan, and writes nothing. */
    static void preview(
            PushTarget target, PushPlan plan, PushOptions options, Consumer<Reviewed> sink, Progress progress) {
        preview(target, plan, "", options, sink, progress);
    }

    /** @param holder the id of the push that holds these changes, and so is no obstacle to them; otherwise empty */
    static void preview(
            PushTarget target,
            PushPlan plan,
            String holder,
            PushOptions options,
            Consumer<Reviewed> sink,
            Progress progress) {
        PushLog none = new PushLog(holder, target.store(), () -> {
            throw new IllegalStateException("A preview writes nothing");
        });
        PushOptions previewing = PushOptions.PREVIEW
                .withForce(options.forced())
                .withPreference(options.preference())
                .withServersStopped(options.serversStopped());
        new PushRun(target, previewing, none, sink, progress).run(plan, key -> true, false);
    }

    /**
     * @param toTheEnd whether every save gets a receipt even after the source has gone away
     * @return false if the source or the journal stopped taking writes
     * @throws Refused if the source has gone away, unless {@code toTheEnd}
     */
    boolean run(PushPlan plan, Predicate<Key> wanted, boolean toTheEnd) {
        PushPlan.Parts parts = plan.parts(wanted);
        // While one batch is written, the other cores prepare the next.
        int lead = options.applies()
                ? Math.max(Scan.usualLead() / 2 + 1, 2 * BatchWriter.BATCH_SIZE / parts.usualSize())
                : Scan.usualLead();
        Scan.<PushPlan.Part, Map.Entry<PushPlan.Part, List<Reviewed>>>parts(
                parts.all(),
                lead,
                part -> Map.entry(
                        part,
                        review(
                                part.plan().stream()
                                        .filter(each -> wanted.test(each.key()))
                                        .toList(),
                                toTheEnd)),
                reviewed -> {
                    reviewed.getKey().planned();
                    done += reviewed.getKey().size();
                    batch.addAll(reviewed.getValue());
                    if (batch.size() >= BatchWriter.BATCH_SIZE || batch.isEmpty() || !options.applies()) {
                        flush(parts.expected(), toTheEnd);
                    }
                },
                progress);
        flush(parts.expected(), toTheEnd);
        while (!waiting.isEmpty()) {
            Pause.of(WAITING_PAUSE);
            List<List<Change>> round = List.copyOf(waiting);
            waiting.clear();
            for (List<Change> changes : round) {
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                batch.addAll(review(changes.stream().map(Planned::earlier).toList(), toTheEnd));
                flush(parts.expected(), toTheEnd);
            }
        }
        return pusher.outage() == null;
    }

    private List<Reviewed> review(List<Planned> part, boolean toTheEnd) {
        Refused outage = pusher.outage();
        try {
            if (outage == null || !toTheEnd) {
                return review.review(part);
            }
        } catch (DendroException e) {
            if (!toTheEnd || !options.applies()) {
                throw e;
            }
            outage = pusher.note(e);
        }
        Refused cause = outage;
        return part.stream()
                .map(each -> new Reviewed(
                        each,
                        null,
                        null,
                        requireNonNullElse(
                                each.receipt(),
                                Receipt.of(
                                        each.key(),
                                        cause.outcome(),
                                        cause.reason(),
                                        "This change was not pushed. " + cause.getMessage()))))
                .toList();
    }

    private void flush(int expected, boolean toTheEnd) {
        List<Reviewed> results = new ArrayList<>(pusher.push(List.copyOf(batch)));
        batch.clear();
        for (int attempt = 2; attempt <= ATTEMPTS; attempt++) {
            List<Integer> raced = withGroups(results, each -> each.receipt().reason() == Reason.RACE);
            if (raced.isEmpty()) {
                break;
            }
            List<Reviewed> again = pusher.push(review(
                    raced.stream()
                            .map(i -> Planned.earlier(
                                    requireNonNull(results.get(i).planned().change())))
                            .toList(),
                    true));
            IntStream.range(0, raced.size()).forEach(i -> results.set(raced.get(i), again.get(i)));
        }
        Set<Integer> later = options.waits()
                ? new TreeSet<>(withGroups(
                        results,
                        each -> each.receipt().reason() == Reason.RACE
                                || each.receipt().outcome() == Outcome.HELD))
                : Set.of();
        if (!later.isEmpty()) {
            waiting.add(later.stream()
                    .map(i -> spool.keep(requireNonNull(results.get(i).planned().change())))
                    .toList());
        }
        IntStream.range(0, results.size())
                .filter(i -> !later.contains(i))
                .mapToObj(results::get)
                .forEach(sink);
        progress.update(done, Math.max(done, expected));
        Refused outage = pusher.outage();
        if (outage != null && !toTheEnd && outage.reason() != Reason.WRITE_FAILED) {
            throw outage;
        }
    }

    /** The places of the chosen changes, and of those that belong together with them. */
    private static List<Integer> withGroups(List<Reviewed> results, Predicate<Reviewed> chosen) {
        Set<String> groups = results.stream()
                .filter(chosen)
                .map(Reviewed::group)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        return IntStream.range(0, results.size())
                .filter(i -> chosen.test(results.get(i))
                        || groups.contains(results.get(i).group()))
                .boxed()
                .toList();
    }
}
