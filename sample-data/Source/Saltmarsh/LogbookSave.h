#pragma once

#include "CoreMinimal.h"
#include "GameFramework/SaveGame.h"
#include "LogbookSave.generated.h"

UENUM(BlueprintType)
enum class ETide : uint8
{
	Slack UMETA(DisplayName = "Slack water"),
	Flood UMETA(DisplayName = "Flood tide"),
	Ebb UMETA(DisplayName = "Ebb tide")
};

USTRUCT(BlueprintType)
struct FCatch
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	FName Fish;

	UPROPERTY(EditAnywhere)
	float Pounds = 1.f;

	UPROPERTY(EditAnywhere)
	ETide Tide = ETide::Slack;
};

UCLASS()
class SALTMARSH_API ULogbookSave : public USaveGame
{
	GENERATED_BODY()

public:
	/** Set before each save. Unreal leaves out a value that equals its default, so the default stays 0. */
	UPROPERTY()
	int32 Version = 0;

	UPROPERTY()
	FString Boat = TEXT("Unnamed");

	UPROPERTY(meta = (ClampMin = 0))
	int32 Voyages = 0;

	UPROPERTY()
	bool bShowCharts = true;

	UPROPERTY()
	FVector Mooring = FVector::ZeroVector;

	UPROPERTY()
	FDateTime LastSailed;

	UPROPERTY()
	TArray<FCatch> Catches;

	UPROPERTY()
	TMap<FName, int32> Landings;
};
