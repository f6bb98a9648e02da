package dendro.model.game;

import dendro.model.json.Json;
import dendro.model.json.JsonArray;
import dendro.model.json.JsonObject;
import dendro.model.json.JsonPath;
import dendro.model.schema.ContainerSpec;
import dendro.model.schema.Member;
import dendro.model.schema.Texts;
import dendro.model.schema.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An inventory container as it lies in a save. */
public final class Container {
    private static final int MOST_CELLS = 600;

    private final JsonPath path;
    private final Json json;
    private final ContainerSpec members;
    private final Type type;
    private final List<Stack> stacks = new ArrayList<>();

    /**
     * A place to draw, and to drop on.
     *
     * @param slot -1 in a container whose entries have no slots
     * @param stray whether its stack has no slot of its own, because that is taken or doesn't exist
     */
    public record Cell(int slot, @Nullable Stack stack, boolean stray) {}

    Container(JsonPath path, Json json, ContainerSpec members, Type type) {
        this.path = path;
        this.json = json;
        this.members = members;
        this.type = type;
        JsonArray entries = entries();
        for (int i = 0; i < entries.size(); i++) {
            stacks.add(Stack.of(i, entries.get(i), members));
        }
    }

    public JsonPath path() {
        return path;
    }

    public JsonPath entriesPath() {
        return path.resolve(members.entries());
    }

    public JsonPath pathOf(Stack stack) {
        return entriesPath().index(stack.index());
    }

    public JsonPath itemPathOf(Stack stack) {
        return pathOf(stack).resolve(members.item());
    }

    public JsonPath countPathOf(Stack stack) {
        return pathOf(stack).resolve(members.count());
    }

    public JsonPath instancePathOf(Stack stack) {
        return pathOf(stack).resolve(members.instance());
    }

    /** The tag by which the game finds it; for one without, the name of its member. */
    public String role() {
        String tag = Texts.tag(members.role().get(json));
        return !tag.isEmpty() ? tag : path.generalised().toString().replace("[*]", "");
    }

    /** The last part of its role, such as "Backpack". */
    public String title() {
        return role().substring(role().lastIndexOf('.') + 1);
    }

    /** 0 if it has no limit. */
    public int capacity() {
        return amount(members.maxSlots());
    }

    /** 0 for a list. */
    public int columns() {
        return amount(members.columns());
    }

    /** None allows everything. */
    public List<String> allowedTags() {
        return Texts.tags(members.allowedTags().get(json));
    }

    /** An entry that need not be in it, read as its own entries are. */
    public Stack read(Json entry) {
        return Stack.of(-1, entry, members);
    }

    public List<Stack> stacks() {
        return Collections.unmodifiableList(stacks);
    }

    /** A grid has a cell for each slot. A list has one for each stack, and one for its first free slot. Strays come last. */
    public List<Cell> cells() {
        NavigableMap<Integer, Cell> slots = new TreeMap<>();
        List<Cell> rest = new ArrayList<>();
        boolean slotted = isSlotted();
        for (Stack stack : stacks) {
            if (!slotted
                    || !hasSlot(stack.slot())
                    || slots.putIfAbsent(stack.slot(), new Cell(stack.slot(), stack, false)) != null) {
                rest.add(new Cell(stack.slot(), stack, slotted));
            }
        }
        if (slotted && columns() > 0) {
            long rows = (slots.isEmpty() ? 0 : slots.lastKey()) / columns() + 2L;
            IntStream.range(0, (int) Math.min(MOST_CELLS, capacity() > 0 ? capacity() : rows * columns()))
                    .forEach(slot -> slots.putIfAbsent(slot, new Cell(slot, null, false)));
        }
        List<Cell> cells = new ArrayList<>(slots.values());
        cells.addAll(rest);
        Cell free = firstFree();
        if (free != null && !cells.contains(free)) {
            cells.add(free);
        }
        return cells;
    }

    /** Null if it is full. */
    public @Nullable Cell firstFree() {
        if (isFull()) {
            return null;
        }
        Set<Integer> taken = stacks.stream().map(Stack::slot).collect(Collectors.toSet());
        return new Cell(
                isSlotted()
                        ? IntStream.iterate(0, n -> n + 1)
                                .filter(n -> !taken.contains(n))
                                .findFirst()
                                .orElseThrow()
                        : -1,
                null,
                false);
    }

    /** Whether both lie at one path and hold the same. */
    public boolean sameAs(Container other) {
        return path.equals(other.path) && json.equals(other.json) && members.equals(other.members);
    }

    boolean isFull() {
        return capacity() > 0 && stacks.size() >= capacity();
    }

    boolean hasSlot(int slot) {
        int capacity = capacity();
        return slot >= 0 && (capacity == 0 || slot < capacity);
    }

    ContainerSpec members() {
        return members;
    }

    JsonArray entries() {
        return members.entries().get(json) instanceof JsonArray array ? array : JsonArray.EMPTY;
    }

    /** An entry with its struct's defaults; empty if no struct is known. */
    JsonObject blankEntry() {
        Member entry = Member.of("", type).at(members.entries().index(0));
        return entry != null && entry.defaultValue() instanceof JsonObject blank ? blank : JsonObject.EMPTY;
    }

    private boolean isSlotted() {
        return stacks.isEmpty()
                ? blankEntry().size() == 0 || members.slot().get(blankEntry()) != null
                : stacks.stream().anyMatch(stack -> stack.slot() >= 0);
    }

    private int amount(JsonPath member) {
        return (int) Math.max(0, Math.min(Integer.MAX_VALUE, Values.whole(member.get(json), 0)));
    }
}
