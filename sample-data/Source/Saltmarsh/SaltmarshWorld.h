#pragma once

#include "CoreMinimal.h"
#include "GameFramework/GameStateBase.h"
#include "RedwoodGameModeBase.h"
#include "SaltmarshWorld.generated.h"

class URedwoodSyncComponent;

UENUM(BlueprintType)
enum class ESky : uint8
{
	Fair,
	Mist,
	Squall,
};

USTRUCT(BlueprintType)
struct FCoast
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	int32 Day = 0;

	UPROPERTY(EditAnywhere)
	float Tide = 0.f;

	UPROPERTY(EditAnywhere)
	TMap<FName, int32> FishPrices;
};

USTRUCT(BlueprintType)
struct FWaters
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	ESky Weather = ESky::Fair;

	UPROPERTY(EditAnywhere)
	bool bMarketOpen = false;
};

UCLASS()
class SALTMARSH_API ASaltmarshGameState : public AGameStateBase
{
	GENERATED_BODY()

public:
	ASaltmarshGameState();

	UPROPERTY(EditAnywhere)
	TObjectPtr<URedwoodSyncComponent> WorldSync;

	UPROPERTY(EditAnywhere)
	TObjectPtr<URedwoodSyncComponent> ZoneSync;

	UPROPERTY(EditAnywhere)
	FCoast Coast;

	UPROPERTY(EditAnywhere)
	FWaters Waters;
};

UCLASS()
class SALTMARSH_API ASaltmarshGameMode : public ARedwoodGameModeBase
{
	GENERATED_BODY()

public:
	ASaltmarshGameMode();
};
