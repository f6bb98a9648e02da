#pragma once

#include "CoreMinimal.h"
#include "Bags.h"
#include "GameFramework/Character.h"
#include "SailorData.h"
#include "SaltmarshCharacter.generated.h"

class URedwoodCharacterComponent;
class USIOJsonObject;

UCLASS()
class SALTMARSH_API ASaltmarshCharacter : public ACharacter
{
	GENERATED_BODY()

public:
	ASaltmarshCharacter();

	UPROPERTY(EditAnywhere)
	TObjectPtr<URedwoodCharacterComponent> Redwood;

	UPROPERTY(EditAnywhere)
	FLooks CharacterCreatorData;

	UPROPERTY(EditAnywhere)
	FSailor Metadata;

	UPROPERTY(EditAnywhere)
	FWornBags EquippedInventory;

	UPROPERTY(EditAnywhere)
	FBags NonequippedInventory;

	UPROPERTY(EditAnywhere)
	FLogbook Progress;

	UPROPERTY(EditAnywhere)
	FBerth Data;

	UFUNCTION()
	void Metadata_Creation();

	UFUNCTION()
	FSailor Metadata_Migrate_v0(FSailor Value, USIOJsonObject* Raw);

	UFUNCTION()
	FSailor Metadata_Migrate_v1(FSailor Value, USIOJsonObject* Raw);

	UFUNCTION()
	FWornBags EquippedInventory_Migrate_v0(FWornBags Value, USIOJsonObject* Raw);
};
