package dendro.model.infer;

import static org.assertj.core.api.Assertions.assertThat;

import dendro.model.fixtures.Game;
import dendro.model.schema.Member;
import dendro.model.schema.StructType;
import dendro.model.schema.Type;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CppTypesTest {
    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UPROPERTY(EditAnywhere); int32 It = 1;                                        | int32       | 1
            UPROPERTY() FIntPoint It = FIntPoint(3, -4);                                  | IntPoint    | {'x':3,'y':-4}
            UPROPERTY() FVector2D It{ForceInit};                                          | Vector2D    | {'x':0,'y':0}
            UPROPERTY() FLinearColor It = FLinearColor::Red;                              | LinearColor | {'r':1,'g':0,'b':0,'a':1}
            UPROPERTY() FColor It = FColor(1, 2, 3);                                      | Color       | {'r':1,'g':2,'b':3,'a':255}
            UPROPERTY() FQuat It = FQuat::Identity;                                       | Quat        | {'x':0,'y':0,'z':0,'w':1}
            UPROPERTY() FVector It = FVector::ForwardVector;                              | vector      | {'x':1,'y':0,'z':0}
            UPROPERTY() FDateTime It = FDateTime::MinValue();                             | datetime    | '0001.01.01-00.00.00'
            UPROPERTY() FGameplayTag It = FGameplayTag::RequestGameplayTag(TEXT("A.B"));  | tag         | {'tagName':'A.B'}
            UPROPERTY() FGameplayTag It = Tags::Idle;                                     | tag         | {'tagName':'Stance.Idle'}
            UPROPERTY() FPrimaryAssetId It;                                               | string      | ''
            UPROPERTY() TSubclassOf<AActor> It;                                           | objectpath  | 'None'
            UPROPERTY() int32 It = Compute();                                             | int32       | null
            """)
    void aMemberHasItsTypeAndDefault(String declaration, String type, String initial) {
        DeclaredType.Part member = read(
                        "USTRUCT() struct FRover { GENERATED_BODY() " + declaration + " };",
                        "namespace Tags { UE_DEFINE_GAMEPLAY_TAG(Idle, \"Stance.Idle\") }")
                .declared("Rover")
                .member("it");

        assertThat(member.type() + " " + member.initial()).isEqualTo(type + " " + initial.replace('\'', '"'));
    }

    @Test
    void theDefaultConstructorInACppFileGivesDefaults() {
        GameCode code = read(
                "USTRUCT() struct FRover { FRover(); FRover(int32 A); UPROPERTY() int32 Level; UPROPERTY() int32 Pack; };",
                "FRover::FRover() : Level(1) { this->Pack = 12; }\nFRover::FRover(int32 A) : Level(A), Pack(0) {}");

        assertThat(code.declared("Rover").members())
                .extracting(member -> member.initial().toString())
                .containsExactly("1", "12");
    }

    @Test
    void aFastArrayItemHasTheEnginesMembers() {
        GameCode code =
                read("USTRUCT() struct FEntry : public FFastArraySerializerItem { UPROPERTY() FName Good; };", "");

        assertThat(code.declared("Entry").members())
                .extracting(DeclaredType.Part::name)
                .containsExactly("replicationId", "replicationKey", "mostRecentArrayReplicationKey", "good");
        assertThat(code.otherNotes()).isEmpty();
    }

    @Test
    void aHiddenValueLoadsButIsNotOfferedAndACommentAboveAMemberIsItsDoc() {
        GameCode code = read("""
                UENUM() enum class EMood : uint8 { Calm, MAX UMETA(Hidden) };
                USTRUCT() struct FRover {
                    /**
                     * How it
                     * feels.
                     */
                    UPROPERTY() EMood Mood; // Not about the next one.
                    UPROPERTY() int32 Level;
                };""", "");

        StructType rover = (StructType) code.typeSet().type("Rover");
        Type.Choice mood = (Type.Choice) rover.member("mood").type();
        assertThat(mood.values()).containsExactly("Calm");
        assertThat(mood.find("MAX")).isEqualTo("MAX");
        assertThat(rover.members()).extracting(Member::doc).containsExactly("How it feels.", "");
    }

    private GameCode read(String header, String code) {
        return new GameReader(new Game(temp)
                        .file("Source/Rover.h", header)
                        .file("Source/Rover.cpp", code)
                        .root())
                .code();
    }
}
