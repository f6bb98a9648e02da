package dendro.model.push;

import dendro.model.Internal;
import dendro.model.save.Reason;
import dendro.model.save.Refused;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the team lets one login do. */
@Internal
public record TeamRules(String login, Role role, ApprovalRules approval, Inbox inbox) {
    /** @throws Refused unless the login has the role */
    public void require(Role needed, String action) {
        needed.require(role, login, action);
    }

    /**
     * Why the login may not push by itself; null if it may.
     *
     * @param saves counts the saves that the push would write, but may stop once there are more than the number that it is given
     */
    @Nullable
    Refused obstacle(boolean forced, IntUnaryOperator saves) {
        if (role != Role.ADMIN) {
            return new Refused(
                    role == Role.PROPOSER ? Reason.NEEDS_APPROVAL : Reason.NO_RIGHT,
                    role.describe(login) + ", and can't push");
        }
        String demand = approval.demand(forced, 0);
        Integer above = approval.above();
        if (demand == null && above != null) {
            demand = approval.demand(forced, saves.applyAsInt(above));
        }
        return demand == null ? null : new Refused(Reason.NEEDS_APPROVAL, demand);
    }

    /** Why the login can't push so many saves by itself; null if it can. */
    public @Nullable String obstacle(boolean forced, int saves) {
        Refused obstacle = obstacle(forced, most -> saves);
        return obstacle == null ? null : obstacle.getMessage();
    }
}
