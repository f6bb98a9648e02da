package dendro.model.push;

import dendro.model.Internal;
import dendro.model.json.Clash;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How to push. Start from {@link #PREVIEW} or {@link #APPLY}. */
public final class PushOptions {
    /** Says what would happen, and writes nothing. */
    public static final PushOptions PREVIEW = new PushOptions(Set.of(), "", "", proposal -> {});

    public static final PushOptions APPLY = PREVIEW.with(Flag.APPLIES, true);

    private final Set<Flag> flags;
    private final String message;
    private final String confirmation;
    private final Consumer<String> onProposal;

    private enum Flag {
        APPLIES,
        PROPOSES,
        KEEPS_TIMES,
        FORCED,
        WAITS,
        OWN_MESSAGE,
        SERVERS_STOPPED,
        PREFERS_MINE,
        PREFERS_THEIRS
    }

    private PushOptions(Set<Flag> flags, String message, String confirmation, Consumer<String> onProposal) {
        this.onProposal = onProposal;
        this.flags = flags;
        this.message = message;
        this.confirmation = confirmation;
    }

    /** The reason that the journal records. */
    public PushOptions withMessage(String text) {
        return new PushOptions(flags, text, confirmation, onProposal).with(Flag.OWN_MESSAGE, !text.isBlank());
    }

    /** What the journal records if there is no message yet. Production doesn't take it for one. */
    @Internal
    public PushOptions orMessage(String usual) {
        return message.isBlank() ? new PushOptions(flags, usual, confirmation, onProposal) : this;
    }

    /** Whether to write what would stop a save loading, or is out of range. */
    public PushOptions withForce(boolean force) {
        return with(Flag.FORCED, force);
    }

    /** Whether to wait for a save in play to be quiet, instead of reporting it as held. */
    public PushOptions withWait(boolean wait) {
        return with(Flag.WAITS, wait);
    }

    /** The connection's name, without which production takes no push. */
    public PushOptions withConfirmation(String name) {
        return new PushOptions(flags, message, name.strip(), onProposal);
    }

    /** The user's word that no game server runs. It stands in for a Director that is missing or away. */
    public PushOptions withServersStopped(boolean stopped) {
        return with(Flag.SERVERS_STOPPED, stopped);
    }

    /**
     * Resolves every clash for one side, instead of reporting a conflict. {@code MINE} writes the push's value, and
     * {@code THEIRS} keeps what is stored. Null resolves none.
     */
    public PushOptions withPreference(Clash.@Nullable Side side) {
        return with(Flag.PREFERS_MINE, side == Clash.Side.MINE).with(Flag.PREFERS_THEIRS, side == Clash.Side.THEIRS);
    }

    public Clash.@Nullable Side preference() {
        if (flags.contains(Flag.PREFERS_MINE)) {
            return Clash.Side.MINE;
        }
        return flags.contains(Flag.PREFERS_THEIRS) ? Clash.Side.THEIRS : null;
    }

    /**
     * Previews the push, and proposes what it would write to the team, instead of writing it.
     *
     * @param listener hears the proposal's id, unless there was nothing to propose
     */
    @Internal
    public PushOptions proposing(Consumer<String> listener) {
        return new PushOptions(flags, message, confirmation, listener)
                .with(Flag.APPLIES, false)
                .with(Flag.PROPOSES, true);
    }

    /** Whether a database leaves each row's {@code updatedAt} as it is, so that it still says when the player last played. */
    @Internal
    public PushOptions withKeptTimes(boolean keep) {
        return with(Flag.KEEPS_TIMES, keep);
    }

    @Internal
    public boolean keepsTimes() {
        return flags.contains(Flag.KEEPS_TIMES);
    }

    @Internal
    public boolean proposes() {
        return flags.contains(Flag.PROPOSES);
    }

    Consumer<String> onProposal() {
        return onProposal;
    }

    public boolean applies() {
        return flags.contains(Flag.APPLIES);
    }

    public String message() {
        return message;
    }

    public boolean forced() {
        return flags.contains(Flag.FORCED);
    }

    public boolean waits() {
        return flags.contains(Flag.WAITS);
    }

    public String confirmation() {
        return confirmation;
    }

    public boolean serversStopped() {
        return flags.contains(Flag.SERVERS_STOPPED);
    }

    @Internal
    public boolean hasOwnMessage() {
        return flags.contains(Flag.OWN_MESSAGE);
    }

    private PushOptions with(Flag flag, boolean on) {
        return new PushOptions(
                Stream.of(Flag.values())
                        .filter(each -> each == flag ? on : flags.contains(each))
                        .collect(Collectors.toSet()),
                message,
                confirmation,
                onProposal);
    }
}
