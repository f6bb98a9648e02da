#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "SailorData.generated.h"

UENUM(BlueprintType)
enum class ETrade : uint8
{
	Fisher,
	Pilot,
	Shipwright,
	Smuggler,
};

USTRUCT(BlueprintType)
struct FLooks
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere, meta = (ClampMin = 0, ClampMax = 1))
	float Build = 0.5f;

	UPROPERTY(EditAnywhere)
	FName Hair;

	UPROPERTY(EditAnywhere)
	uint8 Voice = 0;
};

USTRUCT(BlueprintType)
struct FVitals
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere, meta = (ClampMin = 0, ClampMax = 100))
	float Health = 100.f;

	UPROPERTY(EditAnywhere, meta = (ClampMin = 0, ClampMax = 100))
	float Stamina = 100.f;
};

USTRUCT(BlueprintType)
struct FSailor
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 2;

	UPROPERTY(EditAnywhere, meta = (ClampMin = 1, ClampMax = 40))
	int32 Level = 1;

	UPROPERTY(EditAnywhere)
	int64 Renown = 0;

	/** In pence, twelve to the shilling. */
	UPROPERTY(EditAnywhere, meta = (ClampMin = 0))
	int32 Purse = 0;

	UPROPERTY(EditAnywhere)
	ETrade Trade = ETrade::Fisher;

	UPROPERTY(EditAnywhere)
	FVitals Vitals;

	UPROPERTY(EditAnywhere)
	bool bWanted = false;

	/** Shown after the name, if there is one. */
	UPROPERTY(EditAnywhere)
	FString Title;
};

USTRUCT(BlueprintType)
struct FVoyage
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 Leg = 0;

	UPROPERTY(EditAnywhere)
	bool bComplete = false;
};

USTRUCT(BlueprintType)
struct FLogbook
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	TMap<FName, FVoyage> Voyages;

	UPROPERTY(EditAnywhere)
	TSet<FName> Charted;
};

USTRUCT(BlueprintType)
struct FBerth
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	FString MooredAt;

	UPROPERTY(EditAnywhere)
	TArray<FVector> Waypoints;

	UPROPERTY(EditAnywhere)
	FDateTime LastWages;

	UPROPERTY(EditAnywhere)
	int64 ChartSeed = 0;

	UPROPERTY(EditAnywhere)
	FText BoatName;

	UPROPERTY(EditAnywhere)
	FGameplayTag Ensign;

	UPROPERTY(EditAnywhere)
	FGameplayTagContainer Permits;

	UPROPERTY(EditAnywhere)
	FSoftObjectPath Figurehead;

	UPROPERTY(EditAnywhere)
	FTransform Hammock;

	UPROPERTY(EditAnywhere)
	TArray<uint8> FogMask;
};
