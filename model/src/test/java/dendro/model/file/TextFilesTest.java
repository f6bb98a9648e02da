package dendro.model.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "x-UTF-16LE-BOM", "UTF-16", "windows-1252"})
    void aShortWordWithAnAccentIsNeverTakenForAnotherAlphabet(String charset) throws IOException {
        for (String text :
                List.of("à", "©", "Zoë", "Grüße", "5 €", "“Épée”", "São João\r\n", "id;n\n".repeat(9000) + "é")) {
            assertThat(TextFiles.text(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
        }
    }

    @Test
    void theMarkOfUtf8IsNotPartOfTheText() throws IOException {
        assertThat(TextFiles.text("\ufeffЁжик 😀".getBytes(UTF_8))).isEqualTo("Ёжик 😀");
        assertThat(TextFiles.text("\ufeff".getBytes(UTF_8))).isEmpty();
        assertThat(TextFiles.text(new byte[0])).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "X-UTF-32LE-BOM", "UTF-32"})
    void anEncodingThatWouldBeMisreadIsRefused(String charset) {
        assertThatThrownBy(() -> TextFiles.text("gold = 5".getBytes(Charset.forName(charset))))
                .hasMessageContaining("Save it as UTF-8");
    }
}
