package dendro.views.team;

import atlantafx.base.theme.Styles;
import dendro.model.Words;
import dendro.model.push.Proposal;
import dendro.model.push.PushOptions;
import dendro.model.workspace.Team;
import dendro.views.kit.Action;
import dendro.views.kit.Controls;
import dendro.views.kit.Dialogs;
import dendro.views.kit.Form;
import dendro.views.kit.Lists;
import dendro.views.kit.Tone;
import dendro.views.session.Confirmation;
import dendro.views.session.Session;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The proposals, beside the selected one's changes and the buttons that decide on it. */
final class InboxPane extends StackPane {
    private static final int NARROWEST_LIST = 260;

    private final Session session;
    private final TeamModel model;
    private final Team team;
    private final Dialogs dialogs;
    private final ListView<Proposal> list = Lists.of("proposals", "Proposals", InboxPane::render);
    private final ProposedSaves saves;
    private final VBox heading = Controls.named("proposal-heading", new VBox());
    private final HBox footer = Controls.styled(Controls.row(), "footer");
    private @Nullable Proposal opened;

    InboxPane(Session session, TeamModel model, Team team, Dialogs dialogs, ObservableValue<Boolean> shown) {
        this.session = session;
        this.model = model;
        this.dialogs = dialogs;
        this.team = team;
        saves = new ProposedSaves(session, "proposed-saves", "An approval leaves out such saves.");
        list.setMinWidth(NARROWEST_LIST);
        Node content = Controls.split(List.of(list, new VBox(heading, Controls.grow(saves), footer)), 0.26);
        Node nothing = Controls.empty(
                Feather.INBOX,
                "No proposals yet",
                "Make a change as usual, then choose Propose in Review. It waits here until a second person approves it.");
        getChildren().addAll(content, nothing);
        Controls.follow(model.proposals(), proposals -> {
            content.setVisible(!proposals.isEmpty());
            nothing.setVisible(proposals.isEmpty());
            Lists.update(list, proposals, Proposal::id);
            open();
        });
        list.getSelectionModel().selectedItemProperty().addListener((unused, old, now) -> open());
        Stream.<ObservableValue<?>>of(
                        saves.writable(),
                        session.source().teamRules(),
                        session.source().locked())
                .forEach(value -> value.addListener((unused, old, now) -> showButtons()));
        Controls.whileShown(
                shown,
                () -> {
                    opened = null;
                    open();
                },
                session.source().journalRevision());
    }

    private void open() {
        Proposal proposal = list.getSelectionModel().getSelectedItem();
        if (proposal == null || proposal.equals(opened)) {
            return;
        }
        opened = proposal;
        heading.getChildren()
                .setAll(Controls.bar(
                        Controls.grow(Controls.wrapped(proposal.message(), "strong")),
                        Controls.rigid(Controls.label("proposal " + proposal.id(), "mono", "muted"))));
        if (proposal.state() != Proposal.State.PENDING) {
            heading.getChildren().add(Controls.banner(tone(proposal), proposal.decision()));
        } else if (!proposal.cautions().isEmpty()) {
            heading.getChildren()
                    .add(Controls.banner(Tone.WARNING, proposal.cautions().strip()));
        }
        saves.show(proposal.id(), () -> team.review(proposal));
        showButtons();
    }

    private void showButtons() {
        Proposal proposal = opened;
        Controls.show(footer, proposal != null && proposal.state() == Proposal.State.PENDING);
        if (proposal == null) {
            return;
        }
        int writable = saves.writable().get();
        String note = model.isOwn(proposal)
                ? "This is your own proposal, so an admin other than you must approve it."
                : "Only an admin can approve it.";
        footer.getChildren()
                .setAll(
                        Controls.oneLine(model.mayApprove(proposal) ? approverNote() : note, "muted", "fine"),
                        Controls.spacer());
        if (model.mayReject(proposal)) {
            String verb = model.isOwn(proposal) ? "Withdraw" : "Reject";
            footer.getChildren()
                    .add(Controls.rigid(Controls.named(
                            "reject", new Action(verb + "…", Feather.X, () -> reject(proposal, verb)).button())));
        }
        if (model.mayApprove(proposal)) {
            String what = Words.count(writable, "save");
            Action approve = new Action(
                            writable == 0 ? "Approve" : "Approve and push " + what,
                            Feather.CHECK,
                            () -> Confirmation.beforeApproval(
                                    session,
                                    dialogs,
                                    writable < proposal.saves()
                                            ? "up to " + Words.count(proposal.saves(), "save")
                                            : what,
                                    proposal.applyTo(PushOptions.APPLY),
                                    options -> model.approve(proposal, options)))
                    .when(() -> writable > 0 && !session.source().locked().get());
            footer.getChildren().add(Controls.rigid(Controls.named("approve", approve.button(Styles.ACCENT))));
        }
    }

    private String approverNote() {
        return session.source().locked().get()
                ? "Unlock production to approve it."
                : "An approval checks each save again, so its result can differ.";
    }

    private void reject(Proposal proposal, String verb) {
        Form form = new Form(dialogs, "No save is changed. The proposal stays in the list, with your reason.");
        TextField reason = Controls.named("reject-reason", form.text("Reason", ""));
        form.show(
                verb + " proposal " + proposal.id() + "?",
                verb,
                () -> model.reject(proposal, reason.getText(), form::close, form::fail));
    }

    private static Node render(Proposal proposal) {
        return Lists.twoLines(
                proposal.message(),
                "#" + proposal.id() + " · " + proposal.user() + (proposal.forced() ? " · forced" : "") + " · "
                        + Words.count(proposal.saves(), "save") + " · " + Words.time(proposal.time()),
                Controls.badge(state(proposal), tone(proposal)));
    }

    private static String state(Proposal proposal) {
        if (proposal.unfinished()) {
            return "unfinished";
        } else if (proposal.leftOut() == 0) {
            return proposal.state().toString();
        }
        return proposal.leftOut() < proposal.saves() ? "partly written" : "not written";
    }

    private static Tone tone(Proposal proposal) {
        return switch (proposal.state()) {
            case PENDING -> Tone.INFO;
            case APPROVED -> proposal.leftOut() == 0 && !proposal.unfinished() ? Tone.GOOD : Tone.WARNING;
            case REJECTED -> Tone.QUIET;
        };
    }
}
