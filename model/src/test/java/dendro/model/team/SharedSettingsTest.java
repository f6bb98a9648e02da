package dendro.model.team;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dendro.model.edit.ProjectDraft;
import dendro.model.fixtures.Studio;
import dendro.model.json.JsonPath;
import dendro.model.push.PushOptions;
import dendro.model.push.Receipt;
import dendro.model.push.Role;
import dendro.model.realm.Passwords;
import dendro.model.save.Progress;
import dendro.model.save.Reason;
import dendro.model.schema.ProjectFile;
import dendro.model.workspace.PushRecord;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Snapshots;
import dendro.model.workspace.Source;
import dendro.model.workspace.TeamAdministration;
import dendro.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedSettingsTest extends TeamFixture {
    @Test
    void aPreviewChangesNothingAndTheScriptTouchesNoTableOfTheGame() {
        List<String> before = studio.rows.dump("PlayerCharacter");
        SetupScript script = studio.open(studio.owner()).teamAdministration().create("live", null, null);

        assertThat(studio.rows.select("SELECT 1 FROM pg_namespace WHERE nspname = 'dendro'"))
                .isEmpty();
        assertThat(script.text()).doesNotContain("PlayerCharacter");
        studio.rows.run(script.text());

        assertThat(studio.open(studio.owner()).title()).isEqualTo("live");
        assertThat(studio.rows.dump("PlayerCharacter")).isEqualTo(before);
        assertThatThrownBy(studio::withTeam).hasMessageContaining("already has a team");
    }

    @Test
    void aColleagueOnAnotherPortMustConfirmAndSharesTheHistoryAndTheSnapshots() {
        studio.withTeam()
                .administer(team -> team.setup().change(new TeamSettings("live", "production", "30", null, null)));
        Workspace ana = studio.open(studio.hire("ana", Role.ADMIN));
        Studio.Person cho = studio.hire("cho", Role.ADMIN);
        Workspace colleague = studio.open(cho.via(Studio.pgBouncerPort()));
        ana.snapshots().take("monday", List.of(), false, Progress.NONE);

        assertThatThrownBy(() -> add(colleague, 5, PushOptions.APPLY)).hasMessageContaining("live is production");
        add(colleague, 5, PushOptions.APPLY.withMessage("Why").withConfirmation("live"));

        assertThat(ana.history().timeline(FIRST))
                .extracting(save -> save.push().user())
                .containsExactly(cho.login());
        assertThat(colleague.snapshots().plan("monday", Progress.NONE).steps()).hasSize(3);
        assertThat(cho.home().resolve("journal")).doesNotExist();
    }

    @Test
    void aRecordedBuildBindsAWindowThatIsOpenAlready() {
        studio.withTeam();
        Workspace pipeline = studio.open(studio.hire("ci", Role.ADMIN));
        ProjectFile old = pipeline.projectFile();
        studio.game
                .project(
                        "{'character':{'metadata':{'struct':'M','latest':1,'migrations':[{'to':1,'step':'script','file':'js/up.js'}]}},'structs':{'M':{'gold':'int32','title':'string'}}}")
                .file("js/up.js", "function migrate(data) { data.gold *= 2 }");
        Workspace ana = studio.open(studio.hire("ana", Role.ADMIN));
        List<Receipt> receipts = new ArrayList<>();

        pipeline.teamAdministration().team().deploy(old, "1.0", true);
        ana.migrations().run(PushOptions.APPLY, receipts::add, Progress.NONE);
        assertThat(receipts).extracting(Receipt::reason).containsOnly(Reason.ABOVE_DEPLOYED);

        assertThat(pipeline.teamAdministration().team().deploy(ana.projectFile(), "1.1", true))
                .anyMatch(line -> line.contains("latest"));
        assertThat(pipeline.teamAdministration().team().deploy(ana.projectFile(), "1.1", true))
                .isEmpty();
        ana.migrations().run(PushOptions.APPLY, receipt -> {}, Progress.NONE);
        assertThat(studio.gold()).containsOnly(200);
    }

    @Test
    void aSourceWithNoProjectOfItsOwnFollowsEachDeployment() {
        studio.withTeam();
        Workspace pipeline = studio.open(studio.owner());
        pipeline.teamAdministration().team().deploy(pipeline.projectFile(), "1.0", true);
        Studio.Person server = studio.hire("server", Role.ADMIN);
        Settings settings = Settings.in(server.home());
        Passwords passwords = Passwords.none();
        try (Workspace watching =
                Workspace.open(Source.parse(server.address(), settings, passwords), null, settings, passwords)) {
            studio.game.edit("dendro.json", "title", "rank");
            pipeline.reloadProject();
            pipeline.teamAdministration().team().deploy(pipeline.projectFile(), "1.1", true);

            deliver(watching, PushOptions.APPLY);

            assertThat(watching.reloadProject()).isTrue();
            assertThat(watching.projectFile().document().text()).contains("rank");
            assertThatThrownBy(() -> watching.saveProject(
                            ProjectDraft.of(watching.projectFile()).withPin(JsonPath.parse("metadata.gold"), true)))
                    .hasMessageContaining("copy of the team's deployed build");
        }
    }

    @Test
    void importedPushesKeepTheirAuthorsAndTheirRevertsAndCanBeReverted() {
        Workspace alone = studio.open(studio.owner());
        alone.snapshots().take("before", List.of(), false, Progress.NONE);
        add(alone, 5, PushOptions.APPLY);
        PushRecord first = alone.history().pushes().get(0);
        alone.history().revert(first.id(), List.of(FIRST), PushOptions.APPLY, receipt -> {}, Progress.NONE);
        Studio.Person colleague =
                new Studio.Person("", studio.owner().address(), temp.resolve("colleague")).via(Studio.pgBouncerPort());
        add(studio.open(colleague), 20, PushOptions.APPLY);

        studio.withTeam();
        assertThat(studio.open(colleague).takeWarnings())
                .singleElement()
                .asString()
                .contains("dendro team import");
        TeamAdministration team = studio.open(studio.owner()).teamAdministration();
        for (int twice = 0; twice < 2; twice++) {
            team.setup().copy(team.history(colleague.home(), colleague.address()));
        }
        Workspace ana = studio.open(studio.hire("ana", Role.ADMIN));
        assertThat(ana.history().pushes())
                .hasSize(3)
                .last()
                .extracting(PushRecord::id, PushRecord::user)
                .containsExactly(first.id(), first.user());
        ana.history().revert(first.id(), List.of(), PushOptions.APPLY, receipt -> {}, Progress.NONE);

        assertThat(studio.gold()).containsOnly(120);
        assertThat(ana.snapshots().list()).extracting(Snapshots.Snapshot::name).containsExactly("before");
        assertThat(studio.open(colleague).takeWarnings()).isEmpty();
    }

    @Test
    void aTeamOfANewerFormatIsRefusedInsteadOfBypassed() {
        studio.withTeam().rows.run("UPDATE dendro.team SET format = 99");

        assertThatThrownBy(() -> studio.open(studio.owner())).hasMessageContaining("newer version of Dendro");
    }
}
