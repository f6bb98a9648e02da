package dendro.model.change;

import static java.util.Objects.requireNonNull;

import dendro.model.DendroException;
import dendro.model.Internal;
import dendro.model.save.Key;
import dendro.model.save.Write;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The dirty saves of a source, with one undo history for all of them. Safe for several threads. */
@Internal
public final class Stage {
    private static final int MOST_STEPS = 500;
    private static final Duration TYPING_PAUSE = Duration.ofMillis(1500);

    private final NavigableMap<Key, Change> dirty = new TreeMap<>();
    private final Map<Key, Hold> held = new HashMap<>();
    private final Map<Key, String> sending = new HashMap<>();
    private final Deque<Step> undo = new ArrayDeque<>();
    private final Deque<Step> redo = new ArrayDeque<>();
    private final Function<Change, @Nullable String> objection;
    private volatile @Nullable String lock;
    private boolean joining;
    private long revision;
    private State state = State.EMPTY;

    /** @param objection why the source could never take a change; null if it could */
    public Stage(Function<Change, @Nullable String> objection) {
        this.objection = objection;
    }

    /** Why nothing can be staged; null if it can. */
    public @Nullable String lock() {
        return lock;
    }

    public synchronized void setLock(@Nullable String reason) {
        lock = reason;
        revision++;
    }

    /** A push that waits for its save to be quiet. */
    public record Hold(String message, boolean force) {}

    /** The stage at one moment. A label is null if there is nothing to undo or redo. */
    public record State(
            List<Change> changes,
            Map<Key, Hold> held,
            @Nullable String undo,
            @Nullable String redo,
            long revision) {
        public static final State EMPTY = new State(List.of(), Map.of(), null, null, 0);
    }

    /** An empty value stands for a save that isn't dirty. */
    private record Step(
            String label,
            Map<Key, Optional<Change>> before,
            Map<Key, Optional<Change>> after,
            @Nullable Instant typed) {
        /** The saves that it took off the stage while it staged one of these, as when a staged character gets another file. */
        List<Key> movedInto(Set<Key> keys) {
            boolean stagedOne = after.entrySet().stream()
                    .anyMatch(each -> each.getValue().isPresent() && keys.contains(each.getKey()));
            return after.keySet().stream()
                    .filter(key -> stagedOne && requireNonNull(after.get(key)).isEmpty())
                    .toList();
        }

        /** Half a group must never come back, so a save takes the rest of its groups with it. */
        void forget(Set<Key> keys) {
            List<Change> grouped = Stream.of(before, after)
                    .flatMap(states -> states.values().stream())
                    .flatMap(Optional::stream)
                    .filter(change -> change.intent().group() != null)
                    .toList();
            Set<Key> gone = new HashSet<>(before.keySet());
            gone.retainAll(keys);
            if (grouped.stream().map(Change::key).anyMatch(keys::contains)) {
                grouped.forEach(change -> gone.add(change.key()));
            }
            before.keySet().removeAll(gone);
            after.keySet().removeAll(gone);
        }
    }

    public synchronized State state() {
        if (state.revision != revision) {
            state = new State(
                    List.copyOf(dirty.values()),
                    Map.copyOf(held),
                    undo.isEmpty() ? null : undo.getLast().label,
                    redo.isEmpty() ? null : redo.getLast().label,
                    revision);
        }
        return state;
    }

    /**
     * Hands the changes to some saves to a push, with the rest of their groups. They stay staged until {@link #endPush}.
     *
     * @throws DendroException if another push has one of them
     */
    public synchronized List<Change> beginPush(String pushId, Collection<Key> keys) {
        List<Change> changes = withGroups(keys);
        requireNotSending(changes.stream().map(Change::key).toList());
        changes.forEach(change -> sending.put(change.key(), pushId));
        revision++;
        return changes;
    }

    /**
     * Forgets the changes that a push has taken over, and their undo history. From here on, only a revert takes them
     * back. What was staged on top of one of them during the push stays staged.
     *
     * @param remainder gives what is left of a later change, once an earlier one is written
     */
    public synchronized void endPush(String pushId, Collection<Change> taken, BinaryOperator<Change> remainder) {
        List<Change> edited = new ArrayList<>();
        Set<Key> keys = new HashSet<>();
        for (Change change : taken) {
            Change staged = dirty.remove(change.key());
            keys.add(change.key());
            if (staged != null && !staged.equals(change)) {
                edited.add(remainder.apply(staged, change));
            }
        }
        held.keySet().removeAll(keys);
        undo.descendingIterator().forEachRemaining(step -> keys.addAll(step.movedInto(keys)));
        for (Deque<Step> steps : List.of(undo, redo)) {
            steps.forEach(step -> step.forget(keys));
            steps.removeIf(step -> step.after.isEmpty());
        }
        sending.values().removeIf(pushId::equals);
        dirty.values().removeIf(change -> !sending.containsKey(change.key()) && !change.isDirty());
        restore("Edit during the push", edited, false);
        revision++;
    }

    private void requireNotSending(Collection<Key> keys) {
        for (Key key : keys) {
            if (sending.containsKey(key)) {
                throw new DendroException(key + " is being pushed. Try again when the push has ended");
            }
        }
    }

    /** The saves that a push is writing now, each with that push's id. */
    public synchronized Map<Key, String> sending() {
        return Map.copyOf(sending);
    }

    public synchronized long revision() {
        return revision;
    }

    public synchronized @Nullable Change get(Key key) {
        return dirty.get(key);
    }

