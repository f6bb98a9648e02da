package dendro.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowsConsoleTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "dendro.exe",
                "C:\\jdk\\bin\\JAVA.EXE -Xmx1g -jar d.jar",
                "java -cp lib\\* dendro.app.Main",
                "javaw --module dendro/dendro.app.Main"
            })
    void theArgumentsAreWhatFollowsTheProgram(String start) {
        assertThat(WindowsConsole.ownArguments(List.of((start + " set -jar * Ёж").split(" ", -1))))
                .containsExactly("set", "-jar", "*", "Ёж");
    }

    @Test
    void argumentsThatJavaReadsFromAFileAreRefused() {
        assertThatThrownBy(() -> WindowsConsole.ownArguments(List.of("java", "@options", "ls")))
                .hasMessageContaining("-jar");
    }
}
