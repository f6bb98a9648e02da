package dendro.model.check;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.change.Change;
import dendro.model.fixtures.Fixtures;
import dendro.model.push.LoadGuard;
import dendro.model.save.Progress;
import dendro.model.save.Save;
import dendro.model.workspace.Settings;
import dendro.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The short cuts of a scan give what the long way gives. */
class CheckerTest {
    private final List<Save> saves = new ArrayList<>();
    private Checker checker;

    @BeforeEach
    void readTheSample(@TempDir Path temp) {
        try (Workspace workspace =
                Workspace.open(Fixtures.sample(temp.resolve("game")), null, Settings.in(temp.resolve("home")))) {
            workspace.scan(save -> save, saves::add, Progress.NONE);
            checker = workspace.checker();
        }
    }

    @Test
    void oneCallGivesTheReportAndTheValueAfterTheSteps() {
        assertThat(saves)
                .isNotEmpty()
                .allSatisfy(save -> assertThat(checker.checked(save))
                        .isEqualTo(new Checker.Checked(checker.check(save), checker.afterSteps(save))));
    }

    @Test
    void aFaultlessPlanGetsTheReceiptThatASecondCheckWouldGiveIt() {
        LoadGuard guard = new LoadGuard(checker);

        assertThat(saves.stream()
                        .map(new MigrationPlanner(checker, () -> saves)::plan)
                        .filter(MigrationPlan::faultless)
                        .map(plan -> Change.of(plan.save()).withAfter(plan.after())))
                .isNotEmpty()
                .allSatisfy(change -> assertThat(guard.judgeFaultless(change)).isEqualTo(guard.judge(change, false)));
    }
}
