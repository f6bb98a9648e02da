#pragma once

#include "CoreMinimal.h"
#include "GameplayTagContainer.h"
#include "Bags.generated.h"

USTRUCT(BlueprintType)
struct FStack
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	FGuid InstanceId;

	UPROPERTY(EditAnywhere)
	FName ItemId;

	UPROPERTY(EditAnywhere, meta = (ClampMin = 1))
	int32 Count = 1;

	UPROPERTY(EditAnywhere)
	int32 Slot = 0;

	UPROPERTY(EditAnywhere)
	float Wear = 0.f;
};

USTRUCT(BlueprintType)
struct FBagRules
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	FGameplayTagContainer AllowedTags;
};

USTRUCT(BlueprintType)
struct FBagLayout
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 Columns = 0;
};

USTRUCT(BlueprintType)
struct FBag
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	FGameplayTag ContainerType;

	UPROPERTY(EditAnywhere)
	FGuid ContainerId;

	UPROPERTY(EditAnywhere)
	int32 MaxSlots = 0;

	UPROPERTY(EditAnywhere)
	FBagRules Rules;

	UPROPERTY(EditAnywhere)
	FBagLayout LayoutConfig;

	UPROPERTY(EditAnywhere)
	TArray<FStack> EntryArray;
};

USTRUCT(BlueprintType)
struct FBags
{
	GENERATED_BODY()

	UPROPERTY(EditAnywhere)
	int32 SchemaVersion = 0;

	UPROPERTY(EditAnywhere)
	TArray<FBag> Containers;
};

/** The same bags, at the version of the equipped inventory. */
USTRUCT(BlueprintType)
struct FWornBags : public FBags
{
	GENERATED_BODY()

	FWornBags() { SchemaVersion = 1; }
};
