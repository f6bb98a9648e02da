#pragma once

#include "CoreMinimal.h"
#include "Bags.h"
#include "GameFramework/Actor.h"
#include "HarborItems.generated.h"

class URedwoodSyncComponent;

USTRUCT(BlueprintType)
struct FBeacon
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	bool bLit = false;

	UPROPERTY(EditAnywhere)
	float Fuel = 0.f;

	UPROPERTY(EditAnywhere)
	FString AnswersTo;
};

USTRUCT(BlueprintType)
struct FCrane
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	int32 ResetPriority = 0;

	UPROPERTY(EditAnywhere)
	float Slew = 0.f;
};

USTRUCT(BlueprintType)
struct FWinch
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	FString MountedOn;

	UPROPERTY(EditAnywhere)
	int32 ResetPriority = 0;

	UPROPERTY(EditAnywhere)
	bool bJammed = false;
};

USTRUCT(BlueprintType)
struct FMooring
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	bool bOccupied = false;

	UPROPERTY(EditAnywhere)
	int32 Fee = 0;
};

UCLASS(Abstract)
class SALTMARSH_API AHarborItem : public AActor
{
	GENERATED_BODY()

public:
	AHarborItem();

	UPROPERTY(EditAnywhere)
	TObjectPtr<URedwoodSyncComponent> Sync;
};

UCLASS()
class SALTMARSH_API AHarborBeacon : public AHarborItem
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	FBeacon Data;
};

UCLASS()
class SALTMARSH_API AHarborCrane : public AHarborItem
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	FCrane Data;
};

UCLASS()
class SALTMARSH_API AHarborWinch : public AHarborItem
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	FWinch Data;
};

UCLASS()
class SALTMARSH_API AHarborMooring : public AHarborItem
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	FMooring Data;
};

UCLASS()
class SALTMARSH_API AHarborSeaChest : public AHarborItem
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere)
	FBags Data;
};
