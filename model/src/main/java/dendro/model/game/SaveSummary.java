package dendro.model.game;

import dendro.model.json.Json;
import dendro.model.json.JsonBool;
import dendro.model.save.Kind;
import dendro.model.save.Save;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The little that the checks across saves and the world map need of a save, so that a whole source's fits in memory. */
public final class SaveSummary {
    public static final SaveSummary NONE = new SaveSummary(new long[0], List.of(), null, null, false, false);

    private final long[] instances;
    private final List<Contents.Ref> refs;
    private final @Nullable WorldPoint spot;
    private final @Nullable LastLocation whereabouts;
    private final boolean hasContainers;
    private final boolean destroyed;

    private SaveSummary(
            long[] instances,
            List<Contents.Ref> refs,
            @Nullable WorldPoint spot,
            @Nullable LastLocation whereabouts,
            boolean hasContainers,
            boolean destroyed) {
        this.instances = instances;
        this.refs = refs;
        this.spot = spot;
        this.whereabouts = whereabouts;
        this.hasContainers = hasContainers;
        this.destroyed = destroyed;
    }

    public static SaveSummary of(Save save, Contents contents) {
        if (isDestroyed(save)) {
            return new SaveSummary(NONE.instances, List.of(), null, null, false, true);
        }
        int count = 0;
        for (Container container : contents.containers()) {
            count += container.stacks().size();
        }
        long[] instances = new long[count];
        count = 0;
        for (Container container : contents.containers()) {
            for (Stack stack : container.stacks()) {
                instances[count] = hash(save.key().release(), stack.instance());
                count += instances[count] == 0 ? 0 : 1;
            }
        }
        List<Contents.Ref> refs = new ArrayList<>(contents.refs());
        refs.removeIf(ref -> ref.id().isEmpty());
        LastLocation last = save.key().kind() == Kind.CHARACTER ? LastLocation.forMap(save.root()) : null;
        WorldPoint spot = save.key().kind() == Kind.ITEM
                ? WorldPoint.of(WorldPoint.pathIn(save).get(save.root()))
                : last == null || !last.spawn().isEmpty() ? null : last.spot();
        return new SaveSummary(
                count == instances.length ? instances : Arrays.copyOf(instances, count),
                List.copyOf(refs),
                spot,
                last,
                !contents.containers().isEmpty(),
                false);
    }

    /** A realm keeps the row of a destroyed item, and never spawns it. */
    public static boolean isDestroyed(Save save) {
        Json flag =
                save.key().kind() == Kind.ITEM ? save.identityPath("destroyed").get(save.root()) : null;
        return flag == JsonBool.TRUE || Values.number(flag) != 0;
    }

    /** 64 bits for an instance id in a release, whatever its letter case and hyphens; 0 for an id that is empty or all zeros. */
    static long hash(String release, String id) {
        long hash = release.hashCode();
        int digits = 0;
        for (int i = 0; i < id.length(); i++) {
            char c = id.charAt(i);
            if (c != '-' && c != '{' && c != '}') {
                digits |= c ^ '0';
                // Without a branch, which letters among hex digits would make the processor miss half the time.
                int isUpperCase = (('A' - 1 - c) & (c - 'Z' - 1)) >>> 31;
                hash = Long.rotateLeft((hash ^ (c + isUpperCase * ('a' - 'A'))) * 0x9E3779B97F4A7C15L, 29);
            }
        }
        return digits == 0 || id.equalsIgnoreCase("None") ? 0 : (hash * 0xBF58476D1CE4E5B9L) | 1;
    }

    long[] instances() {
        return instances;
    }

    /** Those that aren't empty. */
    public List<Contents.Ref> refs() {
        return refs;
    }

    /** Where an item stands, or a character last stood. */
    public @Nullable WorldPoint spot() {
        return spot;
    }

    public @Nullable LastLocation whereabouts() {
        return whereabouts;
    }

    public boolean hasContainers() {
        return hasContainers;
    }

    public boolean isDestroyed() {
        return destroyed;
    }

    /** Whether the checks across saves can't tell the two apart. */
    public boolean sameLinks(SaveSummary other) {
        return destroyed == other.destroyed && Arrays.equals(instances, other.instances) && refs.equals(other.refs);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SaveSummary summary
                && sameLinks(summary)
                && hasContainers == summary.hasContainers
                && Objects.equals(spot, summary.spot)
                && Objects.equals(whereabouts, summary.whereabouts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(instances), refs, spot);
    }
}
