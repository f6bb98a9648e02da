// Save data of the sample game. Written for these tests; the café's accent is on purpose.
#pragma once

#include "CoreMinimal.h"
#include "SailorTypes.generated.h"

#define SAILOR_VERSION 2
#define DECLARE_NOISE(Name) \
	USTRUCT() struct Name { \
		UPROPERTY() int32 SchemaVersion;

class AShip;

UENUM(BlueprintType)
enum class ETrade : uint8
{
	Fisher = 0 UMETA(DisplayName = "Fisher, of the marsh"),
	Pilot UMETA(ToolTip = "Knows the channels (all of them }"),
	// Wrecker,
	Shipwright,
	Smuggler,
};

UENUM()
namespace ERank
{
	enum Type : int
	{
		Deckhand = 1 << 0,
		Mate = 1 << 1
	};
}

/* USTRUCT() struct FOld { UPROPERTY() int32 Level; }; */

USTRUCT(BlueprintType)
struct FVitals
{
	GENERATED_USTRUCT_BODY()

	FVitals() : Health(100.f) { Stamina = 50 * 2; }
	explicit FVitals(float All) : Health(All), Stamina{All} {}

	UPROPERTY(EditAnywhere, meta = (ClampMin = "0.0", ClampMax = 100, ToolTip = "Do not; (ever"))
	float Health;

	UPROPERTY() float Stamina;
};

USTRUCT()
struct SALTMARSH_API FVersioned
{
	GENERATED_BODY()

	UPROPERTY()
	int32 SchemaVersion = 0;
};

USTRUCT(BlueprintType, meta = (HasNativeMake = "Sailors.Make"))
struct SALTMARSH_API FSailor final : public FVersioned
{
	GENERATED_BODY()

public:
	static constexpr int32 FirstLevel = 1;

	FSailor()
	{
		SchemaVersion = SAILOR_VERSION;
	}

	bool IsRich() const { if (Purse > 1'000) { return true; } return Title == TEXT("}") || Title[0] == '{'; }

	UPROPERTY(EditAnywhere, Category = "Sailor|Transient",
		meta = (ClampMin = 1, ClampMax = "40"))
	int32 Level = FirstLevel;

	UPROPERTY() int64 Renown{0};
	UPROPERTY() int32 Purse = 0; // in pence
	UPROPERTY() ETrade Trade = ETrade::Pilot;
	UPROPERTY() struct FVitals Vitals;
	UPROPERTY() uint8 bWanted : 1;
	UPROPERTY() FString Title = TEXT("the \"Green\" // hand");
	UPROPERTY() TEnumAsByte<ERank::Type> Rank;
	UPROPERTY() TMap<FName, FVitals> Crew;
	UPROPERTY() TSet<FName> Ports;
	UPROPERTY() TArray<uint8> Portrait;
	UPROPERTY() int32 Dice[2] = {1, -0x6};
	UPROPERTY() FGuid ShipID;
	UPROPERTY() FVector Home = FVector(1.5f, 0, -2);
	UPROPERTY() TSoftObjectPtr<class UTexture2D> Flag;
	UPROPERTY() FLinearColor Coat = FLinearColor::Red;

#if 0
	It isn't compiled {
	UPROPERTY() float Shillings;
#else
	UPROPERTY() FText Motto = NSLOCTEXT("Sailor", "Motto", "Café first");
#endif

	UPROPERTY(Transient, VisibleAnywhere) float Wetness;
	UPROPERTY() AShip* Ship = nullptr;
	UPROPERTY() TArray<TObjectPtr<AShip>> Fleet;

private:
	int32 NotReflected = 3;
};

USTRUCT()
struct FHudState
{
	GENERATED_BODY()

	UPROPERTY() FSlateBrush Brush;
};