    /**
     * Stages changes as one undo step. A change that isn't dirty takes its save off the stage.
     *
     * @param typing whether it joins the last step if that was typing in the same save a moment ago
     * @throws DendroException if the stage is locked, or the source could never take one of the changes
     */
    public synchronized void put(String label, Collection<Change> changes, boolean typing) {
        String locked = lock;
        if (locked != null) {
            throw new DendroException(locked);
        }
        // Text on its way to being right passes through states that aren't. The review judges where it ends.
        for (Change change : typing ? List.<Change>of() : changes) {
            // Reading back thousands of spilled changes would take long. The review judges those too.
            String reason = change.spilled() == null ? objection.apply(change) : null;
            if (reason != null) {
                throw new DendroException((changes.size() > 1 ? change.key() + ": " : "") + reason);
            }
        }
        restore(label, changes, typing);
    }

    /** As {@link #put}, for changes that replace whole saves, and so must not bury an edit. */
    public synchronized void putOnClean(String label, Collection<Change> changes) {
        for (Change change : changes) {
            if (dirty.containsKey(change.key())) {
                throw new DendroException(change.key() + " has staged changes. Push or discard them first");
            }
        }
        put(label, changes, false);
    }

    /** As {@link #put}, for changes that were staged before, and must not be lost. */
    public synchronized void restore(String label, Collection<Change> changes, boolean typing) {
        Map<Key, Optional<Change>> after = new HashMap<>();
        for (Change change : changes) {
            // During a push, going back to the old values is a change too.
            boolean stays = change.isDirty() || sending.containsKey(change.key());
            after.put(change.key(), stays ? Optional.of(change) : Optional.empty());
        }
        commit(label, after, typing);
    }

    /** Takes saves off the stage, with the rest of their groups, as one undo step. */
    public synchronized void discard(String label, Collection<Key> keys) {
        Map<Key, Optional<Change>> after = new HashMap<>();
        withGroups(keys).forEach(change -> after.put(change.key(), Optional.empty()));
        requireNotSending(after.keySet());
        commit(label, after, false);
    }

    /** The changes to these saves, and those that belong together with them. */
    public synchronized List<Change> withGroups(Collection<Key> keys) {
        Set<Key> wanted = Set.copyOf(keys);
        Set<String> groups = wanted.stream()
                .map(dirty::get)
                .filter(Objects::nonNull)
                .flatMap(change -> Stream.ofNullable(change.intent().group()))
                .collect(Collectors.toSet());
        return dirty.values().stream()
                .filter(change -> wanted.contains(change.key())
                        || groups.contains(change.intent().group()))
                .toList();
    }

    /** Returns the saves that changed. */
    public synchronized Set<Key> undo() {
        return shift(undo, redo, Step::before);
    }

    public synchronized Set<Key> redo() {
        return shift(redo, undo, Step::after);
    }

    /** Holds a save's change, or with null cancels its hold. Any later change to the save cancels it too. */
    public synchronized void hold(Key key, @Nullable Hold hold) {
        held.compute(key, (unused, old) -> dirty.containsKey(key) ? hold : null);
        revision++;
    }

    /** Joins the steps that some work stages into one, even if it fails part of the way. */
    public void asOneStep(String label, Runnable work) {
        Step start;
        synchronized (this) {
            start = undo.peekLast();
            joining = true;
        }
        try {
            work.run();
        } finally {
            joinAfter(start, label);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private synchronized void joinAfter(@Nullable Step start, String label) {
        Map<Key, Optional<Change>> before = new HashMap<>();
        Map<Key, Optional<Change>> after = new HashMap<>();
        while (!undo.isEmpty() && undo.getLast() != start) {
            Step step = undo.removeLast();
            before.putAll(step.before);
            step.after.forEach(after::putIfAbsent);
        }
        if (!after.isEmpty()) {
            undo.addLast(new Step(label, before, after, null));
            revision++;
        }
        joining = false;
    }

    private void commit(String label, Map<Key, Optional<Change>> after, boolean typing) {
        after.entrySet()
                .removeIf(entry -> isStaged(entry.getKey(), entry.getValue().orElse(null)));
        if (after.isEmpty()) {
            return;
        }
        Map<Key, Optional<Change>> before = new HashMap<>();
        after.keySet().forEach(key -> before.put(key, Optional.ofNullable(dirty.get(key))));
        Step last = undo.peekLast();
        Instant now = Instant.now();
        if (typing
                && redo.isEmpty()
                && last != null
                && last.typed != null
                && last.typed.plus(TYPING_PAUSE).isAfter(now)
                && last.after.keySet().equals(after.keySet())) {
            before.putAll(undo.removeLast().before);
        }
        undo.addLast(new Step(label, before, after, typing ? now : null));
        while (!joining && undo.size() > MOST_STEPS) {
            undo.removeFirst();
        }
        redo.clear();
        apply(after);
    }

    private boolean isStaged(Key key, @Nullable Change change) {
        Change staged = dirty.get(key);
        if (staged == null || change == null) {
            return staged == change;
        }
        return staged.spilled() == null
                && staged.intent().equals(change.intent())
                && Write.same(staged.after(), change.after())
                && Write.same(staged.beforeDocument(), change.beforeDocument());
    }

    private Set<Key> shift(Deque<Step> from, Deque<Step> to, Function<Step, Map<Key, Optional<Change>>> side) {
        Step step = from.peekLast();
        if (step == null) {
            return Set.of();
        }
        requireNotSending(step.after.keySet());
        to.addLast(from.removeLast());
        apply(side.apply(step));
        return new TreeSet<>(step.after.keySet());
    }

    private void apply(Map<Key, Optional<Change>> states) {
        if (!held.isEmpty()) {
            withGroups(states.keySet()).forEach(change -> held.remove(change.key()));
        }
        states.forEach((key, change) -> dirty.compute(key, (unused, old) -> change.orElse(null)));
        revision++;
    }
}
