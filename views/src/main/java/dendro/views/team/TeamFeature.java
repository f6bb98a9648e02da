package dendro.views.team;

import dendro.model.Words;
import dendro.model.push.Role;
import dendro.model.workspace.Team;
import dendro.views.feature.Feature;
import dendro.views.feature.Registry;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Tone;
import dendro.views.session.Screen;
import dendro.views.session.Session;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Adds the Team screen, the login's role and the call to the inbox, where the source has a team. */
public final class TeamFeature implements Feature {
    @Override
    public void register(Registry registry) {
        Session session = registry.session();
        Team team = session.workspace().team();
        if (team == null) {
            return;
        }
        TeamModel model = new TeamModel(session.source(), session.edits(), session.notices(), team);
        registry.addScreen(Screen.TEAM, shown -> screen(session, model, team, registry.dialogs(), shown));
        registry.addBanner(banner(session, model));
        registry.addStatus(role(session));
        model.follow();
    }

    private static Node screen(
            Session session, TeamModel model, Team team, Dialogs dialogs, ObservableValue<Boolean> shown) {
        Label rules = Controls.named("team-rules", Controls.label("", "muted", "fine"));
        rules.textProperty()
                .bind(session.source()
                        .teamRules()
                        .map(now -> now.role().describe(now.login()) + ". Approval is " + now.approval() + "."));
        Node inbox = new InboxPane(session, model, team, dialogs, shown);
        if (team.holdsChanges()) {
            Tab held = Controls.tab("", new HeldPane(session, model, dialogs));
            held.textProperty()
                    .bind(model.held()
                            .map(pushes -> pushes.isEmpty()
                                    ? "Held changes"
                                    : "Held changes ("
                                            + Words.number(pushes.stream()
                                                    .mapToInt(
                                                            push -> push.saves().size())
                                                    .sum()) + ")"));
            inbox = Controls.named("team-tabs", new TabPane(Controls.tab("Proposals", inbox), held));
        }
        return new VBox(Controls.bar(Controls.label("Team", "strong"), rules), Controls.grow(inbox));
    }

    private static Node banner(Session session, TeamModel model) {
        VBox banner = Controls.named("inbox-banner", new VBox());
        Runnable arrange = () -> {
            long waiting = session.navigation().screen().get() == Screen.TEAM
                    ? 0
                    : model.proposals().get().stream().filter(model::mayApprove).count();
            banner.getChildren().clear();
            if (waiting > 0) {
                banner.getChildren()
                        .add(Controls.banner(
                                Tone.INFO,
                                Words.count(waiting, "proposal") + (waiting == 1 ? " is" : " are")
                                        + " waiting for approval.",
                                Controls.named(
                                        "open-inbox",
                                        new Action(
                                                        "Open the inbox",
                                                        null,
                                                        () -> session.navigation()
                                                                .go(Screen.TEAM))
                                                .button())));
            }
        };
        Stream.<ObservableValue<?>>of(
                        model.proposals(),
                        session.navigation().screen(),
                        session.source().teamRules())
                .forEach(value -> value.addListener((unused, old, now) -> arrange.run()));
        return banner;
    }

    private static Node role(Session session) {
        Hyperlink role = Controls.named("team-role", new Hyperlink("", new FontIcon(Feather.USER)));
        role.textProperty()
                .bind(session.source()
                        .teamRules()
                        .map(rules -> rules.login() + " · " + (rules.role() == Role.NONE ? "no role" : rules.role())));
        role.setMnemonicParsing(false);
        role.setOnAction(event -> session.navigation().go(Screen.TEAM));
        return Controls.rigid(role);
    }
}
