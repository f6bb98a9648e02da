package dendro.model.infer;

/** The members of the engine's common structs, as a header. A project file declares them like the game's own. */
final class EngineTypes {
    static final String FILE = "Unreal Engine";

    static final String HEADER = """
            USTRUCT() struct FIntPoint { UPROPERTY() int32 X, Y; };
            USTRUCT() struct FIntVector { UPROPERTY() int32 X, Y, Z; };
            USTRUCT() struct FIntVector2 { UPROPERTY() int32 X, Y; };
            USTRUCT() struct FVector2D { UPROPERTY() double X, Y; static const FVector2D UnitVector = {1, 1}; };
            USTRUCT() struct FVector2f { UPROPERTY() float X, Y; };
            USTRUCT() struct FVector4 { UPROPERTY() double X, Y, Z, W; };
            USTRUCT() struct FQuat { UPROPERTY() double X, Y, Z, W = 1; };
            USTRUCT() struct FQuat4f { UPROPERTY() float X, Y, Z, W = 1; };
            USTRUCT() struct FBox { UPROPERTY() FVector Min, Max; UPROPERTY() any IsValid; };
            USTRUCT() struct FFloatInterval { UPROPERTY() float Min, Max; };
            USTRUCT() struct FInt32Interval { UPROPERTY() int32 Min, Max; };
            USTRUCT() struct FLinearColor {
                UPROPERTY() float R, G, B, A;
                static const FLinearColor White = {1, 1, 1, 1};
                static const FLinearColor Gray = {0.5, 0.5, 0.5, 1};
                static const FLinearColor Black = {0, 0, 0, 1};
                static const FLinearColor Transparent = {0, 0, 0, 0};
                static const FLinearColor Red = {1, 0, 0, 1};
                static const FLinearColor Green = {0, 1, 0, 1};
                static const FLinearColor Blue = {0, 0, 1, 1};
                static const FLinearColor Yellow = {1, 1, 0, 1};
            };
            USTRUCT() struct FColor {
                UPROPERTY() uint8 R, G, B, A;
                static const FColor White = {255, 255, 255, 255};
                static const FColor Black = {0, 0, 0, 255};
                static const FColor Transparent = {0, 0, 0, 0};
                static const FColor Red = {255, 0, 0, 255};
                static const FColor Green = {0, 255, 0, 255};
                static const FColor Blue = {0, 0, 255, 255};
                static const FColor Yellow = {255, 255, 0, 255};
            };
            USTRUCT() struct FTableRowBase {};
            USTRUCT() struct FDataTableRowHandle { UPROPERTY() UDataTable* DataTable; UPROPERTY() FName RowName; };
            USTRUCT() struct FGameplayAttributeData { UPROPERTY() float BaseValue, CurrentValue; };
            USTRUCT() struct FFastArraySerializer { UPROPERTY() int32 ArrayReplicationKey; };
            USTRUCT() struct FFastArraySerializerItem {
                UPROPERTY() int32 ReplicationID = -1, ReplicationKey = -1, MostRecentArrayReplicationKey = -1;
            };
            """;

    private EngineTypes() {}
}
